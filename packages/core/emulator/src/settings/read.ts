import type { Termios } from '#recording';
import { readKernelSettings } from './kernel.js';
import { KERNEL_SETTINGS, type SettingName, type Settings, type TerminalSettingName } from './names.js';
import { readOtherModes } from './other-modes.js';
import { READERS, type SettingsSource } from './terminal.js';

const TERMINAL_SETTINGS = Object.keys(READERS) as readonly TerminalSettingName[];

/** The fixed setting names. Numbered modes (`privateMode2048`) and `stty:` names are valid too, but are not listed. */
export const SETTING_NAMES: readonly SettingName[] = [...TERMINAL_SETTINGS, ...KERNEL_SETTINGS];

export function isSettingName(name: unknown): name is SettingName {
  return SETTING_NAMES.includes(name as SettingName) || /^(?:mode\d+|privateMode\d+|stty:[a-z\d]+)$/.test(String(name));
}

/** Returns every setting that differs from a new terminal's. */
export function readSettings(source: SettingsSource, termios: Termios | null): Settings {
  const settings: Settings = {};
  for (const name of TERMINAL_SETTINGS) {
    const [read, effect] = READERS[name];
    const deviation = read(source);
    if (deviation) settings[name] = { ...deviation, effect };
  }
  return Object.assign(settings, readOtherModes(source.modeTable), termios && readKernelSettings(termios));
}
