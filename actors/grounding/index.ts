export * from './grounder.ts';
