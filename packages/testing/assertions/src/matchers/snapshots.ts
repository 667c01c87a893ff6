import { isUtf8 } from 'node:buffer';
import { failure, MaskSet, maskerOfText } from '#driver';
import { firstReleaseFramesOf, framesOf } from '#history';
import { RENDER_KEYS, resolveRenderSettings, withCursor } from '#renderer';
import {
  type Frame,
  fitMasks,
  formatStream,
  formatText,
  type Grid,
  invalidByte,
  joinLines,
  maskedGrid,
  normalizeStream,
  normalizeText,
  resolveQuery,
  visibleGrid,
  wholeScreen,
} from '#screen';
import { checkString } from '#values';
import type { Assertion } from '../assertion.js';
import type { Verdict } from '../host.js';
import { type SnapshotArguments, splitSnapshotArguments } from '../snapshots/arguments.js';
import { type BaselineLocation, fileBaselineLocation } from '../snapshots/baseline-location.js';
import { type Film, filmFormat } from '../snapshots/film-format.js';
import type { SnapshotFormat } from '../snapshots/format.js';
import { imageFormat } from '../snapshots/image-format.js';
import {
  type FramesSnapshotOptions,
  pickRenderOptions,
  type ScreenshotOptions,
  type SnapshotName,
  type TextSnapshotOptions,
} from '../snapshots/options.js';
import { ScreenSource } from '../snapshots/screen-source.js';
import { textFormat } from '../snapshots/text-format.js';
import { UpdateCycle } from '../snapshots/update-cycle.js';
import { unfinished } from './never.js';

type Body<Options> = (assertion: Assertion, place: BaselineLocation, options: Options) => Promise<Verdict>;

/**
 * Makes a snapshot matcher that takes a name, options or both. `placeOf` finds where the baseline is stored, from the
 * first argument unless that is the options. `keys` lists the options that are allowed besides `mask`.
 */
function snapshotMatcher<Options extends object>(
  placeOf: (
    assertion: Assertion,
    first: SnapshotName | undefined,
    startsWithOptions: boolean,
  ) => BaselineLocation | Promise<BaselineLocation>,
  keys: readonly string[],
  body: Body<Options>,
): (assertion: Assertion, ...args: SnapshotArguments<Options>) => Promise<Verdict> {
  return async (assertion, ...args) => {
    const firstKind = placeOf === inSpec ? 'text' : 'name';
    const { first, options, startsWithOptions } = splitSnapshotArguments(assertion.name, firstKind, args);
    assertion.checkOptions(options, 'mask', ...keys);
    if (assertion.host.snapshots().ignoresSnapshots) return assertion.conclude(true, () => ({}));
    const place = await placeOf(assertion, first, startsWithOptions);
    return body(assertion, place, options);
  };
}

const inTextFile = ({ host }: Assertion, name: SnapshotName | undefined): BaselineLocation =>
  fileBaselineLocation(host.snapshots(), name, '.txt');
const inPngFile = ({ host }: Assertion, name: SnapshotName | undefined): BaselineLocation =>
  fileBaselineLocation(host.snapshots(), name, '.png');

async function inSpec(
  { host }: Assertion,
  first: SnapshotName | undefined,
  startsWithOptions: boolean,
): Promise<BaselineLocation> {
  const location = host.location();
  if (!location) throw new Error('toMatchInlineTextSnapshot cannot tell where it was called. Call it from a spec.');
  const { InlineBaselineLocation } = await import('../snapshots/inline/inline-location.js');
  const text = first === undefined ? undefined : checkString('The text', first);
  return new InlineBaselineLocation(host.snapshots(), location, { text, startsWithOptions });
}

/**
 * Compares a snapshot of all that a program wrote. Unless `soFar` is set, it first waits for the output to end, since a
 * part of the output could match too early.
 */
async function matchWholeOutput<State>(
  assertion: Assertion,
  place: BaselineLocation,
  format: SnapshotFormat<State>,
  read: () => State,
  soFar = false,
  unfitted?: (state: State) => State,
): Promise<Verdict> {
  if (!soFar) await assertion.untilOutputEnds(() => false);
  if (!soFar && !assertion.outputHasEnded) return unfinished(assertion, assertion.programStatus);
  const whole = read();
  // The value was read once and cannot change, so a mismatch need not wait for the timeout.
  assertion.timeout = 1;
  const source = { current: () => whole, settled: async () => whole, settleTime: 0, ...(unfitted && { unfitted }) };
  return new UpdateCycle(assertion, place, format, source).run();
}

/** Decodes UTF-8, and keeps invalid bytes distinct from each other. An ordinary decoder would make them all U+FFFD. */
function decodeExactly(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString('latin1')
    .replace(/[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g, (found) => {
      const sequence = Buffer.from(found, 'latin1');
      return isUtf8(sequence) ? sequence.toString() : Array.from(sequence, invalidByte).join('');
    });
}

const TEXT_KEYS = ['settle', 'stable', 'styles', 'scrollback', 'soFar'];

export const toMatchTextSnapshot = snapshotMatcher(inTextFile, TEXT_KEYS, matchText);
export const toMatchInlineTextSnapshot = snapshotMatcher(inSpec, TEXT_KEYS, matchText);

function matchText(assertion: Assertion, place: BaselineLocation, options: TextSnapshotOptions): Promise<Verdict> {
  const { state, host } = assertion;
  if (assertion.stream) {
    if (options.stable && options.soFar)
      throw new TypeError('A stream cannot be both stable and judged soFar. Leave out soFar, to wait for its end.');
    const mask = maskerOfText(state.secrets, host, options.mask);
    const read = (): string => mask(decodeExactly(assertion.capture().bytes()));
    return matchWholeOutput(assertion, place, textFormat('text', formatStream, normalizeStream), read, options.soFar);
  }
  // The formatted text is blanked again, because styles include the targets of links, which masking cells does not
  // hide.
  const print = (grid: Grid): string => state.secrets.blank(formatText(grid, options.styles ?? false));
  const format = textFormat('text', print, normalizeText);
  return new UpdateCycle(assertion, place, format, new ScreenSource(assertion, options, format.identify)).run();
}

export const toHaveScreenshot = snapshotMatcher<ScreenshotOptions>(
  inPngFile,
  ['settle', 'stable', 'threshold', 'maxDiffPixels', ...RENDER_KEYS],
  (assertion, place, options) => {
    const { state, host } = assertion;
    const defaults = host.snapshotDefaults;
    const look = resolveRenderSettings(
      { theme: state.log.header.theme, ...pickRenderOptions(defaults), ...pickRenderOptions(options) },
      assertion.owner.projectFolder,
    );
    const format = imageFormat(look, options);
    const prepare = (grid: Grid): Grid => visibleGrid(withCursor(grid, options.cursor ?? defaults.cursor));
    return new UpdateCycle(
      assertion,
      place,
      format,
      new ScreenSource(assertion, options, format.identify, prepare),
    ).run();
  },
);

export const toMatchFramesSnapshot = snapshotMatcher<FramesSnapshotOptions>(
  inTextFile,
  ['cycle', 'soFar', 'since'],
  (assertion, place, options) => {
    const { state, host, query } = assertion;
    const start = state.history.startOf(options.since);
    const masks = new MaskSet(state, host, options.mask);
    const textsOf = (frames: readonly Frame[], fits: boolean): string[] =>
      frames.flatMap((frame) => {
        const areas = query ? resolveQuery(query, frame) : [wholeScreen(frame, true)];
        if (areas.length === 0) return [];
        const masked = masks.areas(frame);
        const grids = areas.map((area) => maskedGrid(frame, area, fits ? fitMasks(frame, area, masked) : masked));
        return [joinLines(grids.flatMap(({ lines }) => lines.map((line) => line.text)))];
      });
    const read = (fits = true): Film => {
      const history = state.history.replay();
      const frames = textsOf(framesOf(history, start.event, { only: 'complete' }), fits);
      if (frames.length === 0)
        throw failure(state, `${query?.description} matched nothing in any frame, so there is no film to compare.`);
      const { recording, replayed } = history;
      let earlier: string[] | undefined;
      const firstReleaseFrames = (): string[] => {
        earlier ??= textsOf(firstReleaseFramesOf(recording, start.event, replayed), fits);
        return earlier;
      };
      return { frames, firstReleaseFrames };
    };
    let unfitted: Film | undefined;
    const readUnfitted = (): Film => {
      unfitted ??= read(false);
      return unfitted;
    };
    return matchWholeOutput(assertion, place, filmFormat(options.cycle ?? false), read, options.soFar, readUnfitted);
  },
);
