// If this fails, a stored shape has changed: add a migration, and leave the frozen files alone.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { recover } from '../../runtime/kernel/recover.ts';
import { tickingTask, write } from '../support/events.ts';
import { scratchHome, scratchStore } from '../support/scratch.ts';
import { contentsOf } from './contents.ts';

const FROZEN = path.join(import.meta.dirname, 'frozen');

test.for(readdirSync(FROZEN))(
  'the journal of version %s is read, recovered and written to',
  async (version) => {
    const home = scratchHome();
    cpSync(path.join(FROZEN, version), home.root, { recursive: true });
    const store = await scratchStore(home);
    expect(contentsOf(store)).toBe(readFileSync(path.join(home.root, 'contents.txt'), 'utf8'));

    expect(recover(store, (error) => expect.fail(error.message))).toMatchObject([
      { maybeSent: true },
    ]);
    const entries = write(store, tickingTask(['Offers']));
    expect(store.read(entries[0].task)).toEqual(entries);
  },
);
