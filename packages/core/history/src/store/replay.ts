import { NO_GLYPH } from '#emulator';
import type { Row, ScreenOutline } from '#screen';
import { CellGrid, type SavedGrid } from './cell-grid.js';
import { STRIDE } from './cell-row.js';
import { JournalReader } from './journal.js';
import { Flag, type JournalData, RecordType, type ScreenSettings, type Step } from './records.js';

/** The types of record at which a replay stops. `RecordType` describes them. */
export type Marker = 'step' | 'wrapScroll' | 'wrapDiscard' | 'frame' | 'eventEnd';

/** The state of a replay apart from the cells. */
interface ReplayState {
  /** The index of the event under way. At an `eventEnd` marker it is that of the event which has just ended. */
  event: number;
  /** The index of the event in which the cells last changed. */
  changedIn: number;
  /** The latest change to have begun. At a `step` marker it has not been applied yet. */
  step: Step;
  /** The latest change to have written a cell. */
  applied: Step;
  /** The `Flag` bits of the latest `frame` or `eventEnd` marker. The fields below come from that marker too. */
  flags: number;
  /** The cursor's position. */
  x: number;
  y: number;
  /** An index into `JournalData.settings`. */
  settingsIndex: number;
  /** How far into the event's text the marker was. */
  offset: number;
}

/** A saved state of a replay, from which another can continue without reading the journal before it. */
export interface Checkpoint {
  readonly position: number;
  readonly marker: Marker;
  readonly state: Readonly<ReplayState>;
  readonly grid: SavedGrid;
}

const NO_STEP: Step = { kind: 'replace', cause: '', destroys: false, hidden: false };

/** Reads the journal of cell changes forward from marker to marker, and rebuilds the screen as it was at each. */
export class Replay {
  readonly grid: CellGrid;
  marker: Marker = 'eventEnd';
  readonly at: ReplayState = {
    event: -1,
    changedIn: -1,
    step: NO_STEP,
    applied: NO_STEP,
    flags: 0,
    x: 0,
    y: 0,
    settingsIndex: 0,
    offset: 0,
  };
  readonly #store: JournalData;
  readonly #reader: JournalReader;

  constructor(store: JournalData) {
    this.#store = store;
    this.#reader = new JournalReader(store.journal);
    this.grid = new CellGrid(store.packer);
  }

  /** The byte position in the journal, just after the current marker. */
  get position(): number {
    return this.#reader.position;
  }

  has(flag: number): boolean {
    return (this.at.flags & flag) !== 0;
  }

  save(): Checkpoint {
    return { position: this.position, marker: this.marker, state: { ...this.at }, grid: this.grid.save() };
  }

  restore({ position, marker, state, grid }: Checkpoint): void {
    this.#reader.position = position;
    this.marker = marker;
    Object.assign(this.at, state);
    this.grid.restore(grid);
  }

  outline(): ScreenOutline {
    const { x, y, settingsIndex } = this.at;
    const { cursorVisible, cursorStyle, title, modes, colors, pictures } = this.#store.settings[
      settingsIndex
    ] as ScreenSettings;
    const { cols, rows } = this.grid;
    const cursor = {
      row: Math.min(y, rows.length - 1),
      col: Math.min(x, cols - 1),
      visible: cursorVisible,
      style: cursorStyle,
    };
    return { cols, rows: rows.length, cursor, title, modes, colors, pictures };
  }

  lines(): Row[] {
    return this.grid.rows.map((row) => row.toRow());
  }

  /** Applies the changes up to the next marker. Returns false at the end of the journal. */
  next(): boolean {
    const reader = this.#reader;
    const { at } = this;
    for (let code = reader.code(); code !== undefined; code = reader.code()) {
      if (this.marker === 'eventEnd') {
        this.marker = 'step';
        at.event++;
      }
      if (code >= RecordType.step) {
        this.#readMarker(code);
        return true;
      }
      at.applied = at.step;
      at.changedIn = at.event;
      this.#apply(code);
    }
    return false;
  }

  #readMarker(code: number): void {
    const reader = this.#reader;
    const { at } = this;
    if (code === RecordType.step) {
      this.marker = 'step';
      at.step = this.#store.steps[reader.get()] as Step;
    } else if (code === RecordType.sameStep) {
      this.marker = 'step';
    } else if (code === RecordType.wrapScroll || code === RecordType.wrapDiscard) {
      this.marker = code === RecordType.wrapScroll ? 'wrapScroll' : 'wrapDiscard';
    } else {
      this.marker = code === RecordType.frame ? 'frame' : 'eventEnd';
      at.flags = reader.get();
      at.x = reader.get();
      at.y = reader.get();
      const isDetailed = (at.flags & Flag.detailed) !== 0;
      if (isDetailed) at.settingsIndex = reader.get();
      at.offset = isDetailed ? reader.get() : 0;
    }
  }

  #apply(code: number): void {
    const reader = this.#reader;
    const { grid } = this;
    if (code === RecordType.printForeground) this.#applyPrint(false);
    else if (code === RecordType.print) this.#applyPrint(true);
    else if (code === RecordType.fill) this.#applyFill();
    else if (code === RecordType.wrapped) grid.setWrapped(reader.get(), reader.get() === 1);
    else if (code === RecordType.shift)
      grid.shift(reader.get(), reader.get(), reader.get(), reader.get(), reader.get() === 1);
    else if (code === RecordType.slide)
      grid.slide(reader.get(), reader.get(), reader.get(), reader.get(), reader.get() * (reader.get() === 1 ? 1 : -1));
    else if (code === RecordType.scroll) grid.scroll(reader.get(), reader.get(), reader.get(), reader.get());
    else grid.switchTo(reader.get() === 1, reader.get(), reader.get());
  }

  #applyPrint(hasAllStyle: boolean): void {
    const reader = this.#reader;
    const y = reader.get();
    const start = reader.get();
    const count = reader.get();
    const fg = reader.get();
    const bg = hasAllStyle ? reader.get() : 0;
    const extra = hasAllStyle ? reader.get() : 0;
    this.grid.print(y, start, reader.getMany(count, NO_GLYPH), count, fg, bg, extra);
  }

  #applyFill(): void {
    const reader = this.#reader;
    this.grid.fill(reader.get(), reader.get(), reader.get(), reader.getMany(STRIDE, 0));
  }
}
