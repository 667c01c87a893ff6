export const ECHO = ['-c', 'stty raw -echo; printf ready; cat'];

/** A key for each round, with a text that shows only once that key has come back. */
export function keyFor(round) {
  const key = 'abcdefghijklmnopqrstuvwxyz0123456789'[round % 36];
  return { input: `\r<${key}>`, text: `<${key}>` };
}
