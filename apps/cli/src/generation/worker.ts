// Where each of the pool's threads starts.
import { serveBatches } from './pool.ts';

serveBatches();
