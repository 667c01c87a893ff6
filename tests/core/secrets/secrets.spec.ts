import fc from 'fast-check';
import { framesOf, History } from '#history';
import { formatRecording, parseRecording } from '#recording';
import { Redactor, Secrets } from '#secrets';
import {
  ansi,
  CONTROLS,
  check,
  cut,
  cuts,
  modelOf,
  PROGRAMS,
  recordingOf,
  resize,
  SMALL,
  SWITCHES,
  streams,
  WORDS,
} from '../../support/history.ts';
import { expect, test } from '../../support/index.ts';

const SECRET = 'QZJXKVWY';
const prefixes = (secret = SECRET) => [...secret].map((_, index) => secret.slice(0, index + 1));

/** What is stored of a program's life, and what a failure would show of each of its frames. */
function conceal(parts, { secret = SECRET, typed = false, ...size } = {}) {
  const toEvent = (part) => (typeof part === 'string' ? { type: 'output', text: part } : part);
  const events = [{ type: 'spawn', command: '' }, ...parts.map(toEvent)].map((event) => ({ time: 0, ...event }));
  const recording = { header: { ...SMALL, ...size }, events };
  const history = new History(recording).catchUp();
  const secrets = new Secrets();
  secrets.add(secret, { typed });
  const redactor = new Redactor(secrets, recording, () => history);
  const stored = parseRecording(formatRecording(redactor.recording())).events;
  const textOf = (wanted) => stored.map(({ type, text }) => (type === wanted ? text : '')).join('');
  const shown = () => framesOf(history, 0).map((frame) => redactor.screen(frame).text());
  return { secrets, stored, output: textOf('output'), input: textOf('input'), shown };
}

for (const [name, output, options] of [
  ['a change of colour by tput', '^31mQZJ\x1b(B^mXKVWY'],
  ["readline's wrap", 'Token:QZJX \r^1GKVWY'],
  ['a wrap by the program, indented', 'a: QZJ\n   XKVWY'],
  ['a wrap in a box', '│ab QZJX │\n│ KVWY   │'],
  ['a wrap in a pane', 'one│ QZJXK\ntwo│VWY'],
  ['a wrap behind line numbers', '1 abc QZJX\n2 KVWY'],
  ["a wrap behind a log's level", '[i] QZJXK\n[i] VWY'],
  ["a wrap in a table's column", 'a QZJX  b\nc KVWY  d'],
  ['a long start that is cut off', 'QZJXKVWYYWVKXJZQ…', { secret: 'QZJXKVWYYWVKXJZQQQQ', cols: 20 }],
  ['a wrap at a space', 'QZJX\nKVWY', { secret: 'QZJX KVWY' }],
  ['a space left by a move', 'QZJX^CKVWY', { secret: 'QZJX KVWY' }],
  ['cells drawn backwards', '^?2026h^5GKVWY^3GJX^1GQZ^?2026l'],
  ['a repeat', 'QZ^2bX-^20b QZZZX', { secret: 'QZZZX' }],
  ['wide characters at the edge', 'abcdefgQZ日^m^?25lX', { secret: 'QZ日X' }],
  ['marks', 'Q\u0301\u0302^?25lZ', { secret: 'Q\u0301\u0302Z' }],
  ['a first row that scrolls away', 'abcdefgQZJ^?25lXKVWY\n1\n2\n3'],
  ['a second row drawn again alone', 'abcdefgQZJXKVWY^2J^HXKVWY'],
  ['remains', 'QZJX^?25lKVWY\rabc'],
  ['a synchronized update', '^?2026hQZJX^?25lKVWY\r^Kok^?2026l'],
  ['the alternate screen', '^?1049hQZJX^?25lKVWY^?1049l'],
  ['a line redrawn at each key', prefixes().map((prefix) => `\r^K> ${prefix}^7m ^m`)],
  ['one that also wraps', prefixes().map((prefix) => `^H^Jname: ${prefix}`)],
  ['one that moves down', prefixes().map((prefix, index) => `^2J^${1 + (index >> 1)}H> ${prefix}`)],
  ['a field that scrolls sideways', prefixes().map((prefix) => `\r^K[${prefix.slice(-5)}]`), { typed: true }],
  ['typing that is cut short', prefixes('QZJXK').map((prefix) => `\r^K> ${prefix}`), { typed: true }],
]) {
  test(`a secret is found through ${name}`, () => {
    const original = [output].flat().map(ansi);
    const { output: stored, shown } = conceal(original, options);
    const printed = (text) => text.replace(/\x1b(?:\[[ -?]*[@-~]|\(B)/g, '');
    expect(printed(stored)).not.toMatch(/[QZJXKVWY日\p{M}]/u);
    expect(shown().join('')).not.toMatch(/[QZJXKVWY日]/);
    const layout = (text) => modelOf([text]).at(-1).text({ scrollback: true });
    expect(layout(stored).replace(/\s/g, '')).toBe(
      layout(original.join(''))
        .replace(/日/g, '••')
        .replace(/[A-Z]\p{M}*/gu, (letter) => (letter === 'T' ? 'T' : '•'))
        .replace(/\s/g, ''),
    );
  });
}

for (const [name, output, options] of [
  ['a list of digits', '12\n34', { secret: '1234' }],
  ['a longer list', '1\n2\n3\n4\n5\n6\n7\n8', { secret: '12345678' }],
  ['a counter', '1\r2\r12\r13\r123\r124', { secret: '12345678', typed: true }],
  ['a label that starts alike', 'pass:\rpass:\rpass: *', { secret: 'password1', typed: true }],
  ['another word being typed', 'p\rpa\rpas\rpass\rpassi', { secret: 'password1' }],
]) {
  test(`${name} is left alone`, () => {
    expect(conceal([ansi(output)], options).output).toBe(ansi(output));
  });
}

test('what no screen shows is blanked too: a title, and input that was cut short', () => {
  const typing = [...'QZJXK'].map((text) => ({ type: 'input', text }));
  const { output, input } = conceal(['\x1b]0;QZJ', 'XKVWY\x07', ...typing], { typed: true });
  expect([output, input]).toEqual(['\x1b]0;••••••••\x07', '•••••']);
});

test('a message loses the parts that stood alone on the screen, and a value that was cut short', () => {
  const { secrets } = conceal([ansi('a: QZJX\n   KVWY')]);
  expect(secrets.blankMessage('closest: "a: QZJX", "KVWY", and QZJXKV…')).toBe(
    'closest: "a: ••••", "••••", and ••••••…',
  );
});

test('whatever is drawn before, between and after, no stored frame has a part of a secret', () => {
  const between = fc.constantFrom('', '', '^1m', '\x1b(B^m', '^?25l', '\x1b7', '\x1b]0;t\x07', '\0');
  const drawn = fc
    .array(between, { minLength: 8, maxLength: 8 })
    .map((gaps) => gaps.map((gap, at) => gap + SECRET[at]).join(''));
  const sizes = fc.constantFrom([], [resize(7, 5)], [resize(14, 3)]);
  const indent = fc.integer({ min: 0, max: 9 }).map((count) => '.'.repeat(count));
  const noise = streams(WORDS, [...CONTROLS, ...SWITCHES]);
  const property = fc.property(
    noise,
    indent,
    drawn,
    sizes,
    noise,
    cuts(),
    (before, dots, secret, resizing, after, points) => {
      const text = ansi(`^?7h^4l^r^99H\n${dots}${secret}^m`);
      const { stored, shown } = conceal([...before, ...cut([text], points), ...resizing, ...after]);
      const frames = modelOf(stored.map((event) => (event.type === 'output' ? event.text : event)));
      expect(frames.map((frame) => frame.text({ scrollback: true })).join('')).not.toMatch(/[QZJXKVWY]/);
      expect(shown().join('')).not.toMatch(/[QZJXKVWY]{3}/);
    },
  );
  check(property, 12, 200);
});

for (const name of PROGRAMS) {
  test(`any word that ${name} showed can be kept out of its recording`, () => {
    const { header, events } = recordingOf(name);
    const textsOf = (recorded) =>
      framesOf(new History({ header, events: recorded }).catchUp(), 0).map((frame) => frame.text({ scrollback: true }));
    const texts = textsOf(events);
    const words = [...new Set(texts.join('\n').match(/[\w.]{5,}/g))];
    for (const secret of [words[0], words[words.length >> 1], words.at(-1)]) {
      const after = textsOf(conceal(events, { secret, ...header }).stored);
      expect(
        after.filter((text) => text.includes(secret)),
        secret,
      ).toEqual([]);
      expect(after.at(-1).replace(/\S/g, '.'), secret).toBe(texts.at(-1).replace(/\S/g, '.'));
    }
  });
}

for (const [name, secret, output] of [
  ['with a tab, printed as it is', 'QZJX\tKVWY', 'QZJX\tKVWY'],
  ['with a tab, printed with blanks', 'QZJX\tKVWY', 'QZJX  KVWY'],
  ['with a tab, printed with a move', 'QZJX\tKVWY', 'QZJX^2CKVWY'],
  ['printed without its indent', '{\n    QZJXKVWY\n}', '{QZJXKVWY}'],
  ['printed without the blanks at its end', 'QZJXKVWY  \n', 'QZJXKVWY.'],
  ['printed with its blanks squeezed', 'QZJX   KVWY', 'QZJX KVWY'],
]) {
  test(`a secret ${name} is blanked`, () => {
    const { output: stored, shown, secrets } = conceal([ansi(output)], { secret, cols: 20 });
    expect([stored, ...shown(), secrets.blank(ansi(output))].join()).not.toMatch(/[QZJXVWY]/);
  });
}

test('a PIN is blanked in text, titles and links, and left alone in the numbers of a sequence', () => {
  for (const [secret, output, blanked] of [
    ['2004', '^?2004hPIN 2004^?2004l', '^?2004hPIN ••••^?2004l'],
    ['1337', '\x1b]1337;SetMark\x07\x1b]0;1337\x07', '\x1b]1337;SetMark\x07\x1b]0;••••\x07'],
    ['1234', '\x1b]11;#123456\x07\x1b]8;;http://a/1234\x07', '\x1b]11;#123456\x07\x1b]8;;http://a/••••\x07'],
    ['1000', '\x1bPq"1;1;1000;6\x1b\\\x1b_Gi=1000\x1b\\', '\x1bPq"1;1;1000;6\x1b\\\x1b_Gi=1000\x1b\\'],
  ])
    expect(conceal([ansi(output)], { secret }).output).toBe(ansi(blanked));
  const paste = { type: 'input', text: '\x1b[200~2004\x1b[201~' };
  expect(conceal([paste], { secret: '2004', typed: true }).input).toBe('\x1b[200~••••\x1b[201~');
});

const osc = (body) => `\x1b]${body}\x07`;

// In these tables `$` stands for the secret.
for (const [name, template, secrets = ['tok_SECRET99', 'Secret99Secret99', '2004']] of [
  ["fish's command line", osc('133;C;cmdline_url=login%20$')],
  ["kitty's command line", osc('133;C;cmdline=login\\ $')],
  ['an option after an exit code', osc('133;D;1;err=$')],
  ['an option of a prompt mark', osc('133;A;aid=$')],
  ['a bare parameter of a prompt mark', osc('133;C;$')],
  ["VS Code's command line", osc('633;E;login $')],
  ["a colour's name", osc('4;1;$')],
  ["the background's name", osc('11;$')],
  ["an unknown key of kitty's colours", osc('21;foreground=#123;note=$')],
  ['a notification that starts like a progress report', osc('9;4;$ is your code')],
  ["an image's name", osc('1337;File=inline=1;name=$:AAAA')],
  ["kitty's error message", '\x1b_Gi=1;ENOENT:no file $\x1b\\'],
  ['text after a cancelled OSC', '\x1b]11;\x18\x1b]0;$\x07'],
  ['text after a cancelled image', '\x1bPq#0\x18$'],
  ['a file sent as an iTerm2 image', osc('1337;File=size=12:$'), ['Secret99Secret99']],
  ['a file sent as a kitty image', '\x1b_Ga=T;$\x1b\\', ['Secret99Secret99']],
]) {
  test(`a secret is blanked in ${name}`, () => {
    for (const secret of secrets) {
      const { output } = conceal([template.replace('$', secret)], { secret, cols: 20 });
      expect(output).toBe(template.replace('$', '•'.repeat(secret.length)));
    }
  });
}

for (const [name, template, encoded] of [
  ["fish's command line", osc('133;C;cmdline_url=$'), 'login%20p%40ss%20w%C3%B6rd'],
  ["kitty's command line", osc('133;C;cmdline=$'), 'login\\ p@ss\\ wörd'],
  ['a link', osc('8;;$'), 'http://a/?key=p%40ss%20w%C3%B6rd'],
  ['the clipboard', osc('52;c;$'), Buffer.from('p@ss wörd').toString('base64')],
  ['a user variable', osc('1337;SetUserVar=PROG=$'), Buffer.from('login p@ss wörd').toString('base64')],
  ["a file's name", osc('1337;File=size=3;name=$:AAAA'), Buffer.from('p@ss wörd.txt').toString('base64')],
]) {
  test(`an encoded secret is blanked in ${name}`, () => {
    const { output } = conceal([template.replace('$', encoded)], { secret: 'p@ss wörd' });
    expect(output).toBe(template.replace('$', '•'.repeat(encoded.length)));
  });
}

for (const [secret, output] of [
  ['133', osc('133;D;133')],
  ['100', osc('9;4;1;100')],
  ['1234', osc('4;1;rgb:1234/1234/1234;2;#123456')],
  ['1234', osc('21;cursor=#123456;7=rgb:1234/0/0')],
  ['1234', osc('1337;File=name=YQ==;size=1234:AA1234AA')],
  ['1234', osc('1337;FilePart=AA1234AA')],
  ['1234', '\x1b_Ga=T,s=1234;AA1234AA\x1b\\'],
  ['1234', osc('133;C;cmdline_url=%ff%')],
]) {
  test(`the secret ${secret} is left alone in ${JSON.stringify(output)}`, () => {
    expect(conceal([output], { secret }).output).toBe(output);
  });
}
