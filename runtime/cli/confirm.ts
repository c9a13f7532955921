import { createInterface } from 'node:readline/promises';

export interface Confirming {
  yes?: boolean;
}

/** Throws unless the user agrees, at the terminal or with `--yes`. */
export async function confirm(question: string, { yes }: Confirming): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY) throw new Error(`${question} Add --yes to confirm.`);
  const terminal = createInterface(process.stdin, process.stderr);
  const answer = await terminal.question(`${question} [y/N] `).finally(() => terminal.close());
  if (!/^y(es)?$/i.test(answer.trim())) throw new Error('Nothing was done.');
}
