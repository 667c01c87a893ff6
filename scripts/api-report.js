// Lists the declaration of each public name, from the published types. Run as a script, it rewrites docs/api.md.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from '@typescript/typescript6';
import { dist, root } from './paths.js';

const ENTRIES = {
  driver: 'stagelight/driver',
  index: 'stagelight',
  vitest: 'stagelight/vitest',
  renderer: 'stagelight/renderer',
  reporter: 'stagelight/reporter',
  'vitest-reporter': 'stagelight/vitest/reporter',
};

/** These compute the matchers' types. They stay exported, and `Assertions` is shown with their result. */
const PLUMBING = [
  'Signature',
  'MatcherSignatures',
  'MatchersFor',
  'CustomMatchersFor',
  'Matcher',
  'StagelightMatchers',
];

const INTRODUCTION = `# API

Every public name, with its type. \`npm run api\` writes this page from the published types.

\`stagelight\` and \`stagelight/vitest\` also export all of \`stagelight/driver\`, each with an \`expect\` of its own.
A name that several entries export is listed under the first. In \`Assertions\`, the \`this\` of each matcher says
what it works on.
`;

export function apiReport() {
  const fileOf = (entry) => dist('types', `${entry}.d.ts`);
  const program = ts.createProgram(Object.keys(ENTRIES).map(fileOf), { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const resolve = (symbol) =>
    symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exportsOf = (entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry)))).map(resolve);
  const signatures = statementOf(exportsOf('driver').find(({ name }) => name === 'MatcherSignatures'));

  const listed = new Set();
  const section = (title, symbols, keyword) => {
    const fresh = symbols.filter((symbol) => !listed.has(symbol) && !PLUMBING.includes(symbol.name));
    for (const symbol of fresh) listed.add(symbol);
    fresh.sort((a, b) => a.name.localeCompare(b.name, 'en'));
    const texts = fresh.map((symbol) => declarationText(symbol, keyword, signatures));
    return `## ${title}\n\n\`\`\`typescript\n${texts.join('\n\n')}\n\`\`\`\n`;
  };
  const sections = Object.entries(ENTRIES).map(([entry, title]) => section(title, exportsOf(entry), 'export '));

  // A set's loop also visits what is added during it, so this finds the types that those types mention.
  const mentioned = new Set(listed);
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && resolve(checker.getSymbolAtLocation(node));
    if (symbol && isOurs(symbol)) mentioned.add(symbol);
    ts.forEachChild(node, visit);
  };
  for (const symbol of mentioned) visit(statementOf(symbol));
  return [INTRODUCTION, ...sections, section('Types that these use, which are not exported', [...mentioned], '')].join(
    '\n',
  );
}

function statementOf({ declarations: [declaration] }) {
  return ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
}

/** True for what the published types declare at their top level. */
function isOurs(symbol) {
  const file = symbol.declarations?.[0] && statementOf(symbol).parent;
  return Boolean(file) && ts.isSourceFile(file) && join(file.fileName).startsWith(dist('types'));
}

function docComment(node, what) {
  const comment = node.jsDoc?.at(-1)?.getText();
  if (!comment) throw new Error(`${what} is public, and has no doc comment.`);
  return comment;
}

function declarationText(symbol, keyword, signatures) {
  const statement = statementOf(symbol);
  for (const member of statement.members ?? [])
    if (ts.isMethodSignature(member)) docComment(member, `${symbol.name}.${member.name.getText()}`);
  const code = symbol.name === 'Assertions' ? assertionsText(signatures) : statement.getText();
  const plain = code.replace(/^declare /, '').replace('Expect<StagelightMatchers>', 'Expect');
  const comment = keyword || statement.jsDoc ? `${docComment(statement, symbol.name)}\n` : '';
  return comment + keyword + plain;
}

/** Spells out what the mapped types compute: one method for each matcher. */
function assertionsText(signatures) {
  const methods = signatures.members.map((member) => {
    const [receiver, args] = member.type.typeArguments;
    const name = member.name.getText();
    const overloads = (ts.isUnionTypeNode(args) ? args.types : [args]).map((list) => {
      const parameters = ts.isTupleTypeNode(list)
        ? list.elements.map((element) => element.getText()).join(', ')
        : `...args: ${list.getText()}`;
      return `    ${name}(this: Assertions<${receiver.getText()}>, ${parameters}): Promise<void>;`;
    });
    return [`    ${docComment(member, name)}`, ...overloads].join('\n');
  });
  const not = '    /** The same matchers, negated. */\n    readonly not: Assertions<Receiver, Custom>;';
  return ['interface Assertions<Receiver, Custom = unknown> {', not, ...methods, '}'].join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(join(root, 'docs/api.md'), apiReport());
