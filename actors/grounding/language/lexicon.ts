/**
 * Words that stand in for each other on a control, with the usual names of its icon. They are
 * kept narrow: whatever is only related is left to the meaning model and its threshold.
 */
export const SYNONYMS = [
  'delete|remove|erase|destroy|trash|bin|trash can|garbage|garbage can|rubbish|dustbin|wastebasket|get rid of|throw away|throw out',
  'settings|preferences|gear|cog|cogs|cogwheel|gear wheel',
  'edit|modify|change|pencil|pen',
  'search|find|magnifier|magnifying glass|lens|loupe',
  'zoom|magnifier|magnifying glass',
  'camera|photo',
  'close|dismiss|x|cross|times|xmark|cross mark',
  'add|plus|new|create',
  'minus|subtract|decrease|decrement',
  'plus|increase|increment',
  'multiply|times|multiplied',
  'actions|three dots|dots|kebab',
  'more|ellipsis|dots|three dots|kebab|overflow|more vert|more horiz',
  'menu|hamburger|burger|bars|three lines|three bars',
  'home|house|homepage',
  'favourite|favorite|star',
  'like|heart',
  'heart|favourite|favorite|fav',
  'like|thumbs up|thumb up',
  'notifications|alerts|bell',
  'email|mail|envelope',
  'phone|telephone|tel|mobile',
  'profile|avatar|person|user',
  'cart|basket|trolley|bag',
  'refresh|reload|sync|circular arrow',
  'save|floppy|disk|floppy disk',
  'print|printer',
  'attach|attachment|paperclip|clip',
  'help|question mark',
  'info|information',
  'filter|funnel',
  'lock|padlock',
  'send|paper plane|plane|paper airplane',
  'copy|duplicate|clone',
  'view|preview|eye|visibility',
  'image|picture|photo',
  'microphone|mic',
  'next|forward|following|right arrow|arrow right|chevron right|angle right',
  'previous|prev|back|before|left arrow|arrow left|chevron left|angle left',
  'check|tick|checkmark|check mark',
  'ok|okay',
  'shipping|delivery|postage',
  'billing|invoicing',
  'continue|proceed|next|carry on',
  'cancel|abort',
  'undo|revert',
  'help|support',
  'password|passcode',
  'volume|sound',
  'remember|stay signed in|stay logged in|keep signed in|keep logged in',
  'dark mode|night mode|dark theme|night theme',
  'daily|every day|each day',
  'weekly|every week|each week',
  'monthly|every month|each month',
  'yearly|annual|annually|every year|each year',
  'all|everything',
  'request|ask',
  'accept|agree',
  'reject|decline|deny',
  'done|complete|completed|finished',
  'begin|start',
  'buy|purchase',
  'orders|purchases',
  'sign in|log in|log on|login|signin',
  'sign out|log out|log off|sign off|logout|signout',
  'sign up|register|signup|create account',
  'two factor|two step|2fa',
  'parcel|package',
  'compose|write',
  'contact|get in touch|reach out',
  'first name|given name|forename',
  'last name|surname|family name',
  'postcode|zip|zip code|postal code|post code',
  'birthday|date of birth|birth date|dob',
  'city|town',
  'company|organisation|organization|employer',
  'quantity|qty',
  'price|cost|priced',
  'restart|reboot',
  'digest|summary|roundup',
  'minimum|min|lower|lowest',
  'maximum|max|upper|highest',
  'colour|color',
  'centre|center',
  'grey|gray',
  'number|no|num',
  'doctor|dr',
  'mister|mr',
  'large|big',
  ...'zero one two three four five six seven eight nine ten'
    .split(' ')
    .map((word, digit) => `${word}|${digit}`),
].map((group) => group.split('|'));

/** Embeddings put opposites close together, so they must be told apart by name. */
export const OPPOSITES = [
  'in|out|up',
  'on|off',
  'up|down|left|right',
  'next|previous|back',
  'first|last',
  'open|close',
  'show|hide',
  'add|remove|delete',
  'start|stop|pause|end',
  'import|export',
  'upload|download',
  'enable|disable',
  'accept|reject|decline|approve',
  'increase|decrease',
  'minimum|maximum',
  'undo|redo',
  'buy|sell',
  'dark|light',
  'public|private',
  'yes|no',
].map((group) => group.split('|'));

/** What a control that shows only a symbol is called. */
export const GLYPHS: [RegExp, string][] = [
  [/[×✕✖✗╳❌]/u, 'close'],
  [/[⋮⋯…︙]|\.\.\./u, 'more'],
  [/[☰≡]/u, 'menu'],
  [/⚙/u, 'gear'],
  [/🗑/u, 'trash'],
  [/[✎✏🖉]/u, 'pencil'],
  [/[🔍🔎]/u, 'search'],
  [/[★☆⭐]/u, 'star'],
  [/[♥♡❤]/u, 'heart'],
  [/🔔/u, 'bell'],
  [/[✓✔]/u, 'tick'],
  [/^(±|\+\/[-−])$/u, 'change sign'],
  [/^=$/u, 'equals'],
  [/^[*∗]$/u, 'multiply'],
  [/^[÷/]$/u, 'divide'],
  [/[+＋➕]/u, 'plus'],
  [/^[-−–➖]$/u, 'minus'],
  [/[›»>→❯▶]/u, 'next'],
  [/[‹«<←❮◀]/u, 'previous'],
  [/[▾▼⌄⏷]/u, 'arrow'],
  [/[↻⟳🔄]/u, 'refresh'],
  [/\?/u, 'help'],
];

const set = (words: string): Set<string> => new Set(words.split(' '));

export const DETERMINERS = set('the a an my our your this that these those its me it them');

/** Words that need no counterpart on screen. */
export const SMALL_WORDS = set(
  'of for to in into on at from with by inside within and or is are as s called named labelled labeled titled says saying marked which where whose has please thing ones little tiny some about there here i us go going 00',
);

/** A label with one of these does the reverse of the label without it. */
export const NEGATIONS = set('not dont no never without undo');

/** What turns a loosely worded wish into "off". */
export const REFUSALS = set(
  'lose ditch rid stop quit no off without less fewer hide remove cancel drop block skip mute silence unsubscribe ban forbid',
);

/** Pressing a control with one of these is consequential. */
export const CONSEQUENTIAL =
  /\b(delete|remove|erase|destroy|trash|bin|discard|wipe|purge|empty|clear all|reset|revoke|deactivate|terminate|uninstall|overwrite|replace all|dont save|without saving|send|post|publish|pay|buy|purchase|place order|transfer|withdraw|donate|(cancel|close) (my |the )?(account|subscription|order|plan|booking))\b/;
