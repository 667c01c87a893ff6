// Counts what a plain test loads and starts, so that a new feature cannot slow every test down unseen. If one of these
// fails, load the new code lazily. Raise a limit only for something that every test needs.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, spec, test } from '../support/index.ts';
import { sharedProject } from '../support/shared-project.ts';

test.describe.configure({ mode: 'default' });

const MEASURED = `import childProcess from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { createRequire, syncBuiltinESMExports } from 'node:module';

const started = [];
const koffi = createRequire(import.meta.resolve('stagelight'))('koffi');
const { load } = koffi;
koffi.load = (name) => {
  const library = load(name);
  return { func(prototype) {
    const call = library.func(prototype);
    return prototype.includes('posix_spawn(') ? (...args) => (started.push(args[4][0]), call(...args)) : call;
  } };
};
for (const [owner, name] of [[childProcess, 'spawnSync'], [childProcess, 'execFileSync'], [childProcess, 'execSync'], [childProcess.ChildProcess.prototype, 'spawn']]) {
  const original = owner[name];
  owner[name] = function (...args) { started.push(name); return original.apply(this, args); };
}
syncBuiltinESMExports();

const descendants = (pid) => (readFileSync('/proc/' + pid + '/task/' + pid + '/children', 'utf8').match(/\\d+/g) ?? []).flatMap((child) => [child, ...descendants(child)]);
const tests = [];
for (const round of [1, 2]) test('plain ' + round, async ({ terminal }) => {
  await sh(terminal, 'printf "name? "; read name; echo "hi $name"');
  await expect(terminal.getByText('name?')).toBeVisible();
  tests.push({ alive: descendants(process.pid).length });
  await terminal.submit('ada');
  await expect(terminal).toContainText('hi ada');
  await expect(terminal).toHaveExited({ exitCode: 0 });
});
test.afterAll(() => {
  const scripts = [];
  const session = new Session();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => scripts.push(params.url));
  session.post('Debugger.enable');
  session.disconnect();
  writeFileSync('cost.json', JSON.stringify({ scripts, started, tests }));
});`;

const measured = sharedProject(async (project) => {
  await project.write({ 'a.spec.mts': spec(MEASURED) });
  expect((await project.test()).output).toContain('2 passed');
  return JSON.parse(project.read('cost.json'));
});

test('a plain test loads a few files of ours, of a limited size, and none of the features that are lazy @linux', async () => {
  const own = (await measured()).scripts.filter((url) => url.includes('/dist/entries/'));
  const code = own.map((url) => readFileSync(fileURLToPath(url), 'utf8')).join('');
  expect(own.length).toBeLessThanOrEqual(7);
  expect(code.length).toBeLessThan(1_000_000);
  // The bundler names each source file in a comment.
  const sources = code.match(/(?<=^\/\/ packages\/).*/gm);
  expect(sources).toContain('runtime/driver/src/terminal.ts');
  const lazy =
    /^(tools|report|frontends\/(cli|vitest))\/|confinement|headed\/|menus\/choose|control\/control|clock-control|inline-location|windows\/child/;
  expect(sources.filter((file) => lazy.test(file))).toEqual([]);
});

test('a plain test loads no package but the runner, the emulator and the two for the pty @linux', async () => {
  const packages = (await measured()).scripts.flatMap(
    (url) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(url)?.[1] ?? [],
  );
  const others = [...new Set(packages)].filter((name) => !/playwright|^@koromix\//.test(name));
  expect(others.sort()).toEqual(['@xterm/headless', 'koffi', 'node-pty']);
});

test('a worker starts one watchdog, and each test one session leader, its helper and the program @linux', async () => {
  const { started, tests } = await measured();
  expect(started).toEqual(['stagelight-watchdog', 'stagelight-session-leader', 'stagelight-session-leader']);
  expect(tests).toEqual([{ alive: 4 }, { alive: 4 }]);
});
