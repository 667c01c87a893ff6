// Bundles the published types: the public names and what they mention, and nothing else of the packages.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import ts from '@typescript/typescript6';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { dist, root } from './paths.js';

const ENTRIES = ['driver', 'index', 'renderer', 'reporter', 'vitest', 'vitest-reporter'];
const { imports: PACKAGES } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** These are the only classes that an entry exports as values. */
const PUBLIC_CLASSES = ['CommandCancelledError', 'StagelightReporter', 'StagelightVitestReporter'];

const HIDING_MODIFIERS = [ts.SyntaxKind.PrivateKeyword, ts.SyntaxKind.ProtectedKeyword, ts.SyntaxKind.AbstractKeyword];

/** Private members would stop a user's own object from standing in for a `Locator` or a `Screen`. */
function isHidden(member) {
  return (
    ts.getJSDocTags(member).some(({ tagName }) => tagName.text === 'internal') ||
    (member.name !== undefined && ts.isPrivateIdentifier(member.name)) ||
    member.modifiers?.some(({ kind }) => HIDING_MODIFIERS.includes(kind))
  );
}

/** Users cannot construct or extend the other classes, so to them each is an interface. */
function interfaceHeading({ modifiers, name, typeParameters, heritageClauses = [] }) {
  const isExported = modifiers.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
  const list = (nodes) => nodes.map((node) => node.getText()).join(', ');
  const parents = heritageClauses.flatMap(({ types }) => types);
  const generics = typeParameters ? `<${list(typeParameters)}>` : '';
  return `${isExported ? 'export ' : ''}interface ${name.text}${generics}${parents.length ? ` extends ${list(parents)}` : ''} {`;
}

/** The packages use each other's `@internal` members, so `tsc` has to print them, and they are removed only here. */
function publicDeclarations(code, file) {
  const { statements } = ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true);
  const edits = statements.flatMap((statement) => {
    const removals = (statement.members ?? []).filter(isHidden).map(({ pos, end }) => [pos, end, '']);
    if (!ts.isClassDeclaration(statement) || PUBLIC_CLASSES.includes(statement.name.text)) return removals;
    return [[statement.getStart(), statement.members.pos, interfaceHeading(statement)], ...removals];
  });
  return edits.reduceRight(
    (text, [start, end, replacement]) => text.slice(0, start) + replacement + text.slice(end),
    code,
  );
}

const ourPackages = {
  name: 'stagelight-packages',
  resolveId: (name) => (name in PACKAGES ? join(root, PACKAGES[name].replace(/\.js$/, '.d.ts')) : null),
  load: (file) => publicDeclarations(readFileSync(file, 'utf8'), file),
};

export async function buildTypes() {
  rmSync(dist('types'), { recursive: true, force: true });
  const bundle = await rollup({
    input: Object.fromEntries(ENTRIES.map((entry) => [entry, dist('entries', `${entry}.d.ts`)])),
    external: (name) => /^(?!\w:)[@a-z]/.test(name),
    treeshake: { moduleSideEffects: false },
    plugins: [ourPackages, dts()],
    onwarn(warning) {
      // Only the hidden members used these imports.
      if (warning.code !== 'UNUSED_EXTERNAL_IMPORT') throw new Error(warning.message);
    },
  });
  await bundle.write({
    dir: dist('types'),
    entryFileNames: '[name].d.ts',
    chunkFileNames: 'shared-[hash].d.ts',
    minifyInternalExports: false,
  });
}
