// What becomes of loose wordings, for something that is on screen and for something that is not.
import { fatesOf } from '../grounding/wishes.ts';
import { realMeaning } from '../support/meaning.ts';

const fates = await fatesOf(await realMeaning());
for (const [isThere, all] of Map.groupBy(fates, (each) => each.isThere)) {
  const counts = [...Map.groupBy(all, ({ fate }) => fate)].map(
    ([fate, { length }]) => `${length} ${fate}`,
  );
  console.log(
    `${all.length} for a control that is ${isThere ? 'there' : 'absent'}: ${counts.join(', ')}`,
  );
}
for (const { text, fate } of fates)
  if (fate.startsWith('wrongly')) console.log(`    ${fate}: “${text}”`);
