// Copies the fonts with their licences, and lists what each covers so that the renderer need not parse them.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { dist, installed, require } from './paths.js';
import { withoutTable } from './woff.js';

export const TEXT_STYLES = ['Regular', 'Bold', 'Italic', 'BoldItalic'];
// The NL cut has no ligatures.
export const textFont = (style) => `jetbrains-mono/fonts/webfonts/JetBrainsMonoNL-${style}.woff2`;

/** The colour font comes in parts, so that an emoji loads only its own. Flags, in the largest, are tried last. */
export const COLOR_PARTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0].map((part) => `noto-color-emoji-${part}-400-normal.woff`);

export const FONTS = {
  ...Object.fromEntries(
    COLOR_PARTS.map((file, index) => [`color${index}`, `@fontsource/noto-color-emoji/files/${file}`]),
  ),
  ...Object.fromEntries(TEXT_STYLES.map((style) => [`text${style}`, textFont(style)])),
  mono: 'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf',
  sans: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  symbols: '@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff2',
  emoji: '@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf',
  unifont: '@fontsource/unifontex/files/unifontex-latin-400-normal.woff2',
};
const LICENCES = {
  DejaVu: 'dejavu-fonts-ttf/LICENSE',
  NotoSansSymbols2: '@fontsource/noto-sans-symbols-2/LICENSE',
  NotoEmoji: '@expo-google-fonts/noto-emoji/LICENSE_FONT',
  NotoColorEmoji: '@fontsource/noto-color-emoji/LICENSE',
  UnifontEX: '@fontsource/unifontex/LICENSE',
};

/** Its package has only the packager's licence. The font names its own, the OFL, whose terms another package carries. */
export function textFontLicence() {
  const { copyright } = require('fontkit').create(readFileSync(installed(textFont('Regular'))));
  const other = readFileSync(installed(LICENCES.NotoEmoji), 'utf8');
  return `${copyright}\n\n${other.slice(other.indexOf('This Font Software is licensed'))}`;
}

function coverage(file) {
  const font = require('fontkit').create(readFileSync(file));
  // What a font keeps in the private use areas is not the icon that a program meant. Powerline's are agreed on.
  const meaningful = (code) =>
    !/[\p{Co}\p{Cc}]/u.test(String.fromCodePoint(code)) || (code >= 0xe0a0 && code <= 0xe0a2);
  const ranges = [];
  for (const code of font.characterSet
    .filter((code) => meaningful(code) && font.hasGlyphForCodePoint(code))
    .sort((a, b) => a - b)) {
    if (ranges.at(-1) >= code - 1) ranges[ranges.length - 1] = code;
    else ranges.push(code, code);
  }
  return ranges;
}

export function buildFonts() {
  mkdirSync(dist('fonts'), { recursive: true });
  const manifest = {};
  for (const [name, source] of Object.entries(FONTS)) {
    const font = readFileSync(installed(source));
    // The colour font has each picture twice, and the canvas reads only the other kind.
    writeFileSync(dist('fonts', basename(source)), name.startsWith('color') ? withoutTable(font, 'SVG ') : font);
    manifest[name] = { file: basename(source), ranges: coverage(installed(source)) };
  }
  for (const [name, source] of Object.entries(LICENCES))
    copyFileSync(installed(source), dist('fonts', `LICENSE-${name}.txt`));
  writeFileSync(dist('fonts', 'LICENSE-JetBrainsMono.txt'), textFontLicence());
  writeFileSync(dist('fonts', 'manifest.json'), JSON.stringify(manifest));
}
