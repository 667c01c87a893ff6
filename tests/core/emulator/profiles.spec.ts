// In this file, `^` stands for ESC and `|` for the string terminator.
import { themes } from '#screen';
import { base64, escapes, played } from '../../support/emulators.ts';
import { expect, test } from '../../support/index.ts';

const hex = (text) => Buffer.from(text).toString('hex').toUpperCase();

for (const [query, modern, xterm = modern] of [
  ['^[c', '^[?62;4;22;52c', '^[?1;2c'],
  ['^[>5u^[?u', '^[?5u', ''],
  ['^[1;4:3;91;48;2;1;2;3;58;5;4m^P$qm|', '^P1$r0;1;4:3;91;48:2::1:2:3;58:5:4m|'],
  ['^[5 q^P$q q|', '^P1$r5 q|'],
  ['^[1 q^P$q q|', '^P1$r1 q|'],
  ['^[?5h^[?5$p', '^[?5;1$y'],
  ['^[?1015h^[?1015$p^[?1005$p', '^[?1015;1$y^[?1005;2$y'],
  ['^[?69h^[2;7s^[?69$p^P$qs|', '^[?69;1$y^P1$r2;7s|'],
  ['^]4;1;#fff|^]4;1;?|^]4;1;rgb:f/f/f|^]4;1;?|', '^]4;1;rgb:f0f0/f0f0/f0f0|^]4;1;rgb:ffff/ffff/ffff|'],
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
  test(`each profile gives its answer to ${JSON.stringify(query)}, however that is split`, () => {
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

for (const [output, effects] of [
  ['\x07^]0;title\x07\x07', { bells: 2 }],
  ['^]9;Built\x07^]9;9;/tmp\x07', { latestNotifications: [{ title: '', body: 'Built' }] }],
  ['^]777;notify;Make;a;b|', { latestNotifications: [{ title: 'Make', body: 'a;b' }] }],
  [
    `^]99;i=1:d=0;Ma|^]99;i=1:d=0;ke|^]99;i=1:p=body:e=1;${base64('ok')}|`,
    { latestNotifications: [{ title: 'Make', body: 'ok' }] },
  ],
  ['^]99;i=1:d=0;Make|', { notificationCount: 0 }],
  ['^]9;4;1;40|', { progress: { state: 'normal', percent: 40 }, notificationCount: 0 }],
  ['^]9;4;1;400|^]9;4;2|', { progress: { state: 'error', percent: 100 } }],
  ['^]9;4;1;40|^]9;4;0|', { progress: { state: 'none', percent: 0 } }],
  [`^]52;;${base64('a\nb')}|^]52;p;${base64('selected')}|`, { clipboard: 'a\nb' }],
  [`^]52;c;${base64('a')}|^]52;c;!|`, { clipboard: '' }],
])
  test(`${JSON.stringify(output)} has its effect on the desktop`, () =>
    expect(played(output).desktopEffects).toMatchObject(effects));

test('a copy may be longer than a title', () => {
  expect(played(`^]52;c;${base64('x'.repeat(3e6))}|`).desktopEffects.clipboard.length).toBe(3e6);
});

test('the colours that a program sets are part of the screen', () => {
  const colors = (output, profile) => played(output, { profile }).screen().colors;
  expect(colors('^]4;1;#f00;200;#010203|^]10;white;#123456|^[?5h')).toEqual({
    red: '#f00000',
    200: '#010203',
    foreground: '#ffffff',
    background: '#123456',
    reversed: true,
  });
  expect([colors('^]11;#123456|^]111|'), colors('^]11;#123456|', 'dumb')]).toEqual([undefined, undefined]);
});

test('a notification in base64 may be cut anywhere, before or after the encoding', () => {
  const bytes = Buffer.from('Built é 日本');
  const encoded = base64(bytes);
  const cuts = [
    ...[...encoded].map((_, at) => [encoded.slice(0, at), encoded.slice(at)]),
    ...[...bytes].map((_, at) => [base64(bytes.subarray(0, at)), base64(bytes.subarray(at))]),
  ];
  const titleOf = ([first, last]) =>
    played(`^]99;i=1:d=0:e=1;${first}|^]99;i=1:e=1;${last}|`).desktopEffects.latestNotifications[0]?.title;
  expect(new Set(cuts.map(titleOf))).toEqual(new Set(['Built é 日本']));
});
