import {
  Activity,
  Compass,
  GraduationCap,
  History,
  LibraryBig,
  type LucideIcon,
  MessagesSquare,
  Settings2,
  Telescope,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { Conversation } from './conversation/conversation.tsx';
import { Diagnostics } from './diagnostics/diagnostics.tsx';
import { Learned } from './learned/learned.tsx';
import { Library } from './library/library.tsx';
import { Settings } from './settings/settings.tsx';
import { Tasks } from './tasks/tasks.tsx';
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
  { path: 'conversation', title: 'Conversation', icon: MessagesSquare, Component: Conversation },
  { path: 'tasks', title: 'Tasks', icon: Telescope, Component: Tasks },
  { path: 'library', title: 'Library', icon: LibraryBig, Component: Library },
  { path: 'learned', title: 'Learned', icon: GraduationCap, Component: Learned },
  { path: 'welcome', title: 'Get started', icon: Compass, Component: Welcome },
  { path: 'diagnostics', title: 'Diagnostics', icon: Activity, Component: Diagnostics },
  { path: 'settings', title: 'Settings', icon: Settings2, Component: Settings },
];
