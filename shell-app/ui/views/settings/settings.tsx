import type { ComponentType } from 'react';
import { Page } from '../../components/index.ts';
import { useRoute } from '../../frame/route.ts';
import { Control } from './control.tsx';

/** Each is a tab, at `#/settings/path`, and renders one or more `Section`s. */
const TABS: { path: string; title: string; Component: ComponentType }[] = [
  { path: 'control', title: 'Control', Component: Control },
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
