import { wordsOf } from '#contract';

/** An order has no subject and no tense. These words give a sentence one or the other. */
const SUBJECT =
  /^(i|im|ill|ive|id|you|your|youre|youll|youve|he|hes|she|shes|we|were|weve|well|they|theyre|theyll|its|thats|theres|who|whos|whats|why|how|when|where|what|which)$/;
const TENSE =
  /^(is|isnt|are|arent|am|was|wasnt|werent|been|has|hasnt|had|havent|did|didnt|does|doesnt|will|wont|would|wouldnt|could|couldnt|should|shouldnt|might|cant|maybe|probably|perhaps|if|because|later|yet|yesterday|never|not|dont)$/;
const OPENS_A_REMARK =
  /^(it|have|do|can|may|hi|hello|bye|goodbye|thanks|thank|good|nice|great|wow)$/;
/** "My sister gives monthly". */
const SOMEONE_DOES = /^(my|our|his|her|their) \w+ \w{2,}(?<!s|ing|detail)(s|ed) \w+ \w/;
const LONGEST_ORDER = 12;

/** Whether words with no known verb are a remark or a question, and not an order. */
export function soundsLikeChatter(text: string): boolean {
  const words = wordsOf(text);
  return (
    SOMEONE_DOES.test(words.join(' ')) ||
    (OPENS_A_REMARK.test(words[0] ?? '') &&
      !(words[0] === 'have' && /^(it|them|the)$/.test(words[1] ?? ''))) ||
    isSentence(text)
  );
}

/** Whether the words are too much of a sentence to be a value. "Good" and "May sixth" are not. */
export function isSentence(text: string): boolean {
  const words = wordsOf(text);
  return (
    words.length > LONGEST_ORDER || words.some((word) => SUBJECT.test(word) || TENSE.test(word))
  );
}
