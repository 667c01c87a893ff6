/** A setting that escape sequences change. */
export type TerminalSettingName =
  | 'cursorVisibility'
  | 'cursorShape'
  | 'cursorBlink'
  | 'alternateScreen'
  | 'mouseTracking'
  | 'mouseEncoding'
  | 'focusReporting'
  | 'bracketedPaste'
  | 'applicationCursorKeys'
  | 'applicationKeypad'
  | 'kittyKeyboard'
  | 'modifyOtherKeys'
  | 'autoWrap'
  | 'insert'
  | 'origin'
  | 'scrollRegion'
  | 'tabStops'
  | 'characterSet'
  | 'encoding'
  | 'eightBitControls'
  | 'synchronizedOutput'
  | 'hyperlink'
  | 'style'
  | 'protectedText'
  | 'palette'
  | 'foregroundColor'
  | 'backgroundColor'
  | 'cursorColor'
  | 'otherColors'
  | 'pointerShape'
  | 'progress'
  | 'vendorSettings'
  | 'unfinishedSequence';

/** A setting that the kernel keeps. */
export type KernelSettingName =
  'echo' | 'canonical' | 'signals' | 'outputProcessing' | 'windowSize' | 'nonBlocking' | 'fileFlags' | 'unreadReply';

/**
 * Something that a program can change and should put back. Any other mode goes by its number, as `privateMode2048`, and
 * the rest of termios by its name in `stty`, as `stty:icrnl`.
 */
export type SettingName =
  TerminalSettingName | KernelSettingName | `mode${number}` | `privateMode${number}` | `stty:${string}`;

/** Ignoring all four ignores all that the kernel keeps. */
export const TERMIOS_SETTINGS: readonly SettingName[] = ['echo', 'canonical', 'signals', 'outputProcessing'];
export const KERNEL_SETTINGS: readonly SettingName[] = [
  ...TERMIOS_SETTINGS,
  'windowSize',
  'nonBlocking',
  'fileFlags',
  'unreadReply',
];

export function isKernelSetting(name: SettingName): boolean {
  return KERNEL_SETTINGS.includes(name) || name.startsWith('stty:');
}

/** A setting that differs from that of a new terminal. */
export interface Deviation {
  readonly state: string;
  /** What the user suffers. */
  readonly effect: string;
  /** The escape sequence or command that puts it back. */
  readonly undo: string;
}

export type Settings = Partial<Record<SettingName, Deviation>>;
