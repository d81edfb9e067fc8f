import { finish } from '@hashi-kit/engine/internal/rules';
import type { Engine } from '../model/analysis/engine.ts';
import { jobs } from '../model/analysis/jobs.ts';
import type { Draft } from '../model/draft/draft.ts';
import { createStores } from '../shell/stores.ts';

interface Waiting {
  readonly job: string;
  readonly signal?: AbortSignal;
  readonly answer: () => Promise<void>;
  readonly fail: (error: Error) => void;
}

/** The editor's stores over an engine that answers only when told to, even a call that was cancelled. */
export function storesWithManualEngine(draft: Draft) {
  const waiting: Waiting[] = [];
  const call = (job: keyof typeof jobs, input: unknown, { signal }: { signal?: AbortSignal } = {}) =>
    new Promise((resolve, fail) => {
      const run = jobs[job] as (input: unknown, controls: unknown) => Generator<void, unknown, void>;
      const answer = async () => {
        resolve(finish(run(input, { report() {} })));
        await Promise.resolve();
      };
      waiting.push({ job, signal, answer, fail });
    });
  const settle = async () => {
    while (waiting.length > 0) await waiting.shift()?.answer();
  };
  return { ...createStores(draft, () => ({ call }) as Engine), waiting, settle };
}
