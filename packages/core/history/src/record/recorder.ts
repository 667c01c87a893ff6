import {
  type CellChange,
  type Cells,
  type Cue,
  type CursorMove,
  Emulator,
  InternTable,
  type Observer,
  type Printed,
} from '#emulator';
import type { Recording, TerminalEvent } from '#recording';
import { type ColorsAndImages, type Modes, picturesKey } from '#screen';
import { STRIDE } from '../store/cell-row.js';
import { Journal } from '../store/journal.js';
import { Flag, type JournalData, RecordType, type ScreenSettings, type Step } from '../store/records.js';
import { type Checkpoint, Replay } from '../store/replay.js';
import { CellWriter } from './cell-writer.js';
import type { FrameDetector, FrameDetectorClass } from './frame-detector.js';

const FRAME_KINDS = Flag.partial | Flag.complete;
/**
 * A checkpoint is a copy of the screen to seek from. The next one is taken once the journal has grown by this many
 * times the size of the last one, and by at least `MIN_CHECKPOINT_GAP` bytes.
 */
const CHECKPOINT_SPACING = 4;
const MIN_CHECKPOINT_GAP = 64 * 1024;
const UPDATE = { kind: 'update', cause: 'a synchronized update', destroys: false } as const;

/**
 * Runs events through an emulator of its own, and records what they did to the screen as a journal with checkpoints.
 */
export class JournalRecorder implements Observer {
  readonly store: JournalData;
  readonly checkpoints: Checkpoint[] = [];
  /** A replay that is kept at the end of the journal, so its grid is the current screen. */
  readonly replay: Replay;
  readonly #emulator: Emulator;
  readonly #cells: Cells;
  readonly #journal = new Journal();
  readonly #steps = new StepTable();
  readonly #settingsTable = new InternTable<ScreenSettings>();
  readonly #writer: CellWriter;
  readonly #detector: FrameDetector;
  readonly #trackOffsets: boolean;
  #offset = 0;
  /** The `Flag` bits for the kinds of frame that have not been taken since the screen last changed. */
  #framesNotTaken = 0;
  #settingsIndex = -1;
  #modes: Modes | undefined;
  #colorsAndImages: ColorsAndImages = {};
  #nextCheckpoint = 0;

  constructor(recording: Recording, trackOffsets: boolean, Detector: FrameDetectorClass) {
    this.#emulator = Emulator.replaying(recording);
    this.#cells = this.#emulator.cells;
    this.#trackOffsets = trackOffsets;
    this.store = {
      journal: this.#journal,
      steps: this.#steps.all,
      settings: this.#settingsTable.values,
      packer: this.#cells.packer,
    };
    this.replay = new Replay(this.store);
    this.#writer = new CellWriter(this.#journal, this.#cells, this.replay);
    this.#detector = new Detector(this.#cells, this.replay.grid);
    // The initial blank screen is recorded as event -1, so that the first real event is number 0.
    this.replay.at.event--;
    this.#writer.restart();
    this.#writeMarker(RecordType.eventEnd, 0);
    this.#emulator.observe(this);
  }

  add(event: TerminalEvent): void {
    this.#offset = 0;
    if (event.type === 'output' && this.#trackOffsets) {
      for (const piece of event.text.split(/(?=[\x1b\r\n\b])/)) {
        this.#emulator.write(piece);
        this.#offset += piece.length;
      }
    } else {
      this.#emulator.apply(event, event.type === 'resize' ? this.#writer.resizeTags() : undefined);
    }
    if (event.type === 'spawn') this.#detector.newProgram?.();
    if (event.type === 'exit') {
      this.#framesNotTaken = FRAME_KINDS;
      this.#endRedraw();
    }
    const { synchronized, isInTextRun } = this.#cells;
    this.#writeMarker(RecordType.eventEnd, (synchronized ? Flag.hidden : 0) | (isInTextRun ? Flag.open : 0));
  }

  before(change: CellChange): void {
    if (change.continues) {
      if (change.kind === 'scroll') this.#beforeWrapScroll(change);
      return;
    }
    if (!this.#cells.synchronized) this.#takeFrame(this.#detector.before(change));
    this.#writeStep(change);
  }

  after(change: CellChange, printed?: Printed): void {
    const { end } = this.#journal;
    this.#writer.record(change, printed);
    if (this.#journal.end > end) this.#framesNotTaken = FRAME_KINDS;
    if (change.kind !== 'print') return;
    this.#detector.afterPrint(printed?.start ?? change.start);
  }

  cue(cue: Cue): void {
    const { synchronized } = this.#cells;
    if (cue === 'showCursor' || cue === 'hideCursor') {
      this.#detector.cursorCue?.(cue === 'showCursor');
    } else if (cue === 'changeInput') {
      this.#detector.inputCue?.();
    } else if (cue === 'beginUpdate' && !synchronized) {
      this.#takeFrame(this.#detector.beforeUpdate());
      this.#writeStep(UPDATE);
    } else if (cue === 'endUpdate' && synchronized && this.#framesNotTaken & Flag.partial) {
      this.#endRedraw();
    }
  }

  moved(move: CursorMove, fromRow: number, fromCol: number): void {
    this.#detector.moved(move, fromRow, fromCol);
  }

  #beforeWrapScroll(change: CellChange): void {
    if (this.#cells.synchronized) return;
    this.#detector.beforeWrapScroll?.(change);
    this.#journal.begin(change.away && change.top === 0 ? RecordType.wrapScroll : RecordType.wrapDiscard, 0);
    this.replay.next();
  }

  #endRedraw(): void {
    this.#takeFrame(this.#detector.end());
  }

  #takeFrame(flags: number): void {
    const kinds = flags & this.#framesNotTaken;
    if (kinds === 0) return;
    this.#framesNotTaken &= ~(kinds | (kinds & Flag.complete ? Flag.partial : 0));
    this.#writeMarker(RecordType.frame, kinds | (flags & Flag.declared));
  }

  #writeStep(change: Omit<Step, 'hidden'>): void {
    const { kind, cause, destroys, hidden } = this.replay.at.step;
    const { synchronized } = this.#cells;
    const isSame =
      change.kind === kind && change.cause === cause && change.destroys === destroys && synchronized === hidden;
    if (isSame) this.#journal.begin(RecordType.sameStep, 0);
    else this.#journal.begin(RecordType.step, 1).put(this.#steps.numberOf(change, synchronized));
    this.replay.next();
  }

  /** Writes a `frame` or `eventEnd` record, and takes a checkpoint if one is due. */
  #writeMarker(code: number, flags: number): void {
    const { x, y } = this.#cells.position;
    const settingsIndex = this.#currentSettingsIndex();
    const isDetailed = settingsIndex !== this.replay.at.settingsIndex || this.#offset !== 0;
    this.#journal
      .begin(code, 5)
      .put(flags | (isDetailed ? Flag.detailed : 0))
      .put(x)
      .put(y);
    if (isDetailed) this.#journal.put(settingsIndex).put(this.#offset);
    this.replay.next();
    if (this.#journal.end < this.#nextCheckpoint) return;
    const { rows, covered = [], cols } = this.replay.grid;
    const cost = [...rows, ...covered].filter((row) => !row.isSaved).length * cols * STRIDE * 4;
    this.checkpoints.push(this.replay.save());
    this.#nextCheckpoint = this.#journal.end + Math.max(MIN_CHECKPOINT_GAP, CHECKPOINT_SPACING * cost);
  }

  /** Returns the index of the current `ScreenSettings` in the table, and adds them to it if they are new. */
  #currentSettingsIndex(): number {
    const { title, modes, colorsAndImages } = this.#emulator;
    const { cursorVisible, cursorStyle } = this.#cells;
    const last = this.#settingsTable.values[this.#settingsIndex];
    const same = last?.title === title && last.cursorVisible === cursorVisible && last.cursorStyle === cursorStyle;
    const sameColorsAndImages =
      colorsAndImages.colors === this.#colorsAndImages.colors &&
      colorsAndImages.pictures === this.#colorsAndImages.pictures;
    if (same && sameColorsAndImages && this.#modes === modes) return this.#settingsIndex;
    const settings = { cursorVisible, cursorStyle, title, modes, ...colorsAndImages };
    this.#colorsAndImages = colorsAndImages;
    this.#modes = modes;
    this.#settingsIndex = this.#settingsTable.add(
      JSON.stringify({ ...settings, pictures: picturesKey(colorsAndImages) }),
      settings,
    );
    return this.#settingsIndex;
  }
}

/** Gives each distinct `Step` an index. This runs for every change, so it avoids building a string as a key. */
class StepTable {
  readonly all: Step[] = [];
  readonly #byCause = new Map<string, number[]>();

  numberOf({ kind, cause, destroys }: Omit<Step, 'hidden'>, hidden: boolean): number {
    const numbers = this.#byCause.get(cause) ?? [];
    if (numbers.length === 0) this.#byCause.set(cause, numbers);
    // One cause can make changes of two kinds, such as an erasure and a wipe, or a scroll and a slide.
    const variant = (kind === 'scroll' ? 8 : kind === 'wipe' ? 4 : 0) + (hidden ? 2 : 0) + (destroys ? 1 : 0);
    numbers[variant] ??= this.all.push({ kind, cause, destroys, hidden }) - 1;
    return numbers[variant];
  }
}
