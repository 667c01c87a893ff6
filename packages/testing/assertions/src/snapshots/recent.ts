/** Remembers what a value was a while ago. */
export class Recent<Value> {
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

  /** What it was that long before the latest one. */
  earlier(): Value | undefined {
    return this.#seen[0]?.value;
  }
}
