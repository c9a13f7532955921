import type { ComponentType } from 'react';
import { Page } from '../../components/index.ts';
import { useRoute } from '../../frame/route.ts';
import { Access } from './access.tsx';
import { Capabilities } from './capabilities.tsx';
import { Assistant } from './assistant.tsx';
import { General } from './general.tsx';
import { Models } from './models.tsx';
import { Privacy } from './privacy.tsx';
import { Voice } from './voice.tsx';

/** Each is a tab, at `#/settings/path`, and renders one or more `Section`s. */
const TABS: { path: string; title: string; Component: ComponentType }[] = [
  { path: 'general', title: 'General', Component: General },
  { path: 'voice', title: 'Voice', Component: Voice },
  { path: 'access', title: 'Access', Component: Access },
  { path: 'capabilities', title: 'Capabilities', Component: Capabilities },
  { path: 'assistant', title: 'Assistant', Component: Assistant },
  { path: 'models', title: 'Models', Component: Models },
  { path: 'privacy', title: 'Privacy', Component: Privacy },
];

export function Settings() {
  const [, path] = useRoute();
  const current = TABS.find((tab) => tab.path === path) ?? TABS[0]!;
  const tabs = (
    <nav className="tabs" aria-label="Settings">
      {TABS.map((tab) => (
        <a key={tab.path} href={`#/settings/${tab.path}`} aria-current={tab === current && 'page'}>
          {tab.title}
        </a>
      ))}
    </nav>
  );
  return (
    <Page title="Settings" actions={tabs}>
      <current.Component />
    </Page>
  );
}
