// Bundles the report's page into one file, so that it opens from disk with no network.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';
import { COLOR_PARTS, FONTS, TEXT_STYLES, textFont, textFontLicence } from './build-fonts.js';
import { dist, installed, root } from './paths.js';

const BUNDLED = ['preact/LICENSE', 'diff/LICENSE', 'fflate/LICENSE', 'get-east-asian-width/license'];
const XTERM_NOTICE =
  'xterm.js: Copyright (c) The xterm.js authors, SourceLair Private Company and Christopher Jeffrey. MIT licence.';

function fontFace(style) {
  const data = readFileSync(installed(textFont(style)), 'base64');
  const look = `font-weight:${style.includes('Bold') ? 700 : 400};font-style:${style.includes('Italic') ? 'italic' : 'normal'}`;
  return `@font-face{font-family:"Stagelight Mono";${look};src:url(data:font/woff2;base64,${data})}`;
}

const CJK = 'U+1100-11FF,U+2E80-9FFF,U+A960-A97F,U+AC00-D7FF,U+F900-FAFF,U+FE30-FE4F,U+FF00-FFEF';
/** These look better than Unifont, where the reader has one. */
const SYSTEM_CJK = ['Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei'];

/** Fonts that are too large for the page. The reporter copies each beside it, if the run has a character in its range. */
function optionalFaces() {
  const css = readFileSync(installed('@fontsource/noto-color-emoji/400.css'), 'utf8');
  const rangeOf = (file) => /unicode-range: ([^;]+)/.exec(css.slice(css.indexOf(file)))[1];
  const faces = [
    { family: 'Stagelight CJK', file: basename(FONTS.unifont), range: CJK, licence: 'UnifontEX', local: SYSTEM_CJK },
    // In the order of their makers' own style sheet, in which the last that has a character wins.
    ...COLOR_PARTS.toSorted((a, b) => css.indexOf(a) - css.indexOf(b)).map((file) => ({
      family: 'Stagelight Emoji',
      file,
      range: rangeOf(file),
      licence: 'NotoColorEmoji',
      local: [],
    })),
  ];
  writeFileSync(
    dist('viewer', 'fonts.json'),
    JSON.stringify(faces.map(({ file, range, licence }) => ({ file, range, licence }))),
  );
  const sources = ({ local, file }) => [...local.map((name) => `local("${name}")`), `url(data/${file})`].join(',');
  return faces
    .map((face) => `@font-face{font-family:"${face.family}";src:${sources(face)};unicode-range:${face.range}}`)
    .join('');
}

export function buildViewer() {
  mkdirSync(dist('viewer'), { recursive: true });
  const { outputFiles } = buildSync({
    entryPoints: [join(root, 'packages/report/viewer/src/main.tsx')],
    bundle: true,
    minify: true,
    write: false,
    outdir: dist('viewer'),
    target: 'es2023',
  });
  const output = (extension) => outputFiles.find((file) => file.path.endsWith(extension)).text;
  const script = output('.js');
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'self' file:`,
    "style-src 'unsafe-inline'",
    "img-src 'self' file: data:",
    "font-src 'self' file: data:",
    "base-uri 'none'",
  ];
  const notices = [
    XTERM_NOTICE,
    textFontLicence(),
    ...BUNDLED.map((file) => `${file}\n${readFileSync(installed(file), 'utf8')}`),
  ].join('\n\n');
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Stagelight">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<title>Stagelight report</title>
<link rel="icon" href="data:,">
<style>${TEXT_STYLES.map(fontFace).join('')}${optionalFaces()}${output('.css')}</style>
<body>
<script type="application/json" id="run">"RUN_DATA"</script>
<script>${script}</script>
<!-- This page includes:\n\n${notices.replace(/-{2,}/g, '-')}\n-->
`;
  writeFileSync(dist('viewer', 'index.html'), page);
}
