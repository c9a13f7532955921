import { type LucideIcon, Settings2 } from 'lucide-react';
import type { ComponentType } from 'react';
import { Settings } from './settings/settings.tsx';

export interface View {
  /** Its address is `#/path`. */
  path: string;
  title: string;
  icon: LucideIcon;
  Component: ComponentType;
}

/** In the order of the sidebar. */
export const VIEWS: View[] = [
  { path: 'settings', title: 'Settings', icon: Settings2, Component: Settings },
];
