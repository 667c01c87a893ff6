import { LIMITS } from '#recording';

const PAGE = 64 * 1024;
/**
 * The journal's size limit, in bytes. Ordinary output takes about its own size in the journal, but eight bytes of a
 * repeat sequence can print 65,535 cells.
 */
export const MAX_JOURNAL = 1024 * 1024 * 1024;
/** No record has the code 0, so the zeros at the unused end of a page tell a reader to go on to the next page. */
const NEXT_PAGE = 0;

/**
 * An append-only list of all that happened to a screen's cells, compact enough to keep for a whole test.
 *
 * A record is a one-byte code (see records.ts) and some unsigned 32-bit numbers, stored seven bits to a byte. Records
 * never cross a page. A position is a byte offset from the start of the journal.
 */
export class Journal {
  readonly pages: Uint8Array[] = [new Uint8Array(PAGE)];
  #page = this.pages[0] as Uint8Array;
  #at = 0;

  get end(): number {
    return (this.pages.length - 1) * PAGE + this.#at;
  }

  /** Starts a record that will have at most this many numbers. */
  begin(code: number, numbers: number): this {
    if (this.#at + 5 * numbers + 2 > PAGE) {
      if (this.end >= MAX_JOURNAL) {
        throw new RangeError(
          `The history passed its limit of ${MAX_JOURNAL} bytes of changes. Have the program draw less.`,
        );
      }
      this.#page = new Uint8Array(PAGE);
      this.pages.push(this.#page);
      this.#at = 0;
    }
    this.#page[this.#at++] = code;
    return this;
  }

  put(number: number): this {
    let rest = number >>> 0;
    for (; rest > 127; rest >>>= 7) this.#page[this.#at++] = rest | 128;
    this.#page[this.#at++] = rest;
    return this;
  }

  /** Appends every `step`th word of a range. Each is XORed with `mask`, which makes the usual values small. */
  putMany(words: Uint32Array, from: number, to: number, step: number, mask: number): void {
    for (let at = from; at < to; at += step) this.put((words[at] as number) ^ mask);
  }
}

/** The buffer that `getMany` returns, shared so that reading allocates nothing. */
const many = new Uint32Array(LIMITS.cols[1]);

export class JournalReader {
  readonly #journal: Journal;
  #index = 0;
  #page: Uint8Array;
  #at = 0;

  constructor(journal: Journal) {
    this.#journal = journal;
    this.#page = journal.pages[0] as Uint8Array;
  }

  get position(): number {
    return this.#index * PAGE + this.#at;
  }

  set position(position: number) {
    this.#index = Math.floor(position / PAGE);
    this.#page = this.#journal.pages[this.#index] as Uint8Array;
    this.#at = position % PAGE;
  }

  /** Returns the code of the next record, or undefined at the end of the journal. */
  code(): number | undefined {
    if (this.#page[this.#at] === NEXT_PAGE) {
      if (this.#index + 1 === this.#journal.pages.length) return undefined;
      this.position = (this.#index + 1) * PAGE;
    }
    return this.#page[this.#at++];
  }

  /** Reads up to a row's worth of numbers, and XORs each with `mask`. The next call overwrites the returned array. */
  getMany(count: number, mask: number): Uint32Array {
    const page = this.#page;
    for (let index = 0; index < count; index++) {
      const byte = page[this.#at] as number;
      if (byte < 128) this.#at++;
      many[index] = (byte < 128 ? byte : this.get()) ^ mask;
    }
    return many;
  }

  get(): number {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.#page[this.#at++] as number;
      number |= (byte & 127) << shift;
      if (byte < 128) return number >>> 0;
    }
  }
}
