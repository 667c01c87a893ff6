import { blankText, Secrets } from '#secrets';
import { formatValue } from '#values';
import { expression } from './expression.js';
import { findSecretParts, type PartKinds, type Secret } from './secret-parts.js';

/** A secret, which the spec reads from an environment variable. */
export interface Variable extends Secret {
  /** The environment variable's name. It starts with `TEST_`, so that it is not one that the program itself reads. */
  readonly environmentName: string;
}

function blankSecrets(text: string, values: readonly string[]): string {
  const secrets = new Secrets();
  for (const value of values) secrets.add(value);
  return secrets.blank(text);
}

/** The secrets of one spec. This class writes texts so that they refer to the secrets, and do not spell them. */
export class Variables {
  readonly all: Variable[] = [];

  /**
   * Gives a secret a variable, unless it has one. The words make up the name, as `new` and `password` make
   * `newPassword`. `shownBefore` returns all that the screen showed before the secret was typed.
   */
  add(value: string, words: readonly string[], shownBefore: () => string = () => ''): void {
    if (this.all.some((variable) => variable.value === value)) return;
    const stem = words
      .map((word, index) => (index ? word.replace(/./, (first) => first.toUpperCase()) : word))
      .join('');
    const earlier = this.all.filter(({ name }) => name.replace(/\d+$/, '') === stem).length;
    const number = earlier ? [String(earlier + 1)] : [];
    this.all.push({
      name: [stem, ...number].join(''),
      environmentName: ['TEST', ...words, ...number].join('_').toUpperCase(),
      value,
      // A program may have shown the secret itself before asking for it, which does not make its parts public.
      publicText: blankSecrets(shownBefore(), [value]).toLowerCase(),
    });
  }

  /** Returns the secrets, and the parts of them, that a text holds. */
  partsIn(text: string): string[] {
    return findSecretParts(text, this.all, 'substrings').map(({ from, to }) => text.slice(from, to));
  }

  /** True if a text holds a secret, or a part of one. */
  appearIn(text: string): boolean {
    return this.partsIn(text).length > 0;
  }

  /** Returns a text as an argument for `formatCall`. Any secret in it, or part of one, is taken from its variable. */
  argument(text: string | RegExp, kinds: PartKinds = 'substrings'): unknown {
    const parts = findSecretParts(text, this.all, kinds);
    if (parts.length === 0) return text;
    const isPattern = text instanceof RegExp;
    const source = isPattern ? text.source : text;
    const literal = (from = 0, to = source.length): string[] =>
      from < to ? [formatValue(source.slice(from, to))] : [];
    const sum = [
      ...parts.flatMap(({ from, code }, index) => [...literal(parts[index - 1]?.to, from), code]),
      ...literal(parts.at(-1)?.to),
    ].join(' + ');
    return expression(isPattern ? `new RegExp(${sum}${text.flags && `, '${text.flags}'`})` : sum);
  }

  /**
   * Returns a text with its secrets, and the parts of them, blanked. It is for a title, which cannot use a variable.
   */
  blank(text: string, kinds: PartKinds = 'substrings'): string {
    const values = this.all.map(({ value }) => value);
    const rest = blankSecrets(text, values);
    return findSecretParts(rest, this.all, kinds).reduceRight(
      (result, { from, to }) => result.slice(0, from) + blankText(rest.slice(from, to)) + result.slice(to),
      rest,
    );
  }
}
