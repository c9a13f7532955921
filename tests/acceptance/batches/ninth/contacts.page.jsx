import { Menu, MenuButton, MenuButtonArrow, MenuItem, MenuProvider } from '@ariakit/react';
import { DayPicker } from 'react-day-picker';
import { List } from 'react-window';
import { mount, useProbedState } from '../react-page.js';

const first = ['Abel', 'Bianca', 'Colm', 'Daria', 'Emeka', 'Freya', 'Gustav', 'Hana'];
const last = [
  'Ashworth',
  'Carmichael',
  'Delgado',
  'Fontaine',
  'Hargreaves',
  'Ibrahim',
  'Novak',
  'Yamada',
];
const names = last.flatMap((family) => first.map((given) => `${given} ${family}`));

const Contact = ({ index, style, ariaAttributes }) => (
  <div className="contact" style={style} {...ariaAttributes}>
    <span className="grow" onDoubleClick={() => P.did(`open ${names[index]}`)}>
      {names[index]}
    </span>
    <button onClick={() => P.did(`call ${names[index]}`)}>Call</button>
  </div>
);

function Contacts() {
  const [state, set] = useProbedState({ day: '2031-04-08' });
  const selected = new Date(`${state.day}T12:00`);
  return (
    <>
      <header className="bar">
        <h1>Call planner</h1>
        <MenuProvider>
          <MenuButton>
            Rosalind <MenuButtonArrow />
          </MenuButton>
          <Menu gutter={4}>
            {['Profile', 'Preferences', 'Sign out'].map((name) => (
              <MenuItem key={name} onClick={() => P.did(name)}>
                {name}
              </MenuItem>
            ))}
          </Menu>
        </MenuProvider>
      </header>
      <div className="columns">
        <section>
          <h2>Contacts</h2>
          <List
            id="people"
            rowComponent={Contact}
            rowCount={names.length}
            rowHeight={40}
            rowProps={{}}
            style={{ height: 400 }}
          />
        </section>
        <section>
          <h2>Follow-up date</h2>
          <DayPicker
            mode="single"
            required
            defaultMonth={selected}
            selected={selected}
            onSelect={(day) => set('day')(day.toLocaleDateString('sv'))}
          />
        </section>
      </div>
    </>
  );
}

mount(Contacts);
