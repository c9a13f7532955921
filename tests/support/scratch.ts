import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { openStore, type Store } from '../../journal/store.ts';
import { findHome, type Home } from '../../runtime/home.ts';

/** An empty home, removed when the test ends. */
export function scratchHome(): Home {
  const root = mkdtempSync(path.join(tmpdir(), 'sayso-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return findHome(root);
}

/** The home's journal, closed when the test ends. */
export async function scratchStore(home = scratchHome()): Promise<Store> {
  const store = await openStore(home, 'file');
  onTestFinished(() => store.close());
  return store;
}
