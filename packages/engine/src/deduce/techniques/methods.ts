import type { Method } from '../method.ts';
import type { Technique } from '../step.ts';
import { connectivity } from './connectivity.ts';
import { counting } from './counting.ts';
import { crossing } from './crossing.ts';
import { islandAnalysis } from './island-analysis.ts';
import { lookAhead } from './look-ahead.ts';
import { pairIsolation } from './pair-isolation.ts';

export const METHODS: Readonly<Record<Technique, Method>> = {
  counting,
  crossing,
  'pair-isolation': pairIsolation,
  connectivity,
  'island-analysis': islandAnalysis,
  'look-ahead': lookAhead,
};
