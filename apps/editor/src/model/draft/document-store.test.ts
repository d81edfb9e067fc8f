import { describe, expect, it } from 'vitest';
import { draftFrom } from '../../testing/drafts.ts';
import { DocumentStore } from './document-store.ts';

const [first, second, third] = ['1', '2', '3'].map((rows) => draftFrom(rows));

describe('DocumentStore', () => {
  it('undoes and redoes without a limit', () => {
    const store = new DocumentStore(first);
    for (let count = 1; count <= 10_000; count++) store.edit('Rename', { ...first, name: String(count) });
    while (store.undoLabel) store.undo();
    expect(store.draft).toBe(first);
    while (store.redoLabel) store.redo();
    expect(store.draft.name).toBe('10000');
  });

  it('leaves nothing to redo after an edit', () => {
    const store = new DocumentStore(first);
    store.edit('A', second);
    store.undo();
    store.edit('B', third);
    expect([store.undoLabel, store.redoLabel]).toEqual(['B', undefined]);
  });

  it('undoes a run as one edit, and ends the run there', () => {
    const store = new DocumentStore(first);
    store.edit('Paint', second, 'stroke');
    store.edit('Paint', third, 'stroke');
    store.undo();
    expect(store.draft).toBe(first);
    store.edit('Paint', second, 'stroke');
    expect(store.undoLabel).toBe('Paint');
  });

  it('opens another puzzle under another id, with a way back that keeps the history', () => {
    const store = new DocumentStore(first, 'one');
    const changes: string[] = [];
    store.subscribe((change) => changes.push(change));
    store.edit('A', second);
    const goBack = store.open(third);
    expect(store.id).not.toBe('one');
    expect(store.undoLabel).toBeUndefined();
    goBack();
    store.undo();
    expect([store.id, store.draft]).toEqual(['one', first]);
    expect(changes).toEqual(['edit', 'open', 'open', 'undo']);
  });
});
