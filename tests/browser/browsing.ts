// Lets a test open a page that it writes inline, look at it and act on it by name.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect } from 'vitest';
import { wordsOf } from '#contract';
import type { Action, Control, Observation, Reach, Target } from '#vocabulary';
import { until } from '../support/until.ts';
import { type Rig, startRig } from './rig.ts';

/** Pages tell what happened to them with `did('...')`. */
const PRELUDE = `<!doctype html><meta charset="utf-8"><script>
  const log = [], did = (what) => void (top === window ? log.push(what) : top.postMessage(what, '*'));
  if (top === window) addEventListener('message', ({ data }) => log.push(data));
</script>`;

type Query = string | Partial<Control>;

export function useBrowser() {
  const pages: string[] = [];
  const server = createServer(({ url = '' }, response) =>
    response.setHeader('content-type', 'text/html').end(pages[Number.parseInt(url.slice(1))]),
  );
  let rig: Rig;
  let seen: Observation;

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    rig = await startRig();
  });
  afterAll(async () => {
    await rig.close();
    server.close();
  });

  /** "localhost" is another site than "127.0.0.1", and so another process. */
  const address = (html: string, host = '127.0.0.1') =>
    `http://${host}:${(server.address() as AddressInfo).port}/${pages.push(PRELUDE + html) - 1}`;

  const look = async (said = '', reach: Reach = 'named', include: string[] = []) =>
    (seen = await rig.surface.observe({ reach, words: wordsOf(said), include }));

  const all = (query: Query) =>
    seen.controls.filter((control) =>
      typeof query === 'string'
        ? control.name === query && !/^(row|cell|group|page)$/.test(control.role)
        : Object.entries(query).every(([key, value]) => control[key as keyof Control] === value),
    );

  function the(query: Query): Control {
    const found = all(query);
    expect(found, `${JSON.stringify(query)} in\n${outline().join('\n')}`).toHaveLength(1);
    return found[0];
  }

  const parentOf = ({ parent }: Control) => seen.controls.find(({ id }) => id === parent);
  const depthOf = (control?: Control): number => (control ? depthOf(parentOf(control)) + 1 : -2);

  /** The tree below the page, one indented line a control. */
  const outline = () =>
    seen.controls
      .slice(1)
      .map((each) => `${'  '.repeat(depthOf(each))}${each.role} ${each.name}`.trimEnd());

  function target(query: Query): Target {
    const { id, role, name } = the(query);
    return { id, role, name };
  }

  const act = (action: Action, stop = new AbortController().signal) =>
    rig.surface.act({ surface: 'browser', document: seen.document, action }, stop);

  return {
    rig: () => rig,
    seen: () => seen,
    address,
    look,
    all,
    the,
    parentOf,
    outline,
    target,
    act,
    async open(html: string): Promise<Observation> {
      await rig.page.goto(address(html));
      return until('the page', 30, async () => !(await look()).unreadable && seen);
    },
    click: (query: Query) => act({ kind: 'click', target: target(query), gesture: 'single' }),
    /** Runs a script in the page. */
    run: (script: string) => rig.page.evaluate(script),
    /** Waits until the page has done exactly these things. */
    did: (...things: string[]) => expect.poll(() => rig.page.evaluate('log')).toEqual(things),
    /** Looks until the control has these fields. */
    shows: (query: Query, fields: Partial<Control>) =>
      expect.poll(() => look().then(() => the(query))).toMatchObject(fields),
  };
}
