import { casual } from 'chrono-node/en';
import { inDigits } from '../language/numbers.ts';

/** The time of day that the words name, as "15:30". */
export function timeIn(words: string): string | undefined {
  const text = inDigits(words.toLowerCase())
    .replace(/\b([ap])[. ] ?m\b\.?/g, '$1m')
    .replace(/\b(?:a )?quarter to 12 ([ap])m/, (_, half) => `11:45 ${half === 'a' ? 'p' : 'a'}m`)
    .replace(/\bhalf past (\d+)/, '$1:30')
    .replace(/\b(a )?quarter (past|after) (\d+)/, '$3:15')
    .replace(/\b(?:a )?quarter to (\d+)/, (_, hour: string) => `${Number(hour) - 1 || 12}:45`)
    .replace(
      /\b(\d\d?) (?:past|after) (\d\d?)/,
      (_, minute: string, hour: string) => `${hour}:${minute.padStart(2, '0')}`,
    )
    .replace(/\b(\d\d?) (?:oh|o|0) (\d)\b/, '$1:0$2')
    .replace(/\b(\d\d?)[ .](\d\d)\b/, '$1:$2')
    .replace(/^(\d\d?)( o.?clock)?(?=$| in the| at night)/, '$1:00')
    .replace(/^((?:at )?(?:12|[1-4])(?::\d\d)?) at night/, '$1 am')
    .replace(/ in the morning/, ' am')
    .replace(/ in the (afternoon|evening)| at night/, ' pm');
  const [found] = casual.parse(text, new Date(2000, 0, 1));
  if (!found || found.text.length < text.replace(/^at /, '').length) return undefined;
  if (!found.start.isCertain('hour') && !/noon|midday|midnight/.test(text)) return undefined;
  return found.start.date().toTimeString().slice(0, 5);
}
