// Gathers the declaration of each public name from the build. Run as a script, it rewrites docs/api.md.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exportsOf, publicText } from './declarations.js';
import { root } from './paths.js';

const ENTRIES = {
  driver: 'stagelight/driver',
  shared: 'Both stagelight and stagelight/vitest',
  index: 'stagelight',
  vitest: 'stagelight/vitest',
  renderer: 'stagelight/renderer',
  reporter: 'stagelight/reporter',
  'vitest-reporter': 'stagelight/vitest/reporter',
};

export function apiReport() {
  const seen = new Map();
  const sections = Object.entries(ENTRIES).map(([entry, title]) => {
    const declarations = exportsOf(entry).names.map(({ name, declaration, typeOnly }) => {
      const { text, kind } = declaration;
      if (!text.startsWith('/**')) throw new Error(`${name} is public, and has no doc comment.`);
      if (seen.has(declaration)) return `export type { ${name} } from '${seen.get(declaration)}';`;
      seen.set(declaration, entry === 'shared' ? 'stagelight' : title);
      const [bare] = (kind === 'class' && /(?<!\*\/)\n {4}[\w[].*/.exec(text)) || [];
      if (bare) throw new Error(`This member of ${name} has no doc comment:${bare}`);
      return publicText(declaration, !typeOnly).replace('export declare ', 'export ');
    });
    const note =
      entry === 'shared'
        ? 'Each also exports all of `stagelight/driver`, with its own `expect` in place of that one.\n\n'
        : '';
    return `## ${title}\n\n${note}\`\`\`typescript\n${declarations.join('\n\n')}\n\`\`\`\n`;
  });
  return [
    '# API\n\nWritten by `npm run api` from the build, so that any change to the public API shows in review.\n',
    ...sections,
  ].join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(join(root, 'docs/api.md'), apiReport());
