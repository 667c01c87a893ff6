import { execFile } from 'node:child_process';
import { win32 } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Family, Leftover } from '../platform.js';

/** Windows keeps no sessions, and reuses ids quickly, so a tree can be found only while its root lives. */
export class WindowsFamily implements Family {
  readonly #pid: () => number;
  readonly #exit: Promise<unknown>;
  #exited = false;

  constructor(pid: () => number, exit: Promise<unknown>) {
    this.#pid = pid;
    this.#exit = exit.then(() => {
      this.#exited = true;
    });
  }

  survey(): void {}

  leftovers(): Leftover[] {
    throw new Error('Leftover processes cannot be found on Windows. Skip this check there.');
  }

  async stop(): Promise<void> {}

  async kill(timeout: number): Promise<Leftover[]> {
    const pid = this.#pid();
    if (this.#exited || !(pid > 0)) return [];
    const taskkill = win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    execFile(taskkill, ['/pid', String(pid), '/T', '/F'], { windowsHide: true }, () => {});
    await Promise.race([this.#exit, delay(timeout, undefined, { ref: false })]);
    return this.#exited ? [] : [{ pid, command: 'the program', hungUp: false }];
  }

  release(): void {}
}
