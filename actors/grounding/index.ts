export * from './grounder.ts';
export { contradicts } from './language/acts.ts';
export { SYNONYMS } from './language/lexicon.ts';
export { EVERYDAY_WORDS } from './text/lexicon.ts';
export { sceneOf } from './scene/scene.ts';
