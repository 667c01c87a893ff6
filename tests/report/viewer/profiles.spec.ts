import { profileOf } from '#emulator';
import {
  passedUnderOtherProfile,
  profileDifferences,
} from '../../../packages/report/viewer/src/compare/other-profile.ts';
import { expect, openReport, test } from '../../support/report.ts';

const PROJECTS = { xterm: 'xterm', tmux: 'tmux', 'old-tmux': { base: 'tmux', widths: 'codepoints' } };

test('a test that fails under one profile is shown beside the most similar one that passed', async ({
  project,
  workspace,
  page,
}) => {
  const projects = Object.entries(PROJECTS).map(([name, terminalProfile]) => ({ name, use: { terminalProfile } }));
  await project.config(`projects: ${JSON.stringify(projects)}`);
  await project.spec(`
    test('fits', async ({ terminal }) => {
      await terminal.spawn('printf', ['%s', '|👍🏽 liked|'], { cols: 10, rows: 3 });
      await expect(terminal).toHaveCursor({ row: 0, col: 9 });
    });
    test('always fails', ({ terminal }) => expect(terminal.screen().cols).toBe(1));`);
  await project.test();
  await openReport(page, workspace.path('.'));
  await page.getByRole('link', { name: 'failed fits' }).click();

  const card = page.getByRole('region', { name: 'Under another profile' });
  await expect(card.getByRole('row')).toHaveText([
    'What differedFailed in old-tmuxPassed in tmux',
    'widths"codepoints""graphemes"',
  ]);
  await expect(card.getByRole('figure', { name: 'Failed in old-tmux' })).toContainText(/like\s*d\|/);
  await expect(card.getByRole('figure', { name: 'Passed in tmux' })).toContainText('liked|');
  await card.getByRole('link', { name: 'Passed in tmux' }).click();
  await expect(card).toHaveCount(0);

  await openReport(page, workspace.path('.'));
  await page.getByRole('link').filter({ hasText: 'always fails' }).first().click();
  await expect(page.getByRole('heading', { name: /always fails/ })).toBeVisible();
  await expect(card).toHaveCount(0);
});

const run = (outcome, profile, title = 'fits') => ({ file: 'a.spec.ts', title, outcome, profile: { profile } });

for (const [name, others, expected] of [
  ['the most similar profile', [run('passed', 'xterm'), run('passed', 'tmux')], 'tmux'],
  ['no run that failed too', [run('failed', 'tmux')], undefined],
  ['no run under the same profile', [run('passed', 'screen')], undefined],
  ['no other test', [run('passed', 'tmux', 'other')], undefined],
])
  test(`a failure is paired with ${name}`, () =>
    expect(passedUnderOtherProfile(run('failed', 'screen'), others)?.profile.profile).toBe(expected));

test('the traits are named before the other differences', () => {
  const differences = profileDifferences(profileOf({ profile: 'screen' }), profileOf({ profile: 'tmux' }));
  expect(differences.map(({ what }) => what)).toEqual(['widths', 'base', 'environment']);
});
