// In this file, `^` stands for ESC and `|` for the string terminator.
import { SequenceHooks } from '../../../dist/driver/sequence-hooks.js';
import { escapes, readable } from '../../support/emulators.ts';
import { expect, test } from '../../support/index.ts';

test('a handler sees whole sequences, however they are split, and answers in their order', () => {
  const output = escapes('a^]5522;x|^[c^]5522;y\x07^[5n');
  for (const reads of [[output], [...output]]) {
    const happened = [];
    const hooks = new SequenceHooks({
      write: (text) => happened.push(text),
      ask(text) {
        happened.push(`${text}!`);
        return 'own answer';
      },
      reply: (text) => happened.push(`<${text}>`),
    });
    hooks.add(/5522;(\w)/g, ([, letter]) => letter);
    for (const read of reads) hooks.feed(read);
    const story = happened.join('');
    expect(readable(story.replace(/<.>/g, ''))).toBe('a^]5522;x|!^[c^]5522;y\x07!^[5n');
    expect(readable(story)).toMatch(/<x>.*\^\[c.*<y>.*5n/s);
  }
});
