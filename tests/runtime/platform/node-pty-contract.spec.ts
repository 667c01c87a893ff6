// Checks the untyped export and the files of node-pty that packages/runtime/platform relies on.
import { execFileSync } from 'node:child_process';
import { closeSync, constants, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nativePty } from '../../../dist/platform/unix/node-pty.js';
import { bundledConPty } from '../../../dist/platform/windows/node-pty.js';
import { expect, test } from '../../support/index.ts';

test('open and resize make a pty of the given size', () => {
  const { master, slave, pty } = nativePty().open(33, 7);
  const device = openSync(pty, constants.O_RDONLY | constants.O_NOCTTY);
  const size = () => execFileSync('stty', ['size'], { stdio: [device], encoding: 'utf8' });
  expect(size()).toBe('7 33\n');
  nativePty().resize(master, 50, 9, 0, 0);
  expect(size()).toBe('9 50\n');
  for (const fd of [device, slave, master]) closeSync(fd);
});

test('the console for Windows is where it is looked for', () => {
  for (const arch of ['x64', 'arm64']) {
    expect(existsSync(join(bundledConPty(arch), '../OpenConsole.exe'))).toBe(true);
    for (const name of ['Create', 'Resize', 'Close'])
      expect(readFileSync(bundledConPty(arch)).includes(`Conpty${name}PseudoConsole`)).toBe(true);
  }
});
