import type { Box, TextRange } from '#vocabulary';

/** What Sayso asks of an element: attributes of AXAttributeConstants.h, less their "AX". */
export interface Attributes {
  Role: string;
  Subrole: string;
  Title: string;
  Description: string;
  Help: string;
  PlaceholderValue: string;
  TitleUIElement: Element;
  Value: unknown;
  MinValue: number;
  MaxValue: number;
  SelectedTextRange: [start: number, length: number];
  Position: [x: number, y: number];
  Size: [width: number, height: number];
  Enabled: boolean;
  Focused: boolean;
  Selected: boolean;
  Expanded: boolean;
  MenuItemMarkChar: string;
  Children: Element[];
  Rows: Element[];
  VisibleRows: Element[];
  Header: Element;
  Window: Element;
  TopLevelUIElement: Element;

  Modal: boolean;
  Minimized: boolean;
  FullScreen: boolean;
  CloseButton: Element;
  DefaultButton: Element;

  Frontmost: boolean;
  Windows: Element[];
  FocusedWindow: Element;
  MainWindow: Element;
  MenuBar: Element;
  FocusedApplication: Element;
}
export type Facts = Partial<Attributes>;

export type Setting =
  | ['Focused' | 'Main' | 'Minimized' | 'FullScreen' | 'Frontmost' | 'Hidden', boolean]
  | ['ManualAccessibility', true]
  | ['Value', number]
  | ['Position' | 'Size' | 'SelectedTextRange', [number, number]];

/** An AXUIElement. Each call is one message to its app, and throws if the app hangs. */
export interface Element {
  /** The same for as long as the element lives. */
  key: string;
  pid: number;
  /** What it lacks is left out, and so is everything once it has gone. */
  read(...names: (keyof Attributes)[]): Facts;
  /** These two answer whether the app took the request. */
  set(...setting: Setting): boolean;
  perform(action: 'Press' | 'Raise' | 'ScrollToVisible'): boolean;
}

export const boxOf = ({ Position = [0, 0], Size = [0, 0] }: Facts): Box =>
  [...Position, ...Size].map(Math.round) as Box;

/** An app with no selection gives NSNotFound for its start. */
export function selectionOf({ SelectedTextRange }: Facts): TextRange | undefined {
  const [start = -1, length = 0] = SelectedTextRange ?? [];
  return start >= 0 && Number.isSafeInteger(start) ? [start, start + length] : undefined;
}
