// The parts that plug into the shell. Importing one defines its elements.
import '../book/book-view.ts';
import { libraryAndExchange } from '../exchange/feature.ts';
import type { Feature } from './services.ts';

/** Started in order, before the first panel is drawn. */
export const FEATURES: readonly Feature[] = [libraryAndExchange];
