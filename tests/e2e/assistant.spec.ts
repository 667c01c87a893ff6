// Each of the assistant's seven groups of tests has to notice when the assistant is broken.
import { join } from 'node:path';
import { expect, root, test } from '../support/index.ts';

const BREAKAGES = {
  flags: ['cli.js', ' && !verbose', '', 'not.toHaveShown() failed'],
  'stderr in a file': ['cli.js', 'process.stderr.isTTY', 'process.stdout.isTTY', 'toBePlainText() failed'],
  'stdout in a file': [
    'cli.js',
    'process.stderr.isTTY',
    'process.stderr.isTTY && process.stdout.isTTY',
    'toHaveErased() failed',
  ],
  'Ctrl-C': ['status-region.js', ': SHOW_CURSOR}', ": ''}", 'cursor hidden'],
  scripting: ['cli.js', '? 2 : 1', '? 1 : 1', '"exitCode": 2'],
  config: ['config.js', '[userFile, ...projectFiles]', '[...projectFiles, userFile]', ').toHaveShown() failed'],
  tools: ['status-region.js', 'old.length - 1}A', 'old.length - 2}A', /toHaveText\(.*\) (failed|was still waiting)/],
};

for (const [group, [file, right, wrong, symptom]] of Object.entries(BREAKAGES)) {
  test(`"${group}" fails when ${file} is broken${group === 'Ctrl-C' ? '' : ' @full'}`, async ({
    project,
    workspace,
  }) => {
    await workspace.copy(join(root, 'examples/assistant'));
    const source = await workspace.read(file);
    expect(source).toContain(right);
    await workspace.write({ [file]: source.replace(right, wrong) });

    const { exitCode, output } = await project.test(['--ignore-snapshots', '-x', '--grep', `spec.ts ${group} `]);

    expect(exitCode).toBe(1);
    expect(output).toMatch(symptom);
    expect(output).toContain('1 failed');
  });
}
