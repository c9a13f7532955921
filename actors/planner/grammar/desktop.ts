import type { Topic } from './rule.ts';

export const DESKTOP: Topic = { title: 'Apps and windows', rules: [] };
