import { TextPattern, type TextRange } from '#screen';
import { lastIndexWhere } from '../bisect.js';
import type { History } from '../history.js';
import type { Checkpoint } from '../store/replay.js';
import { Scanner } from './scanner.js';
import { Search, type Shortcuts } from './search.js';

/** In bytes of the journal. A search replays about this much before it comes to its text. */
const STRETCH = 1024;
/** A search with less than this before it is quick anyway, in bytes of the journal. */
const SHORT_WAY = 4 * STRETCH;
/** The index costs about as much as a search, so a test with this many long searches does without it. */
const FEW_SEARCHES = 2;
/** Most questions are about the latest step. An earlier stretch is reached from the history's own checkpoints. */
const KEPT_CHECKPOINTS = 8;
/** Past this many characters the index stops growing, and searches replay the rest in full. */
const MAX_TEXT = 32_000_000;

/** A part of the history, which ends where a search can resume. */
interface Stretch {
  /** Every line that was drawn in it. */
  readonly text: string;
  /** The event that ends it, and the journal's position there. */
  readonly event: number;
  readonly position: number;
  checkpoint: Checkpoint | undefined;
}

/** Matches nothing, and keeps each line that it is asked about. */
class LineCollector extends TextPattern {
  readonly lines = new Set<string>();
  size = 0;

  constructor() {
    super(/(?:)/);
  }

  override find(lines: readonly string[]): TextRange[] {
    for (const line of lines) if (this.lines.size < this.lines.add(line).size) this.size += line.length;
    return [];
  }
}

/** Keeps the text of each stretch of a history, so that a search for new text can skip the stretches that lack it. */
class LineIndex extends Search {
  readonly #collector = new LineCollector();
  readonly #stretches: Stretch[] = [];

  constructor(history: History) {
    super(history, -1, undefined);
    this.scanners = [new Scanner(history, this.replay, this.#collector)];
  }

  skip(position: number, needles: readonly RegExp[]): ReturnType<Shortcuts['skip']> {
    const isFull = (): boolean => this.#collector.size > MAX_TEXT;
    if (!isFull()) this.walk(isFull);
    const stretches = this.#stretches;
    const first = lastIndexWhere(stretches, (stretch) => stretch.position <= position) + 1;
    let next = first;
    while (next < stretches.length && !needles.some((needle) => needle.test(stretches[next]?.text ?? ''))) next++;
    const last = next > first ? stretches[next - 1] : undefined;
    return {
      to: last && (last.checkpoint ?? this.history.replayFrom(last.event).save()),
      askAgainAt: stretches[next]?.position ?? this.history.size + SHORT_WAY,
    };
  }

  protected found(): void {}

  protected override atRestingPoint(): void {
    const { replay } = this;
    const stretches = this.#stretches;
    if (replay.position - (stretches.at(-1)?.position ?? 0) < STRETCH) return;
    this.observePresent();
    const { lines } = this.#collector;
    const { position, at } = replay;
    stretches.push({ text: [...lines].join('\n'), event: at.event, position, checkpoint: replay.save() });
    lines.clear();
    const old = stretches.at(-1 - KEPT_CHECKPOINTS);
    if (old) old.checkpoint = undefined;
  }
}

const indexes = new WeakMap<History, { longSearches: number; index?: LineIndex }>();

/** Returns the shortcuts for one new search, which starts at a position of the journal. */
export function shortcutsFrom(history: History, position: number): Shortcuts | undefined {
  if (history.size - position < SHORT_WAY) return undefined;
  const shared = indexes.get(history) ?? { longSearches: 0 };
  indexes.set(history, shared);
  if (++shared.longSearches > FEW_SEARCHES) shared.index ??= new LineIndex(history);
  return shared.index;
}
