import { stripVTControlCharacters } from 'node:util';
import { minorSettingsAfter } from '#checks';
import { failureDetails, type Terminal } from '#driver';
import { expect } from '#harness';
import type { ExitStatus } from '#recording';
import type { Symptom } from './symptom.js';

/** Returns what a program that has exited has left changed, apart from what few users would notice. */
export async function leakAfter(terminal: Terminal, exit: ExitStatus): Promise<Symptom | undefined> {
  const ignore = minorSettingsAfter(exit);
  try {
    await expect(terminal).toBeRestored({ ignore, timeout: 1000 });
    return undefined;
  } catch (error) {
    const { fields, facts } = failureDetails(error) ?? {};
    const [effect] = facts?.leakEffects ?? [];
    // The matcher also fails if a child keeps the terminal open, and then says nothing of the settings.
    if (!effect) return undefined;
    return {
      kind: 'leak',
      signature: `leak ${facts?.leakEffects?.join()}`,
      expectation: 'restores the terminal when it ends',
      summary: `It ends and leaves the terminal changed: ${effect}.\n${stripVTControlCharacters(fields?.Leaks ?? '')}`,
      proof: [{ kind: 'waitForExit' }, { kind: 'expectRestored', ignore: [] }],
    };
  }
}
