import type { Recording } from '#recording';
import type { DesktopEffect } from '../desktop-effects.js';
import { Emulator } from '../emulator.js';
import type { SettingName } from './names.js';

/** A stretch of time in which a setting was not that of a new terminal. */
export interface SettingSpan {
  readonly name: SettingName;
  readonly state: string;
  readonly from: number;
  /** Null if it was still so at the end. */
  to: number | null;
}

/** `onAside` hears, in the same replay, what was done beside the screen. */
export function settingSpans(
  recording: Recording,
  onAside?: (aside: DesktopEffect, time: number) => void,
): SettingSpan[] {
  const emulator = Emulator.replaying(recording, 0);
  const spans: SettingSpan[] = [];
  const open = new Map<SettingName, SettingSpan>();
  for (const event of recording.events) {
    emulator.desktopEffects.listener = onAside && ((aside) => onAside(aside, event.time));
    emulator.apply(event);
    const settings = emulator.settings();
    for (const name of new Set([...open.keys(), ...(Object.keys(settings) as SettingName[])])) {
      const state = settings[name]?.state;
      const span = open.get(name);
      if (span?.state === state) continue;
      if (span) span.to = event.time;
      open.delete(name);
      if (state === undefined) continue;
      const started = { name, state, from: event.time, to: null };
      open.set(name, started);
      spans.push(started);
    }
  }
  return spans;
}
