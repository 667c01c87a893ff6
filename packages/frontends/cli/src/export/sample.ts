import { decodeInput } from '#driver';
import { Emulator } from '#emulator';
import type { Recording } from '#recording';
import type { AnimationFrame } from '#renderer';
import { Row, type Screen, sameColorsAndImages, sameGrid } from '#screen';
import { type KeyLabel, keyBar, titleBar, withGesture } from './bars.js';

/**
 * The time between samples, in milliseconds. Browsers slow down frames shorter than 20 ms, and a GIF counts time in
 * hundredths of a second.
 */
const TICK = 40;
/** How long the last frame stays before the animation loops, in milliseconds. */
const LAST_FRAME_DURATION = 1500;
const MAX_FRAMES = 10_000;
/**
 * The least delay before a letter or a key is shown, in milliseconds. A test types faster than a viewer could follow.
 */
const PACE = { letter: 80, key: 600 };

export interface SampleOptions {
  readonly speed: number;
  /** The longest pause to keep, in milliseconds. Longer ones are shortened to this. */
  readonly maxIdle: number;
  /** True to take only the last screen. */
  readonly still: boolean;
  /** True to show the pressed keys in a bar under the screen. */
  readonly keys: boolean;
  /** If set, a title bar is drawn above the screen. With no `title`, the bar shows the title that the program set. */
  readonly window: { readonly title: string | undefined } | undefined;
}

interface ScreenSample {
  readonly screen: Screen;
  readonly labels: readonly KeyLabel[];
  readonly tick: number;
}

function takeSamples(recording: Recording, { speed, maxIdle, still, keys, window }: SampleOptions): ScreenSample[] {
  const emulator = Emulator.replaying(recording, 0);
  const samples: ScreenSample[] = [];
  let labels: readonly KeyLabel[] = [];
  let tick = 0;
  let clock = 0;
  let previous = 0;
  let lastInput = 0;
  const take = (): void => {
    const screen = emulator.screen();
    const last = samples.at(-1);
    const isSame =
      last && sameGrid(last.screen, screen) && sameColorsAndImages(last.screen, screen) && last.labels === labels;
    if (!isSame || (window && last.screen.title !== screen.title)) samples.push({ screen, labels, tick });
    if (samples.length > MAX_FRAMES)
      throw new Error(`The animation would have over ${MAX_FRAMES} frames. Shorten it with --at or --speed.`);
  };
  const advanceTo = (time: number): void => {
    clock = Math.max(clock, time);
    if (!still && Math.floor(clock / TICK) > tick && !emulator.modes.synchronizedOutput) take();
    tick = Math.floor(clock / TICK);
  };
  for (const event of recording.events) {
    if (!['output', 'resize', 'theme', ...(keys ? ['input'] : [])].includes(event.type)) continue;
    advanceTo(clock + Math.min((event.time - previous) / speed, maxIdle));
    previous = event.time;
    emulator.apply(event);
    for (const gesture of event.type === 'input' ? decodeInput(event.text) : []) {
      const next = withGesture(labels, gesture);
      if (next === labels) continue;
      const isLetter = gesture.type === 'text' && labels.at(-1)?.isTyped;
      advanceTo(lastInput + (isLetter ? PACE.letter : PACE.key) / speed);
      labels = next;
      lastInput = clock;
    }
  }
  take();
  return samples;
}

/** Returns a frame for each tick in which the screen changed. All frames are padded to the screen's largest size. */
export function sample(recording: Recording, sampling: SampleOptions): AnimationFrame[] {
  const { keys, window } = sampling;
  const samples = takeSamples(recording, sampling);
  const cols = Math.max(...samples.map(({ screen }) => screen.cols));
  const length = Math.max(...samples.map(({ screen }) => screen.rows));
  return samples.map(({ screen, labels, tick }, index) => ({
    grid: { ...screen, cols, lines: Array.from({ length }, (_, row) => screen.lines[row] ?? Row.BLANK) },
    duration: index + 1 < samples.length ? ((samples[index + 1]?.tick ?? tick) - tick) * TICK : LAST_FRAME_DURATION,
    above: window && titleBar(window.title ?? screen.title, cols),
    below: keys ? keyBar(labels, cols) : undefined,
  }));
}
