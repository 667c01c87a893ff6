import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const running = new Set();

/** Ends the tools and waits for them, so that none outlives the assistant. */
export function stopTools() {
  return Promise.all([...running].map((child) => child.kill() && once(child, 'exit')));
}

/** Runs commands in parallel, and shows the last few lines of each under its label. */
export async function runTools(commands, { windowLines, region, report }) {
  const tools = commands.map((command, index) => ({ command, label: `[${index + 1}] ${command}`, lines: [] }));
  const windowOf = ({ label, lines }) => [
    `\x1b[36m▸ ${label}\x1b[0m`,
    ...lines.slice(-windowLines).map((line) => `\x1b[2m  │ ${line}\x1b[0m`),
  ];
  const draw = () => region.show(tools.filter((tool) => tool.exitCode === undefined).flatMap(windowOf));

  const runOne = async (tool) => {
    const child = spawn('sh', ['-c', tool.command], { stdio: ['ignore', 'pipe', 'pipe'] });
    running.add(child.on('exit', () => running.delete(child)));
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        tool.lines.push(line);
        draw();
      });
    }
    [tool.exitCode] = await once(child, 'close');
    draw();
    report(`${tool.exitCode === 0 ? '✓' : '✗'} ${tool.label}`);
    return { command: tool.command, exitCode: tool.exitCode, output: tool.lines.join('\n') };
  };
  draw();
  return Promise.all(tools.map(runOne));
}
