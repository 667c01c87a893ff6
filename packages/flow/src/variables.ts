/** A secret, as a spec gets it. */
export interface Variable {
  readonly name: string;
  /** In the environment. Its prefix keeps it from being one that the program reads itself. */
  readonly environmentName: string;
  readonly value: string;
}

export class Variables {
  readonly all: Variable[] = [];

  nameFor(value: string, words: readonly string[]): string {
    const known = this.all.find((variable) => variable.value === value);
    if (known) return known.name;
    const stem = words
      .map((word, index) => (index ? word.replace(/./, (first) => first.toUpperCase()) : word))
      .join('');
    const earlier = this.all.filter(({ name }) => name.replace(/\d+$/, '') === stem).length;
    const number = earlier ? [String(earlier + 1)] : [];
    const name = [stem, ...number].join('');
    this.all.push({ name, environmentName: ['TEST', ...words, ...number].join('_').toUpperCase(), value });
    return name;
  }
}
