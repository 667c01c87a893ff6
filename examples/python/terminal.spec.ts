import { expect, test } from 'stagelight';

// The basic REPL behaves alike in every version. From Python 3.13 on, the default one adds colours and indentation.
test.use({ terminalOptions: { cols: 50, rows: 8, env: { PYTHON_BASIC_REPL: '1' } } });

test('evaluates, survives Ctrl-C and exits', async ({ terminal }) => {
  const prompts = terminal.getByText(/^>>>/);
  await terminal.spawn('python3', ['-q']);
  await expect(prompts).toHaveCount(1);

  await terminal.submit('sum(range(10)), "日本語"');
  await expect(terminal.row(1)).toHaveText("(45, '日本語')");
  await expect(prompts).toHaveCount(2);
  await expect(terminal).toMatchTextSnapshot('evaluated.txt');
  await expect(terminal).toHaveScreenshot('evaluated.png');

  await terminal.submit('while True: print("busy", end="\\r")');
  await expect(terminal.getByText(/^\.\.\./)).toBeVisible();
  await terminal.press('Enter');
  await expect(terminal.getByText('busy', { exact: true })).toBeVisible();
  await terminal.press('Control+C');
  await expect(terminal).toContainText('KeyboardInterrupt\n>>>');

  await terminal.submit('exit(3)');
  await expect(terminal).toHaveExited({ exitCode: 3 });
});
