/**
 * Returns the index of the last item for which `holds` is true, or -1 if there is none. This is a binary search, so all
 * such items must come first in the list.
 */
export function lastIndexWhere<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
