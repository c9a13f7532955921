import type { Observation } from '#vocabulary';
import type { Command, FrameApi, FrameReply, FrameRequest } from '../../../extension/frame-api.ts';
import { centreOf } from '../../../native/surface/boxes.ts';

const SILENT = { addListener(): void {} };
const nothing = async (): Promise<void> => {};

/**
 * Chrome's API and the top frame's content script, as the extension's service worker meets them,
 * showing one recorded observation. Input goes no further than `sent`.
 */
export function stagedChrome(observation: Observation, sent: Command[]) {
  const { document, controls, title, url = '', language, zoom = 1, tabs = [] } = observation;
  const [tabId = '', token = ''] = document.split(':');
  const controlOf = (id: string) => {
    const control = controls.find((each) => each.id === id);
    if (!control) throw new Error('The target is not in the recorded screen.');
    return control;
  };

  const frame: Partial<FrameApi> = {
    observe: () => ({
      token,
      key: { index: -1, size: [0, 0], url },
      language,
      controls,
      slots: [],
      partial: observation.partial ?? false,
      busy: observation.busy ?? false,
    }),
    async aim({ target }) {
      const [x, y] = centreOf(controlOf(target.id).box);
      return { point: { x, y } };
    },
    async place({ target }) {
      const { format, multiline } = controlOf(target.id);
      const kind = format === 'rich' ? 'rich' : multiline ? 'lines' : 'line';
      return { kind, collapsed: false, needsSelectAll: false };
    },
    find: () => true,
  };

  function connect() {
    let answer: (reply: FrameReply) => void;
    return {
      onDisconnect: SILENT,
      onMessage: { addListener: (listener: typeof answer) => (answer = listener) },
      postMessage: ({ id, method, argument }: FrameRequest) =>
        Promise.try(() => (frame[method] as (argument: unknown) => unknown)?.(argument)).then(
          (result) => answer({ id, answer: result }),
          (error: Error) => answer({ id, fault: error.message }),
        ),
    };
  }

  const strip = [
    { id: Number(tabId), title, url, active: true },
    ...tabs.filter(({ active }) => !active).map((tab) => ({ ...tab, id: Number(tab.id) })),
  ];
  const history = { currentIndex: 1, entries: [0, 1, 2].map((id) => ({ id })) };
  let onDetach: (source: { tabId: number }) => void;
  const api = {
    tabs: accepting({ connect, query: async () => strip, getZoom: async () => zoom }),
    debugger: accepting({
      onDetach: { addListener: (listener: typeof onDetach) => (onDetach = listener) },
      sendCommand: async (_: unknown, ...command: Command) => (sent.push(command), history),
    }),
    windows: accepting({}),
    webNavigation: accepting({}),
  };
  return { api, detach: (): void => onDetach({ tabId: Number(tabId) }) };
}

/** Its other events never fire, and its other calls succeed. */
const accepting = (given: Record<string, unknown>): unknown =>
  new Proxy(given, {
    get: (_, name: string) => given[name] ?? (name.startsWith('on') ? SILENT : nothing),
  });
