// Generates the output that the conformance run plays. In these lists, `^` stands for `ESC[`.
import fc from 'fast-check';

export const SIZE = { cols: 12, rows: 5 };

const words = (text) => text.trim().split(/\s+/);

const GROUPS = {
  text: ['a', 'bc', 'hello', '0123456789', 'wider than a row', ' '],
  wide: ['日', '本語', 'e\u0301', '\u0301', 'e\x1b[1m\u0301', 'é'],
  controls: ['\r', '\n', '\r\n', '\b', '\t', '\v', '\x1bD', '\x1bE', '\x1bM'],
  cursor: words(
    '^A ^2A ^9A ^B ^2B ^9B ^C ^3C ^20C ^D ^3D ^E ^2F ^G ^5G ^12G ^H ^2;3H ^5;12H ^9;20H ^3;11f ^d ^3d ^2e ^4` ^2a',
  ),
  margins: words('^2;4r ^1;3r ^3;5r ^r ^4;2r ^?6h ^?6l'),
  sides: [
    ...words(`^?69h^3;9s ^?69h^5;12s ^?69h^1;6s ^?69h^4;7s^2;4r^3;5H ^?69h^2;10s^5;8H ^?69l ^2'} ^'~`),
    '^ @',
    '^2 A',
  ],
  scrolling: words('^S ^2S ^T ^2T ^L ^2L ^M ^2M'),
  editing: words('^K ^1K ^2K ^J ^1J ^2J ^X ^3X ^P ^2P ^@ ^2@ ^4h ^4l ^?7l ^?7h x^3b'),
  saved: ['\x1b7', '\x1b8', ...words('^s ^u ^?1048h ^?1048l ^!p')],
  screens: words('^?1049h ^?1049l ^?1047h ^?1047l ^?47h ^?47l'),
  tabs: ['\x1bH', ...words('^g ^3g ^I ^2I ^Z ^2Z')],
  sets: ['\x1b(0', '\x1b(B', '\x1b)0', '\x0e', '\x0f'],
  styles: words(`^m ^1m ^2m ^3m ^4m ^5m ^7m ^9m ^22m ^23m ^24m ^25m ^27m ^28m ^29m ^31m ^44m ^92m ^103m ^39m ^49m
    ^38;5;200m ^48:5:17m ^38;2;1;2;3m ^38:2::4:5:6m ^48:2:7:8:9m ^38;5;9;1m ^;1m`),
};

const piece = (names) =>
  fc.oneof(...names.map((name) => fc.constantFrom(...GROUPS[name].map((text) => text.replaceAll('^', '\x1b[')))));

/** Generates streams that each draw on only a few groups, so that the sequences in those groups often interact. */
export const streams = fc
  .subarray(Object.keys(GROUPS).slice(1), { minLength: 1, maxLength: 4 })
  .chain((names) => fc.array(piece(['text', 'cursor', ...names]), { minLength: 1, maxLength: 24, size: 'max' }));
