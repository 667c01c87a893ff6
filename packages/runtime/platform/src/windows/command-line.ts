/** Quotes a word so that the C runtime's parser gives it back as it is. */
function quoteWord(word: string): string {
  if (/^[^\s"]+$/.test(word)) return word;
  return `"${word.replace(/(?<!\\)(\\*)("|$)/g, (_, slashes, quote) => `${slashes}${slashes}${quote && '\\"'}`)}"`;
}

export const commandLine = (words: readonly string[]): string => words.map(quoteWord).join(' ');

export const isBatchFile = (file: string): boolean => /\.(bat|cmd)[. ]*$/i.test(file);

/** No quoting keeps cmd.exe from acting on these. */
export function checkBatchArguments(args: readonly string[]): void {
  const unsafe = args.find((word) => /[%!^&|<>"\r\n]/.test(word));
  if (unsafe === undefined) return;
  throw new Error(
    `it is a batch file, and cmd.exe would reinterpret the argument ${JSON.stringify(unsafe)}. Start the program that it wraps.`,
  );
}

/** Windows wants the names in order, whatever their case. */
export function environmentBlock(env: Readonly<Record<string, string>>): string {
  const names = Object.keys(env).sort((a, b) => (a.toUpperCase() < b.toUpperCase() ? -1 : 1));
  return `${names.map((name) => `${name}=${env[name]}`).join('\0')}\0\0`;
}
