import { afterEach, describe, expect, it, vi } from 'vitest';
import type { JobControls } from './protocol.ts';
import { serve } from './serve.ts';
import { isCancellation, WorkerClient } from './worker-client.ts';

let spins = 0;
const jobs = {
  *count(to: number, { report }: JobControls<number>) {
    for (let done = 1; done <= to; done++) yield report(done);
    return `counted to ${to}`;
  },
  *spin() {
    for (;;) yield void spins++;
  },
  hang: () => new Promise<never>(() => {}),
  fail: () => Promise.reject(new Error('No luck.')),
};

const ports: MessagePort[] = [];

/** A client whose workers are the far ends of message channels. */
function connect() {
  const ended = vi.fn();
  const client = new WorkerClient<typeof jobs>(() => {
    const { port1, port2 } = new MessageChannel();
    ports.push(port1);
    serve(jobs, port2);
    return Object.assign(port1, { terminate: ended }) as unknown as Worker;
  });
  return { client, ended };
}

afterEach(() => {
  vi.useRealTimers();
  for (const port of ports.splice(0)) port.close();
});

describe('WorkerClient', () => {
  it('passes on progress, the result and a failure', async () => {
    const { client } = connect();
    const progress: number[] = [];
    expect(await client.call('count', 3, { onProgress: (done) => progress.push(done) })).toBe('counted to 3');
    expect(progress).toEqual([1, 2, 3]);
    await expect(client.call('fail', undefined)).rejects.toThrow('No luck.');
  });

  it('serves a short job beside an endless one, and stops that when it is cancelled', async () => {
    const { client } = connect();
    const controller = new AbortController();
    const endless = client.call('spin', undefined, { signal: controller.signal });
    await client.call('count', 1);
    controller.abort();
    expect(await endless.catch(isCancellation)).toBe(true);
    await client.call('count', 1);
    const stoppedAt = spins;
    await client.call('count', 1);
    expect(spins).toBe(stoppedAt);
  });

  it('replaces a worker whose job will not stop, and asks the new one for the rest', async () => {
    const { client, ended } = connect();
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const controller = new AbortController();
    const hung = client.call('hang', undefined, { signal: controller.signal }).catch(isCancellation);
    const other = client.call('count', 2);
    ports[0].close();
    controller.abort();
    vi.runAllTimers();
    expect([await hung, await other, ended.mock.calls.length]).toEqual([true, 'counted to 2', 1]);
  });
});
