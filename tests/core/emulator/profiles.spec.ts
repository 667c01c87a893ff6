// `^` is ESC, and `|` ends a string.
import { themes } from '#screen';
import { SequenceHooks } from '../../../dist/driver/sequence-hooks.js';
import { unansweredQueries } from '../../../dist/driver/state/unanswered.js';
import { base64, escapes, played, readable } from '../../support/emulators.ts';
import { expect, test } from '../../support/index.ts';

const hex = (text) => Buffer.from(text).toString('hex').toUpperCase();

for (const [query, modern, xterm = modern] of [
  ['^[c', '^[?62;4;22;52c', '^[?1;2c'],
  ['^[>5u^[?u', '^[?5u', ''],
  ['^[1;4:3;91;48;2;1;2;3;58;5;4m^P$qm|', '^P1$r0;1;4:3;91;48:2::1:2:3;58:5:4m|', '^P1$r0m|'],
  ['^[5 q^P$q q|', '^P1$r5 q|', '^P1$r2 q|'],
  [
    `^P+q${hex('Tc')};${hex('Co')};${hex('no')};rm -rf|`,
    `^P1+r${hex('Tc')}|^P1+r${hex('Co')}=${hex('256')}|^P0+r${hex('no')}|`,
    '',
  ],
  ['^[?2027$p', '^[?2027;3$y', '^[?2027;0$y'],
  ['^[?2031$p^[?2031h^[?2031$p', '^[?2031;2$y^[?2031;1$y', '^[?2031;0$y^[?2031;0$y'],
  ['^[?1016h^[?1016$p', '^[?1016;1$y'],
  ['^[?996n', '^[?997;1n', ''],
  ['^[?2048h', '^[48;4;10;80;90t', ''],
  ['^[?1;1S^[?2;1S', '^[?1;0;1024S^[?2;0;90;80S', ''],
  ['^_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA|', '^_Gi=31;OK|', ''],
  ['^]11;#123456\x07^]11;?\x07^]4;200;red|^]4;200;?|', '^]11;rgb:1212/3434/5656\x07^]4;200;rgb:ffff/0000/0000|'],
  [`^]52;c;${base64('é')}\x07^]52;c;?|^]52;p;?\x07`, `^]52;c;${base64('é')}|^]52;p;\x07`],
]) {
  test(`the answers to ${JSON.stringify(query)}, however it is split`, () => {
    for (const reads of [query, [...query]]) {
      const answers = ['modern', 'xterm', 'dumb'].map((profile) => played(reads, { profile }).replies.join(''));
      expect(answers).toEqual([modern, xterm, '']);
    }
  });
}

test('a program that asked is told of a new size and a new theme', () => {
  const told = (output) => {
    const emulator = played(output);
    emulator.replies.length = 0;
    emulator.apply({ type: 'resize', cols: 20, rows: 5 });
    emulator.apply({ type: 'theme', theme: themes.light });
    emulator.write(escapes('^]11;?|'));
    return emulator.replies;
  };
  const background = '^]11;rgb:fcfc/fcfc/fafa|';
  expect(told('^[?2048;2031h')).toEqual(['^[48;5;20;100;180t', '^[?997;2n', background]);
  expect(told('^[?2048;2031h^[?2048;2031l')).toEqual([background]);
});

for (const [output, asides] of [
  ['\x07^]0;title\x07\x07', { bells: 2 }],
  ['^]9;Built\x07^]9;9;/tmp\x07', { latestNotifications: [{ title: '', body: 'Built' }] }],
  ['^]777;notify;Make;a;b|', { latestNotifications: [{ title: 'Make', body: 'a;b' }] }],
  [
    `^]99;i=1:d=0;Ma|^]99;i=1:d=0;ke|^]99;i=1:p=body:e=1;${base64('ok')}|`,
    { latestNotifications: [{ title: 'Make', body: 'ok' }] },
  ],
  ['^]99;i=1:d=0;Make|', { notifications: 0 }],
  ['^]9;4;1;40|', { progress: { state: 'normal', percent: 40 }, notifications: 0 }],
  ['^]9;4;1;400|^]9;4;2|', { progress: { state: 'error', percent: 100 } }],
  ['^]9;4;1;40|^]9;4;0|', { progress: { state: 'none', percent: 0 } }],
  [`^]52;;${base64('a\nb')}|^]52;p;${base64('selected')}|`, { clipboard: 'a\nb' }],
  [`^]52;c;${base64('a')}|^]52;c;!|`, { clipboard: '' }],
])
  test(`beside the screen: ${JSON.stringify(output)}`, () =>
    expect(played(output).desktopEffects).toMatchObject(asides));

test('a copy may be longer than a title', () => {
  expect(played(`^]52;c;${base64('x'.repeat(3e6))}|`).desktopEffects.clipboard.length).toBe(3e6);
});

test('the colours that a program sets are part of the screen', () => {
  const colors = (output, profile) => played(output, { profile }).screen().colors;
  expect(colors('^]4;1;#f00;200;#010203|^]10;white;#123456|^[?5h')).toEqual({
    red: '#ff0000',
    200: '#010203',
    foreground: '#ffffff',
    background: '#123456',
    reversed: true,
  });
  expect([colors('^]11;#123456|^]111|'), colors('^]11;#123456|', 'dumb')]).toEqual([undefined, undefined]);
});

test('a question without an answer is named', () => {
  const asked = (output, profile) => {
    const replies = played(output, { profile }).replies.map((text) => ({ type: 'reply', text: escapes(text) }));
    return unansweredQueries([{ type: 'spawn' }, { type: 'output', text: escapes(output) }, ...replies]);
  };
  const known = '^[c^[>c^[5n^[6n^[?2026$p^[14t^[16t^[18t^[19t^P$qm|^]11;?|^]52;c;?|';
  const modern = '^[?u^[?996n^[?1;1S^P+q5463|^_Ga=q,i=1,s=1,v=1;AAAAAA==|';
  expect(asked(`${known}${modern}^]8;;https://example.com/?|^]0;Sure?|`, 'modern')).toEqual([]);
  expect(asked(`${known}^[?u^]21;foreground=?|`, 'xterm')).toEqual([
    'ESC[?u (the kitty keyboard protocol)',
    'ESC]21;foreground=? (a colour, the clipboard or the like)',
  ]);
  expect(asked('^[6n', 'dumb')).toEqual(["ESC[6n (the cursor's position)"]);
});

test('a handler sees whole sequences, however they are split, and answers in their order', () => {
  const output = escapes('a^]5522;x|^[c^]5522;y\x07^[5n');
  for (const reads of [[output], [...output]]) {
    const happened = [];
    const hooks = new SequenceHooks({
      write: (text, isAnswered) => happened.push(isAnswered ? text.replace(/.$/s, '$&!') : text),
      reply: (text) => happened.push(`<${text}>`),
    });
    hooks.add(/5522;(\w)/g, ([, letter]) => letter);
    for (const read of reads) hooks.feed(read);
    const story = happened.join('');
    expect(readable(story.replace(/<.>/g, ''))).toBe('a^]5522;x|!^[c^]5522;y\x07!^[5n');
    expect(readable(story)).toMatch(/<x>.*\^\[c.*<y>.*5n/s);
  }
});
