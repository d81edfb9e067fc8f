import { islandOn } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { cell, draftFrom, rowsOf } from '../../testing/drafts.ts';
import { storesWithManualEngine } from '../../testing/manual-engine.ts';
import { SAMPLE } from '../draft/sample.ts';

describe('MendStore', () => {
  it('never applies numbers that were found for an earlier draft', async () => {
    const { document, mend, settle } = storesWithManualEngine(draftFrom('?.?'));
    mend.number();
    document.edit('Edit', draftFrom('?.?.?'));
    await settle();
    expect([rowsOf(document.draft), mend.state.search]).toEqual(['?.?.?', undefined]);
  });

  it('renumbers round the locked clues', async () => {
    const { document, mend, settle } = storesWithManualEngine({ ...SAMPLE, locked: [cell(6, 10)] });
    mend.aimFor('easy');
    mend.number();
    await settle();
    expect(mend.state.search?.kind).toBe('numbered');
    expect(rowsOf(document.draft)).not.toBe(rowsOf(SAMPLE));
    expect(rowsOf(document.draft).replace(/\d/g, '?')).toBe(rowsOf(SAMPLE).replace(/\d/g, '?'));
    expect(islandOn(document.draft.puzzle, cell(6, 10))?.clue).toBe(6);
  });

  it('drops repairs, and a level that the ladder lacks, when the ladder changes', async () => {
    const { mend, workbench, settle } = storesWithManualEngine(draftFrom('3.3/.../3.3'));
    mend.aimFor('normal');
    mend.findRepairs();
    await settle();
    expect(mend.state.search?.kind).toBe('repairs');
    workbench.set({ ladder: 'classic' });
    expect(mend.state).toMatchObject({ level: undefined, search: undefined });
  });
});
