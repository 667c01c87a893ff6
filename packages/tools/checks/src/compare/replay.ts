import type { TerminalEngine } from '#driver';
import { Emulator } from '#emulator';
import type { ProfileChoice, Recording } from '#recording';
import type { Screen } from '#screen';

/** Follows what a program draws from now on, on a screen of its own that starts blank. */
export function watchNewDrawing({ log }: TerminalEngine): { screen(): Screen; stop(): void } {
  const emulator = Emulator.replaying(log, 0);
  for (const event of log.events) emulator.apply(event);
  emulator.write('\x1b[2J');
  return { screen: () => emulator.screen(), stop: log.subscribe((event) => emulator.apply(event)) };
}

/** Returns an emulator of another profile, with the size of a recording. */
export function emulatorFor({ header, events }: Recording, choice: ProfileChoice): Emulator {
  return Emulator.replaying({ header: { ...header, profile: choice.profile, traits: choice.traits }, events });
}

/** Returns the screens that a recording gives under a profile, each just before the event with one of these indexes. */
export function screensUnder(recording: Recording, choice: ProfileChoice, indexes: readonly number[]): Screen[] {
  const emulator = emulatorFor(recording, choice);
  return indexes.map((index, position) => {
    for (const event of recording.events.slice(indexes[position - 1] ?? 0, index)) emulator.apply(event);
    return emulator.screen(true);
  });
}
