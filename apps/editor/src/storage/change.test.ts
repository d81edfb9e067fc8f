import { describe, expect, it } from 'vitest';
import { puzzleRecord } from '../testing/memory-database.ts';
import { adding, deleting, merge, updating } from './change.ts';
import type { BookRecord } from './records.ts';

const base = puzzleRecord('Base');
const boardOf = (rows: string) => puzzleRecord('', rows).board;

describe('merge', () => {
  it('combines changes to different fields', () => {
    const theirs = { ...base, date: '2027-01-01', fromLaterRelease: 1 };
    expect(merge(updating(base, { name: 'Ours' }), theirs)).toEqual({ record: { ...theirs, name: 'Ours' } });
  });

  it('keeps both boards when both sides changed it', () => {
    const { record, conflictCopy } = merge(updating(base, { board: boardOf('2.2') }), {
      ...base,
      board: boardOf('3.3'),
    });
    expect(record).toMatchObject({ id: base.id, board: { code: '3x1:2a2' } });
    expect(conflictCopy).toMatchObject({ name: 'Base (other version)', board: { code: '3x1:3a3' } });
    expect(conflictCopy?.id).not.toBe(base.id);
  });

  it('combines two tabs’ settings of a book, and keeps both books only where one setting clashes', () => {
    const book: BookRecord = { kind: 'book', id: 'b', added: 1, settings: { copyright: { year: 2026 } }, files: {} };
    const ours = updating(book, { settings: { title: 'Ours', copyright: { year: 2027 } }, files: { 'a.ttf': '1' } });
    const theirs = {
      ...book,
      settings: { copyright: { year: 2026, isbn: '1' } },
      files: { 'b.png': '2' },
      generated: { a: '3x1:1a1' },
    };
    expect(merge(ours, theirs)).toEqual({
      record: {
        ...theirs,
        settings: { title: 'Ours', copyright: { year: 2027, isbn: '1' } },
        files: { 'a.ttf': '1', 'b.png': '2' },
      },
    });
    expect(merge(ours, { ...book, settings: { ...book.settings, title: 'Theirs' } })).toMatchObject({
      record: { settings: { title: 'Ours' } },
      conflictCopy: { settings: { title: 'Theirs' }, remark: 'other version' },
    });
  });

  it('is harmless to repeat', () => {
    for (const change of [updating(base, { board: boardOf('2.2') }), adding(base), deleting(base)]) {
      expect(merge(change, change.after)).toEqual({ record: change.after });
    }
  });

  it('lets an edit win over a deletion, in either order', () => {
    const edited = { ...base, name: 'Edited' };
    expect(merge(deleting(base), edited).record).toEqual(edited);
    expect(merge(updating(base, { name: 'Edited' }), undefined).record).toEqual(edited);
  });
});
