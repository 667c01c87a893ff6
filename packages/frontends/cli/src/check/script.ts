// The command and its keys as code, which is both run and saved.

import { type ProgramStart, startCode, terminalCall } from '#codegen';
import { parseChord } from '#driver';
import type { ConventionOptions } from '#harness';
import { formatValue } from '#values';

/** An `--answer` or a `--press`. */
export interface Keys {
  readonly name: string;
  readonly value: string;
}

export interface Script {
  readonly start: readonly string[];
  readonly quit: string | undefined;
}

function isKey(text: string): boolean {
  try {
    return Boolean(parseChord(text));
  } catch {
    return false;
  }
}

export function scriptOf(start: ProgramStart, keys: readonly Keys[], quit: string | undefined): Script {
  for (const { name, value } of keys) if (name === 'press') parseChord(value);
  const inputs = keys.flatMap(({ name, value }) => [
    terminalCall('waitForStable'),
    terminalCall(name === 'press' ? name : 'submit', value),
  ]);
  // The copy is made for each run, and is its working folder.
  const spawn = startCode({ ...start, copy: undefined, cwd: start.copy === undefined ? start.cwd : '' });
  return {
    start: [spawn, ...inputs],
    quit: quit === undefined ? undefined : terminalCall(isKey(quit) ? 'press' : 'submit', quit),
  };
}

export function checksSpec(
  title: string,
  { start, quit }: Script,
  rest: Omit<ConventionOptions, 'start' | 'quit'>,
  vitest: boolean,
): string {
  const settings = Object.entries(rest).filter(([, value]) => value !== undefined);
  return [
    `import { test } from 'stagelight${vitest ? '/vitest' : ''}';`,
    '',
    `test(${formatValue(`${title} keeps the conventions`)}, async ({ checkConventions }) => {`,
    '  await checkConventions({',
    '    async start(terminal) {',
    ...start.map((line) => `      ${line}`),
    '    },',
    ...(quit ? [`    quit: (terminal) => ${quit.replace(/^await |;$/g, '')},`] : []),
    ...settings.map(([name, value]) => `    ${name}: ${formatValue(value)},`),
    '  });',
    '});',
    '',
  ].join('\n');
}
