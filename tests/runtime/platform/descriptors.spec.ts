import { procTable } from '../../../dist/platform/unix/linux-process-table.js';
import { UnixProcessTree } from '../../../dist/platform/unix/process-tree.js';
import { expect, failure, isAlive, test } from '../../support/index.ts';

const USE_UP = `
  import { closeSync, openSync } from 'node:fs';
  import { createTerminal } from 'stagelight/driver';
  const useUp = () => { const held = []; try { for (;;) held.push(openSync('/dev/null')); } catch { return held; } };`;

test('programs are killed even when no descriptor is left', async ({ project: _, workspace, run }) => {
  await workspace.write({
    'many.mjs': `${USE_UP}
      const terminals = [];
      let refusal;
      while (!refusal) {
        const terminal = createTerminal();
        terminals.push(terminal);
        await terminal.spawn('bash', ['-c', 'trap "" HUP; sleep 77 & echo "$$ $! up"; wait']).then(
          () => terminal.getByText('up').waitFor(),
          (error) => { refusal = error.message; },
        );
      }
      const pids = terminals.flatMap((terminal) => terminal.screen().text().match(/\\d+/g) ?? []).map(Number);
      const isAlive = (pid) => { try { return process.kill(pid, 0); } catch { return false; } };
      for (const terminal of terminals) {
        const held = terminal.pid ? useUp() : [];
        await terminal.close();
        for (const fd of held) closeSync(fd);
      }
      console.log(JSON.stringify({ refusal, started: pids.length > 2, alive: pids.filter(isAlive) }));`,
  });
  const { stdout, stderr } = await run('bash', ['-c', 'ulimit -n 64; exec node many.mjs'], { cwd: workspace.dir });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual({ refusal: expect.stringContaining('Raise ulimit -n'), started: true, alive: [] });
});

test('a process table that cannot be read is an error, and the program is still killed', async () => {
  let broken = true;
  const table = {
    ...procTable,
    ours() {
      if (broken) throw new Error('unreadable');
      return procTable.ours();
    },
  };
  const family = new UnixProcessTree(
    { file: '/bin/sleep', argv: ['sleep', '77'], cwd: '/', env: {}, fds: [] },
    undefined,
    table,
  );
  family.watchProgram(() => {});
  expect(() => family.leftovers()).toThrow('unreadable');
  expect(await failure(family.kill(10_000))).toBe('unreadable');
  await expect.poll(() => isAlive(family.program)).toBe(false);
  broken = false;
  expect(await family.kill(10_000)).toEqual([]);
});
