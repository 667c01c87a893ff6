/** A flag's text as a number. Any other text is kept, for the error to quote. */
export const numeric = (text: string): number | string => (/^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : text);

export const VALUE = { type: 'string' } as const;
export const FLAG = { type: 'boolean' } as const;
export const VALUES = { type: 'string', multiple: true } as const;

/** The arguments after `--` are another program's. */
export const ownArgs = (args: string[]): string[] => (args.includes('--') ? args.slice(0, args.indexOf('--')) : args);

/** A `--copy` of ours with no folder means this one. */
export function withBareCopy(args: readonly string[]): string[] {
  const isBare = (index: number): boolean => index < args.indexOf('--') && Boolean(args[index + 1]?.startsWith('-'));
  return args.map((arg, index) => (arg === '--copy' && isBare(index) ? '--copy=.' : arg));
}
