/** A flag's text as a number. Any other text is kept, for the error to quote. */
export const numeric = (text: string): number | string => (/^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : text);

export const VALUE = { type: 'string' } as const;
export const FLAG = { type: 'boolean' } as const;
export const VALUES = { type: 'string', multiple: true } as const;
