// The package accepts any version of a runner as its peer, so that it installs beside an old one for those who want only
// `check` or `explore`. Whatever needs a runner checks the version here.
import { createRequire } from 'node:module';

export const OLDEST_RUNNERS = { '@playwright/test': '1.64.0', vitest: '4.1.0' } as const;
type Runner = keyof typeof OLDEST_RUNNERS;

/** Returns a runner's version as it is seen from a file, or undefined if it is not installed. */
export function installedVersion(runner: Runner, from: string = import.meta.url): string | undefined {
  try {
    return createRequire(from)(`${runner}/package.json`).version;
  } catch {
    return undefined;
  }
}

/** Returns a message if a runner's version is too old, and otherwise undefined. */
export function whyTooOld(runner: Runner, version: string | undefined): string | undefined {
  const oldest = OLDEST_RUNNERS[runner];
  if (version === undefined) return undefined;
  const rank = (text: string): number => {
    const [major = 0, minor = 0] = text.split('.').map(Number);
    return major * 1000 + minor;
  };
  if (rank(version) >= rank(oldest)) return undefined;
  const other = runner === 'vitest' ? 'stagelight init --playwright' : 'stagelight init --vitest';
  return (
    `Stagelight's tests need ${runner} ${oldest} or later, and this project has ${version}. ` +
    `Upgrade it with "npm install --save-dev ${runner}@latest", or use the other runner with "${other}". ` +
    'The commands check, explore and record need no runner.'
  );
}

export function checkRunnerVersion(runner: Runner): void {
  const why = whyTooOld(runner, installedVersion(runner));
  if (why) throw new Error(why);
}
