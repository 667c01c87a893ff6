import { escapeRegExp } from '#screen';
import { linesOfSecret, Secrets } from '#secrets';
import { formatValue } from '#values';
import { expression } from './expression.js';

/** A secret, as a spec gets it. */
export interface Variable {
  readonly name: string;
  /** In the environment. Its prefix keeps it from being one that the program reads itself. */
  readonly environmentName: string;
  readonly value: string;
}

export class Variables {
  readonly all: Variable[] = [];

  /** Gives a secret a variable, unless it has one. The words make up its name, as `new` and `password` do `newPassword`. */
  add(value: string, words: readonly string[]): void {
    if (this.all.some((variable) => variable.value === value)) return;
    const stem = words
      .map((word, index) => (index ? word.replace(/./, (first) => first.toUpperCase()) : word))
      .join('');
    const earlier = this.all.filter(({ name }) => name.replace(/\d+$/, '') === stem).length;
    const number = earlier ? [String(earlier + 1)] : [];
    const name = [stem, ...number].join('');
    this.all.push({ name, environmentName: ['TEST', ...words, ...number].join('_').toUpperCase(), value });
  }

  /** True if the text holds a secret, or a part of one. */
  appearIn(text: string): boolean {
    return this.argument(text) !== text;
  }

  /** Returns a text as an argument for `formatCall`. Any secret in it, or line of one, is taken from its variable. */
  argument(text: string | RegExp): unknown {
    const pieces = this.#pieces();
    if (pieces.size === 0) return text;
    const isPattern = text instanceof RegExp;
    // A pattern may spell a secret with or without escapes.
    for (const [piece, code] of isPattern ? [...pieces] : [])
      pieces.set(escapeRegExp(piece), `${code}.replace(/[^\\w\\s]/g, '\\\\$&')`);
    const longestFirst = [...pieces.keys()].sort((a, b) => b.length - a.length);
    const parts = (isPattern ? text.source : text).split(new RegExp(`(${longestFirst.map(escapeRegExp).join('|')})`));
    if (parts.length === 1) return text;
    const sum = parts
      .flatMap((part, index) => (index % 2 ? pieces.get(part) : part && formatValue(part)) || [])
      .join(' + ');
    return expression(isPattern ? `new RegExp(${sum}${text.flags && `, '${text.flags}'`})` : sum);
  }

  blank(text: string): string {
    const secrets = new Secrets();
    for (const { value } of this.all) secrets.add(value);
    return secrets.blank(text);
  }

  /** Maps each secret, and each of its lines that says something, to the code that gives it. */
  #pieces(): Map<string, string> {
    const pieces = new Map<string, string>();
    for (const { name, value } of this.all) {
      const lines = value.split('\n');
      for (const line of linesOfSecret(value).filter((each) => /[\p{L}\p{N}]/u.test(each))) {
        const index = lines.findIndex((each) => each.trim() === line.trim());
        const code = lines.length === 1 ? name : `${name}.split('\\n')[${index}]`;
        if (index >= 0) pieces.set(line.trim(), lines[index] === line.trim() ? code : `${code}.trim()`);
      }
      pieces.set(value, name);
    }
    return pieces;
  }
}
