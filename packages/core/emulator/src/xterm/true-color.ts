import type { Core } from './internals.js';

const FOREGROUND = 38;
const BACKGROUND = 48;
const RGB = 2;
/** xterm.js keeps a colour in the low 24 bits of `fg` or `bg`, and flags such as bold in the bits above. */
const FLAGS = ~0xffffff;
/** The flags which say that the colour is RGB, and not an index into the palette. */
const RGB_MODE = 0x3000000;

/**
 * Adds a fast path for `38;2;r;g;b` and `48;2;r;g;b`. A dashboard sends one for nearly every cell, and xterm.js's
 * general code for them takes a large part of the time to parse it.
 */
export function readTrueColorQuickly({ _inputHandler: input }: Core): void {
  const original = input._extractColor.bind(input);
  input._extractColor = (list, index, pen) => {
    const { params } = list;
    const isPlain = list._subParamsLength === 0 && index + 4 < list.length && params[index + 1] === RGB;
    if (!isPlain || (params[index] !== FOREGROUND && params[index] !== BACKGROUND)) return original(list, index, pen);
    const red = (params[index + 2] as number) & 255;
    const green = (params[index + 3] as number) & 255;
    const blue = (params[index + 4] as number) & 255;
    const color = RGB_MODE | (red << 16) | (green << 8) | blue;
    if (params[index] === FOREGROUND) pen.fg = (pen.fg & FLAGS) | color;
    else pen.bg = (pen.bg & FLAGS) | color;
    return 4;
  };
}
