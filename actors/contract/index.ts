export * from './limits.ts';
export * from './meaning.ts';
export * from './requests.ts';
export * from './service.ts';
export * from './stop.ts';
export * from './surface.ts';
export * from './target.ts';
export * from './words.ts';
