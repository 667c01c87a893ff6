/** Returns an argument that `formatCall` prints as the code itself, with no quotes. */
export const expression = (code: string): object => ({ toString: () => code });
