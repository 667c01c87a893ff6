const sgr = (code, text) => `\x1b[${code}m${text}\x1b[0m`;
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const glyphs = (from, to) => String.fromCodePoint(...range(from, to));
const words = (styles) =>
  Object.entries(styles)
    .map(([name, code]) => sgr(code, name))
    .join(' ');
const separators = range(0, 7).map((index) => sgr(34, `█${glyphs(0xe0b0 + 2 * index, 0xe0b1 + 2 * index)}`));

/** Output that shows everything the renderer can draw, on a screen of 80 columns by 26 rows. */
export const SPECIMEN = [
  words({
    regular: 0,
    bold: 1,
    italic: 3,
    'bold-italic': '1;3',
    dim: 2,
    inverse: 7,
    hidden: 8,
    strike: 9,
    overline: 53,
  }),
  words({ single: '4:1', double: '4:2', curly: '4:3', dotted: '4:4', dashed: '4:5', coloured: '4:3;58;5;9' }) +
    '  no ligatures: -> => != <= ===',
  '',
  [...range(30, 37), ...range(90, 97)].map((code) => sgr(code, ' text')).join(''),
  [...range(40, 47), ...range(100, 107)].map((code) => sgr(code, '     ')).join(''),
  ...range(0, 2).map((row) =>
    range(0, 79)
      .map((col) => sgr(`48;5;${16 + row * 80 + col}`, ' '))
      .join(''),
  ),
  range(0, 79)
    .map((col) => sgr(`48;2;${255 - col * 3};${col * 3};160`, ' '))
    .join(''),
  '',
  '┌──┬──┐ ┏━━┳━━┓ ╔══╦══╗ ╭──┬──╮ ╒══╤══╕ ╓──╥──╖ ┌╌╌┬┄┄┐ ╲ ╱  ▗▄▄▄▖ ▁▂▃▄▅▆▇█ ⣀⣤⣶⣿',
  '├──┼──┤ ┣━━╋━━┫ ╠══╬══╣ ├──┼──┤ ╞══╪══╡ ╟──╫──╢ ┝━━┿━━┥  ╳   ▐░▒▓▌ ▏▎▍▌▋▊▉█ ⣿⠿⠛⠉',
  '└──┴──┘ ┗━━┻━━┛ ╚══╩══╝ ╰──┴──╯ ╘══╧══╛ ╙──╨──╜ └┈┈┴╍╍┘ ╱ ╲  ▝▀▀▀▘ ▙▟▛▜▚▞▔▕ ⠋⠙⠹⠸',
  '',
  glyphs(0x2500, 0x253f),
  '',
  glyphs(0x2540, 0x257f),
  '',
  `${sgr('30;44', ' ~/app ')}${sgr('34;42', '\ue0b0')}${sgr('30;42', ' \ue0a0 main \ue0b1 ok ')}${sgr(32, '\ue0b4')}  ${separators.join(' ')}`,
  '',
  'Latin: Zażółć gęślą, Tiếng Việt  Greek: Καλημέρα  Cyrillic: Привет, мир',
  `CJK: 日本語のテキスト 中文 한국어  ${sgr(1, '太字')} ${sgr(3, '斜体')}  Combining: e\u0301 n\u0303 a\u0308 o\u0323\u0302`,
  'Emoji: 😀 ✅ ❤️ 👍🏽 🫠 🇩🇪 👨‍👩‍👧 🚀 1️⃣  Symbols: ✔ ✖ ⚠ ℹ ★ ◐ ❯ ⏱ ☰ → ∑ ≠',
  'Not in any font: \ue123 \ue124 \u{10ffe} \u{2a6d6}',
  '',
  `Cursor: ${sgr(32, 'block')}\x1b[5D`,
].join('\n');
