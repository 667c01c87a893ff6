// The published types: the public names and what they mention, and nothing else of the packages.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { exportsOf, lookUp, publicText } from './declarations.js';
import { dist } from './paths.js';

/** Each has the names that no earlier one needs, so that no entry needs the types of a runner that it does not use. */
const ENTRIES = ['driver', 'renderer', 'shared', 'reporter', 'index', 'vitest', 'vitest-reporter'];

const wordsOf = (text) => new Set(text.replace(/\/\*\*[\s\S]*?\*\/|'[^']*'|\w+\??[:(]/g, '').match(/\w+/g));

export function buildTypes() {
  rmSync(dist('types'), { recursive: true, force: true });
  mkdirSync(dist('types', 'declared'), { recursive: true });
  const homes = new Map();
  for (const entry of ENTRIES) {
    const { names, entries } = exportsOf(entry);
    const values = new Set(names.flatMap(({ declaration, typeOnly }) => (typeOnly ? [] : [declaration])));
    const needed = new Set(names.map(({ declaration }) => declaration));
    const imports = new Set();
    const texts = [];
    for (const declaration of needed) {
      const from = declaration.from ?? (homes.has(declaration) && `./${homes.get(declaration)}.js`);
      if (from) {
        imports.add(`import type { ${declaration.name} } from '${from}';`);
        continue;
      }
      homes.set(declaration, entry);
      texts.push(publicText(declaration, values.has(declaration)));
      for (const word of wordsOf(declaration.text)) needed.add(lookUp(declaration.file, word) ?? declaration);
    }
    writeFileSync(dist('types', 'declared', `${entry}.d.ts`), `${[...imports, ...texts].join('\n')}\n`);
    const lines = names.map(({ name, alias, typeOnly, declaration }) => {
      const renamed = alias === name ? name : `${name} as ${alias}`;
      return `export ${typeOnly ? 'type ' : ''}{ ${renamed} } from './declared/${homes.get(declaration)}.js';\n`;
    });
    writeFileSync(
      dist('types', `${entry}.d.ts`),
      [...lines, ...entries.map((from) => `export * from '${from}';\n`)].join(''),
    );
  }
}
