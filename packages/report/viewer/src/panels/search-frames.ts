import { AllSightings, appearanceOf, findMoment, type Moment, type Sighting } from '#history';
import { TextPattern } from '#screen';
import type { Playback } from '../player/playback.js';

export const MAX_HITS = 200;

export interface Hit {
  readonly playback: Playback;
  readonly sighting: Sighting;
  /** The first screen that showed the text, or if it had scrolled away by then, the screen above which it lies. */
  readonly moment: Moment;
  /** The time at which the text appeared. */
  readonly time: number;
  readonly erasedAt: number | undefined;
}

/** Searches all that some terminals ever showed. Returns the number of hits, and the earliest ones in order of time. */
export function searchFrames(playbacks: readonly Playback[], text: string): { count: number; hits: Hit[] } {
  if (text.trim() === '') return { count: 0, hits: [] };
  const pattern = new TextPattern(text, { ignoreCase: true });
  let count = 0;
  const found = playbacks.flatMap((playback) => {
    const timeOf = (event: number): number => playback.recording.events[event]?.time ?? 0;
    const result = new AllSightings(playback.history, pattern, -1, MAX_HITS).result();
    count += result?.count ?? 0;
    return (result?.first ?? []).map((sighting) => {
      const { event, end } = sighting;
      return { playback, sighting, time: timeOf(event), erasedAt: end && timeOf(end.event) };
    });
  });
  const earliest = found.toSorted((a, b) => a.time - b.time).slice(0, MAX_HITS);
  return { count, hits: earliest.map((hit) => ({ ...hit, moment: momentOf(hit) })) };
}

function momentOf({ playback: { history }, sighting }: Pick<Hit, 'playback' | 'sighting'>): Moment {
  const frame = history.momentAt(sighting.position);
  // A frame is taken only when the next redraw begins, which can be long after the text appeared.
  const isLater = frame.event > sighting.event && frame.top <= sighting.firstLine;
  return isLater ? findMoment(history, appearanceOf(sighting)) : frame;
}
