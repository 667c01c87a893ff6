import { SentInput } from '../../../dist/driver/process/sent-input.js';
import { expect, test } from '../../support/index.ts';

const RAW_MODE = { echo: false, canonical: false, signals: false, outputProcessing: false };
const reply = (text) => ({ type: 'reply', text });
const input = (text) => ({ type: 'input', text });

for (const [what, events, bytes, unread] of [
  ['the end of a reply', [reply('abcd')], 2, 'cd'],
  ['keys after a reply', [reply('abcd'), input('é')], 2, ''],
  ['a reply between keys', [input('xx'), reply('ab'), input('yy')], 5, 'ab'],
  ['a reply before Ctrl-C', [reply('ab'), input('\x03')], 3, ''],
  ['a reply before Ctrl-C in raw mode', [{ type: 'termios', termios: RAW_MODE }, reply('ab'), input('\x03')], 3, 'ab'],
  ['a reply to an earlier program', [reply('ab'), { type: 'spawn' }], 2, ''],
]) {
  test(`only the terminal's replies count as unread input, given ${what}`, () => {
    const sent = new SentInput();
    for (const event of events) sent.follow(event);
    expect(sent.repliesInLast(bytes)).toBe(unread);
  });
}
