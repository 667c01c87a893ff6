import { type ProfileChoice, type ProfileName, type ProfileTraits, TRAIT_NAMES } from '#recording';
import { show } from '#values';

/** Something that a program can do to the terminal outside its cells. */
export type Feature = 'bell' | 'clipboard' | 'notifications' | 'progress' | 'colors' | 'reverseVideo';

/** Describes one kind of terminal: what it reports to programs, which features it has, and how it draws. */
export interface Profile extends ProfileTraits {
  readonly name: ProfileName;
  /** Whose rules decide the details of drawing and resizing that no trait covers. */
  readonly dialect: 'xterm' | 'tmux' | 'gnu-screen' | 'libvterm' | 'xterm.js';
  readonly env: Readonly<Record<string, string>>;
  /** The parameters of the replies to `ESC[c` and `ESC[>c`, and the name in the reply to `ESC[>q`. */
  readonly identity: { readonly attributes: string; readonly version: string; readonly name: string };
  /** Matches the replies that the terminal gives, after their ESC. Without this field, it gives all that we know. */
  readonly replies?: RegExp;
  /**
   * The terminfo capabilities reported for XTGETTCAP, with `true` for a boolean one. Without this field, the query goes
   * unanswered.
   */
  readonly capabilities?: Readonly<Record<string, string | true>>;
  /** The private modes that the terminal supports in addition to those of xterm.js. */
  readonly modes: readonly number[];
  /** The private modes of xterm.js that the terminal lacks. */
  readonly missingModes: readonly number[];
  /**
   * What the terminal does about the kitty keyboard protocol and modifyOtherKeys. One that `obeys` does not answer the
   * query for kitty's, but follows a program that turns it on without asking.
   */
  readonly keyProtocols: 'offers' | 'obeys' | 'ignores';
  /** True if the mouse wheel sends arrow keys on the alternate screen even without mode 1007. */
  readonly scrollsWithKeys: boolean;
  readonly drawsImages: boolean;
  readonly features: readonly Feature[];
}

export const Mode = {
  reverseVideo: 5,
  sideMargins: 69,
  sixelInPlace: 80,
  focusReports: 1004,
  alternateScroll: 1007,
  synchronized: 2026,
  graphemes: 2027,
  themeReports: 2031,
  sizeReports: 2048,
  sixelCursorRight: 8452,
} as const;

/** A path at which nothing can listen, so that a program which calls its host cannot reach the user's own. */
const NO_SOCKET = '/dev/null/stagelight';

const xterm: Profile = {
  name: 'xterm',
  dialect: 'xterm',
  rewrap: 'except-cursor-line',
  widths: 'graphemes',
  clearSavesScreen: false,
  regionScrollSaves: true,
  answers: true,
  answerDelay: 0,
  env: {},
  identity: { attributes: '1;2', version: '0;276;0', name: 'Stagelight' },
  modes: [Mode.reverseVideo, Mode.sideMargins, Mode.alternateScroll],
  missingModes: [],
  keyProtocols: 'obeys',
  scrollsWithKeys: false,
  drawsImages: false,
  features: ['bell', 'clipboard', 'notifications', 'progress', 'colors', 'reverseVideo'],
};

const modern: Profile = {
  ...xterm,
  name: 'modern',
  rewrap: true,
  // TERM keeps its default, because the names that modern terminals use need terminfo files that few machines have.
  env: { COLORTERM: 'truecolor' },
  // These attributes describe a VT220 with sixel, colour and a clipboard.
  identity: { ...xterm.identity, attributes: '62;4;22;52' },
  capabilities: {
    TN: 'xterm-256color',
    name: 'xterm-256color',
    Co: '256',
    colors: '256',
    RGB: '8',
    Tc: true,
    Su: true,
    fullkbd: true,
    setrgbf: '\x1b[38:2:%p1%d:%p2%d:%p3%dm',
    setrgbb: '\x1b[48:2:%p1%d:%p2%d:%p3%dm',
    Smulx: '\x1b[4:%p1%dm',
    Setulc: '\x1b[58:2:%p1%{65536}%/%d:%p1%{256}%/%{255}%&%d:%p1%{255}%&%dm',
    Ms: '\x1b]52;%p1%s;%p2%s\x07',
    Ss: '\x1b[%p1%d q',
    Se: '\x1b[0 q',
    Sync: '\x1b[?2026%?%p1%{1}%-%tl%eh%;',
  },
  modes: [
    ...xterm.modes,
    Mode.sixelInPlace,
    Mode.graphemes,
    Mode.themeReports,
    Mode.sizeReports,
    Mode.sixelCursorRight,
  ],
  keyProtocols: 'offers',
  scrollsWithKeys: true,
  drawsImages: true,
};

const dumb: Profile = {
  ...xterm,
  name: 'dumb',
  env: { TERM: 'dumb' },
  answers: false,
  modes: [Mode.sideMargins],
  features: [],
};

const tmux: Profile = {
  ...xterm,
  name: 'tmux',
  dialect: 'tmux',
  rewrap: true,
  clearSavesScreen: true,
  env: {
    TERM: 'tmux-256color',
    COLORTERM: 'truecolor',
    TERM_PROGRAM: 'tmux',
    TERM_PROGRAM_VERSION: '3.6a',
    TMUX: `${NO_SOCKET},0,0`,
    TMUX_PANE: '%0',
  },
  // A tmux that was built without sixel gives these attributes.
  identity: { attributes: '1;2', version: '84;0;0', name: 'tmux 3.6a' },
  replies: /^(?:\[(?:.*[cnt]|[\d;]+R|\?(?:12|1004|1006|2004|2031);\d\$y)$|P>\||P[01]\$r|\]1[01];)/,
  modes: [Mode.themeReports],
  missingModes: [Mode.synchronized],
  keyProtocols: 'ignores',
  features: ['bell', 'colors'],
};

const screen: Profile = {
  ...tmux,
  name: 'screen',
  dialect: 'gnu-screen',
  widths: 'codepoints',
  env: { TERM: 'screen', STY: '0.stagelight', WINDOW: '0' },
  identity: { ...xterm.identity, version: '83;40900;0' },
  replies: /^\[(?:.*c|0n|[\d;]+R)$/,
  modes: [],
  missingModes: [Mode.synchronized, Mode.focusReports],
  features: ['bell'],
};

const vscode: Profile = {
  ...xterm,
  name: 'vscode',
  dialect: 'xterm.js',
  widths: 'codepoints',
  regionScrollSaves: 'except-scroll-up',
  env: { COLORTERM: 'truecolor', TERM_PROGRAM: 'vscode', TERM_PROGRAM_VERSION: '1.100.0' },
  replies: /^(?:\[.*[cnRy]$|P[01]\$r|\](?:4|1[012]);)/,
  modes: [],
  keyProtocols: 'ignores',
  scrollsWithKeys: true,
  features: ['bell', 'colors'],
};

const neovim: Profile = {
  ...xterm,
  name: 'neovim',
  dialect: 'libvterm',
  rewrap: true,
  widths: 'codepoints',
  env: { COLORTERM: 'truecolor', NVIM: NO_SOCKET },
  identity: { attributes: '1;2', version: '0;100;0', name: 'libvterm(0.3)' },
  replies: /^(?:\[(?:.*[cnR]|\?.*y)$|P>\||P[01]\$r|\]1[01];)/,
  modes: [Mode.reverseVideo, Mode.sideMargins],
  missingModes: [Mode.synchronized],
  keyProtocols: 'ignores',
  features: ['bell', 'reverseVideo'],
};

export const PROFILES: Readonly<Record<ProfileName, Profile>> = { xterm, modern, dumb, tmux, screen, vscode, neovim };

export function profileOf({ profile = 'xterm', traits }: ProfileChoice): Profile {
  return { ...PROFILES[profile], ...traits };
}

export function differingTraits(one: ProfileTraits, other: ProfileTraits): (keyof ProfileTraits)[] {
  return TRAIT_NAMES.filter((name) => one[name] !== other[name]);
}

/** Names a profile for a message, as in "the 'xterm' profile (with answers: false)". */
export function describeProfile(profile: Profile): string {
  const changes = differingTraits(profile, PROFILES[profile.name]).map((name) => `${name}: ${show(profile[name])}`);
  return `'${profile.name}' profile${changes.length > 0 ? ` (with ${changes.join(', ')})` : ''}`;
}

/** True for tmux and GNU screen, which share much that no other terminal has. */
export const isMultiplexer = ({ dialect }: Profile): boolean => dialect === 'tmux' || dialect === 'gnu-screen';
