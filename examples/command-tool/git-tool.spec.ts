import { type CommandTool, createCommandTool, expect, test } from 'stagelight';

/** Stands in for a model: it sees only the tool, and acts on what the tool tells it. */
async function stageTheNotes(tool: CommandTool) {
  const status = JSON.parse((await tool.handler({ args: ['status', '--porcelain', '-z'] })).textResultForLlm);
  const notes = status.stdout.split('\0').find((entry: string) => entry.includes('notes'));
  return tool.handler({ args: ['add', '--', notes.slice(3)] });
}

test('an agent can stage one file with Git', async ({ workspace, run }) => {
  const git = (...args: string[]) => run('git', args, { cwd: workspace.dir });
  await workspace.write({ 'release notes; v2.md': 'Faster.\n', 'scratch.txt': 'Not this one.\n' });
  await git('init');
  // A tool inherits this process's environment, so Git is kept away from the real home here.
  const env = { HOME: workspace.home, XDG_CONFIG_HOME: undefined, GIT_DIR: undefined, GIT_INDEX_FILE: undefined };

  const result = await stageTheNotes(createCommandTool('git', { cwd: workspace.dir, env }));

  // Check the repository too, since the agent's own report does not prove that it did the work.
  expect(result.resultType).toBe('success');
  expect((await git('ls-files')).stdout).toBe('release notes; v2.md\n');
  expect((await git('show', ':release notes; v2.md')).stdout).toBe('Faster.\n');
  expect(await workspace.read('release notes; v2.md')).toBe('Faster.\n');
  expect(await git('rev-list', '--all', '--count')).toMatchObject({ exitCode: 0, stdout: '0\n' });
});
