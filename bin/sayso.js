#!/usr/bin/env node
import { existsSync } from 'node:fs';

const program = new URL('../dist/sayso.js', import.meta.url);

if (existsSync(program)) {
  await import(program);
} else {
  console.error('Sayso is not built yet: run `npm run setup` in its folder.');
  process.exitCode = 1;
}
