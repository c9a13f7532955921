import './app.css';
import { LockKeyhole, Unplug } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Empty, Notice } from '../components/index.ts';
import { useLink } from '../connection/hooks.ts';
import { Palette } from '../palette/palette.tsx';
import { VIEWS } from '../views/index.ts';
import { Bar } from '../voice/bar.tsx';
import { useShowing } from '../voice/use-showing.ts';
import { bridge } from './bridge.ts';
import { useRoute } from './route.ts';
import { Sidebar } from './sidebar.tsx';

export function App() {
  const link = useLink();
  const [path] = useRoute();
  const view = VIEWS.find((each) => each.path === path) ?? VIEWS[0]!;
  const [hasPalette, setPalette] = useState(false);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.metaKey || event.ctrlKey)) return;
      event.preventDefault();
      setPalette(true);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  if (link === 'connecting') return null;
  if (link === 'locked') return <Locked />;

  return (
    <div className="app">
      <Sidebar current={view} onPalette={() => setPalette(true)} />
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
      {!bridge && <OwnBar />}
      {hasPalette && <Palette onClose={() => setPalette(false)} />}
    </div>
  );
}

/** In the menu-bar app, the bar has a window of its own. */
const OwnBar = () => <Bar showing={useShowing()} />;

const Locked = () => (
  <main className="locked">
    <h1 className="unseen">Sayso</h1>
    <Empty icon={LockKeyhole} title="This page is private">
      Run <code>sayso open</code> to get in.
    </Empty>
  </main>
);
