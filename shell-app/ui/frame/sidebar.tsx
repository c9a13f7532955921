import { Command } from 'lucide-react';
import { type View, VIEWS } from '../views/index.ts';
import { Dock } from '../voice/dock.tsx';

export function Sidebar({ current, onPalette }: { current: View; onPalette(): void }) {
  return (
    <aside className="sidebar">
      <div className="brand">
        <img src="icon.svg" alt="" />
        <strong>Sayso</strong>
      </div>
      <button className="summons" onClick={onPalette} aria-keyshortcuts="Control+K Meta+K">
        <Command />
        <span className="grow">Palette</span>
        <kbd aria-hidden>{/Mac/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K'}</kbd>
      </button>
      <nav aria-label="Views">
        {VIEWS.map(({ path, title, icon: Icon }) => (
          <a key={path} href={`#/${path}`} aria-current={path === current.path && 'page'}>
            <Icon />
            <span>{title}</span>
          </a>
        ))}
      </nav>
      <Dock />
    </aside>
  );
}
