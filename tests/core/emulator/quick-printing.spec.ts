import { deepStrictEqual as same } from 'node:assert';
import fc from 'fast-check';
import { Emulator } from '#emulator';
import { CONTROLS, check, SWITCHES } from '../../support/history.ts';
import { test } from '../../support/index.ts';

test('an emulator that nobody observes prints and counts exactly as one that is observed', () => {
  const texts = ['a', 'word', 'longer than a row', '日本', '1', '\ufe0f\u20e3', '\u0301', ' '];
  const modes = ['\x1b[4h', '\x1b[4l', '\x1b(0', '\x1b(B', '\x1b[4:3m', '\x1b[31m', '\x1b[m', '\x1b[3b', '\x1b[?7l'];
  const part = fc.oneof(fc.constantFrom(...texts), fc.constantFrom(...modes, ...CONTROLS, ...SWITCHES));
  const property = fc.property(fc.array(part, { minLength: 10, maxLength: 40 }), (parts) => {
    const [quick, observed] = [0, 1].map(() => new Emulator({ cols: 10, rows: 3, scrollback: 10 }));
    observed.observe({});
    const stateAfter = (emulator, text) => {
      emulator.write(text);
      return [emulator.screen(true), emulator.prints, emulator.destructions, emulator.justErased];
    };
    for (const text of parts) same(stateAfter(quick, text), stateAfter(observed, text));
  });
  check(property, 1, 200);
});
