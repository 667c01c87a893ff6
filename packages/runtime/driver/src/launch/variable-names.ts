/** Matches any of the names, which are parted by white space. `*` stands for any text. */
export function anyOf(names: string, flags = ''): RegExp {
  return new RegExp(`^(?:${names.replaceAll('*', '.*').replace(/\s+/g, '|')})$`, flags);
}
