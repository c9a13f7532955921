// Takes the decisions of today's actors as right, in every recorded task that diverges.
import { globSync, writeFileSync } from 'node:fs';
import { loadMeaning } from '../actors/meaning/load-meaning.ts';
import { folderOf, MODELS } from '../runtime/models/catalogue.ts';
import { ensureModels } from '../runtime/models/ensure-models.ts';
import { readFixture, writeFixture } from '../runtime/replay/fixture.ts';
import { firstDivergence } from '../runtime/replay/replay.ts';
import { tellDivergence } from '../runtime/replay/story.ts';
import { createUnderstudy } from '../runtime/replay/understudy.ts';
import { update } from '../runtime/replay/update.ts';

await ensureModels([MODELS.meaning]);
const asInTests = await createUnderstudy();
const withModel = await createUnderstudy(await loadMeaning(folderOf(MODELS.meaning)));

for (const file of globSync('tests/recorded/*.json')) {
  const recordings = readFixture(file);
  for (const [index, recording] of recordings.entries()) {
    const beat = await firstDivergence(recording, [asInTests]);
    if (!beat) continue;
    const updated = await update(recording, withModel);
    recordings[index] = updated;
    console.log(`\n${file}: ${tellDivergence(beat).join('\n')}`);
    const ends = updated.turns.at(-1)?.events[0]?.type === 'task.ended';
    if (!ends) console.log('It now takes another course, and is cut short: record it again.');
  }
  writeFileSync(file, writeFixture(recordings));
}
