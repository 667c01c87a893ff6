import { expect, root, test } from '../../support/index.ts';

// The other referees need programs that only `npm run conformance` installs.
test('the vscode profile agrees with xterm.js as it is shipped @full', async ({ run }) => {
  const script = `
    import { allCases } from './scripts/conformance/cases.js';
    import { compareAnswers, compareScreens } from './scripts/conformance/like-named-terminal.js';
    import { startXtermJs } from './scripts/conformance/referees/xterm-js.js';
    const differences = async (profile) => ({
      answers: (await compareAnswers(startXtermJs(), { profile })).length,
      screens: (await compareScreens(startXtermJs(), { profile }, allCases, { runs: 100, seed: 1 })).differing,
    });
    console.log(JSON.stringify([await differences('vscode'), await differences('tmux')]));`;
  const { stdout } = await run('node', ['--input-type=module', '-e', script], { cwd: root, timeout: 120_000 });

  const [own, other] = JSON.parse(stdout);
  expect(own).toEqual({ answers: 0, screens: 0 });
  expect(Math.min(other.answers, other.screens)).toBeGreaterThan(0);
});
