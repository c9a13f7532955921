const roles = (names: string): string => names.replace(/\w+/g, '[role=$&]').replaceAll(' ', ',');

export const EDITOR = '[contenteditable]:not([contenteditable=false])';
export const BUTTON = `button,input[type=button],input[type=submit],${roles('button')}`;
export const TOGGLE = `input[type=checkbox],input[type=radio],${roles('checkbox radio switch')}`;
export const FIELD = `input:not([type=hidden]),select,textarea,${EDITOR},${roles(
  'textbox searchbox combobox slider spinbutton checkbox radio switch',
)}`;
export const OPERABLE = `a[href],summary,${BUTTON},${FIELD},${roles(
  'link option tab menuitem menuitemcheckbox menuitemradio treeitem',
)}`;
export const HEADING = `h1,h2,h3,h4,h5,h6,${roles('heading')}`;
export const ROW = `tr,li,${roles('row listitem')}`;
export const DIALOG = `dialog,${roles('dialog alertdialog')}`;
export const LAYER = `${DIALOG},[popover],${roles('menu listbox alert')}`;

/** Never drawn, or drawn by the browser as part of their parent. */
export const UNDRAWN = new Set(
  'head script style template noscript link meta datalist title desc defs sayso-marks'.split(' '),
);
