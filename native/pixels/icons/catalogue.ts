const lines = (text: string): string[][] =>
  text
    .trim()
    .split(/\n|; /)
    .map((line) => line.split(', '));

/**
 * The icons that the vision model tells apart: what each shows, then what else it is called.
 * After a change, `npm run icons` builds the model again.
 */
export const ICONS = lines(`
gear, settings, cog, cogwheel, preferences; magnifying glass, search, magnifier
house, home; trash can, delete, bin, trash, rubbish bin; pencil, edit, pen
scissors, cut; copy, duplicate; clipboard, paste; floppy disk, save; printer, print
folder; document, file, page; envelope, mail, email; paper plane, send; paperclip, attach, attachment
bell, notifications; calendar; clock, time; alarm clock, alarm; hourglass; stopwatch, timer
star, favourite; heart, like; thumbs up; thumbs down; bookmark; flag; tag, label; pushpin, pin
padlock, lock; key; shield, security; eye; person, profile, user, account; group of people, people
speech bubble, chat, comment; telephone, phone, call; smartphone, mobile; camera; video camera, video
microphone, mic; loudspeaker, speaker, volume, sound; muted speaker, mute; headphones; music note, music
play; pause; stop square, stop; fast forward; rewind; skip next, next track; skip previous, previous track
shuffle; refresh, reload; undo; redo; download; upload; share; chain link, link; external link
left arrow, back; right arrow, forward; up arrow; down arrow
plus, add, plus sign; minus, minus sign; cross, close, x; check mark, tick, check
hamburger menu, menu, three lines; three dots, more, ellipsis, dots; grid of squares, grid, apps
bulleted list, list; funnel, filter; sliders, adjustments; sort; full screen, expand; crop
information, info; question mark, help; warning triangle, warning; power button, power; log out, sign out
picture, image, photo; paintbrush, brush; eraser, rubber; paint bucket, fill, bucket; eyedropper, colour picker
palette; magic wand, wand; ruler; stacked layers, layers; mouse pointer, cursor, pointer; hand; move arrows, move
bar chart, chart; pie chart; line graph, graph; table; code brackets, code; terminal; database; bug
shopping cart, cart, trolley; shopping bag, bag; credit card; wallet; gift, present; dollar sign, money
map pin, location, map marker; map; globe, world; compass; car; aeroplane, plane, airplane; bicycle, bike
truck, lorry; rocket; sun; moon; cloud; lightning bolt, lightning, flash; flame, fire; water drop, drop
snowflake; thermometer; umbrella; leaf; tree; light bulb, bulb; battery; wifi; bluetooth
wrench, spanner; hammer; trophy; crown; book; briefcase; keyboard; computer monitor, monitor; calculator
game controller, gamepad; puzzle piece, puzzle; smiley face, smiley, emoji; coffee cup, coffee; archive box, archive, box
`);

/** What a small patch of a screen may be instead of one of those. */
export const NOT_ICONS = [
  'a letter of the alphabet',
  'a digit',
  'a word',
  'a blank square',
  'an empty circle',
  'a company logo',
  'a blurry texture',
  'an abstract symbol',
];
