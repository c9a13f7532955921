// What every Surface must do. Each runs this against the same small form, built in its own toolkit.
import { beforeEach, describe, expect, test } from 'vitest';
import { MOST_CONTROLS, type Surface } from '#contract';
import { type Action, Observation, type Reach } from '#vocabulary';

export interface Fixture {
  surface: Surface;
  /**
   * Brings up a fresh form: a default button "Save", a disabled one "Transfer", the fields "Name"
   * (Mira), "Notes" (one two three; several lines) and "Password" (hunter2), a checkbox "News", a
   * choice "Country" (Ireland, Canada, Norway) and a slider "Volume" (30 of 100).
   */
  open(): Promise<void>;
  /** What the form itself holds, read without the Surface. */
  state(): Promise<Record<string, unknown>>;
  /** Does this to the Save button. Its new name is "Discard". */
  change(what: 'rename' | 'remove' | 'disable'): Promise<void>;
}

const UNTOUCHED = {
  saves: 0,
  transfers: 0,
  name: 'Mira',
  notes: 'one two three',
  news: false,
  country: 'Ireland',
  volume: 30,
};
const DELIVERED = { status: 'delivered' };

/** Pixels show no roles or values, so with that reach only looking, clicking and marks are asked for. */
export function surfaceContract(fixture: () => Fixture, reach: Reach = 'everything'): void {
  describe('the Surface contract', () => {
    let seen: Observation;

    const look = async () =>
      (seen = await fixture().surface.observe({ reach, words: [], include: [] }));
    const control = (name: string) =>
      seen.controls.find((each) => each.name === name && !/text$|group|page/.test(each.role))!;
    const target = (name: string) => ({ id: control(name).id, role: control(name).role, name });
    const act = (action: Action, stop = new AbortController().signal, document = seen.document) =>
      fixture().surface.act({ surface: seen.surface, document, action }, stop);
    const click = (name: string): Action => ({
      kind: 'click',
      target: target(name),
      gesture: 'single',
    });
    const holds = (changes: object) =>
      expect.poll(() => fixture().state()).toEqual({ ...UNTOUCHED, ...changes });
    const shows = (name: string, fields: object) =>
      expect.poll(() => look().then(() => control(name))).toMatchObject(fields);

    /** Input arrives in order, so once this has had its effect, so has anything sent before. */
    async function nothingElseHappened(changes = {}): Promise<void> {
      await look();
      await act(click('News'));
      await holds({ ...changes, news: true });
    }

    beforeEach(async () => {
      await fixture().open();
      await look();
    });

    test('an observation is one tree, parents first, under the page', () => {
      const { controls } = Observation.parse(seen);
      const ids = controls.map(({ id }) => id);
      expect(controls[0].role).toBe('page');
      expect(controls.length).toBeLessThanOrEqual(MOST_CONTROLS);
      expect(new Set(ids).size).toBe(ids.length);
      for (const [at, { parent }] of controls.entries()) {
        if (at > 0) expect(ids.slice(0, at)).toContain(parent);
      }
    });

    test('a control keeps its id from one look to the next', async () => {
      const before = [seen.document, control('Save').id];
      await act(click('News'));
      await holds({ news: true });
      await look();
      expect([seen.document, control('Save').id]).toEqual(before);
    });

    test('a click lands once', async () => {
      expect(await act(click('Save'))).toEqual(DELIVERED);
      await nothingElseHappened({ saves: 1 });
    });

    test.each(['rename', 'remove', 'disable'] as const)(
      '%s after the look is refused',
      async (what) => {
        await fixture().change(what);
        expect(await act(click('Save'))).toMatchObject({ status: 'refused' });
        await nothingElseHappened();
      },
    );

    test('an order for an earlier document is refused', async () => {
      const [order, { document }] = [click('Save'), seen];
      await fixture().open();
      await look();
      expect(await act(order, undefined, document)).toMatchObject({
        status: 'refused',
        stale: true,
      });
      await nothingElseHappened();
    });

    test('nothing is sent after Stop', async () => {
      expect(await act(click('Save'), AbortSignal.abort())).toMatchObject({ status: 'refused' });
      await nothingElseHappened();
    });

    test('marks take no clicks, and are no controls', async () => {
      const count = seen.controls.length;
      await fixture().surface.mark([{ id: control('Save').id, label: '1' }]);
      // As the kernel does, it looks again if the click was refused: an app repaints in its own time.
      const tried = async () => (await look()).controls.length === count && act(click('Save'));
      await expect.poll(tried).toEqual(DELIVERED);
      await holds({ saves: 1 });
      await fixture().surface.mark([]);
    });

    test('a secure value is never read', () => {
      expect(JSON.stringify(seen)).not.toContain('hunter2');
    });

    if (reach === 'pixels') {
      test('what needs a role or a value is refused', async () => {
        const filling = act({ kind: 'fill', target: target('News'), text: 'Ann' });
        expect(await filling).toMatchObject({ status: 'refused', stale: false });
        await nothingElseHappened();
      });
      return;
    }

    test('marks take no focus', async () => {
      await act({ kind: 'focus', target: target('Name') });
      await shows('Name', { focused: true });
      await fixture().surface.mark([{ id: control('Save').id, label: '1' }]);
      await shows('Name', { focused: true });
      await fixture().surface.mark([]);
    });

    test('controls have their roles, values and states', () => {
      expect(control('Save').role).toBe('button');
      expect(control('Transfer').disabled).toBe(true);
      expect(control('Name')).toMatchObject({ role: 'textbox', value: 'Mira', editable: true });
      expect(control('Notes')).toMatchObject({ value: 'one two three', multiline: true });
      expect(control('News')).toMatchObject({ role: 'checkbox', checked: false });
      expect(control('Country')).toMatchObject({ role: 'combobox', chosen: ['Ireland'] });
      expect(control('Volume')).toMatchObject({ role: 'slider', range: { now: 30, max: 100 } });
    });

    test('a secure field has no value', () => {
      expect(control('Password').secure).toBe(true);
      expect(control('Password').value).toBeUndefined();
    });

    test('fill gives exactly the text, and leaves the focus there', async () => {
      const text = 'Zoë paid 5 € — 東京';
      expect(await act({ kind: 'fill', target: target('Name'), text })).toEqual(DELIVERED);
      await holds({ name: text });
      await shows('Name', { value: text, focused: true });
    });

    test('fill with nothing clears', async () => {
      await act({ kind: 'fill', target: target('Name'), text: '' });
      await holds({ name: '' });
    });

    test('a line break in filled text does not submit', async () => {
      await act({ kind: 'fill', target: target('Name'), text: 'Ann\nLee' });
      await nothingElseHappened({ name: 'Ann Lee' });
    });

    test('edit replaces a range', async () => {
      await act({ kind: 'edit', target: target('Notes'), range: [4, 7], was: 'two', text: '2\n' });
      await holds({ notes: 'one 2\n three' });
    });

    test('edit refuses a range that reads otherwise', async () => {
      const edit: Action = {
        kind: 'edit',
        target: target('Notes'),
        range: [4, 7],
        was: 'six',
        text: '',
      };
      expect(await act(edit)).toMatchObject({ status: 'refused', stale: true });
      await nothingElseHappened();
    });

    test('select places the selection, and an edit without a range replaces it', async () => {
      await act({ kind: 'select', target: target('Notes'), range: [8, 13] });
      await shows('Notes', { selection: [8, 13] });
      await act({ kind: 'edit', target: target('Notes'), text: 'four' });
      await holds({ notes: 'one two four' });
    });

    test('keys go to their target', async () => {
      await act({
        kind: 'press',
        target: target('Name'),
        chords: [{ key: 'Enter', modifiers: [] }],
      });
      await holds({ saves: 1 });
    });

    test('choose takes one of the options, and no other', async () => {
      expect(control('Country').options).toEqual(['Ireland', 'Canada', 'Norway']);
      const choose = (option: string) =>
        act({ kind: 'choose', target: target('Country'), options: [option] });
      expect(await choose('Narnia')).toMatchObject({ status: 'refused' });
      expect(await choose('Norway')).toEqual(DELIVERED);
      await holds({ country: 'Norway' });
    });

    test('set moves a slider', async () => {
      await act({ kind: 'set', target: target('Volume'), value: '65' });
      await holds({ volume: 65 });
    });

    test('a disabled control is refused', async () => {
      expect(await act(click('Transfer'))).toMatchObject({ status: 'refused', stale: false });
      await nothingElseHappened();
    });
  });
}
