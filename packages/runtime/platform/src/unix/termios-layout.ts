// The memory layout of `struct termios` on each system, with the names that `stty` uses.

/** The bit mask of each flag in one word. A mask of several bits is a numeric field. */
type Flags = Readonly<Record<string, number>>;

export interface TermiosLayout {
  /** The indexes of the 32-bit words that hold the input, output, control and local flags, and the flags in each. */
  readonly words: readonly [number, number, number, number];
  readonly flags: readonly [Flags, Flags, Flags, Flags];
  /** The byte offset of the control characters. `characters` has their names, in order. */
  readonly charactersAt: number;
  readonly characters: readonly string[];
  /** The value of a control character that is disabled. */
  readonly disabled: number;
  /** Returns the speed in baud, given the whole struct. */
  speed(words: Uint32Array): number;
  /** The status flags that `fcntl` can change. */
  readonly fileFlags: Flags;
  readonly getWindowSize: number;
}

/** Turns a list of names into bit masks, starting at the lowest bit. A dash skips a bit. */
function bits(names: string): Flags {
  return Object.fromEntries(names.split(' ').flatMap((name, bit) => (name === '-' ? [] : [[name, 2 ** bit]])));
}

const LINUX_SPEEDS = [0, 50, 75, 110, 134, 150, 200, 300, 600, 1200, 1800, 2400, 4800, 9600, 19200, 38400];
const LINUX_HIGH_SPEEDS = [
  0, 576, 1152, 2304, 4608, 5000, 5760, 9216, 10000, 11520, 15000, 20000, 25000, 30000, 35000, 40000,
];

export const LINUX: TermiosLayout = {
  words: [0, 1, 2, 3],
  flags: [
    bits('ignbrk brkint ignpar parmrk inpck istrip inlcr igncr icrnl iuclc ixon ixany ixoff imaxbel iutf8'),
    {
      ...bits('opost olcuc onlcr ocrnl onocr onlret ofill ofdel'),
      ...{ nldly: 0x100, crdly: 0x600, tabdly: 0x1800, bsdly: 0x2000, vtdly: 0x4000, ffdly: 0x8000 },
    },
    { ...bits('- - - - - - cstopb cread parenb parodd hupcl clocal'), cmspar: 0x40000000, crtscts: 0x80000000 },
    bits('isig icanon xcase echo echoe echok echonl noflsh tostop echoctl echoprt echoke flusho - - iexten extproc'),
  ],
  charactersAt: 17,
  characters: 'intr quit erase kill eof time min swtch start stop susp eol rprnt discard werase lnext eol2'.split(' '),
  disabled: 0,
  speed: ([, , control = 0]) =>
    control & 0x1000 ? (LINUX_HIGH_SPEEDS[control & 15] ?? 0) * 100 : (LINUX_SPEEDS[control & 15] ?? 0),
  fileFlags: { O_APPEND: 0x400, O_NONBLOCK: 0x800, O_ASYNC: 0x2000 },
  getWindowSize: 0x5413,
};

/** The layout on macOS, where each set of flags is 64 bits wide and so takes two words. */
export const MAC: TermiosLayout = {
  words: [0, 2, 4, 6],
  flags: [
    bits('ignbrk brkint ignpar parmrk inpck istrip inlcr igncr icrnl ixon ixoff ixany - imaxbel iutf8'),
    bits('opost onlcr oxtabs onoeot ocrnl onocr onlret ofill'),
    { ...bits('- - - - - - - - - - cstopb cread parenb parodd hupcl clocal'), crtscts: 0x10000 },
    {
      ...bits('echoke echoe echok echo echonl echoprt echoctl isig icanon altwerase iexten extproc'),
      ...{ tostop: 0x400000, flusho: 0x800000, noflsh: 0x80000000 },
    },
  ],
  charactersAt: 32,
  characters:
    'eof eol eol2 erase werase kill rprnt - intr quit susp dsusp start stop lnext discard min time status'.split(' '),
  disabled: 0xff,
  speed: (words) => words[16] ?? 0,
  fileFlags: { O_NONBLOCK: 0x4, O_APPEND: 0x8, O_ASYNC: 0x40 },
  getWindowSize: 0x40087468,
};
