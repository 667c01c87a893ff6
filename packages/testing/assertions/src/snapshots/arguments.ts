import type { SnapshotName } from './options.js';

/** A snapshot matcher's arguments: a name, options, or both. */
export type SnapshotArguments<Options> = [name?: SnapshotName, options?: Options] | [options: Options];

/** `firstKind` is what the matcher takes in front of its options, for the error. */
export function splitSnapshotArguments<Options extends object>(
  matcher: string,
  firstKind: 'name' | 'text',
  [first, second]: SnapshotArguments<Options>,
): { first: SnapshotName | undefined; options: Options; startsWithOptions: boolean } {
  if (first === undefined || typeof first === 'string' || Array.isArray(first))
    return { first: first as SnapshotName | undefined, options: second ?? ({} as Options), startsWithOptions: false };
  if (second !== undefined) throw new TypeError(`${matcher} takes the ${firstKind} first, and then the options.`);
  return { first: undefined, options: (first ?? {}) as Options, startsWithOptions: true };
}
