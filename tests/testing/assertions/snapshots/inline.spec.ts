import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, utimesSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { test } from '../../../support/fake-runner.ts';
import { briefly, expect, failure } from '../../../support/index.ts';
import { addVitest } from '../../../support/scratch-project.js';

const NUMBERS = [1, 2, 3, 4];
/** The odd tests have no texts yet, and the even ones have outdated texts with another number of lines. */
const specFor = (entry) => `import { expect, test } from '${entry}';
type Unused = { movesLines: true };
${NUMBERS.map(
  (number) => `test('t${number}', async ({ terminal }) => {
  await terminal.spawn('printf', [' new\\\\n  row ${number}']);
  await terminal.waitForExit();
  await expect(terminal).toMatchInlineTextSnapshot(${number % 2 ? '' : '`\n    one\n    two\n    three\n  `'});
  await expect(terminal.row(1)).toMatchInlineTextSnapshot(${number % 2 ? '' : '`old`, '}{ mask: ['row'] });
});`,
).join('\n')}`;

for (const runner of ['Playwright', 'Vitest']) {
  test(`${runner} writes each text into its own call`, async ({ project, workspace }) => {
    const vitest = runner === 'Vitest' && addVitest(workspace.dir);
    await workspace.write({
      'a.spec.ts': specFor(vitest ? 'stagelight/vitest' : 'stagelight'),
      'vitest.config.js': 'export default { test: { server: { deps: { external: [/dist/] } } } };',
    });
    const { exitCode, output } = await (vitest
      ? project.node([vitest, 'run', '--update'], { CI: '1' })
      : project.test(['--workers=2', '--fully-parallel', '--update'], { CI: '1' }));
    expect(exitCode, output).toBe(0);
    for (const number of NUMBERS) {
      expect(await workspace.read('a.spec.ts')).toContain(`row ${number}']);
  await terminal.waitForExit();
  await expect(terminal).toMatchInlineTextSnapshot(\`
     new
      row ${number}
  \`);
  await expect(terminal.row(1)).toMatchInlineTextSnapshot(\`  ▒▒▒ ${number}\`, { mask: ['row'] });`);
    }
  });
}

/** A text is only written into a spec that the process has loaded, and V8 forgets a script that nothing refers to. */
const loadedScripts = [];

/** Writes and loads a spec with one call of the matcher. Returns its source, and the location of that call. */
async function specWithCall(workspace, args) {
  const source = `async () => {\n  await expect(terminal).toMatchInlineTextSnapshot(${args});\n};`;
  const file = workspace.path('a.spec.js');
  await workspace.write({ 'a.spec.js': source });
  loadedScripts.push(runInThisContext(source, { filename: file }));
  return { source, location: { file, line: 2, column: 26 } };
}

test('in CI, a call with no text fails and is not written', async ({ runner, workspace }) => {
  process.env.CI = '1';
  const { source, location } = await specWithCall(workspace, '');
  const terminal = await runner.sh('echo a');
  expect(await runner.startRun().expect(terminal, location).toMatchInlineTextSnapshot()).toEqual({
    met: false,
    message: expect.stringContaining('there is no baseline'),
  });
  expect(await workspace.read('a.spec.js')).toBe(source);
});

test('a call that gets two different texts in one run keeps the first', async ({ runner, workspace }) => {
  const { source, location } = await specWithCall(workspace, '');
  const run = runner.startRun({ updateMode: 'changed' });
  const snapshot = async (word) =>
    run
      .expectIn(word)(await runner.sh(`echo ${word}`), location)
      .toMatchInlineTextSnapshot();
  await snapshot('a');
  expect(await failure(snapshot('b'))).toContain('a.spec.js:2 was already given different content');
  expect(await workspace.read('a.spec.js')).toBe(source.replace('Snapshot()', 'Snapshot(`a`)'));
});

test('a call whose text is a variable is not written', async ({ runner, workspace }) => {
  const { source, location } = await specWithCall(workspace, 'text');
  const matchers = runner.startRun({ updateMode: 'changed' }).expect(await runner.sh('echo new'), location);
  expect(await failure(matchers.toMatchInlineTextSnapshot('old'))).toContain(
    'cannot be written into a.spec.js:2, because its text is not a plain string',
  );
  expect(await workspace.read('a.spec.js')).toBe(source);
});

test("Vitest's own inline snapshots and ours are each written into their calls, run after run", async ({
  project,
  workspace,
}) => {
  addVitest(workspace.dir);
  const one = (name) => `test('${name}', async ({ terminal }) => {
  await terminal.spawn('printf', ['${name}1\\\\n${name}2\\\\n${name}3\\\\n${name}4\\\\n${name}5']);
  await terminal.waitForExit();
  await expect(terminal).toMatchInlineTextSnapshot();
  expect('${name}').toMatchInlineSnapshot();
});`;
  await workspace.write({
    'a.test.js': ["import { expect, test } from 'stagelight/vitest';", ...['a', 'b', 'c'].map(one)].join('\n'),
    'twice.js': `import { createVitest } from 'vitest/node';
      const vitest = await createVitest('test', { watch: false, update: true, server: { deps: { external: [/dist/] } } });
      await vitest.standalone();
      const specs = await vitest.globTestSpecifications();
      for (const name of [/^a$/, /^b$/]) {
        vitest.invalidateFile(specs[0].moduleId);
        vitest.setGlobalTestNamePattern(name);
        await vitest.runTestSpecifications(specs);
      }
      await vitest.close();`,
  });
  const { output } = await project.node(['twice.js']);
  const [, a, b, c] = (await workspace.read('a.test.js')).split('\ntest(');
  for (const [name, text] of Object.entries({ a, b }))
    expect(text, output).toContain(`    ${name}5\n  \`);\n  expect('${name}').toMatchInlineSnapshot(\`"${name}"\`);`);
  expect(`test(${c}`).toBe(one('c'));
});

const script = (lines) => `import * as fs from 'node:fs';
import { createTerminal, expect } from 'stagelight/driver';
const terminal = createTerminal();
const save = (edit) => fs.writeFileSync('x.js', edit(fs.readFileSync('x.js', 'utf8')));
await terminal.spawn('printf', ['first\\nsecond']);
await terminal.waitForExit();
${lines}
await terminal.close();`;
const MATCH = 'await expect(terminal).toMatchInlineTextSnapshot';

for (const [what, lines, reason] of [
  ['is in Latin-1', `// Ren\xe9\n${MATCH}();`, 'the file is not UTF-8'],
  ['has a helper', `const shows = async (text) => ${MATCH}(text);\nawait shows();`, 'its text is not a plain string'],
  ['spreads its arguments', `${MATCH}(...[{ settle: 1 }]);`, 'its text is not a plain string'],
  ['calls the matcher by another name', "await expect(terminal)['toMatchInlineTextSnapshot']();", 'no call of'],
  ["has a runner's snapshot below", `${MATCH}();\n() => a.toMatchInlineSnapshot();`, "it would move the runner's own"],
]) {
  test(`a script that ${what} is left as it is`, async ({ project, workspace }) => {
    const bytes = Buffer.from(script(lines), 'latin1');
    await workspace.write({ 'x.js': bytes });
    const { output } = await project.node(['x.js'], { STAGELIGHT_UPDATE: '1' });
    expect(output).toContain(`because ${reason}`);
    expect(readFileSync(workspace.path('x.js'))).toEqual(bytes);
  });
}

test('a spec that is saved during the run gets its text only if its code is unchanged', async ({
  project,
  workspace,
}) => {
  const run = async (added) => {
    const calls = `if (!terminal) ${MATCH}();\n${MATCH}();`;
    await workspace.write({ 'x.js': script(`save((source) => '${added}\\n' + source);\n${calls}`) });
    const { output } = await project.node(['x.js'], { STAGELIGHT_UPDATE: '1' });
    return [output, await workspace.read('x.js')];
  };
  expect((await run('// A note'))[1]).toContain(`if (!terminal) ${MATCH}();\n${MATCH}(\`\n  first`);
  expect(await run('let more;')).toEqual([
    expect.stringContaining('the spec has changed since it was run'),
    expect.not.stringContaining('`'),
  ]);
});

test('the lock of a worker that was killed blocks no later run', async ({ project, workspace }) => {
  await workspace.write({ 'x.js': script(`${MATCH}();`) });
  const name = createHash('sha256').update(workspace.path('x.js')).digest('hex').slice(0, 16);
  const lock = workspace.path(`~/tmp/stagelight-${process.getuid()}-${name}.lock`);
  mkdirSync(lock);
  utimesSync(lock, 0, 0);
  expect((await project.node(['x.js'], { STAGELIGHT_UPDATE: '1' })).exitCode).toBe(0);
  expect(() => utimesSync(lock, 0, 0)).toThrow('ENOENT');
});

test('an inline text has to match in its indent, and in how a stream ends', async ({ terminal, sh }) => {
  await sh('echo "  a"; printf b >&2; read', { stderr: 'pipe' });
  await expect(terminal).toMatchInlineTextSnapshot('  a');
  expect(await failure(expect(terminal).toMatchInlineTextSnapshot('a', briefly))).toContain('+   a');
  expect(await failure(expect(terminal).toMatchInlineTextSnapshot('', briefly))).toContain('it differs');
  expect(await failure(expect(terminal).not.toMatchInlineTextSnapshot('  a', briefly))).toContain('no difference');
  await terminal.submit();
  await expect(terminal.stderr).toMatchInlineTextSnapshot('b␄');
  expect(await failure(expect(terminal.stderr).toMatchInlineTextSnapshot('b'))).toContain('it differs');
});
