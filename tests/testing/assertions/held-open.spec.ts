import { briefly, expect, failure, test } from '../../support/index.ts';

/** Returns a script that exits at once. Its child prints `text` only when the test has made the file `go`. */
const late = (text) => `trap '' HUP; (until [ -e go ]; do sleep 0.01; done; printf '${text}') & exit 0`;

const outlets = {
  pipe: [{ stdout: 'pipe' }, (terminal) => terminal.stdout],
  file: [{ stdout: { file: 'out.log' } }, (terminal) => terminal.stdout],
  terminal: [{}, (terminal) => terminal],
};

for (const [name, [wiring, receiverOf]] of Object.entries(outlets)) {
  test.describe(`a child that holds the ${name}`, () => {
    const afterExit = async ({ terminal, sh, workspace }, text, assert) => {
      await sh(late(text), { ...wiring, cwd: workspace.dir });
      await terminal.waitForExit();
      await Promise.all([assert(expect(receiverOf(terminal))), workspace.write({ go: '' })]);
    };

    test('can break a "never"', async ({ terminal, sh, workspace }) => {
      const never = afterExit({ terminal, sh, workspace }, 'ERROR', (it) => it.not.toHaveShown('ERROR'));
      expect(await failure(never)).toContain('never shown');
    });

    test('lets it pass once it has gone', ({ terminal, sh, workspace }) =>
      afterExit({ terminal, sh, workspace }, 'fine', (it) => it.not.toHaveShown('ERROR')));

    test('is waited for', ({ terminal, sh, workspace }) =>
      afterExit({ terminal, sh, workspace }, 'late', (it) => it.toHaveShown('late')));

    if (name === 'terminal') return;

    test('can break an absence', async ({ terminal, sh, workspace }) => {
      const absent = afterExit({ terminal, sh, workspace }, 'ERROR', (it) => it.not.toContainText('ERROR'));
      expect(await failure(absent)).toContain('Received: "ERROR"');
    });

    test('is named when it stays', async ({ terminal, sh, workspace }) => {
      await sh(late(''), { ...wiring, cwd: workspace.dir });
      await terminal.waitForExit();
      const it = () => expect(terminal.stdout);
      for (const claim of [
        () => it().not.toHaveShown('x', briefly),
        () => it().toBePlainText(briefly),
        () => it().toMatchTextSnapshot('never-written.txt', briefly),
      ]) {
        expect(await failure(claim)).toMatch(
          /stdout to be closed first.*a process that it started still holds its stdout/s,
        );
      }
      await it().not.toHaveShown('x', { soFar: true });
    });

    test('is no hindrance once it has let go', async ({ terminal, sh, workspace }) => {
      await sh(`trap '' HUP; sleep 77 >/dev/null & echo done`, { ...wiring, cwd: workspace.dir });
      await expect(terminal.stdout).not.toHaveShown('ERROR');
    });
  });
}
