import 'rc-slider/assets/index.css';
import 'react-datepicker/dist/react-datepicker.css';
import { useCombobox, useSelect } from 'downshift';
import Slider from 'rc-slider';
import { useState } from 'react';
import DatePicker from 'react-datepicker';
import Modal from 'react-modal';
import { Virtuoso } from 'react-virtuoso';
import { mount, useProbedState } from '../react-page.js';

const cities = [
  'Athens',
  'Copenhagen',
  'Lisbon',
  'Reykjavík',
  'San Diego',
  'San Francisco',
  'Zürich',
];
const cabins = ['Economy', 'Premium', 'Business'];
const airlines = ['Skyway', 'Northjet', 'Bluebird'];
const popup = {
  position: 'absolute',
  zIndex: 2,
  margin: 0,
  background: 'white',
  boxShadow: '0 2px 6px gray',
};

const Options = ({ items, box }) => (
  <ul style={popup} {...box.getMenuProps()}>
    {box.isOpen &&
      items.map((item, index) => (
        <li
          key={item}
          style={{ padding: 6, background: box.highlightedIndex === index ? '#def' : '' }}
          {...box.getItemProps({ item, index })}
        >
          {item}
        </li>
      ))}
  </ul>
);

function Destination({ onChange }) {
  const [items, setItems] = useState(cities);
  const box = useCombobox({
    items,
    onInputValueChange: ({ inputValue }) =>
      setItems(cities.filter((city) => city.toLowerCase().includes(inputValue.toLowerCase()))),
    onSelectedItemChange: ({ selectedItem }) => onChange(selectedItem),
  });
  return (
    <div>
      <label {...box.getLabelProps()}>Destination</label> <input {...box.getInputProps()} />
      <button aria-label="toggle menu" {...box.getToggleButtonProps()}>
        ↓
      </button>
      <Options items={items} box={box} />
    </div>
  );
}

function Cabin({ value, onChange }) {
  const box = useSelect({
    items: cabins,
    selectedItem: value,
    onSelectedItemChange: ({ selectedItem }) => onChange(selectedItem),
  });
  return (
    <div>
      <label {...box.getLabelProps()}>Cabin</label>
      <div
        style={{ border: '1px solid gray', padding: 4, width: 160, cursor: 'pointer' }}
        {...box.getToggleButtonProps()}
      >
        {value}
      </div>
      <Options items={cabins} box={box} />
    </div>
  );
}

function Flights() {
  const [state, set] = useProbedState({
    to: '',
    cabin: 'Economy',
    out: '2031-07-08',
    back: '2031-07-15',
    price: 600,
    rules: false,
  });
  const day = (key) => ({
    id: key,
    selected: state[key] ? new Date(`${state[key]}T12:00`) : null,
    onChange: (date) => set(key)(date?.toLocaleDateString('sv') ?? ''),
  });
  return (
    <>
      <h1>Flights</h1>
      <div className="columns">
        <div className="stack">
          <Destination onChange={set('to')} />
          <Cabin value={state.cabin} onChange={set('cabin')} />
          <div>
            <label htmlFor="out">Departure date</label> <DatePicker {...day('out')} />
          </div>
          <div>
            <label htmlFor="back">Return date</label> <DatePicker {...day('back')} />
          </div>
          <div>
            Maximum price: €{state.price}
            <Slider min={100} max={1000} step={50} value={state.price} onChange={set('price')} />
          </div>
          <div>
            <button onClick={() => set('rules')(true)}>Baggage rules</button>
          </div>
        </div>
        <section>
          <h2>Results</h2>
          <Virtuoso
            id="results"
            style={{ height: 400, border: '1px solid #ccc' }}
            totalCount={80}
            itemContent={(index) => (
              <div className="flight" style={{ display: 'flex', padding: 10 }}>
                <span className="grow">
                  {airlines[index % 3]} flight {101 + index}
                </span>
                <span className="grow">€{140 + index * 5}</span>
                <button onClick={() => P.did(`book ${101 + index}`)}>Book</button>
              </div>
            )}
          />
        </section>
      </div>
      <Modal
        isOpen={state.rules}
        appElement={document.getElementById('root')}
        onRequestClose={() => set('rules')(false)}
        contentLabel="Baggage rules"
        style={{ overlay: { zIndex: 3 } }}
      >
        <h2>Baggage rules</h2>
        <p>One cabin bag of up to 8 kg is free.</p>
        <button onClick={() => set('rules')(false)}>Got it</button>
      </Modal>
    </>
  );
}

mount(Flights);
