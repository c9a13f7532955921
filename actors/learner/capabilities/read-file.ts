import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
} from 'yaml';
import type { English } from '../english.ts';
import { keysOf } from '../matching/keys.ts';
import { SLOT } from '../matching/template.ts';
import { type Capability, CapabilityFile, MOST_CAPABILITIES } from './capability.ts';
import { check, type Fault } from './check.ts';
import { withCause } from './foreign-marks.ts';
import { type Problem, setAsideBroken } from './set-aside.ts';

export interface Contents {
  capabilities: Capability[];
  hide: string[];
  problems: Problem[];
}

/** Reads the YAML or JSON of a capabilities file. A bad entry is left out, and the rest are kept. */
export function readCapabilities(source: string, english: English): Contents {
  const text = plain(source);
  const { document, lineCounter, problems } = parse(text);
  const report = (offset: number, message: string): void =>
    void problems.push({ line: Math.max(1, lineCounter.linePos(offset).line), message });

  const { entries, hide } = partsOf(document, report);
  const broken = new Set<Node | undefined>();
  for (const {
    pos: [offset],
    message,
  } of document.errors) {
    const entry = entries.findLast((each) => startOf(each) <= offset);
    if (!broken.has(entry)) report(offset, `${message}.`);
    broken.add(entry);
  }

  const capabilities: Capability[] = [];
  const taken = new Map<string, string>();
  for (const entry of entries.filter((each) => !broken.has(each))) {
    const checked = attempt(() => check(entry.toJS(document), english));
    const fault = 'path' in checked ? checked : clash(checked, taken);
    if (fault) report(offsetOf(entry, fault.path), fault.message);
    else capabilities.push(checked as Capability);
  }
  problems.sort((a, b) => a.line - b.line);
  return { capabilities, hide, problems: withCause(problems, text) };
}

/** YAML ends lines at a lone CR too, and text from a web page has no-break spaces where YAML needs plain ones. */
const plain = (source: string): string =>
  source
    .replace(/\r\n?/g, '\n')
    .replace(/^[- \u00a0]*([\w$]+:[ \u00a0]*)?/gm, (lead) => lead.replaceAll('\u00a0', ' '));

function parse(source: string): {
  document: Document;
  lineCounter: LineCounter;
  problems: Problem[];
} {
  const parsed = (text: string) => {
    const lineCounter = new LineCounter();
    return { document: parseDocument(text, { lineCounter, prettyErrors: false }), lineCounter };
  };
  const whole = parsed(source);
  if (whole.document.errors.length === 0) return { ...whole, problems: [] };
  const { rest, problems } = setAsideBroken(source);
  return { ...parsed(rest), problems };
}

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

/** The file is a list of entries, or has one under "capabilities". */
function partsOf(
  document: Document,
  report: (offset: number, message: string) => void,
): { entries: Node[]; hide: string[] } {
  const { contents } = document;
  let list: unknown = contents;
  let hide: string[] = [];
  if (isMap(contents)) {
    list = contents.get('capabilities', true);
    for (const { key, value } of contents.items) {
      if (String(key) === 'hide') {
        const parsed = CapabilityFile.shape.hide.safeParse(
          isNode(value) ? (value.toJSON() ?? []) : [],
        );
        if (parsed.success) hide = parsed.data;
        else report(startOf(key), '"hide" must be a list of ids.');
      } else if (!Object.hasOwn(CapabilityFile.shape, String(key))) {
        report(
          startOf(key),
          `There is no field "${key}": entries go in a list under "capabilities".`,
        );
      }
    }
  }
  if (!isSeq<Node>(list)) {
    const isEmpty = !list || (isScalar(list) && list.value === null);
    if (!isEmpty)
      report(startOf(list), 'The capabilities must be a list, each beginning with "- ".');
    return { entries: [], hide };
  }
  const beyond = list.items[MOST_CAPABILITIES];
  if (beyond) report(startOf(beyond), `Only the first ${MOST_CAPABILITIES} capabilities are used.`);
  return { entries: list.items.slice(0, MOST_CAPABILITIES), hide };
}

/** An alias may lead nowhere, or to too much. */
function attempt(read: () => Capability | Fault): Capability | Fault {
  try {
    return read();
  } catch (error) {
    return { path: [], message: `${(error as Error).message}.` };
  }
}

/** Two entries may share a phrase only if they are for different apps. */
function clash(
  { id, phrases, apps, inFront }: Capability,
  taken: Map<string, string>,
): Fault | undefined {
  if (taken.has(id)) return { path: ['id'], message: `The id "${id}" is already used.` };
  const claims = phrases.map((phrase) =>
    JSON.stringify([keysOf(phrase.replace(SLOT, ' 0 ')), apps, inFront]),
  );
  const at = claims.findIndex((claim) => taken.has(claim));
  if (at >= 0) {
    return {
      path: ['phrases', at],
      message: `"${taken.get(claims[at]!)}" already has this phrase.`,
    };
  }
  for (const claim of [id, ...claims]) taken.set(claim, id);
  return undefined;
}

/** The deepest part of the path that the file has. A field is where its name is. */
function offsetOf(node: unknown, [first, ...rest]: PropertyKey[]): number {
  if (isSeq(node) && typeof first === 'number') return offsetOf(node.items[first], rest);
  const pair = isMap(node) ? node.items.find(({ key }) => String(key) === first) : undefined;
  if (!pair) return startOf(node);
  return rest.length > 0 ? offsetOf(pair.value, rest) : startOf(pair.key);
}
