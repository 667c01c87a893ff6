/**
 * Parses a flag's value as a number. Text that is not a number is returned as it is, so that the error can quote it.
 */
export const numeric = (text: string): number | string => (/^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : text);

export const VALUE = { type: 'string' } as const;
export const FLAG = { type: 'boolean' } as const;
export const VALUES = { type: 'string', multiple: true } as const;

/** Returns the arguments before `--`. Those after it belong to the program under test. */
export const ownArgs = (args: string[]): string[] => (args.includes('--') ? args.slice(0, args.indexOf('--')) : args);

/** Rewrites a `--copy` that names no folder to `--copy=.`, because `parseArgs` has no optional values. */
export function withBareCopy(args: readonly string[]): string[] {
  const isBare = (index: number): boolean => index < args.indexOf('--') && Boolean(args[index + 1]?.startsWith('-'));
  return args.map((arg, index) => (arg === '--copy' && isBare(index) ? '--copy=.' : arg));
}
