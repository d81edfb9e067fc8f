// Property tests repeat exactly. FUZZ_SEED and FUZZ_RUNS ask for another or a longer run.
import * as fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
