/** Lists up to `most` items, one to a line, followed by a line that counts the rest. */
export function listSome<T>(
  items: readonly T[],
  most: number,
  describe: (item: T, index: number) => string = String,
): string {
  const rest = items.length > most ? [`… and ${items.length - most} more`] : [];
  return [...items.slice(0, most).map(describe), ...rest].join('\n');
}
