import dbus, { type Message, type MessageBus } from 'dbus-native';
import type { CallOf } from '#vocabulary';
import { Refusal } from '../surface/refusal.ts';
import { PATIENCE_MS, type Service, switchOf, trackOf } from './service.ts';

const ROOT = 'org.mpris.MediaPlayer2';
const PLAYER = `${ROOT}.Player`;
const PATH = '/org/mpris/MediaPlayer2';
const METHODS = { play: 'Play', pause: 'Pause', stop: 'Stop', next: 'Next', previous: 'Previous' };

interface Player {
  name: string;
  PlaybackStatus: 'Playing' | 'Paused' | 'Stopped';
  Metadata?: Record<string, unknown>;
}

/** The media players on the session bus, as the MPRIS 2 specification has them. */
export function openMpris(): Service<CallOf<'media'>> {
  let session: { bus: MessageBus; lost: Promise<never> } | undefined;
  let lastUsed: string | undefined;

  function connect(): NonNullable<typeof session> {
    const bus = dbus.sessionBus({ timeout: PATIENCE_MS });
    const lost = new Promise<never>((_, reject) =>
      bus.connection.on('error', reject).on('close', reject),
    ).catch((cause: unknown) => {
      session = undefined;
      throw new Error('The session bus cannot be reached.', { cause });
    });
    return { bus, lost };
  }

  async function send<Value>(message: Message): Promise<Value> {
    const { bus, lost } = (session ??= connect());
    return dbus.toPlain<Value>(await Promise.race([bus.invoke(message), lost]));
  }

  const propertiesOf = <Value>(destination: string, owner: string): Promise<Value> =>
    send({
      destination,
      path: PATH,
      interface: 'org.freedesktop.DBus.Properties',
      member: 'GetAll',
      signature: 's',
      body: [owner],
    });

  async function players(): Promise<Player[]> {
    const names = await send<string[]>({
      destination: 'org.freedesktop.DBus',
      path: '/org/freedesktop/DBus',
      interface: 'org.freedesktop.DBus',
      member: 'ListNames',
    });
    // One that hangs, or has just gone, must not hide the others.
    const read = await Promise.allSettled(
      names
        .filter((name) => name.startsWith(`${ROOT}.`))
        .map(async (name) => ({ ...(await propertiesOf<Player>(name, PLAYER)), name })),
    );
    return read.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  }

  /** What is heard now is meant; else what was last spoken to; else what was paused. */
  const rankOf = ({ name, PlaybackStatus: status }: Player): number =>
    4 * Number(status === 'Playing') + 2 * Number(name === lastUsed) + Number(status === 'Paused');

  return {
    async read() {
      const [player] = (await players()).toSorted((a, b) => rankOf(b) - rankOf(a));
      if (!player) throw new Error('No media player is running.');
      const { name, PlaybackStatus, Metadata = {} } = player;
      const { Identity = name } = await propertiesOf<{ Identity?: string }>(name, ROOT);
      const track = [Metadata['xesam:title'], Metadata['mpris:trackid']].join(' ');
      const controls = [switchOf('playing', PlaybackStatus === 'Playing'), trackOf(track)];
      return { title: Identity, document: name, controls };
    },
    async perform({ command }, destination) {
      lastUsed = destination;
      const message = { destination, path: PATH, interface: PLAYER, member: METHODS[command] };
      await send(message).catch((error: { dbusName?: string }) => {
        const isGone = error.dbusName === 'org.freedesktop.DBus.Error.ServiceUnknown';
        throw isGone ? new Refusal('The player has gone.') : error;
      });
    },
    close: async () => session?.bus.close(),
  };
}
