import { readFileSync, statSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import type { OutputName, Wiring } from '#platform';

/** Collects the output of a redirected stream, up to a size limit. */
export class Capture {
  readonly decoder = new StringDecoder();
  readonly name: OutputName;
  readonly file: string | undefined;
  readonly #limit: number;
  #chunks: Buffer[] = [];
  #size = 0;

  constructor(name: OutputName, wiring: Wiring, limit: number) {
    this.name = name;
    this.file = typeof wiring === 'object' ? wiring.file : undefined;
    this.#limit = limit;
  }

  /** Stores a copy of the bytes, since the caller reuses its buffer. */
  add(bytes: Buffer): void {
    if (this.#size < this.#limit) this.#chunks.push(Buffer.from(bytes.subarray(0, this.#limit - this.#size)));
    this.#size += bytes.length;
  }

  get size(): number {
    return this.file ? (statSync(this.file, { throwIfNoEntry: false })?.size ?? 0) : this.#size;
  }

  /** True if the stream went to a device such as `/dev/null`, and so cannot be read back. */
  get isDiscarded(): boolean {
    return this.file !== undefined && statSync(this.file, { throwIfNoEntry: false })?.isFile() === false;
  }

  get overflowed(): boolean {
    return this.size > this.#limit;
  }

  /** Returns the collected bytes, or the file's content if the stream went to a file. */
  bytes(): Buffer {
    if (this.file)
      return statSync(this.file, { throwIfNoEntry: false })?.isFile() ? readFileSync(this.file) : Buffer.of();
    if (this.#chunks.length !== 1) this.#chunks = [Buffer.concat(this.#chunks)];
    return this.#chunks[0] as Buffer;
  }
}
