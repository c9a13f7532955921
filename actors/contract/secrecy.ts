/** Words after which a secret may follow. */
export const SECRET = /\b(pass ?(word|code|phrase)|pin|cvv|cvc|security code|secret)\b/i;
