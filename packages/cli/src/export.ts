import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { parseArgs } from 'node:util';
import { Emulator } from '#emulator';
import { parseRecording, type Recording } from '#log';
import { type Cel, drawGrid, encodeApng, encodeGif, encodePng, LOOK_LIMITS, resolveLook } from '#renderer';
import { type Grid, Row, sameGrid, sameScenery } from '#screen';
import { checkNumber, checkOneOf } from '#values';
import { numeric } from './flags.js';

/** Browsers slow down frames shorter than 20 ms, and this is a whole number of a GIF's hundredths. */
const TICK = 40;
const LAST_FRAME = 1500;
const MAX_CELS = 10_000;

const VALUE = { type: 'string' } as const;
const OPTIONS = { at: VALUE, speed: VALUE, 'max-idle': VALUE, theme: VALUE, 'font-size': VALUE, scale: VALUE };

function readRecording(file: string): Recording {
  try {
    return parseRecording(readFileSync(file, 'utf8'));
  } catch (error) {
    throw new Error(`Cannot read the recording ${file}. ${(error as Error).message}`);
  }
}

/** The screen at each tick in which it changed, padded to the largest size that it ever had. */
function sample(recording: Recording, speed: number, maxIdle: number): Cel[] {
  const emulator = Emulator.replaying(recording, 0);
  const shots: { grid: Grid; tick: number }[] = [];
  let tick = 0;
  const shoot = (): void => {
    const grid = emulator.screen();
    const last = shots.at(-1);
    if (!last || !sameGrid(last.grid, grid) || !sameScenery(last.grid, grid)) shots.push({ grid, tick });
    if (shots.length > MAX_CELS)
      throw new Error(`The animation would have over ${MAX_CELS} frames. Shorten it with --at or --speed.`);
  };
  let previous: number | undefined;
  let clock = 0;
  for (const event of recording.events.filter(({ type }) => ['output', 'resize', 'theme'].includes(type))) {
    clock += Math.min((event.time - (previous ?? event.time)) / speed, maxIdle);
    previous = event.time;
    if (Math.floor(clock / TICK) > tick && !emulator.modes.synchronizedOutput) shoot();
    tick = Math.floor(clock / TICK);
    emulator.apply(event);
  }
  shoot();
  const cols = Math.max(...shots.map(({ grid }) => grid.cols));
  const length = Math.max(...shots.map(({ grid }) => grid.lines.length));
  return shots.map(({ grid, tick }, index) => ({
    grid: { ...grid, cols, lines: Array.from({ length }, (_, row) => grid.lines[row] ?? Row.BLANK) },
    duration: index + 1 < shots.length ? ((shots[index + 1]?.tick ?? tick) - tick) * TICK : LAST_FRAME,
  }));
}

function lastScreen(recording: Recording): Grid {
  const emulator = Emulator.replaying(recording, 0);
  for (const event of recording.events) emulator.apply(event);
  return emulator.screen();
}

export function exportRecording(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [input, output, extra] = positionals;
  if (!input || !output || extra)
    throw new Error('export takes a recording and a picture, as in: stagelight export demo.cast demo.gif');
  const format = checkOneOf(`The ending of ${output}`, extname(output).toLowerCase(), ['.png', '.apng', '.gif']);
  const number = (name: keyof typeof OPTIONS, least: number, most: number): number | undefined => {
    const text = values[name];
    return text === undefined ? undefined : checkNumber(`--${name}`, numeric(text), least, most);
  };
  const end = (number('at', 0, 1e9) ?? Infinity) * 1000;
  const { header, events } = readRecording(input);
  const recording = { header, events: events.filter(({ time }) => time <= end) };
  const theme = values.theme === undefined ? header.theme : checkOneOf('--theme', values.theme, ['dark', 'light']);
  const look = resolveLook({
    theme,
    fontSize: number('font-size', ...LOOK_LIMITS.fontSize),
    scale: number('scale', ...LOOK_LIMITS.scale),
  });
  const [speed = 1, maxIdle = 2] = [number('speed', 0.01, 1000), number('max-idle', 0.05, 60)];
  const picture =
    format === '.png'
      ? encodePng(drawGrid(lastScreen(recording), look))
      : (format === '.gif' ? encodeGif : encodeApng)(sample(recording, speed, maxIdle * 1000), look);
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, picture);
  console.log(`Wrote ${output}`);
}
