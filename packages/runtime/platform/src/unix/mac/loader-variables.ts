/**
 * Returns a command line that runs `words` with the `DYLD_` variables of `env`. macOS removes those whenever one of its
 * own programs starts, so they do not survive a wrapper such as bash or `sandbox-exec`.
 */
export function keepingLoaderVariables(
  words: readonly string[],
  env: Readonly<Record<string, string | undefined>>,
): readonly string[] {
  const variables = Object.entries(env).flatMap(([name, value]) =>
    name.startsWith('DYLD_') && value !== undefined ? [`${name}=${value}`] : [],
  );
  return variables.length > 0 ? ['/usr/bin/env', ...variables, ...words] : words;
}
