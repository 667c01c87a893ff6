/** Returns the times to label on the axis: at most five round numbers, starting at zero. */
export function ticksOf(duration: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(Math.max(duration, 5) / 5));
  const gap = ([1, 2, 5, 10].find((factor) => duration / (factor * unit) < 5) ?? 10) * unit;
  return Array.from({ length: Math.floor(duration / gap) + 1 }, (_, index) => index * gap);
}
