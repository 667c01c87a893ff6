/**
 * Returns a RegExp that matches any of the names, which are separated by whitespace. In a name, `*` matches any text.
 */
export function anyOf(names: string, flags = ''): RegExp {
  return new RegExp(`^(?:${names.replaceAll('*', '.*').replace(/\s+/g, '|')})$`, flags);
}
