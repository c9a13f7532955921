import '@lumino/default-theme/style/index.css';
import { CommandRegistry } from '@lumino/commands';
import { CommandPalette, ContextMenu, DockPanel, Menu, MenuBar, Widget } from '@lumino/widgets';

const commands = new CommandRegistry();
const palette = new CommandPalette({ commands });
const bar = new MenuBar();
const menus = {
  File: ['New chapter', 'Save all', 'Export to EPUB'],
  Tools: ['Check spelling', 'Count words'],
  Help: ['Keyboard shortcuts', 'About'],
};
for (const [category, labels] of Object.entries(menus)) {
  const menu = new Menu({ commands });
  menu.title.label = category;
  for (const label of labels) {
    commands.addCommand(label, { label, execute: () => P.did(label) });
    menu.addItem({ command: label });
    if (category !== 'Help') palette.addItem({ command: label, category });
  }
  bar.addMenu(menu);
}

function panel(label, id) {
  const widget = new Widget({ node: document.getElementById(id) });
  Object.assign(widget.title, { label, closable: true });
  widget.node.remove();
  return widget;
}
const cast = document.getElementById('cast');
const timeline = document.getElementById('timeline');
const notes = document.querySelector('textarea');
for (let day = 1; day <= 40; day++)
  timeline.append(Object.assign(document.createElement('p'), { textContent: `Day ${day} at sea` }));
const panels = [
  panel('Characters', 'cast'),
  panel('Places', 'places'),
  panel('Research', 'research'),
  panel('Timeline', 'timeline'),
  panel('Notes', 'notes'),
];
const dock = new DockPanel();
for (const widget of panels.slice(0, 3)) dock.addWidget(widget);
dock.addWidget(panels[3], { mode: 'split-right' });
dock.addWidget(panels[4], { mode: 'split-bottom', ref: panels[0] });
dock.selectWidget(panels[0]);
dock.node.style.cssText = 'width: 820px; height: 600px';
palette.node.style.cssText = 'width: 250px; height: 600px';
Widget.attach(bar, document.querySelector('nav'));
for (const widget of [palette, dock]) Widget.attach(widget, document.querySelector('main'));

let character;
const context = new ContextMenu({ commands });
for (const label of ['Rename', 'Duplicate']) {
  commands.addCommand(label, { label, execute: () => P.did(`${label} ${character}`) });
  context.addItem({ command: label, selector: '#cast li' });
}
cast.addEventListener('contextmenu', (event) => {
  character = event.target.closest('li')?.firstElementChild.textContent;
  if (context.open(event)) event.preventDefault();
});

P.read = () => ({
  closed: panels
    .filter(({ parent }) => !parent)
    .map(({ title }) => title.label)
    .join(),
  notes: notes.value,
  _shown: panels.find(({ isVisible }) => isVisible)?.title.label,
  _y: timeline.scrollTop,
});
P.wait(500).then(() => (P.ready = () => true));
