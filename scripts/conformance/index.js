// Usage: npm run conformance [-- --runs n --seed n name...]
// Compares each profile with the real terminal that it is named after, and prints small examples of what differs.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installPrograms, installReferees } from '../setup.js';
import { allCases, inlineCases } from './cases.js';
import { compareAnswers, compareScreens } from './like-named-terminal.js';
import { compareWithXterm } from './like-xterm.js';
import { startLibvterm } from './referees/libvterm.js';
import { startScreen } from './referees/screen.js';
import { startTmux, tmuxVersion } from './referees/tmux.js';
import { startXtermJs } from './referees/xterm-js.js';

const LEAST_AGREEMENT = 0.99;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3000' }, seed: { type: 'string', default: '1' } },
});
const sample = { runs: Number(values.runs), seed: Number(values.seed) };

installPrograms({ xterm: 'xterm', Xvfb: 'xvfb', screen: 'screen', tmux: 'tmux', cc: 'gcc' });
const prefix = installReferees();

async function compare(label, referee, choice, { withAnswers = true, cases = allCases } = {}) {
  try {
    const answers = withAnswers ? await compareAnswers(referee, choice) : [];
    const { compared, differing, crashes, examples } = await compareScreens(referee, choice, cases, sample);
    const agreement = 1 - differing / compared;
    for (const line of answers) console.log(`  ${line}`);
    for (const [steps, difference] of examples) console.log(`  ${steps}\n${difference}`);
    const crashed = crashes > 0 ? `; it crashed on ${crashes} more` : '';
    console.log(
      `${label} and ${referee.name}: ${(agreement * 100).toFixed(1)}% of ${compared} cases agree${crashed}; ${answers.length} answers differ`,
    );
    return agreement >= LEAST_AGREEMENT && answers.length === 0;
  } finally {
    await referee.stop();
  }
}

const COMPARISONS = {
  xterm: () => compareWithXterm(sample),
  tmux: () => compare('tmux', startTmux(join(prefix, 'bin/tmux')), { profile: 'tmux' }),
  'old-tmux': () => {
    // Only its widths and rewrapping are claimed. tmux 3.3 also leaks rows of the alternate screen into the scrollback.
    const choice = { profile: 'tmux', traits: { widths: 'codepoints' } };
    if (/ 3\.3/.test(tmuxVersion('tmux')))
      return compare("tmux with widths: 'codepoints'", startTmux('tmux'), choice, {
        withAnswers: false,
        cases: inlineCases,
      });
    console.log("The older widths were not compared, because this system's tmux is not 3.3.");
    return true;
  },
  screen: () => compare('screen', startScreen(), { profile: 'screen' }),
  vscode: () => compare('vscode', startXtermJs(), { profile: 'vscode' }),
  neovim: () => compare('neovim', startLibvterm(prefix), { profile: 'neovim' }),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(COMPARISONS)) {
  if (!COMPARISONS[name])
    throw new Error(`There is no comparison ${name}. Choose from ${Object.keys(COMPARISONS).join(', ')}.`);
  if (!(await COMPARISONS[name]())) process.exitCode = 1;
}
