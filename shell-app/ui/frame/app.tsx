import './app.css';
import { LockKeyhole, Unplug } from 'lucide-react';
import { Empty, Notice } from '../components/index.ts';
import { useLink } from '../connection/hooks.ts';
import { VIEWS } from '../views/index.ts';
import { useRoute } from './route.ts';
import { Sidebar } from './sidebar.tsx';

export function App() {
  const link = useLink();
  const [path] = useRoute();
  const view = VIEWS.find((each) => each.path === path) ?? VIEWS[0]!;
  if (link === 'connecting') return null;
  if (link === 'locked') return <Locked />;

  return (
    <div className="app">
      <Sidebar current={view} />
      <main>
        <div role="alert" className="app-alert">
          {link === 'lost' && (
            <Notice tone="warn" icon={Unplug}>
              Reconnecting. If Sayso was restarted, run <code>sayso open</code> for its new address.
            </Notice>
          )}
        </div>
        <view.Component />
      </main>
    </div>
  );
}

const Locked = () => (
  <main className="locked">
    <h1 className="unseen">Sayso</h1>
    <Empty icon={LockKeyhole} title="This page is private">
      Run <code>sayso open</code> to get in.
    </Empty>
  </main>
);
