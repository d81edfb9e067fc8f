import { afterEach, describe, expect, it, vi } from 'vitest';
import { draftFrom } from '../../testing/drafts.ts';
import { storesWithManualEngine } from '../../testing/manual-engine.ts';
import { pictureOf } from '../../views/set/canvas/picture.ts';
import { barsOf } from '../../views/set/trace/effort-chart.ts';
import { SAMPLE } from '../draft/sample.ts';

async function traced() {
  const stores = storesWithManualEngine(SAMPLE);
  stores.workbench.set({ panel: 'trace' });
  await stores.settle();
  return stores;
}

afterEach(() => void vi.useRealTimers());

describe('TraceStore', () => {
  it('shows all six techniques on the sample, and three on the classic ladder', async () => {
    const { trace, workbench, settle } = await traced();
    const techniques = () => new Set(trace.steps.map(({ technique }) => technique)).size;
    expect(techniques()).toBe(6);
    workbench.set({ ladder: 'classic' });
    await settle();
    expect(techniques()).toBe(3);
  });

  it('drops the trace at an edit', async () => {
    const { trace, document } = await traced();
    trace.goTo(30);
    document.edit('Edit', draftFrom('1.1'));
    expect(trace.state).toMatchObject({ trace: undefined, at: 0 });
  });

  it('plays to the end and stops, and stops when the panel is left', async () => {
    const { trace, workbench } = await traced();
    vi.useFakeTimers();
    trace.togglePlay();
    vi.runAllTimers();
    expect(trace.state).toMatchObject({ at: trace.steps.length, playing: false });
    trace.togglePlay();
    workbench.set({ panel: 'mend' });
    vi.runAllTimers();
    expect(trace.state).toMatchObject({ at: 1, playing: false });
  });

  it('skips counting in both directions', async () => {
    const { trace } = await traced();
    trace.skip(1);
    expect(trace.state.at).toBe(trace.steps.findIndex(({ technique }) => technique !== 'counting') + 1);
    trace.skip(-1);
    expect(trace.state.at).toBe(0);
  });
});

it('shows a look-ahead growing frame by frame, failing once, and then its result', async () => {
  const stores = await traced();
  const { trace } = stores;
  const at = trace.steps.findIndex(({ technique }) => technique === 'look-ahead') + 1;
  trace.goTo(at);
  const positions = trace.frames.map(() => {
    const { position } = pictureOf(stores);
    trace.advance(1);
    return position;
  });
  const supposed = positions.map(({ lines = [] }) => lines.filter((look) => look?.states?.includes('supposed')).length);
  const fails = positions.map(({ islands = [] }) => islands.some((look) => look?.states?.includes('fault')));
  expect([supposed[0], supposed.pop()]).toEqual([1, 0]);
  expect(supposed).toEqual([...supposed].sort((a, b) => a - b));
  expect(supposed.at(-1)).toBeGreaterThan(1);
  expect(fails.indexOf(true)).toBe(positions.length - 2);

  expect(trace.state).toMatchObject({ at: at + 1, frame: 0 });
  trace.advance(-1);
  expect(trace.state).toMatchObject({ at, frame: positions.length - 1 });
});

it('keeps every step and the hardest one in the chart of a long solve', () => {
  const bars = barsOf(Array.from({ length: 3000 }, (_, step) => (step === 1234 ? 50 : 1)));
  expect(bars.map(({ from }) => from)).toEqual([0, ...bars.slice(0, -1).map(({ to }) => to)]);
  expect(bars.at(-1)?.to).toBe(3000);
  expect(bars.map(({ hardest }) => hardest)).toContain(1234);
});
