import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { parseArgs } from 'node:util';
import {
  type AnimationFrame,
  checkPictureFile,
  drawFrame,
  encodeApng,
  encodeGif,
  encodePng,
  encodeSvg,
  RENDER_LIMITS,
  type RenderSettings,
  resolveRenderSettings,
} from '#renderer';
import { checkNumber, checkOneOf } from '#values';
import { FLAG, numeric, VALUE } from '../flags.js';
import { readCast } from './read-cast.js';
import { sample } from './sample.js';

const NUMBERS = { at: VALUE, speed: VALUE, 'max-idle': VALUE, 'font-size': VALUE, scale: VALUE };
const OPTIONS = { ...NUMBERS, theme: VALUE, title: VALUE, window: FLAG, keys: FLAG, still: FLAG };

const ENCODERS = {
  '.png': ([frame]: AnimationFrame[], look: RenderSettings) => encodePng(drawFrame(frame as AnimationFrame, look)),
  '.apng': encodeApng,
  '.gif': encodeGif,
  '.svg': encodeSvg,
};

export function exportRecording(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [input, output, extra] = positionals;
  if (!input || !output || extra)
    throw new Error('export takes a recording and a picture, as in: stagelight export demo.cast demo.gif');
  const format = checkOneOf(`The ending of ${output}`, extname(output).toLowerCase(), [
    '.png',
    '.apng',
    '.gif',
    '.svg',
  ]);
  checkPictureFile(output);
  const number = (name: keyof typeof NUMBERS, least: number, most: number): number | undefined => {
    const text = values[name];
    return text === undefined ? undefined : checkNumber(`--${name}`, numeric(text), least, most);
  };
  const end = (number('at', 0, 1e9) ?? Infinity) * 1000;
  const { header, events } = readCast(input);
  const recording = { header, events: events.filter(({ time }) => time <= end) };
  const theme = values.theme === undefined ? header.theme : checkOneOf('--theme', values.theme, ['dark', 'light']);
  const look = resolveRenderSettings({
    theme,
    fontSize: number('font-size', ...RENDER_LIMITS.fontSize),
    scale: number('scale', ...RENDER_LIMITS.scale),
  });
  const speed = number('speed', 0.01, 1000) ?? 1;
  const maxIdle = number('max-idle', 0.05, 60) ?? 2;
  const { title, keys = false } = values;
  const window = values.window || title !== undefined ? { title } : undefined;
  const still = format === '.png' || Boolean(values.still);
  const picture = ENCODERS[format](sample(recording, { speed, maxIdle: maxIdle * 1000, still, keys, window }), look);
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, picture);
  console.log(`Wrote ${output}`);
}
