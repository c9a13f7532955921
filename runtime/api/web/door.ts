import { randomBytes, timingSafeEqual } from 'node:crypto';

const TICKET_LIFE_MS = 120_000;

/** Who may talk to the runtime from a page. */
export interface Door {
  /** Good until the runtime ends. */
  key: string;
  /** Good once, and briefly: for a browser's command line, which other users can read. */
  ticket(): string;
  admits(offered: string): boolean;
}

const newSecret = (): string => randomBytes(32).toString('base64url');

export function createDoor(): Door {
  const key = newSecret();
  const tickets = new Set<string>();
  return {
    key,
    ticket() {
      const ticket = newSecret();
      tickets.add(ticket);
      setTimeout(() => tickets.delete(ticket), TICKET_LIFE_MS).unref();
      return ticket;
    },
    admits(offered) {
      const [given, wanted] = [Buffer.from(offered), Buffer.from(key)];
      const isKey = given.length === wanted.length && timingSafeEqual(given, wanted);
      return isKey || tickets.delete(offered);
    },
  };
}
