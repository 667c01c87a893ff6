/** Quotes an argument so that the C runtime's parser restores it unchanged. */
function quoteWord(word: string): string {
  if (/^[^\s"]+$/.test(word)) return word;
  return `"${word.replace(/(?<!\\)(\\*)("|$)/g, (_, slashes, quote) => `${slashes}${slashes}${quote && '\\"'}`)}"`;
}

export const commandLine = (words: readonly string[]): string => words.map(quoteWord).join(' ');

export const isBatchFile = (file: string): boolean => /\.(bat|cmd)[. ]*$/i.test(file);

/** Throws if an argument has a character that cmd.exe would interpret however it is quoted. */
export function checkBatchArguments(args: readonly string[]): void {
  const unsafe = args.find((word) => /[%!^&|<>"\r\n]/.test(word));
  if (unsafe === undefined) return;
  throw new Error(
    `it is a batch file, and cmd.exe would reinterpret the argument ${JSON.stringify(unsafe)}. Start the program that it wraps.`,
  );
}

/** Builds the environment block for CreateProcess, which must be sorted by name without regard to case. */
export function environmentBlock(env: Readonly<Record<string, string>>): string {
  const names = Object.keys(env).sort((a, b) => (a.toUpperCase() < b.toUpperCase() ? -1 : 1));
  return `${names.map((name) => `${name}=${env[name]}`).join('\0')}\0\0`;
}
