export * from './grounder.ts';
export { contradicts } from './language/acts.ts';
