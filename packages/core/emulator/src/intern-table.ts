/**
 * Interns values: each distinct key gets the next number, counted from zero, which is its value's index in `values`.
 */
export class InternTable<T> {
  readonly values: T[] = [];
  readonly #numbers = new Map<string, number>();

  add(key: string, value: T): number {
    let number = this.#numbers.get(key);
    if (number === undefined) {
      number = this.values.push(value) - 1;
      this.#numbers.set(key, number);
    }
    return number;
  }
}
