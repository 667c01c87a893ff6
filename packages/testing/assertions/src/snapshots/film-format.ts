import { formatFilm, normalizeText } from '#screen';
import type { SnapshotFormat } from './format.js';
import { textFormat } from './text-format.js';

export interface Film {
  /** The masked text of each frame. */
  readonly frames: readonly string[];
  /** The same, where the first release took its frames. */
  firstReleaseFrames(): readonly string[];
}

const CORRECTED =
  'an earlier Stagelight lost frames of this very output, and the baseline is the film that it made: ' +
  'this is a corrected result, and not a change in the program';

function isWithin(some: readonly string[], all: readonly string[]): boolean {
  let at = 0;
  return some.every((frame) => {
    at = all.indexOf(frame, at);
    return at >= 0;
  });
}

/** A film of the first release still passes if it lost nothing, even where it took half of a redraw for a frame. */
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
          return baseline.matches(earlier) && isWithin(film.frames, earlier);
        },
        explain: (film) => ({
          ...baseline.explain(film.frames),
          changes: baseline.matches(film.firstReleaseFrames()) ? [CORRECTED] : [],
        }),
      };
    },
  };
}
