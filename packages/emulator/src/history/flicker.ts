import type { Row } from '#screen';

/** A row that was erased and drawn again unchanged, or with `row: null` a wipe of the scrollback. */
export interface Flicker {
  readonly time: number;
  readonly event: number;
  readonly row: number | null;
  readonly text: string;
  readonly cause: string;
}

/** Remembers erased rows until the redraw is over, to see which came back the same. */
export class FlickerLog {
  readonly found: Flicker[] = [];
  readonly #erased = new Map<number, { readonly old: Row; readonly flicker: Flicker }>();

  wiped(flicker: Flicker): void {
    this.found.push(flicker);
  }

  erased(line: number, old: Row, flicker: Flicker): void {
    if (!this.#erased.has(line)) this.#erased.set(line, { old, flicker });
  }

  endRedraw(lineAt: (line: number) => Row): void {
    if (this.#erased.size === 0) return;
    this.found.push(...this.#returned(lineAt));
    this.#erased.clear();
  }

  all(lineAt: (line: number) => Row): Flicker[] {
    return [...this.found, ...this.#returned(lineAt)];
  }

  #returned(lineAt: (line: number) => Row): Flicker[] {
    const returned: Flicker[] = [];
    for (const [line, { old, flicker }] of this.#erased) if (old.looksLike(lineAt(line))) returned.push(flicker);
    return returned;
  }
}
