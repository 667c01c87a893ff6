import type { ProfileName } from '#recording';

/** Describes one kind of terminal: what it reports to programs, and which features it has. */
export interface Profile {
  readonly env: Readonly<Record<string, string>>;
  readonly answersQueries: boolean;
  /** The parameters of the terminal's reply to the device attributes query, `ESC[c`. */
  readonly attributes: string;
  /**
   * The terminfo capabilities reported for XTGETTCAP, with `true` for a boolean one. Without this field, the query goes
   * unanswered.
   */
  readonly capabilities?: Readonly<Record<string, string | true>>;
  /** The private modes that the terminal supports in addition to those of xterm.js. */
  readonly modes: readonly number[];
  /** True if the terminal answers DECRQSS with the current text style and cursor shape. */
  readonly reportsStyle: boolean;
  /**
   * True if the terminal answers the kitty keyboard protocol's query. Every profile obeys a program that sets the
   * protocol's flags without asking.
   */
  readonly offersKittyKeys: boolean;
  /** True if the mouse wheel sends arrow keys on the alternate screen even without mode 1007. */
  readonly scrollsWithKeys: boolean;
  readonly drawsImages: boolean;
  /** True if the terminal supports the bell, the clipboard, notifications, progress, and colours set by a program. */
  readonly hasDesktopEffects: boolean;
}

export const Mode = {
  sixelInPlace: 80,
  alternateScroll: 1007,
  graphemes: 2027,
  themeReports: 2031,
  sizeReports: 2048,
  sixelCursorRight: 8452,
} as const;

const xterm: Profile = {
  env: {},
  answersQueries: true,
  attributes: '1;2',
  modes: [],
  reportsStyle: false,
  offersKittyKeys: false,
  scrollsWithKeys: false,
  drawsImages: false,
  hasDesktopEffects: true,
};

const modern: Profile = {
  ...xterm,
  // TERM keeps its default, because the names that modern terminals use need terminfo files that few machines have.
  env: { COLORTERM: 'truecolor' },
  // These attributes describe a VT220 with sixel, colour and a clipboard.
  attributes: '62;4;22;52',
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
  modes: Object.values(Mode),
  reportsStyle: true,
  offersKittyKeys: true,
  scrollsWithKeys: true,
  drawsImages: true,
};

export const PROFILES: Readonly<Record<ProfileName, Profile>> = {
  xterm,
  modern,
  dumb: { ...xterm, env: { TERM: 'dumb' }, answersQueries: false, hasDesktopEffects: false },
};
