const MAX_CHARACTERS = 16_000_000;
const OVERHEAD = 64;

/**
 * Gives each hyperlink target an id. The oldest targets are dropped at a size limit, in case a program prints links
 * without end.
 */
export class LinkTable {
  readonly #ids = new Map<string, number>();
  readonly #targets = new Map<number, string>();
  #oldest = 1;
  #next = 1;
  #size = 0;

  add(target: string): number {
    const known = this.#ids.get(target);
    if (known) return known;
    this.#size += target.length + OVERHEAD;
    while (this.#size > MAX_CHARACTERS && this.#oldest < this.#next) {
      const forgotten = this.#targets.get(this.#oldest) ?? '';
      this.#targets.delete(this.#oldest++);
      this.#ids.delete(forgotten);
      this.#size -= forgotten.length + OVERHEAD;
    }
    this.#ids.set(target, this.#next);
    this.#targets.set(this.#next, target);
    return this.#next++;
  }

  get(id: number): string | null {
    return this.#targets.get(id) ?? null;
  }
}
