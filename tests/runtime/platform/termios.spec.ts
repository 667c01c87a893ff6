import { SentInput } from '../../../dist/driver/process/sent-input.js';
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
  test(`on ${system}, word ${word} of termios as 0x${value.toString(16)} is told in the words of stty`, () => {
    const original = new Uint32Array(20);
    expect(describeTermios(layout, original.with(word, value), original)).toEqual({ ...BASICS, ...expected });
  });
}

const reply = (text) => ({ type: 'reply', text });
const input = (text) => ({ type: 'input', text });

for (const [what, events, bytes, unread] of [
  ['the end of a reply', [reply('abcd')], 2, 'cd'],
  ['keys after a reply', [reply('abcd'), input('é')], 2, ''],
  ['a reply between keys', [input('xx'), reply('ab'), input('yy')], 5, 'ab'],
  ['a reply before Ctrl-C', [reply('ab'), input('\x03')], 3, ''],
  ['a reply before Ctrl-C in raw mode', [{ type: 'termios', termios: BASICS }, reply('ab'), input('\x03')], 3, 'ab'],
  ['a reply to an earlier program', [reply('ab'), { type: 'spawn' }], 2, ''],
]) {
  test(`of unread input, only replies count: ${what}`, () => {
    const sent = new SentInput();
    for (const event of events) sent.follow(event);
    expect(sent.repliesInLast(bytes)).toBe(unread);
  });
}
