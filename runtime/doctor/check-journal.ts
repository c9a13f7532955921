import { existsSync, statfsSync, statSync } from 'node:fs';
import { openReader } from '../../journal/reader.ts';
import type { Examination, Finding } from '../finding.ts';
import type { Home } from '../home.ts';

const ENOUGH_MEGABYTES = 50;

export async function checkJournal({ home, settings }: Examination): Promise<Finding[]> {
  const journal = await openReader(home);
  if (!journal) return [{ check: 'journal', verdict: 'ok', detail: 'It is made at first start.' }];
  try {
    journal.check();
  } finally {
    journal.close();
  }

  const check = 'keychain';
  const detail = `The journal's key is in ${journal.keyPlace === 'file' ? home.keyFile : 'the keychain'}.`;
  const remedy = 'There was no keychain at first start. Keep that file out of shared backups.';
  return [
    { check: 'journal', verdict: 'ok', detail: `${home.journal} is intact.` },
    journal.keyPlace === 'file' && settings.keyPlace === 'keychain'
      ? { check, verdict: 'warning', detail, remedy }
      : { check, verdict: 'ok', detail },
    checkPermissions(home),
    checkSpace(home),
  ];
}

function checkPermissions(home: Home): Finding {
  const check = 'permissions';
  const exposed = [home.journal, home.keyFile, home.logs].filter(
    (file) => existsSync(file) && statSync(file).mode & 0o077,
  );
  if (exposed.length === 0) return { check, verdict: 'ok', detail: 'Only you can read history.' };
  const remedy = `Run: chmod go-rwx ${exposed.map((file) => JSON.stringify(file)).join(' ')}`;
  return { check, verdict: 'failed', detail: 'Other users can read your files.', remedy };
}

function checkSpace(home: Home): Finding {
  const { bavail, bsize } = statfsSync(home.root);
  const megabytes = Math.floor((bavail * bsize) / 1e6);
  const found = { check: 'disk', detail: `${megabytes} MB are free.` };
  return megabytes >= ENOUGH_MEGABYTES
    ? { ...found, verdict: 'ok' }
    : { ...found, verdict: 'failed', remedy: 'Free some: Sayso does nothing it cannot record.' };
}
