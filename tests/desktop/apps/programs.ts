// How each app is started: offline, without its first-run dialogs, and sharing nothing.
const office = (...args) => ['soffice', '--norestore', '--nologo', '--nolockcheck', ...args];

export const mousepad = (...files) => ['mousepad', '--disable-server', ...files];
export const featherpad = (...files) => ['featherpad', '--standalone', ...files];
export const textEditor = (...files) => ['gnome-text-editor', '--standalone', ...files];
export const geany = (...files) => ['geany', '--new-instance', ...files];
export const zenity = (...args) => ['zenity', ...args];
export const thunar = (folder) => ['thunar', folder];
export const writer = (file) => office('--writer', file);
export const calc = (file) => office('--calc', file);
export const firefox = (file) => [
  'firefox-esr',
  '--offline',
  '--no-remote',
  '--profile',
  'firefox',
  file,
];
export const terminal = ['xfce4-terminal', '--disable-server', '--title', 'Shell', '-x', 'sh'];
export const caja = (folder) => ['caja', '--no-desktop', folder];
export const abiword = ['abiword'];
export const gnumeric = ['gnumeric'];
export const osmo = ['osmo'];
export const homebank = ['homebank'];
export const galculator = ['galculator'];
export const calculator = ['gnome-calculator'];
export const speedcrunch = ['speedcrunch'];

const preferences = (values) =>
  Object.entries(values)
    .map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`)
    .join('\n');

const office7 = (path, name, value) =>
  `<item oor:path="/org.openoffice.${path}"><prop oor:name="${name}"><value>${value}</value></prop></item>`;

export const SETTINGS = {
  'firefox/user.js': preferences({
    'browser.aboutwelcome.enabled': false,
    'browser.shell.checkDefaultBrowser': false,
    'browser.startup.homepage_override.mstone': 'ignore',
    'datareporting.policy.dataSubmissionEnabled': false,
    'termsofuse.bypassNotification': true,
    'network.dns.disabled': true,
  }),
  '.config/libreoffice/4/user/registrymodifications.xcu': `<oor:items xmlns:oor="http://openoffice.org/2001/registry">${[
    office7('Office.Common/Misc', 'ShowTipOfTheDay', false),
    office7('Office.Common/Misc', 'FirstRun', false),
    office7('Office.Common/Save/Document', 'WarnAlienFormat', false),
    office7('Setup/Product', 'ooSetupLastVersion', '99.9'),
  ].join('')}</oor:items>`,
  '.config/glib-2.0/settings/keyfile': '[org/gnome/calculator]\nrefresh-interval=0\n',
};

const flat = (kind, body) => `<?xml version="1.0"?>
<office:document office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.${kind}"
  ${['office', 'text', 'table'].map((name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`).join(' ')}>
<office:body><office:${kind}>${body}</office:${kind}></office:body></office:document>`;

/** A text document and a spreadsheet, as flat OpenDocument files. */
export const fodt = (...lines) =>
  flat('text', lines.map((line) => `<text:p>${line}</text:p>`).join(''));
export const fods = () => flat('spreadsheet', '<table:table table:name="Sheet1"/>');

/** A page whose title is what its form holds. */
export const page = (body) => `<!doctype html><meta charset="utf-8"><title>Page</title>
<form oninput="document.title = JSON.stringify([...new FormData(this).values()])">${body}</form>`;
