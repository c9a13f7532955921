export * from './executor.ts';
export * from './gate.ts';
