import dbus, { type Message, type MessageBus } from 'dbus-native';
import { LRUCache } from 'lru-cache';

/** An accessible object: the bus name of its app, and its path. */
export type Ref = [app: string, path: string];

export const keyOf = (ref: Ref): string => ref.join('');

export const refOf = (key: string): Ref => [
  key.slice(0, key.indexOf('/')),
  key.slice(key.indexOf('/')),
];

export const isNull = (ref: Ref | undefined): ref is undefined => !ref || ref[1].endsWith('/null');

/** An app that does not answer in this time hangs. Once it has, it gets less. */
const PATIENCE_MS = { first: 2500, again: 300 };
const PROPERTIES = 'org.freedesktop.DBus.Properties';

const DAEMON = {
  destination: 'org.freedesktop.DBus',
  path: '/org/freedesktop/DBus',
  interface: 'org.freedesktop.DBus',
};
const MOST_WATCHED = 20;
const FOCUS_NEWS = "type='signal',member='StateChanged',arg0='focused'";

export const REGISTRY = 'org.a11y.atspi.Registry';

export class Hung extends Error {}

/**
 * The accessibility bus. Calls do not wait for one another, which is what makes reading fast.
 * An object that has gone, or lacks the method, answers `undefined`. An app that hangs rejects.
 */
export interface Atspi {
  /** `method` is as in "Text.GetText", and `signature` that of its arguments. */
  call<Value>(ref: Ref, method: string, signature?: string, ...args: unknown[]): Answer<Value>;
  /** One at a time: `GetAll` crashes Qt 5 apps. */
  get<Value>(ref: Ref, property: string): Answer<Value>;
  setNumber(ref: Ref, property: string, value: number): Answer<unknown>;
  pidOf(app: string): Answer<number>;
  /** Talks to this app directly from now on, if it offers that. It saves half of each round trip. */
  bypass(app: Ref): Promise<void>;
  /** Listens to an app. What it returns tells whether the app has announced no change since. */
  watch(app: Ref): Promise<() => Promise<boolean>>;
  /** What an app last announced as having the focus. */
  focusIn(app: Ref): Answer<Ref>;
}
type Answer<Value> = Promise<Value | undefined>;

export async function openAtspi(onLost: () => void): Promise<Atspi> {
  const bus = dbus.createClient({ busAddress: await findBus() });
  bus.connection.on('error', onLost).on('close', onLost);
  const lines = new Map<string | undefined, MessageBus>();
  const hung = new Set<string | undefined>();

  const send = <Value>(
    message: Message,
    line = lines.get(message.destination) ?? bus,
  ): Answer<Value> =>
    new Promise((resolve, reject) => {
      const { destination } = message;
      const timeout = hung.has(destination) ? PATIENCE_MS.again : PATIENCE_MS.first;
      line.invoke(message, { timeout }, (error, ...values) => {
        if (error instanceof dbus.TimeoutError) {
          hung.add(destination);
          return reject(new Hung('The app is not responding.'));
        }
        hung.delete(destination);
        resolve(error ? undefined : ((values.length > 1 ? values : values[0]) as Value));
      });
    });

  function property<Value>([destination, path]: Ref, name: string, ...value: unknown[]) {
    const [owner, member] = name.split('.');
    const body = [`org.a11y.atspi.${owner}`, member, ...value];
    const verb = value.length
      ? { member: 'Set', signature: 'ssv' }
      : { member: 'Get', signature: 'ss' };
    return send<Value>({ destination, path, interface: PROPERTIES, ...verb, body });
  }

  const askDaemon = <Value>(member: string, text: string): Answer<Value> =>
    send({ ...DAEMON, member, signature: 's', body: [text] });

  // A watch ends at the first news, so an app that never rests costs nothing.
  const watches = new LRUCache<string, Answer<unknown>>({
    max: MOST_WATCHED,
    memoMethod: (app) => askDaemon('AddMatch', newsOf(app)),
    dispose: (_, app) => void Promise.allSettled([askDaemon('RemoveMatch', newsOf(app))]),
  });
  const focused = new LRUCache<string, Ref>({ max: MOST_WATCHED });
  bus.connection.on('message', ({ type, sender = '', path = '', body = [] }: Message) => {
    if (type !== dbus.messageType.signal) return;
    watches.delete(sender);
    if (body[0] === 'focused' && body[1] === 1) focused.set(sender, [sender, path]);
  });
  await askDaemon('AddMatch', FOCUS_NEWS);

  const atspi: Atspi = {
    async watch([destination, path]) {
      const watch = watches.memo(destination);
      await watch;
      return async () => {
        // By way of the bus, the answer comes after all the news that the app has sent.
        // Not a ping, which a thread of the D-Bus library may answer for an app that hangs.
        await send(
          { destination, path, interface: 'org.a11y.atspi.Accessible', member: 'GetRole' },
          bus,
        );
        return watches.peek(destination) === watch;
      };
    },
    focusIn: async ([app]) => focused.get(app),
    async bypass(app) {
      const [name] = app;
      const address = await atspi.call<string>(app, 'Application.GetApplicationBusAddress');
      if (lines.has(name) || !address?.startsWith('unix:path=')) return;
      const line = dbus.createClient({ busAddress: address, direct: true });
      // A sandboxed app's socket is out of reach, and the bus then serves as before.
      const drop = (): void => void lines.delete(name);
      line.connection
        .on('connect', () => lines.set(name, line))
        .on('error', drop)
        .on('close', drop);
    },
    call([destination, path], method, signature, ...body) {
      const [owner, member] = method.split('.');
      const name = `org.a11y.atspi.${owner}`;
      return send({ destination, path, interface: name, member, signature, body });
    },
    get: (ref, name) => property(ref, name),
    setNumber: (ref, name, value) => property(ref, name, new dbus.Variant('d', value)),
    pidOf: (app) => askDaemon('GetConnectionUnixProcessID', app),
  };
  // Toolkits announce only what somebody has asked for.
  const registry: Ref = [REGISTRY, '/org/a11y/atspi/registry'];
  await atspi.call(registry, 'Registry.RegisterEvent', 's', 'object:');
  return atspi;
}

const newsOf = (app: string): string => `type='signal',sender='${app}'`;

async function findBus(): Promise<string> {
  const launcher = { destination: 'org.a11y.Bus', path: '/org/a11y/bus' };
  try {
    const session = dbus.sessionBus({ timeout: PATIENCE_MS.first });
    const lost = new Promise<never>((_, reject) => session.connection.on('error', reject));
    // Qt, Firefox and Chrome describe themselves only once this is set, as a screen reader sets it.
    const enable = session.invoke({
      ...launcher,
      interface: PROPERTIES,
      member: 'Set',
      signature: 'ssv',
      body: ['org.a11y.Status', 'IsEnabled', new dbus.Variant('b', true)],
    });
    await Promise.race([enable, lost]);
    const address = await session.invoke({
      ...launcher,
      interface: 'org.a11y.Bus',
      member: 'GetAddress',
    });
    await session.close();
    return address;
  } catch (cause) {
    throw new Error('The accessibility bus cannot be reached: is at-spi2-core installed?', {
      cause,
    });
  }
}
