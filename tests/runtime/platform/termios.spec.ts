import { describeTermios } from '../../../dist/platform/unix/termios-changes.js';
import { LINUX, MAC } from '../../../dist/platform/unix/termios-layout.js';
import { expect, test } from '../../support/index.ts';

const BASICS = { echo: false, canonical: false, signals: false, outputProcessing: false };

for (const [system, layout, word, value, expected] of [
  ['Linux', LINUX, 0, 0x100, { stty: { icrnl: ['icrnl', '-icrnl'] } }],
  ['Linux', LINUX, 1, 0x1800, { stty: { tabdly: ['tab3', 'tab0'] } }],
  ['Linux', LINUX, 2, 0x1002, { stty: { speed: ['115200', '0'] } }],
  ['Linux', LINUX, 3, 0x8a, { echo: true, canonical: true }],
  ['Linux', LINUX, 4, 0x1c0300, { stty: { intr: ['intr ^C', 'intr undef'], quit: ["quit '^\\'", 'quit undef'] } }],
  ['macOS', MAC, 2, 0x3, { outputProcessing: true }],
  ['macOS', MAC, 6, 0x400180, { canonical: true, signals: true, stty: { tostop: ['tostop', '-tostop'] } }],
  ['macOS', MAC, 10, 0xff, { stty: { intr: ['intr undef', "intr '^@'"] } }],
]) {
  test(`on ${system}, word ${word} of termios as 0x${value.toString(16)} is described in the words of stty`, () => {
    const original = new Uint32Array(20);
    expect(describeTermios(layout, original.with(word, value), original)).toEqual({ ...BASICS, ...expected });
  });
}
