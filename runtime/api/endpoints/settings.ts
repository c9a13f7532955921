import { BehaviorSubject, exhaustMap } from 'rxjs';
import { z } from 'zod';
import { changeSetting } from '../../change-setting.ts';
import { openSecrets, SecretName } from '../../secrets.ts';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import type { Parts } from './parts.ts';

const Change = z.object({ path: z.string().regex(/^\w+(\.\w+)*$/), value: z.json().optional() });
const Named = z.object({ name: SecretName });

export function settingsEndpoints({ home, settings, ready }: Parts) {
  const secrets = openSecrets({ home, settings });
  const settings$ = new BehaviorSubject(settings);
  const secretsChanged$ = new BehaviorSubject<void>(undefined);

  return {
    settings: feed(NO_INPUT, () => settings$),
    'settings.change': call(Change, async ({ path, value }) => {
      settings$.next(Object.assign(settings, changeSetting(home, path, value)));
      if (path.startsWith('voice.')) (await ready).voice.retune();
    }),
    /** Where a secret is kept, if anywhere. No endpoint gives out its value. */
    'secret.place': feed(Named, ({ name }) =>
      secretsChanged$.pipe(exhaustMap(async () => ({ place: await secrets.placeOf(name) }))),
    ),
    'secret.set': call(Named.extend({ value: z.string().trim().min(1).max(4096) }), (secret) =>
      secrets.set(secret.name, secret.value).then(() => secretsChanged$.next()),
    ),
    'secret.remove': call(Named, ({ name }) =>
      secrets.remove(name).then(() => secretsChanged$.next()),
    ),
  };
}
