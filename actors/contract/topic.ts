/** A question that is answered from a structured source, and never by a language model. */
export type Topic =
  | { kind: 'time'; place?: string }
  | { kind: 'date'; when: string }
  | { kind: 'sum'; sum: string }
  | { kind: 'weather'; rest: string };

const LONGEST = 200;
const LEAD_IN =
  /^((please|hey|sayso|ok|okay|so|and|(can|could) you|tell me(?= what| how)|do you know),? )+/i;
const IS = "(?:what(?:['’]?s| is| was| will) |tell me )";

const TIME = new RegExp(
  `^(?:what time (?:is it|it is)|${IS}the (?:current )?time)(?: (?:right )?now)?(?: in (.+?))?(?: (?:right )?now)?$`,
  'i',
);
const DATE = new RegExp(
  `^(?:(?:what|which) (?:day(?: of the week)?|date|year|month) (?:is|was|will)(?: it)?(?: be)?|what (?:day|date) it is|${IS}(?:the|today['’]?s) date(?= to| yest|$))( .+?)?(?: be)?$`,
  'i',
);
const WEATHER = new RegExp(
  `^(?:(?:${IS}|how(?:['’]?s| is) )the (?:weather|forecast|temperature outside)|weather(?= in | for | to)|(?:will|is) it (?:going to )?(?:be )?(?:rain|snow|sunny|cold|warm|hot)(?:ing)?|how (?:cold|warm|hot) (?:is it|will it be))((?: (?:like|in|at|for|on|this|next|to\\w+|now|right|outside|going|be)\\b.*)?)$`,
  'i',
);
const SUM = new RegExp(`^(?:${IS}|how much is |calculate |compute )(.+)$`, 'i');
const OPERATOR =
  /[-+*/×÷^%−]|\b(plus|minus|times|x|multiplied|divided|over|per ?cent|power|squared|cubed|root)\b/gi;
const NUMBER =
  /[\d.,()]|\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|[mb]illion|point|negative|square|by|of|to|the|and|a|half)\b/gi;

export function topicOf(question: string): Topic | undefined {
  if (question.length > LONGEST) return undefined;
  const text = question
    .trim()
    .replace(LEAD_IN, '')
    .replace(/(,? please)?[ .?!]*$/i, '');
  let found;
  if ((found = TIME.exec(text))) return { kind: 'time', place: found[1] };
  if ((found = DATE.exec(text))) return { kind: 'date', when: found[1]?.trim() ?? 'today' };
  if ((found = WEATHER.exec(text))) return { kind: 'weather', rest: found[1]! };
  const sum = SUM.exec(text)?.[1] ?? text;
  const operands = sum.replace(OPERATOR, ' ');
  const isSum = operands !== sum && operands.trim() && !operands.replace(NUMBER, '').trim();
  return isSum ? { kind: 'sum', sum } : undefined;
}
