const PAGE = 64 * 1024;
/** Output takes about its own size here, but a repeat count can make 65,535 cells of eight bytes. */
export const MAX_JOURNAL = 1024 * 1024 * 1024;
/** Never a record's code, so the unused end of a page needs no mark. */
const NEXT_PAGE = 0;

/** Records of unsigned 32-bit numbers, seven bits to a byte. A position is a count of bytes. */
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
}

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

  /** The code of the next record, or undefined at the end. */
  code(): number | undefined {
    if (this.#page[this.#at] === NEXT_PAGE) {
      if (this.#index + 1 === this.#journal.pages.length) return undefined;
      this.position = (this.#index + 1) * PAGE;
    }
    return this.#page[this.#at++];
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
