// Reads the declarations that `tsc` printed, and follows names through their imports.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dist } from './paths.js';

/** From the first column, to the next line that starts there with something new. */
const DECLARATION =
  /^(?:\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?(export )?(?:declare )?(class|interface|type|function|const) (\w+).*(?:\n[ }\])].*)*/gm;
const LINK = /^(import|export) (?:type )?(?:\{([^}]*)\}|\*) from '([^']+)';/gm;
const INTERNAL_MEMBER = /\n {4}(?:\/\*\* @internal \*\/\n.*(?:\n {4}[ }\])].*)*|#private;|private constructor\(\);)/g;

const modules = new Map();

function read(file) {
  if (modules.has(file)) return modules.get(file);
  const text = readFileSync(file, 'utf8');
  const own = [...text.matchAll(DECLARATION)].map(([whole, exported, kind, name]) => ({
    file,
    name,
    kind,
    exported: Boolean(exported),
    text: whole.replace(INTERNAL_MEMBER, ''),
  }));
  const links = [...text.matchAll(LINK)].map(([whole, verb, list, from]) => ({
    verb,
    from,
    target: from.startsWith('#')
      ? dist(from.includes('/') ? `${from.slice(1)}.d.ts` : `${from.slice(1)}/index.d.ts`)
      : from.startsWith('.') && join(dirname(file), from.replace(/\.js$/, '.d.ts')),
    names: list?.match(/\w[\w ]*/g).map((entry) => {
      const [, type, name, alias = name] = /(type )?(\w+)(?: as (\w+))?/.exec(entry);
      return { name, alias, typeOnly: Boolean(type) || whole.startsWith(`${verb} type`) };
    }),
  }));
  modules.set(file, { own, links });
  return { own, links };
}

/** The declaration that a name means in a file. One from another package has only `name` and `from`. */
export function lookUp(file, name, verb = 'import') {
  const { own, links } = read(file);
  const local = own.find((declaration) => declaration.name === name && (declaration.exported || verb === 'import'));
  if (local) return local;
  for (const { target, from, names } of links.filter((link) => link.verb === verb)) {
    if (names && !names.some(({ alias }) => alias === name)) continue;
    const found = target ? lookUp(target, name, 'export') : { name, from };
    if (found) return found;
  }
}

/** What an entry exports itself, and the entries whose exports it passes on. */
export function exportsOf(entry) {
  const file = dist('entries', `${entry}.d.ts`);
  const { own, links } = read(file);
  const passed = links.filter(({ verb }) => verb === 'export');
  const named = passed.flatMap(({ names = [], target }) =>
    names.map((link) => ({ ...link, declaration: lookUp(target, link.name, 'export') })),
  );
  const local = own.map((declaration) => ({ name: declaration.name, alias: declaration.name, declaration }));
  return {
    names: [...local, ...named].sort((a, b) => a.name.localeCompare(b.name, 'en')),
    entries: passed.filter(({ names }) => !names).map(({ from }) => from),
  };
}

/** Users cannot construct or extend a class that is exported as a type, so to them it is an interface. */
export function publicText({ text, kind }, isValue) {
  const exported = text.replace(/^(?:export )?(declare )?(?=class|interface|type|function|const)/m, 'export $1');
  if (kind !== 'class' || isValue) return exported;
  return exported.replace(/^export declare class .*/m, (heading) =>
    heading
      .replace('declare class', 'interface')
      .replace(' implements', heading.includes(' extends ') ? ',' : ' extends'),
  );
}
