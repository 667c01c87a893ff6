import { foldCycles } from '../cycles.js';
import { trimBlanks } from '../row.js';

/**
 * Formats the text of a frames snapshot. Frames are not numbered, so that an added frame is only one hunk in a diff.
 */
export function formatFilm(frames: readonly string[], cycle: boolean): string {
  const distinct = frames.filter((frame, index) => frame !== frames[index - 1]);
  const parts = cycle ? foldCycles(distinct) : distinct.map((frame) => ({ states: [frame], repeats: false }));
  const draw = (frame: string): string =>
    frame
      .split('\n')
      .map((line) => trimBlanks(`│ ${line}`))
      .join('\n');
  const body = parts.map(({ states, repeats }) => `├─${repeats ? ' repeats' : ''}\n${states.map(draw).join('\n├┄\n')}`);
  return `${['┌─ frames v1', ...body, '└─'].join('\n')}\n`;
}
