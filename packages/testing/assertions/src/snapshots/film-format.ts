import { formatFilm, normalizeText } from '#screen';
import type { SnapshotFormat } from './format.js';
import { textFormat } from './text-format.js';

/** What `toMatchFramesSnapshot` compares: the complete frames that a program drew, in order. */
export interface Film {
  /** The masked text of each frame. */
  readonly frames: readonly string[];
  /**
   * Returns the masked text of the frames that the first release would have taken. This replays the whole recording, so
   * it is called only after `frames` has failed to match the baseline.
   */
  firstReleaseFrames(): readonly string[];
}

const CORRECTED =
  'an earlier Stagelight lost frames of this very output, and the baseline is the film that it made: ' +
  'this is a corrected result, and not a change in the program';

/** Returns whether all of `some` occur in `all`, in the same order. */
function isSubsequence(some: readonly string[], all: readonly string[]): boolean {
  let at = 0;
  return some.every((frame) => {
    at = all.indexOf(frame, at);
    return at >= 0;
  });
}

/**
 * Returns the snapshot format for films. A baseline that the first release wrote still passes if it has all of today's
 * frames, even if it also has frames from the middle of a redraw.
 */
export function filmFormat(cycle: boolean): SnapshotFormat<Film> {
  const text = textFormat('frames', (frames: readonly string[]) => formatFilm(frames, cycle), normalizeText);
  return {
    kind: text.kind,
    identify: ({ frames }) => text.identify(frames),
    encode: ({ frames }) => text.encode(frames),
    open(stored) {
      const baseline = text.open(stored);
      return {
        matches(film) {
          if (baseline.matches(film.frames)) return true;
          const earlier = film.firstReleaseFrames();
          return baseline.matches(earlier) && isSubsequence(film.frames, earlier);
        },
        explain: (film) => ({
          ...baseline.explain(film.frames),
          changes: baseline.matches(film.firstReleaseFrames()) ? [CORRECTED] : [],
        }),
      };
    },
  };
}
