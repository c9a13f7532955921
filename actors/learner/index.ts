export { Capability, publishedSchema } from './capabilities/capability.ts';
export { hindranceTo, type Surroundings } from './capabilities/hindrance.ts';
export { SHIPPED } from './capabilities/shipped/index.ts';
export type { Capabilities } from './catalogue.ts';
export * from './curator.ts';
export type { English } from './english.ts';
export * from './learner.ts';
