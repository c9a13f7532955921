import { ContextMenu, DropdownMenu, Select, Slider, Switch, Tabs } from 'radix-ui';
import { mount, useProbedState } from '../react-page.js';

const EPISODES = [
  'The salt road',
  'Bees in winter',
  'A history of maps',
  'Night trains',
  'Why bread rises',
];
const SPEEDS = ['Slow', 'Normal', 'Fast', 'Very fast'];
const SWITCHES = {
  autoplay: 'Autoplay next episode',
  silence: 'Skip silence',
  cellular: 'Download over cellular',
};

function Episode({ title }) {
  return (
    <ContextMenu.Root>
      <ContextMenu.Trigger asChild>
        <li className="bar reveals">
          <span className="grow">{title}</span>
          <button className="revealed" onClick={() => P.did(`download ${title}`)}>
            Download
          </button>
          <button onClick={() => P.did(`play ${title}`)}>Play</button>
        </li>
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="popup">
          {['Add to queue', 'Mark as played'].map((name) => (
            <ContextMenu.Item key={name} onSelect={() => P.did(`${name} ${title}`)}>
              {name}
            </ContextMenu.Item>
          ))}
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

function Podcasts() {
  const [state, set] = useProbedState({
    _tab: 'Episodes',
    volume: 40,
    speed: 'Normal',
    autoplay: true,
    silence: false,
    cellular: false,
  });
  return (
    <>
      <header className="bar">
        <h1>Slow Radio</h1>
        <DropdownMenu.Root>
          <DropdownMenu.Trigger>Library</DropdownMenu.Trigger>
          <DropdownMenu.Portal>
            <DropdownMenu.Content className="popup">
              {['Refresh feeds', 'Import subscriptions', 'Export subscriptions'].map((name) => (
                <DropdownMenu.Item key={name} onSelect={() => P.did(name)}>
                  {name}
                </DropdownMenu.Item>
              ))}
            </DropdownMenu.Content>
          </DropdownMenu.Portal>
        </DropdownMenu.Root>
      </header>
      <div className="bar">
        Volume
        <Slider.Root
          className="slider"
          value={[state.volume]}
          onValueChange={([volume]) => set('volume')(volume)}
        >
          <Slider.Track className="track" />
          <Slider.Thumb aria-label="Volume" />
        </Slider.Root>
        <label htmlFor="speed">Playback speed</label>
        <Select.Root value={state.speed} onValueChange={set('speed')}>
          <Select.Trigger id="speed">
            <Select.Value /> <Select.Icon />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content className="popup">
              <Select.Viewport>
                {SPEEDS.map((name) => (
                  <Select.Item key={name} value={name}>
                    <Select.ItemText>{name}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>
      </div>
      <Tabs.Root value={state._tab} onValueChange={set('_tab')}>
        <Tabs.List>
          {['Episodes', 'Preferences', 'About'].map((name) => (
            <Tabs.Trigger key={name} value={name}>
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content value="Episodes">
          <ul>
            {EPISODES.map((title) => (
              <Episode key={title} title={title} />
            ))}
          </ul>
        </Tabs.Content>
        <Tabs.Content value="Preferences">
          {Object.entries(SWITCHES).map(([key, label]) => (
            <div className="bar" key={key}>
              <Switch.Root id={key} checked={state[key]} onCheckedChange={set(key)}>
                <Switch.Thumb />
              </Switch.Root>
              <label htmlFor={key}>{label}</label>
            </div>
          ))}
        </Tabs.Content>
        <Tabs.Content value="About">Unhurried stories, every other week.</Tabs.Content>
      </Tabs.Root>
    </>
  );
}

mount(Podcasts);
