import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, utimesSync } from 'node:fs';
import { briefly, expect, failure, test } from '../../../support/index.ts';
import { addVitest } from '../../../support/scratch-project.js';

const NUMBERS = [1, 2, 3, 4, 5, 6];
const specFor = (entry) => `import { expect, test } from '${entry}';
type Unused = { movesLines: true };
${NUMBERS.map(
  (number) => `test('t${number}', async ({ terminal }) => {
  await terminal.spawn('printf', [' %s\\\\n  row ${number}', process.env.WORD!]);
  await terminal.waitForExit();
  await expect(terminal).toMatchInlineTextSnapshot();
  await expect(terminal.row(1)).toMatchInlineTextSnapshot({ mask: ['row'] });
});`,
).join('\n')}`;

for (const runner of ['Playwright', 'Vitest']) {
  test(`${runner} writes each text into its own call`, async ({ project, workspace }) => {
    const vitest = runner === 'Vitest' && addVitest(workspace.dir);
    const run = (WORD, ...flags) =>
      vitest
        ? project.node([vitest, 'run', ...flags], { WORD, CI: '1' })
        : project.test(['--workers=3', '--fully-parallel', ...flags], { WORD, CI: '1' });
    const blank = specFor(vitest ? 'stagelight/vitest' : 'stagelight');
    await workspace.write({
      'a.spec.ts': blank,
      'vitest.config.js': 'export default { test: { server: { deps: { external: [/dist/] } } } };',
    });
    expect((await run('old')).output).toContain('there is no baseline');
    expect(await workspace.read('a.spec.ts')).toBe(blank);

    for (const word of ['old', 'new']) {
      const { exitCode, output } = await run(word, '--update');
      expect(exitCode, output).toBe(0);
      for (const number of NUMBERS) {
        expect(await workspace.read('a.spec.ts')).toContain(`row ${number}', process.env.WORD!]);
  await terminal.waitForExit();
  await expect(terminal).toMatchInlineTextSnapshot(\`
     ${word}
      row ${number}
  \`);
  await expect(terminal.row(1)).toMatchInlineTextSnapshot(\`  ▒▒▒ ${number}\`, { mask: ['row'] });`);
      }
    }
    expect((await run('new')).exitCode).toBe(0);
    expect(await run('other')).toMatchObject({ exitCode: 1, output: expect.stringContaining('+  other') });
  });
}

test('a call that gets two texts, or whose text is a variable, is not written', async ({ project, workspace }) => {
  await project.spec(`for (const word of ['a', 'b']) test(word, async ({ terminal }) => {
    await sh(terminal, 'echo ' + word);
    await expect(terminal).toMatchInlineTextSnapshot();
  });
  test('variable', async ({ terminal }) => {
    const text = 'old';
    await sh(terminal, 'echo new');
    await expect(terminal).toMatchInlineTextSnapshot(text);
  });`);
  const { output } = await project.test(['--update']);
  expect(output).toContain('a.spec.ts:5 was already given different content');
  expect(output).toContain('cannot be written into a.spec.ts:10, because its text is not a plain string');
  expect(await workspace.read('a.spec.ts')).toContain('toMatchInlineTextSnapshot(text)');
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

test('a spec that is saved during the run gets its text if the code is the same, and else none', async ({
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

test('an indent counts, and so does a blank screen or the end of a stream', async ({ terminal, sh }) => {
  await sh('echo "  a"; printf b >&2; read', { stderr: 'pipe' });
  await expect(terminal).toMatchInlineTextSnapshot('  a');
  expect(await failure(expect(terminal).toMatchInlineTextSnapshot('a', briefly))).toContain('+   a');
  expect(await failure(expect(terminal).toMatchInlineTextSnapshot('', briefly))).toContain('it differs');
  expect(await failure(expect(terminal).not.toMatchInlineTextSnapshot('  a', briefly))).toContain('no difference');
  await terminal.submit();
  await expect(terminal.stderr).toMatchInlineTextSnapshot('b␄');
  expect(await failure(expect(terminal.stderr).toMatchInlineTextSnapshot('b'))).toContain('it differs');
});
