// Gathers the declaration of each public name from the build. Run as a script, it rewrites docs/api.md.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dist, root } from './paths.js';

const ENTRIES = {
  driver: 'stagelight/driver',
  index: 'stagelight',
  renderer: 'stagelight/renderer',
  reporter: 'stagelight/reporter',
};
const COMMENT = String.raw`/\*\*(?:(?!\*/)[^])*\*/\n`;
/** As `tsc` prints them: from the first column, to the next line that starts there with something new. */
const DECLARATION = new RegExp(
  String.raw`^(?:${COMMENT})?export (?:declare )?(?:class|interface|type|function|const) (\w+).*(?:\n[ }\])].*)*`,
  'gm',
);
const HIDDEN = /\n +(?:\/\*\* @internal \*\/\n.*|#private;|private constructor\(\);)/g;

const declarationsIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(DECLARATION)].map(([text, name]) => [name, text]);

function declarationsOf(entry) {
  const file = dist('entries', `${entry}.d.ts`);
  const reexported = [...readFileSync(file, 'utf8').matchAll(/export (?:type )?\{([^}]*)\} from '#(\w+)'/g)].flatMap(
    ([, names, from]) => {
      const files = readdirSync(dist(from), { recursive: true }).filter((name) => name.endsWith('.d.ts'));
      const known = new Map(files.flatMap((name) => declarationsIn(dist(from, name))));
      return names.match(/\b(?!type\b|as\b|default\b)\w+/g).map((name) => [name, known.get(name)]);
    },
  );
  return [...declarationsIn(file), ...reexported].sort(([a], [b]) => a.localeCompare(b, 'en'));
}

export function apiReport() {
  const seen = new Set();
  const sections = Object.entries(ENTRIES).map(([entry, title]) => {
    const declarations = declarationsOf(entry).map(([name, text]) => {
      if (!text?.startsWith('/**')) throw new Error(`${name} is public, and has no doc comment.`);
      if (seen.has(name)) return `export type { ${name} } from 'stagelight/driver';`;
      seen.add(name);
      const shown = text.replace(HIDDEN, '');
      const [bare] = (/ class /.test(shown) && /(?<!\*\/)\n {4}[\w[].*/.exec(shown)) || [];
      if (bare) throw new Error(`This member of ${name} has no doc comment:${bare}`);
      return shown.replace('export declare ', 'export ');
    });
    const note = entry === 'index' ? 'Also exports all of `stagelight/driver`.\n\n' : '';
    return `## ${title}\n\n${note}\`\`\`typescript\n${declarations.join('\n\n')}\n\`\`\`\n`;
  });
  return [
    '# API\n\nWritten by `npm run api` from the build, so that any change to the public API shows in review.\n',
    ...sections,
  ].join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(join(root, 'docs/api.md'), apiReport());
