import { Activity, Compass, History, type LucideIcon, Settings2 } from 'lucide-react';
import type { ComponentType } from 'react';
import { Diagnostics } from './diagnostics/diagnostics.tsx';
import { Settings } from './settings/settings.tsx';
import { Timeline } from './timeline/timeline.tsx';
import { Welcome } from './welcome/welcome.tsx';

export interface View {
  /** Its address is `#/path`. */
  path: string;
  title: string;
  icon: LucideIcon;
  Component: ComponentType;
}

/** In the order of the sidebar. */
export const VIEWS: View[] = [
  { path: 'timeline', title: 'Timeline', icon: History, Component: Timeline },
  { path: 'welcome', title: 'Get started', icon: Compass, Component: Welcome },
  { path: 'diagnostics', title: 'Diagnostics', icon: Activity, Component: Diagnostics },
  { path: 'settings', title: 'Settings', icon: Settings2, Component: Settings },
];
