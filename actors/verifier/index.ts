export * from './judge.ts';
export * from './verifier.ts';
