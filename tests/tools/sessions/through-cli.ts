import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { test as base, cli } from '../../support/index.ts';
import { GREETER } from './in-process.ts';

export const test = base.extend({
  /** Runs `stagelight session` in a project that has `greeter.sh`. */
  session: async ({ project: _, run, workspace }, use) => {
    await workspace.write({ 'greeter.sh': GREETER });
    const options = { cwd: workspace.dir, env: { TMPDIR: workspace.path('~/tmp') }, terminateDescendants: false };
    const session = (...args) => run('node', [cli, 'session', ...args], options);
    session.json = async (command, ...args) => JSON.parse((await session(command, '--json', ...args)).stdout);
    await use(session);
    await session('stop', '--all');
  },

  /** A client of `stagelight mcp` in the same project. */
  mcp: async ({ session: _, workspace }, use) => {
    const client = new Client({ name: 'test', version: '1' });
    const env = { PATH: process.env.PATH, TMPDIR: workspace.path('~/tmp') };
    const transport = new StdioClientTransport({ command: 'node', args: [cli, 'mcp'], cwd: workspace.dir, env });
    await client.connect(transport);
    const call = (name, args = {}, options = {}) => client.callTool({ name, arguments: args }, options);
    const text = async (name, args = {}) => (await call(name, args)).content[0].text;
    await use({ client, pid: transport.pid, call, text });
    await client.close();
  },
});
