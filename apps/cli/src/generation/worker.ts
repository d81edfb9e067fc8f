import type { GenerateOptions, Result } from '@hashi-kit/engine';
import { generate } from '@hashi-kit/engine/compose';
import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import { ok } from '@hashi-kit/engine/internal/rules';

/** What each thread of the pool runs. A puzzle travels back as its code, which is far cheaper to send than its islands. */
export default function generateBatch(batch: readonly GenerateOptions[]): Result<string>[] {
  return batch.map(generate).map((made) => (made.ok ? ok(writeCode(made.value)) : made));
}
