export * from './action.ts';
export * from './events.ts';
export * from './intent.ts';
export * from './move.ts';
export * from './observation.ts';
export * from './plan.ts';
export * from './result.ts';
