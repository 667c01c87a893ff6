// Decides which programs need `ProgramControl`, without loading it.
import type { Launch } from '#platform';
import type { ResolvedOptions } from '../options.js';

type Invocation = Pick<Launch, 'args' | 'env'>;

const hasNodeFlag = ({ args, env }: Invocation, flag: RegExp): boolean =>
  [...args, ...(env.NODE_OPTIONS?.split(' ') ?? [])].some((word) => flag.test(word));

/** Under its permission model, Node refuses to read our preload. */
export const usesPermissionModel = (launch: Invocation): boolean =>
  hasNodeFlag(launch, /^--(experimental-)?permission$/);

export const measuresCoverage = (launch: Invocation): boolean =>
  Boolean(launch.env.NODE_V8_COVERAGE) && !usesPermissionModel(launch);

export const isDebugRun = (): boolean => process.env.STAGELIGHT_DEBUG === '1';

/** True if Node's inspector will open: because we open it, or under `--debug` because the test asks Node to. */
export const opensInspector = ({ inspect }: ResolvedOptions, launch: Invocation): boolean =>
  inspect !== undefined || (isDebugRun() && hasNodeFlag(launch, /^--inspect\b/));

/** True if a program needs `ProgramControl` even if the test has not touched the clock. */
export function needsControl(options: ResolvedOptions, launch: Invocation): boolean {
  const { seed, locale, timezoneId = 'UTC', inspect } = options;
  const hasOption = seed !== undefined || locale !== undefined || timezoneId !== 'UTC' || inspect !== undefined;
  return hasOption || isDebugRun() || measuresCoverage(launch);
}
