/** Keeps the values of the last `span` milliseconds, to tell whether something is still changing. */
export class RecentValues<Value> {
  readonly #span: number;
  readonly #seen: { readonly value: Value | undefined; readonly time: number }[] = [];

  constructor(span: number) {
    this.#span = span;
  }

  add(value: Value | undefined): void {
    const time = performance.now();
    this.#seen.push({ value, time });
    while ((this.#seen[1]?.time ?? time) < time - this.#span) this.#seen.shift();
  }

  /** Returns the value as it was `span` milliseconds before the latest one, or the first value if none is that old. */
  earlier(): Value | undefined {
    return this.#seen[0]?.value;
  }
}
