import type { FeatureDefinition } from '../core/view.ts';
import { collection } from './collection/index.ts';
import { generate } from './generate/index.ts';
import { help } from './help/index.ts';
import { hints } from './hints/index.ts';
import { share } from './share/index.ts';
import { sound } from './sound/index.ts';
import { statistics } from './statistics/index.ts';

/** In the order of their menu items and buttons. locales/messages.ts gathers their words. */
export const FEATURES: readonly FeatureDefinition[] = [generate, collection, hints, help, share, statistics, sound];
