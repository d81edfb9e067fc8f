import { defineSurface } from './surface/surface.ts';

defineSurface();
