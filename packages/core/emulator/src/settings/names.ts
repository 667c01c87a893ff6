/** The name of a terminal setting that programs change with escape sequences. */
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

/** The name of a pty setting that the kernel keeps, and that programs change with system calls. */
export type KernelSettingName =
  'echo' | 'canonical' | 'signals' | 'outputProcessing' | 'windowSize' | 'nonBlocking' | 'fileFlags' | 'unreadReply';

/**
 * The name of a setting that a program can change and should restore. A mode with no name of its own goes by its
 * number, as in `privateMode2048`. Other termios settings go by their names in `stty`, as in `stty:icrnl`.
 */
export type SettingName =
  TerminalSettingName | KernelSettingName | `mode${number}` | `privateMode${number}` | `stty:${string}`;

/** The four main termios settings. A test that ignores all four also ignores every other kernel setting. */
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
export interface ChangedSetting {
  readonly state: string;
  /** What goes wrong for the user if the setting is left this way. */
  readonly effect: string;
  /** The escape sequence or command that restores the setting. */
  readonly undo: string;
}

export type Settings = Partial<Record<SettingName, ChangedSetting>>;
