import { basename, resolve } from 'node:path';
import { checkKeys, checkString, quote, show } from '#values';
import { checkEnvironment } from '../launch/environment.js';
import { checkCommand } from '../launch/start.js';
import { LIMIT_KEYS, type RunOptions, refuseBatchFile, resolveLimits } from './options.js';
import { makeResult, type RunResult } from './result.js';
import { run } from './run.js';

/** The options of a command that is offered to a language model as a tool. The model cannot change any of them. */
export interface CommandToolOptions extends Omit<RunOptions, 'stdin' | 'signal'> {
  /** The tool's name. The default is the executable's file name. */
  readonly name?: string;
  /** Replaces the description that the model reads. */
  readonly description?: string;
}

/** The result that the model gets from a call of the tool. */
export interface CommandToolResult {
  /** The `RunResult` as JSON. */
  textResultForLlm: string;
  resultType: 'success' | 'failure';
  error?: string;
}

/** A command wrapped as a tool. It has the shape of a `Tool` in `@github/copilot-sdk`. */
export interface CommandTool {
  name: string;
  description: string;
  /** The JSON Schema of `{ args, stdin? }`. */
  parameters: Record<string, unknown>;
  /**
   * Runs the command. Failures are reported in the result, and the promise rejects only if the invocation's `signal` is
   * aborted.
   */
  handler(input: unknown, invocation?: object): Promise<CommandToolResult>;
}

function readInput(input: unknown): { args: string[]; stdin?: string } {
  checkKeys('This tool', input, ['args', 'stdin']);
  const { args } = input as { args?: unknown };
  if (!Array.isArray(args))
    throw new TypeError(`args is ${show(args)}; it must be an array of strings, which may be empty.`);
  return input as { args: string[] };
}

/**
 * Wraps one executable as a tool for a language model, which supplies only the arguments and stdin. The command is not
 * sandboxed.
 */
export function createCommandTool(executable: string, options: CommandToolOptions = {}): CommandTool {
  checkCommand(executable, []);
  refuseBatchFile(executable);
  checkKeys('createCommandTool', options, ['name', 'description', 'cwd', 'env', ...LIMIT_KEYS]);
  const program = basename(executable);
  const { name = program.replace(/[^\w-]/g, '_').slice(0, 64), description, cwd = '.', env = {}, ...limits } = options;
  if (!/^[\w-]{1,64}$/.test(checkString('name', name))) {
    throw new TypeError(`The tool's name is ${quote(name)}; models take 1 to 64 letters, digits, _ and -.`);
  }
  const fixed = { ...resolveLimits(limits), cwd: resolve(checkString('cwd', cwd)), env: { ...checkEnvironment(env) } };

  const call = (input: unknown, signal: AbortSignal | undefined): RunResult | Promise<RunResult> => {
    try {
      const { args, stdin } = readInput(input);
      return run(executable, args, { ...fixed, stdin, signal });
    } catch (error) {
      return makeResult({ kind: 'invalid_input', message: (error as Error).message });
    }
  };
  return {
    name,
    description:
      description ??
      `Runs ${program} with the given arguments and returns its stdout, stderr and exit code as JSON. There is no shell: ` +
        'each argument is passed literally, so quotes, pipes and variables have no effect.',
    parameters: {
      type: 'object',
      properties: {
        args: { type: 'array', items: { type: 'string' }, description: `The arguments, without ${program} itself.` },
        stdin: { type: 'string', description: 'Text for its standard input, which is otherwise closed.' },
      },
      required: ['args'],
      additionalProperties: false,
    },
    async handler(input, invocation = {}) {
      const result = await call(input, (invocation as { signal?: AbortSignal }).signal);
      const textResultForLlm = JSON.stringify(result);
      if (result.error === null) return { textResultForLlm, resultType: 'success' };
      return { textResultForLlm, resultType: 'failure', error: result.error };
    },
  };
}
