import { existsSync } from 'node:fs';
import { stringify } from 'yaml';
import { publishedSchema, SHIPPED } from '../../actors/learner/index.ts';
import { apiOf } from '../api/client.ts';
import { findHome } from '../home.ts';
import { capabilityReader, sentenceOf } from '../learning/capability-file.ts';
import { counted, type Output, print } from './print.ts';

export async function list({ json }: Output): Promise<void> {
  const listed = await apiOf(findHome()).learning({ kind: 'capabilities' });
  if (json) return console.log(JSON.stringify(listed));
  const lines = listed.capabilities.map(
    ({ id, phrases: [first], hidden }) =>
      `${id.padEnd(28)} “${first}”${hidden ? `  hidden: ${hidden}` : ''}`,
  );
  print([...lines, ...listed.problems]);
}

export async function check(named: string | undefined, { json }: Output): Promise<void> {
  const file = named ?? findHome().capabilities;
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const { own, problems } = await capabilityReader(file)();
  if (json) console.log(JSON.stringify({ capabilities: own, problems }));
  else
    print([
      ...problems.map((each) => sentenceOf(file, each)),
      `${own.length} can be used, with ${counted(problems.length, 'mistake')}.`,
    ]);
  if (problems.length > 0) process.exitCode = 1;
}

export const shipped = (): void =>
  console.log(stringify({ capabilities: SHIPPED }, { aliasDuplicateObjects: false }));

export const schema = (): void => console.log(JSON.stringify(publishedSchema(), null, 2));
