import { type View, VIEWS } from '../views/index.ts';

export function Sidebar({ current }: { current: View }) {
  return (
    <aside className="sidebar">
      <div className="brand">
        <img src="icon.svg" alt="" />
        <strong>Sayso</strong>
      </div>
      <nav aria-label="Views">
        {VIEWS.map(({ path, title, icon: Icon }) => (
          <a key={path} href={`#/${path}`} aria-current={path === current.path && 'page'}>
            <Icon />
            <span>{title}</span>
          </a>
        ))}
      </nav>
    </aside>
  );
}
