export { TOPICS } from './grammar/index.ts';
export * from './plan.ts';
