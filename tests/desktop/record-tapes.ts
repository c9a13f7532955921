// npm run recorded:tapes -- [NAME]: records tests/desktop/tapes again, from real apps.
import { openAtspi } from '../../native/linux/atspi/bus.ts';
import { createWindows } from '../../native/linux/x11/windows.ts';
import { openXlib } from '../../native/linux/x11/xlib.ts';
import { until } from '../support/until.ts';
import { startExaminer } from './apps/examiner.ts';
import * as programs from './apps/programs.ts';
import { play, targetsIn, writeTape } from './tape.ts';

const FORM =
  programs.page(`<label>City <input value=Oslo></label> <label>Secret <input type=password
  value=hunter2></label> <label><input type=checkbox checked> Gift wrap</label>
  <label>Size <select><option>Small<option>Large</select></label>`);

const PAPERS = {
  apps: [programs.caja('Papers')],
  files: { 'Papers/lease.txt': '', 'Papers/Archive/2019.txt': '' },
};

const WINDOWS = {
  'gtk3-list': {
    apps: [
      programs.zenity(
        '--list',
        '--checklist',
        '--column=Add',
        '--column=Fruit',
        'TRUE',
        'Fig',
        'FALSE',
        'Pear',
      ),
    ],
  },
  'gtk4-calculator': { apps: [programs.calculator] },
  'gtk4-menu': { apps: [programs.textEditor()], say: ['open the menu'] },
  'qt-calculator': { apps: [programs.speedcrunch] },
  'libreoffice-writer': {
    apps: [programs.writer('a.fodt')],
    files: { 'a.fodt': programs.fodt('Dear Zoë,', 'Thank you.') },
  },
  'libreoffice-writer-scrolled': {
    apps: [programs.writer('b.fodt')],
    files: { 'b.fodt': programs.fodt(...Array.from({ length: 90 }, (_, at) => `Item ${at + 1}`)) },
    say: ['go to the end of the document'],
  },
  'firefox-form': { apps: [programs.firefox('a.html')], files: { 'a.html': FORM } },
  'gtk3-drawn-document': { apps: [programs.abiword] },
  'gtk3-drawn-sheet': { apps: [programs.gnumeric] },
  'gtk3-scrolled-form': {
    apps: [programs.osmo],
    say: ['go to contacts', 'new contact', 'scroll to the bottom'],
  },
  'gtk3-icon-renamed': { ...PAPERS, say: ['rename lease.txt'] },
  'gtk3-row-renamed': { ...PAPERS, say: ['switch to list view', 'rename lease.txt'] },
  'gtk3-menu-button': { ...PAPERS, say: ['open Archive', 'click back history'] },
  'gtk3-form': { apps: [programs.homebank], say: ['open the example file', 'add a transaction'] },
};
const [pattern = ''] = process.argv.slice(2);

const examiner = await startExaminer();
try {
  Object.assign(process.env, examiner.desktop.env);
  const live = await openAtspi(() => {});
  const windows = createWindows(openXlib(), (names) => names.at(-1));
  for (const [name, setting] of Object.entries(WINDOWS)) {
    if (!name.includes(pattern)) continue;
    const say = [...(setting.say ?? []), 'what is on my screen'];
    await examiner.examine({ ...setting, say, check: () => true });
    const window = await windows.front();
    const tape = { window, where: windows.whereabouts(window.id), traffic: {} };
    // A browser builds a page's tree only once it is asked for it.
    await until(name, 60, async () => !(await play({ ...tape, traffic: {} }, live)).busy);
    const { sightings, reread } = await play(tape, live);
    for (const { id } of targetsIn(sightings)) await reread(id);
    // The address of a page is that of the private desktop's home.
    writeTape(name, JSON.parse(JSON.stringify(tape).replaceAll(examiner.desktop.home, '/home')));
    console.log(`${name}: ${Object.keys(tape.traffic).length} answers`);
  }
} finally {
  await examiner.close();
}
process.exit();
