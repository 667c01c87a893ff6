// Turns the command and the keys that `check` was given into actions, which are both performed and saved as a spec.
import { type Action, type CheckActions, type ProgramStart, startActions } from '#codegen';
import { parseChord } from '#driver';

/** One `--answer` or `--press` flag. */
export interface InputFlag {
  readonly name: string;
  readonly value: string;
}

function isKey(text: string): boolean {
  try {
    return Boolean(parseChord(text));
  } catch {
    return false;
  }
}

const inputOf = (text: string, isPress: boolean): Action =>
  isPress ? { kind: 'press', key: text } : { kind: 'submit', text };

/** Throws if a `--press` names no key. Each `quit` is pressed if it names a key, and is submitted as text otherwise. */
export function checkActionsOf(
  start: ProgramStart,
  flags: readonly InputFlag[],
  quit: readonly string[],
): CheckActions {
  for (const { name, value } of flags) if (name === 'press') parseChord(value);
  const inputs = flags.flatMap(({ name, value }): Action[] => [
    { kind: 'waitForStable' },
    inputOf(value, name === 'press'),
  ]);
  // The check runner itself copies the folder for each run, and makes the copy the working folder.
  const spawn = startActions({ ...start, copy: undefined, cwd: start.copy === undefined ? start.cwd : '' });
  const quitting = quit.flatMap((text): Action[] => [{ kind: 'waitForStable' }, inputOf(text, isKey(text))]);
  return { start: [...spawn, ...inputs], quit: quitting.slice(1) };
}
