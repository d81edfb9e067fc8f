import type { FeatureDefinition } from '../core/view.ts';
import { check } from './check/index.ts';
import { collection } from './collection/index.ts';
import { generate } from './generate/index.ts';
import { groups } from './groups/index.ts';
import { help } from './help/index.ts';
import { hints } from './hints/index.ts';
import { learn } from './learn/index.ts';
import { options } from './options/index.ts';
import { print } from './print/index.ts';
import { share } from './share/index.ts';
import { solution } from './solution/index.ts';
import { sound } from './sound/index.ts';
import { statistics } from './statistics/index.ts';
import { transfer } from './transfer/index.ts';
import { trial } from './trial/index.ts';
import { viewport } from './viewport/index.ts';

/** In the order of their menu items and buttons. locales/messages.ts gathers their words. */
export const FEATURES: readonly FeatureDefinition[] = [
  hints,
  trial,
  check,
  solution,
  generate,
  collection,
  help,
  learn,
  share,
  statistics,
  transfer,
  viewport,
  print,
  options,
  sound,
  groups,
];
