import type { History, ShouldStop } from './history.js';
import type { CellRow } from './store/cell-row.js';

/**
 * Returns up to `most` distinct lines that were drawn lately, the newest first, including those that have since been
 * erased. It reads only the last events after the spawn or mark `since`.
 */
export function recentLines(history: History, since: number, most: number, interrupt: ShouldStop): string[] {
  const { events } = history.recording;
  let from = history.replayed - 1;
  for (let characters = 0; from > since && characters < 200 * most; from--) {
    const event = events[from];
    if (event?.type === 'output') characters += event.text.length;
  }
  const replay = history.replayFrom(from);
  const { grid } = replay;
  const changed = new Set<CellRow>();
  const lines = new Set<string>();
  grid.watchers = [{ changed: (y) => changed.add(grid.row(y)) }];
  while (replay.next() && !interrupt()) {
    if (replay.marker !== 'frame' && changed.size < grid.rows.length * 2) continue;
    for (const { text } of changed) lines.add(text);
    changed.clear();
  }
  for (const { text } of changed) lines.add(text);
  return [...lines].reverse().slice(0, most);
}
