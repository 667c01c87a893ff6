// Bundles the report's page into one file, so that it opens from disk with no network.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { TEXT_STYLES, textFont, textFontLicence } from './build-fonts.js';
import { dist, installed, root } from './paths.js';

const BUNDLED = ['preact/LICENSE', 'diff/LICENSE', 'get-east-asian-width/license'];
const XTERM_NOTICE =
  'xterm.js: Copyright (c) The xterm.js authors, SourceLair Private Company and Christopher Jeffrey. MIT licence.';

function fontFace(style) {
  const data = readFileSync(installed(textFont(style)), 'base64');
  const look = `font-weight:${style.includes('Bold') ? 700 : 400};font-style:${style.includes('Italic') ? 'italic' : 'normal'}`;
  return `@font-face{font-family:"Stagelight Mono";${look};src:url(data:font/woff2;base64,${data})}`;
}

export function buildViewer() {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, 'packages/viewer/src/main.tsx')],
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
    'font-src data:',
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
<style>${TEXT_STYLES.map(fontFace).join('')}${output('.css')}</style>
<body>
<script type="application/json" id="run">"RUN_DATA"</script>
<script>${script}</script>
<!-- This page includes:\n\n${notices.replace(/-{2,}/g, '-')}\n-->
`;
  mkdirSync(dist('viewer'), { recursive: true });
  writeFileSync(dist('viewer', 'index.html'), page);
}
