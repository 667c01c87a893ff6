// Runs the recipes of the manual's section on coverage.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, findToolchain } from '../../scripts/setup.js';
import { cli, expect, root, test } from '../support/index.ts';

test('c8 gets the coverage of a Node program that is still running, with or without a shutdown @full', async ({
  project,
}) => {
  const program = `function used() { console.log('up'); }
    function unused() {}
    process.on('SIGINT', function cleanUp() { process.exit(); });
    used();
    setInterval(() => {}, 1000);`;
  await project.write({ 'signalled.js': program, 'killed.js': program });
  await project.config(
    `expect: { timeout: 30_000 }, use: { terminalOptions: { shutdown: { signal: 'SIGINT', grace: 30000 } } }`,
  );
  await project.spec(`const leaveRunning = (file) => test(file, async ({ terminal }) => {
      await terminal.spawn('node', [file]);
      await expect(terminal).toContainText('up');
    });
    leaveRunning('signalled.js');
    test.describe(() => {
      test.use({ terminalOptions: {} });
      leaveRunning('killed.js');
    });`);
  const c8 = [join(root, 'node_modules/c8/bin/c8.js'), '--include', '*ed.js', '--reporter', 'json-summary'];
  expect(await project.node([...c8, 'node', cli, 'test'])).toMatchObject({ exitCode: 0 });
  expect(JSON.parse(project.read('coverage/coverage-summary.json'))).toMatchObject({
    [project.path('signalled.js')]: { functions: { covered: 2, total: 3 } },
    [project.path('killed.js')]: { functions: { covered: 1, total: 3 } },
  });
});

/** Runs a command in the workspace, and returns its output. */
const toolIn =
  (run, workspace, env) =>
  async (command, ...args) => {
    const { exitCode, stdout, stderr } = await run(command, args, { cwd: workspace.dir, env, timeout: 170_000 });
    expect(exitCode, stderr).toBe(0);
    return stdout;
  };

async function leaveRunning(openTerminal, options, command, ...args) {
  const terminal = await openTerminal(options);
  await terminal.spawn(command, args);
  await expect(terminal).toHaveText('up');
  // Python overlooks a signal that arrives just before it starts to read.
  await terminal.waitForStable();
  await terminal.close();
}

test('the recipe for Python @full', async ({ openTerminal, run, workspace }) => {
  const coverage = findProgram('python3-coverage') ?? findProgram('coverage');
  test.skip(!coverage, 'coverage.py is not installed.');
  await workspace.write({ 'app.py': 'def unused():\n    return 1\nprint("up")\ninput()\n' });
  const env = { COVERAGE_FILE: workspace.path('.coverage') };
  const options = { cwd: workspace.dir, env, shutdown: { signal: 'SIGINT' } };
  await leaveRunning(openTerminal, options, coverage, 'run', '--parallel-mode', 'app.py');
  const tool = toolIn(run, workspace, env);
  await tool(coverage, 'combine');
  expect(await tool(coverage, 'report')).toMatch(/app\.py +4 +[12] +(75|50)%/);
});

test('the recipe for Go @full', async ({ openTerminal, run, workspace }) => {
  const go = findToolchain('go') ?? findProgram('go');
  test.skip(!go, 'Go is not installed.');
  await workspace.write({
    'go.mod': 'module app\ngo 1.20\n',
    'counts/.keep': '',
    'main.go': `package main
import ("fmt"; "os"; "os/signal")
func unused() { fmt.Println("no") }
func main() { stop := make(chan os.Signal, 1); signal.Notify(stop, os.Interrupt); fmt.Println("up"); <-stop }`,
  });
  const tool = toolIn(run, workspace, { CGO_ENABLED: '0', GOFLAGS: '-buildvcs=false', GOPROXY: 'off' });
  await tool(go, 'build', '-cover', '-o', 'app');
  const options = { env: { GOCOVERDIR: workspace.path('counts') }, shutdown: { signal: 'SIGINT' } };
  await leaveRunning(openTerminal, options, workspace.path('app'));
  expect(await tool(go, 'tool', 'covdata', 'percent', '-i', 'counts')).toContain('80.0% of statements');
});

test('the recipe for Rust @full', async ({ terminal, run, workspace }) => {
  const profdata = findToolchain('llvm-profdata');
  test.skip(!profdata || !findProgram('rustc'), 'Rust or llvm-profdata is not installed.');
  const tool = toolIn(run, workspace, {});
  const llvmOf = (text) => /LLVM version:? (\d+)/.exec(text)?.[1];
  test.skip(llvmOf(await tool('rustc', '-vV')) !== llvmOf(await tool(profdata, '--version')), 'Their LLVMs differ.');
  await workspace.write({ 'app.rs': 'fn main() { println!("up"); }' });
  await tool('rustc', '-C', 'instrument-coverage', 'app.rs');
  await terminal.spawn(workspace.path('app'), [], { env: { LLVM_PROFILE_FILE: workspace.path('app-%p.profraw') } });
  await expect(terminal).toHaveExited({ exitCode: 0 });
  const profiles = readdirSync(workspace.dir).filter((name) => name.endsWith('.profraw'));
  await tool(profdata, 'merge', '-o', 'app.profdata', ...profiles);
  expect(await tool(profdata, 'show', 'app.profdata')).toContain('Maximum function count: 1');
});
