import { Emulator } from '#emulator';

/** Turns `^` into ESC, and `|` into the string terminator. */
export const escapes = (text) => text.replaceAll('|', '^\\').replaceAll('^', '\x1b');
export const readable = (text) => text.replaceAll('\x1b\\', '|').replaceAll('\x1b', '^');
export const base64 = (data) => Buffer.from(data).toString('base64');

/** Returns an emulator that has been fed each of `reads`. Its `replies` lists the answers that it gave. */
export function played(reads, { profile = 'modern', cols = 10, rows = 4, readFile } = {}) {
  const emulator = new Emulator({ cols, rows, scrollback: 10, profile }, readFile);
  const replies = [];
  emulator.answerQueries((text) => replies.push(readable(text)));
  for (const read of [reads].flat()) emulator.write(escapes(read));
  return Object.assign(emulator, { replies });
}

/** The size of the sample images in pixels. Each image has one colour, and is two cells wide and two tall. */
const WIDTH = 18;
const HEIGHT = 40;
export const pixels = (rgb) => Buffer.alloc(WIDTH * HEIGHT * 3, Buffer.from(rgb));
export const sixel = (percents = '100;0;0') =>
  `^Pq"1;1;${WIDTH};${HEIGHT}#1;2;${percents}${`!${WIDTH}~-`.repeat(6)}!${WIDTH}N|`;
export const kitty = (keys = '', rgb = [255, 0, 0]) =>
  `^_Ga=T,f=24,s=${WIDTH},v=${HEIGHT}${keys};${base64(pixels(rgb))}|`;
export const iterm = (file, args = 'width=2;height=2;preserveAspectRatio=0') =>
  `^]1337;File=inline=1;${args}:${base64(file)}\x07`;
