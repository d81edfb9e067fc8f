/** A story's `beforeEach`: it answers requests for one address in place of a server. */
export function serving(address: string, answer: () => Response | Promise<Response>): () => () => void {
  return () => {
    answers.set(address, answer);
    return () => answers.delete(address);
  };
}

// One wrapper for all, since a docs page runs many stories at once.
const answers = new Map<unknown, () => Response | Promise<Response>>();
const realFetch = globalThis.fetch.bind(globalThis);
globalThis.fetch = async (input, init) => answers.get(input)?.() ?? realFetch(input, init);
