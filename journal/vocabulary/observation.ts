import { z } from 'zod';

/** A `service` has no screen: it is a media player or the like, described as if it had one. */
export const SurfaceName = z.enum(['browser', 'desktop', 'pixels', 'service']);
export type SurfaceName = z.infer<typeof SurfaceName>;

export const Role = z.enum([
  // Things to operate.
  'button',
  'link',
  'checkbox',
  'radio',
  'switch',
  'textbox',
  'combobox',
  'listbox',
  'option',
  'slider',
  'spinbutton',
  'tab',
  'menuitem',
  'treeitem',
  'columnheader',
  'cell',
  /** Reacts to the pointer, but declares no role. */
  'clickable',
  // Things to read.
  'text',
  'heading',
  'image',
  // Things that hold other things.
  'page',
  'dialog',
  'menu',
  'table',
  'list',
  /** One record: a table row, a list item, or one of several like cards. */
  'row',
  /** A form, section, fieldset, toolbar, panel, frame or scrolling pane. */
  'group',
]);
export type Role = z.infer<typeof Role>;

/** Left, top, width and height, in the logical pixels of the page's viewport or of the screen. */
export const Box = z.tuple([z.number(), z.number(), z.number(), z.number()]);
export type Box = z.infer<typeof Box>;

/** Start and end, as UTF-16 offsets into a control's `value`. */
export const TextRange = z.tuple([z.int().nonnegative(), z.int().nonnegative()]);
export type TextRange = z.infer<typeof TextRange>;

export const TextStyle = z.enum(['bold', 'italic', 'underline', 'bullets', 'numbers']);
export type TextStyle = z.infer<typeof TextStyle>;

/** Why a control cannot be seen or reached right now. */
export const Obstacle = z.enum([
  /** Scrolled out of view. Acting on it scrolls it in. */
  'offscreen',
  /** Shown only under the pointer. Acting on it hovers first. */
  'hover',
  /** Inside a closed menu, tab, disclosure or tree branch: see `opener`. */
  'closed',
  /** Behind a modal dialog or, on the desktop, an open menu. */
  'modal',
]);
export type Obstacle = z.infer<typeof Obstacle>;

/** One thing on screen. Text and containers are controls too, so that they can be named. */
export const Control = z.object({
  /** The same for as long as the element lives, and never reused within its `document`. */
  id: z.string(),
  /** The nearest enclosing control, which is always in the same observation. */
  parent: z.string().optional(),
  role: Role,
  /** Its label or text. Empty if it has none: grounding then looks for a caption beside it. */
  name: z.string(),
  /** What else it could be called: placeholder, tooltip, icon name, text that `name` overrides. */
  hints: z.array(z.string()).optional(),
  /** A field's `name` is not written on screen, so people call it by the text beside it. */
  unwritten: z.boolean().optional(),
  box: Box,
  obstacle: Obstacle.optional(),
  /** For a `closed` control: the control that opens what holds it. It may be closed too. */
  opener: z.string().optional(),

  /** What a field shows. Never present for a secure field. Lines end in "\n". */
  value: z.string().optional(),
  /** The ends of the text that `value` does not reach: a word processor tells what is in view. */
  unseen: z.array(z.enum(['start', 'end'])).optional(),
  /** The caret or selection, for the focused text control. */
  selection: TextRange.optional(),
  /** How a rich editor's `value` is formatted, where the Surface can tell. */
  styles: z.array(z.object({ style: TextStyle, range: TextRange })).optional(),
  /** The kind of value that a field declares. Dates and times then have ISO `value`s. */
  format: z
    .enum(['number', 'email', 'url', 'tel', 'search', 'date', 'time', 'datetime', 'month', 'rich'])
    .optional(),
  range: z
    .object({
      now: z.number().optional(),
      min: z.number().optional(),
      max: z.number().optional(),
      step: z.number().optional(),
    })
    .optional(),
  /** Only where the `choose` action works; other lists show their options as controls. */
  options: z.array(z.string()).optional(),
  /** What a choice field holds now: its selected options, or the chips that it shows. */
  chosen: z.array(z.string()).optional(),
  /** The id of the list, menu, dialog or panel that this control opens, while it is shown. */
  popup: z.string().optional(),
  /** Present on whatever scrolls: the position and the furthest it can go. */
  scroll: z.object({ x: z.number(), y: z.number(), maxX: z.number(), maxY: z.number() }).optional(),
  /** Where a link leads. */
  url: z.string().optional(),
  /** A heading's rank; 1 is the highest. */
  level: z.int().optional(),
  sort: z.enum(['none', 'ascending', 'descending']).optional(),

  /** Ticked or pressed. Present on everything that toggles. */
  checked: z.union([z.boolean(), z.literal('mixed')]).optional(),
  /** Present on everything that opens and closes. */
  expanded: z.boolean().optional(),
  /** The current tab, option, row or page link. */
  selected: z.boolean().optional(),
  focused: z.boolean().optional(),
  disabled: z.boolean().optional(),
  /** Takes typed text. */
  editable: z.boolean().optional(),
  /** The `set` action works on it: a native slider, date or time field. */
  settable: z.boolean().optional(),
  multiline: z.boolean().optional(),
  multiple: z.boolean().optional(),
  secure: z.boolean().optional(),
  /** Enter runs what was typed, as in a shell. */
  terminal: z.boolean().optional(),
  /** The button that Enter presses in its form or dialog. */
  submits: z.boolean().optional(),
  /** It was made out in pixels, and not well enough to be clicked without asking. */
  unsure: z.boolean().optional(),
});
export type Control = z.infer<typeof Control>;

export const Tab = z.object({
  id: z.string(),
  title: z.string(),
  url: z.string(),
  active: z.boolean(),
  /** It was active before the one that is now. */
  previous: z.boolean().optional(),
});
export type Tab = z.infer<typeof Tab>;

export const Window = z.object({
  id: z.string(),
  app: z.string(),
  title: z.string(),
  box: Box,
  active: z.boolean(),
  state: z.enum(['normal', 'minimised', 'maximised']),
});
export type Window = z.infer<typeof Window>;

export const App = z.object({
  id: z.string(),
  name: z.string(),
  /** Generic names and keywords, such as "browser" or "text editor". */
  aliases: z.array(z.string()),
  running: z.boolean(),
});
export type App = z.infer<typeof App>;

export const Folder = z.object({ name: z.string(), url: z.string() });
export type Folder = z.infer<typeof Folder>;

export const Observation = z.object({
  surface: SurfaceName,
  /** Names the page load or window. Control ids mean nothing in another. */
  document: z.string(),
  title: z.string(),
  url: z.string().optional(),
  /** The language of the content, as a BCP 47 tag. It decides the order of day and month. */
  language: z.string().optional(),
  /** In reading order, parents first. The first is the `page`, and its box is the viewport. */
  controls: z.array(Control),
  /** Some controls were left out: see `Look`. */
  partial: z.boolean().optional(),
  /** Loading or in a transition, so it is about to look different. */
  busy: z.boolean().optional(),
  /** Why the content cannot be read, as a sentence. Tabs and windows can still be worked. */
  unreadable: z.string().optional(),
  zoom: z.number().optional(),
  tabs: z.array(Tab).optional(),
  /** The page is in a window on a desktop that Sayso can reach. */
  framed: z.boolean().optional(),
  /** The user has allowed screen access, so a look can reach its pixels. */
  hasPixels: z.boolean().optional(),
  /** The most recently used first. Like what follows, left out of a `named` look. */
  windows: z.array(Window).optional(),
  apps: z.array(App).optional(),
  folders: z.array(Folder).optional(),
  /** The usable area of each display. */
  displays: z.array(Box).optional(),
});
export type Observation = z.infer<typeof Observation>;

/** Each page of Sayso's own has a title that ends so. A window's title may add its browser's. */
export const isOwnScreen = ({ title }: { title: string }): boolean => /· Sayso\b/.test(title);

/** How far to look. Each is dearer than the last, and tried only when that one fell short. */
export const Reach = z.enum([
  /** A small screen whole; of a large one, only the best matches for the words. */
  'named',
  /** The best matches, and all that is in the viewport. */
  'visible',
  /** The best matches, then all that is nearest the viewport, up to `MOST_CONTROLS`. */
  'everything',
  /** The desktop's own view even when a page is in front: Chrome's toolbar, tabs and menus. */
  'desktop',
  /** What can be made out in a photograph of the page or window. */
  'pixels',
]);
export type Reach = z.infer<typeof Reach>;
