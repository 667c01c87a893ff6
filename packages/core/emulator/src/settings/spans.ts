import type { Recording } from '#recording';
import type { DesktopEffect } from '../desktop-effects.js';
import { Emulator } from '../emulator.js';
import type { SettingName } from './names.js';

/** A period during which a setting differed from a new terminal's. */
export interface SettingSpan {
  readonly name: SettingName;
  readonly state: string;
  readonly from: number;
  /** The time at which the period ended, or null if it lasted to the end of the recording. */
  to: number | null;
}

/**
 * Replays a recording and returns the periods in which settings were changed. `onEffect` is called during the same
 * replay for each bell, use of the clipboard, notification and change of progress.
 */
export function settingSpans(
  recording: Recording,
  onEffect?: (effect: DesktopEffect, time: number) => void,
): SettingSpan[] {
  const emulator = Emulator.replaying(recording, 0);
  const spans: SettingSpan[] = [];
  const open = new Map<SettingName, SettingSpan>();
  for (const event of recording.events) {
    emulator.desktopEffects.listener = onEffect && ((effect) => onEffect(effect, event.time));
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
