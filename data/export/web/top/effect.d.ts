import { Sheet } from './seafire/flipbook.js';
import { ParticleSet } from './seafire/particles.js';
import { Effect, Surface } from './seafire/three-surface.js';

export const surface: Surface;
/** Null in an export with no live layer. */
export const effect: Effect | null;
/** Null in an export with no baked layer. */
export const flipbook: Sheet | null;
/** Null in an export with no particle textures. */
export const particles: ParticleSet | null;
