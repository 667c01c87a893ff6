export const ECHO = ['-c', 'stty raw -echo; printf ready; cat'];

/** Returns the input for a round, and a text that appears only once that input has been echoed. */
export function keyFor(round) {
  const key = 'abcdefghijklmnopqrstuvwxyz0123456789'[round % 36];
  return { input: `\r<${key}>`, text: `<${key}>` };
}
