export * from './limits.ts';
export * from './meaning.ts';
export * from './requests.ts';
export * from './service.ts';
export * from './surface.ts';
export * from './words.ts';
