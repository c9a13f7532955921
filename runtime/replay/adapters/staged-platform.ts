import type { Control, Observation, Window } from '#vocabulary';
import type { Platform } from '../../../native/surface/platform.ts';
import type { Widget } from '../../../native/surface/widget.ts';

const nothing = async (): Promise<void> => {};

/** A desktop that shows one recorded observation, and on which input goes nowhere. */
export function stagedPlatform(observation: Observation): Platform {
  const { title, controls, windows = [], apps = [], displays = [] } = observation;
  const root = treeOf(controls);
  const front: Window = {
    id: 'staged',
    app: '',
    title,
    box: root.box,
    active: true,
    state: 'normal',
  };
  return {
    obstruction: async () => undefined,
    read: async () => ({ root, partial: false }),
    windows: {
      front: async () => front,
      list: async () => windows,
      displays: () => displays,
      manager: { change: nothing, place: nothing },
    },
    apps: { installed: async () => apps, launch: nothing, open: nothing },
    input: {
      modified: () => false,
      reaches: () => true,
      move: nothing,
      click: nothing,
      drag: nothing,
      press: nothing,
    },
  };
}

/** The widgets that the controls were read from, keyed by the controls' ids. */
function treeOf(controls: Control[]): Widget {
  const hasModal = controls.some(({ obstacle }) => obstacle === 'modal');
  const widgets = new Map<string | undefined, Widget>();
  for (const { id, parent, obstacle, opener: _opener, ...facts } of controls) {
    const widget: Widget = {
      ...facts,
      key: id,
      closed: obstacle === 'closed',
      modal: hasModal && !obstacle && /^(menu|listbox|dialog)$/.test(facts.role),
      children: [],
      can: {
        focus: async () => (widget.focused = true),
        reveal: async () => (widget.box = controls[0]!.box),
        scrollTo: nothing,
        setNumber: nothing,
        choose: nothing,
        select: nothing,
        replace: nothing,
        setText: nothing,
      },
    };
    widgets.set(id, widget);
    widgets.get(parent)?.children.push(widget);
  }
  return widgets.get(controls[0]?.id)!;
}
