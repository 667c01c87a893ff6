import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type CallToolResult, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { COMMANDS, type Command, type CommandName, DEFAULT_NAME } from '#sessions';
import { cleanUpOnSignal } from '../signals.js';
import { type CommandOptions, dispatch } from './dispatch.js';

const INSTRUCTIONS =
  'Use a terminal program in a real pty, and end with a test of it. Call start, then submit, press or choose. Each waits ' +
  'for the answer, and gives the rows that changed and its line of spec. Call expect for the text that matters, then ' +
  'save with replay, and stop.';

function schemaOf({ parameters }: Command): Parameters<typeof fromJsonSchema>[0] {
  const entries = Object.entries(parameters);
  const properties = entries.map(([key, { type, description, positional }]) => [
    key,
    {
      ...(type === 'strings' ? { type: 'array', items: { type: 'string' }, minItems: positional ? 1 : 0 } : { type }),
      description,
    },
  ]);
  return {
    type: 'object',
    properties: {
      ...Object.fromEntries(properties),
      name: { type: 'string', description: 'The session, if there are several' },
    },
    required: entries.flatMap(([key, { positional }]) => (positional === 'required' ? [key] : [])),
    additionalProperties: false,
  };
}

/** Serves the session commands as MCP tools over stdio. The sessions that the server started end when it does. */
export function mcp(args: string[]): void {
  parseArgs({ args, options: {} });
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const started = new Set<string>();
  const starts = new Set<Promise<unknown>>();
  const call = async (command: CommandName, options: CommandOptions, signal: AbortSignal): Promise<CallToolResult> => {
    const { status, text, png } = await dispatch(command, options, { signal, ownsSessions: true });
    if (command === 'start' && status === 'ok') started.add(options.name ?? DEFAULT_NAME);
    if (command === 'stop')
      for (const name of options.all ? started : [options.name ?? DEFAULT_NAME]) started.delete(name);
    const image = png ? [{ type: 'image', data: png, mimeType: 'image/png' } as const] : [];
    return { content: [{ type: 'text', text: text || 'Nothing changed.' }, ...image], isError: status !== 'ok' };
  };
  serveStdio(() => {
    const server = new McpServer({ name: 'stagelight', version }, { instructions: INSTRUCTIONS });
    for (const [name, command] of Object.entries<Command>(COMMANDS)) {
      const inputSchema = fromJsonSchema<CommandOptions>(schemaOf(command));
      const annotations = { readOnlyHint: command.readOnly ?? false };
      server.registerTool(
        name,
        { description: `${command.description}.`, inputSchema, annotations },
        (options, { mcpReq }) => {
          const result = call(name as CommandName, options, mcpReq.signal);
          if (name === 'start') starts.add(result);
          return result;
        },
      );
    }
    return server;
  });
  const stopAll = async (): Promise<void> => {
    await Promise.all(starts);
    await Promise.all([...started].map((name) => dispatch('stop', { name })));
  };
  process.stdin.once('close', stopAll);
  cleanUpOnSignal(stopAll);
}
