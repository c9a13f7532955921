import { setTimeout as sleep } from 'node:timers/promises';
import {
  EventSubscription,
  type OBSRequestTypes,
  OBSWebSocket,
  OBSWebSocketError,
} from 'obs-websocket-js/json';
import type { CallOf } from '#vocabulary';
import { Refusal } from '../surface/refusal.ts';
import { PATIENCE_MS, type Service, switchOf } from './service.ts';

export interface ObsAddress {
  url: string;
  password?: string;
}

/** obs-websocket's close code for a wrong or missing password. */
const AUTHENTICATION_FAILED = 4009;
/** Its request statuses from 200 to 699 mean that a request was turned down, and not begun. */
const isTurnedDown = (error: unknown): error is OBSWebSocketError =>
  error instanceof OBSWebSocketError && error.code >= 200 && error.code < 700;

/** OBS Studio, through obs-websocket 5. It connects when first used, and again after a break. */
export function openObs(address: () => Promise<ObsAddress | undefined>): Service<CallOf<'obs'>> {
  let line: { to: string; socket: OBSWebSocket; ready: Promise<unknown> } | undefined;

  async function close(): Promise<void> {
    // A server that hangs would not answer this either.
    void line?.socket.disconnect();
    line = undefined;
  }

  async function connected(): Promise<OBSWebSocket> {
    const wanted = await address();
    if (!wanted) throw new Error('OBS is not set up: give its address in the setting obs.url.');
    const to = JSON.stringify(wanted);
    if (line?.to !== to) {
      await close();
      const socket = new OBSWebSocket();
      const options = { eventSubscriptions: EventSubscription.None };
      socket.once('ConnectionClosed', () => line?.socket === socket && (line = undefined));
      line = { to, socket, ready: inTime(socket.connect(wanted.url, wanted.password, options)) };
    }
    const { socket, ready } = line;
    try {
      await ready;
      return socket;
    } catch (cause) {
      await close();
      const isLocked = (cause as OBSWebSocketError).code === AUTHENTICATION_FAILED;
      throw new Error(isLocked ? 'OBS did not take the password.' : 'OBS is not running.', {
        cause,
      });
    }
  }

  return {
    async read() {
      const obs = await connected();
      const [record, stream, { scenes, currentProgramSceneName }] = await inTime(
        Promise.all([
          obs.call('GetRecordStatus'),
          obs.call('GetStreamStatus'),
          obs.call('GetSceneList'),
        ]),
      );
      const options = scenes.map(({ sceneName }) => String(sceneName));
      return {
        title: 'OBS',
        controls: [
          switchOf('recording', record.outputActive),
          switchOf('paused', record.outputPaused),
          switchOf('streaming', stream.outputActive),
          {
            id: 'scene',
            role: 'listbox',
            name: 'scene',
            options,
            chosen: [currentProgramSceneName],
          },
        ],
      };
    },
    async perform({ request, data }, _, stop) {
      const obs = await connected().catch(({ message }: Error) =>
        Promise.reject(new Refusal(message)),
      );
      if (stop.aborted) throw new Refusal('Stopped.');
      const answer = obs.call(request as keyof OBSRequestTypes, data && JSON.parse(data));
      await inTime(answer).catch((error: unknown) => {
        if (!isTurnedDown(error)) throw error;
        throw new Refusal(`OBS turned down ${request}: ${error.message || `status ${error.code}`}`);
      });
    },
    close,
  };
}

/** The client has no deadline, and leaves a request unanswered when its connection breaks. */
function inTime<Value>(answer: Promise<Value>): Promise<Value> {
  const late = sleep(PATIENCE_MS, new Error('OBS does not answer.'), { ref: false });
  return Promise.race([answer, late.then((error) => Promise.reject(error))]);
}
