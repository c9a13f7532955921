import './form.css';
import './list.css';
import { Search } from 'lucide-react';
import { type ComponentProps, createContext, type ReactNode, use, useId } from 'react';

/** The ids by which a control takes its name and description from the row that it is in. */
const RowContext = createContext<{ id?: string; 'aria-describedby'?: string }>({});

interface RowProps {
  label: string;
  detail?: ReactNode;
  children?: ReactNode;
}

/** One labelled control, in a `Card`. Outside a row, a control needs an `aria-label`. */
export function FormRow({ label, detail, children }: RowProps) {
  const id = useId();
  return (
    <div className="row" role="group" aria-labelledby={`${id}label`}>
      <div className="grow">
        <label id={`${id}label`} htmlFor={id} className="row-title">
          {label}
        </label>
        <div id={`${id}detail`} className="row-detail">
          {detail}
        </div>
      </div>
      <RowContext value={{ id, 'aria-describedby': `${id}detail` }}>{children}</RowContext>
    </div>
  );
}

type Control<Tag extends 'input' | 'select' | 'textarea', Value> = Omit<
  ComponentProps<Tag>,
  'onChange' | 'value'
> & { value: Value; onChange(value: Value): void };

export const Switch = ({ value, onChange, ...rest }: Control<'input', boolean>) => (
  <input
    type="checkbox"
    role="switch"
    className="switch"
    checked={value}
    onChange={({ target }) => onChange(target.checked)}
    {...use(RowContext)}
    {...rest}
  />
);

export const TextField = ({ onChange, ...rest }: Control<'input', string>) => (
  <input
    className="field"
    autoComplete="off"
    spellCheck={false}
    onChange={({ target }) => onChange(target.value)}
    {...use(RowContext)}
    {...rest}
  />
);

export const TextArea = ({ onChange, ...rest }: Control<'textarea', string>) => (
  <textarea
    className="field"
    spellCheck={false}
    onChange={({ target }) => onChange(target.value)}
    {...use(RowContext)}
    {...rest}
  />
);

export const SearchField = ({ label, ...rest }: Control<'input', string> & { label: string }) => (
  <div className="search">
    <Search />
    <TextField type="search" aria-label={label} placeholder={label} {...rest} />
  </div>
);

/** `options` gives each value its label. */
export function Select<Value extends string>(
  props: Control<'select', Value> & { options: Record<Value, string> },
) {
  const { options, onChange, ...rest } = props;
  return (
    <select
      className="field"
      onChange={({ target }) => onChange(target.value as Value)}
      {...use(RowContext)}
      {...rest}
    >
      {Object.entries<string>(options).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  options: Record<Value, string>;
  onChange(value: Value): void;
}

/** A choice among two to four, all in view. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>) {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={props.label}>
      {Object.entries<string>(props.options).map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value as Value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}
