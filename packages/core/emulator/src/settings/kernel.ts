import type { Termios } from '#recording';
import { quote, shorten } from '#values';
import type { ChangedSetting, Settings } from './names.js';

/** For each `stty` flag or control character: what it is, and what the user suffers if it is left changed. */
const STTY: Readonly<Record<string, readonly [what: string, effect: string]>> = {
  icrnl: ['Enter as a line feed', 'Enter types ^M, and ends no line'],
  inlcr: ['line feeds as returns', 'a pasted line break ends no line'],
  igncr: ['dropping of returns', 'Enter does nothing'],
  istrip: ['stripping of the eighth bit', 'typed text beyond ASCII is garbled'],
  iuclc: ['lower-casing of input', 'capitals cannot be typed'],
  ixon: ['flow control', 'Ctrl-S and Ctrl-Q no longer pause and resume output'],
  ixany: ['resuming on any key', 'any key undoes Ctrl-S'],
  iutf8: ['UTF-8 line editing', 'Backspace leaves half of a character beyond ASCII'],
  olcuc: ['upper-casing of output', 'all output is in capitals, and escape sequences break'],
  ocrnl: ['returns as line feeds', 'a redrawn line repeats instead'],
  onocr: ['dropping of returns in the first column', 'a redraw can start in the wrong column'],
  onlret: ['line feeds counting as returns', 'the kernel can lose track of the column'],
  tabdly: ['the handling of tabs', 'tabs in output may turn into spaces'],
  iexten: ['extended editing keys', 'Ctrl-W and Ctrl-V stop working in a line'],
  echoe: ['visible erasing', 'Backspace leaves the character on the screen'],
  echok: ['a new line after Ctrl-U', 'Ctrl-U leaves the line on the screen'],
  echoke: ['visible erasing of the line', 'Ctrl-U leaves the line on the screen'],
  echonl: ['echo of Enter', 'a password prompt prints an extra line'],
  echoctl: ['echo of control keys as ^X', 'Ctrl-C shows no ^C, and arrow keys move the cursor'],
  echoprt: ['printing of erased characters', 'Backspace prints what it erases'],
  tostop: ['stopping of background output', 'a background job stops when it prints'],
  extproc: ['external line editing', 'typed lines are neither echoed nor edited'],
  intr: ['the interrupt key', 'Ctrl-C no longer interrupts'],
  quit: ['the quit key', 'Ctrl-\\ no longer quits'],
  erase: ['the erase key', 'Backspace no longer erases'],
  kill: ['the key that erases the line', 'Ctrl-U no longer erases it'],
  eof: ['the end-of-file key', 'Ctrl-D no longer ends input'],
  eol: ['an extra key that ends a line', 'a line is sent before Enter'],
  eol2: ['an extra key that ends a line', 'a line is sent before Enter'],
  susp: ['the suspend key', 'Ctrl-Z no longer suspends'],
  start: ['the key that resumes output', 'Ctrl-Q no longer resumes it'],
  stop: ['the key that pauses output', 'Ctrl-S no longer pauses it'],
  werase: ['the key that erases a word', 'Ctrl-W no longer erases one'],
  lnext: ['the key that quotes the next', 'Ctrl-V no longer quotes'],
  rprnt: ['the key that redraws the line', 'Ctrl-R no longer redraws it'],
  min: ['the least input for a read', 'a program that reads single keys may get none, or wait for more'],
  time: ['the time-out of a read', 'a program that reads single keys may see an end of input'],
};
const ANY_OTHER = 'later programs get a line with other settings than the user had';

/** The flags that raw mode changes too. They are reported as part of that one leak, and not separately. */
const PART_OF_RAW = 'ignbrk brkint ignpar icrnl ixon iutf8 iexten min time'.split(' ');

/**
 * `stty sane` and `reset` leave these flags different from a new pty's. Both are usual ways to restore a terminal, so
 * that combination is not reported.
 */
const SANE = ['brkint', 'imaxbel', '-iutf8', 'ignpar', '-ixany', '-hupcl'];

function describeStty(name: string, now: string, was: string): ChangedSetting {
  const [what, effect] = STTY[name] ?? ['a setting of the line', ANY_OTHER];
  const change = now === name ? 'on' : now === `-${name}` ? 'off' : 'changed';
  return { state: `${what} ${change} (${now})`, effect, undo: `stty ${was}` };
}

export function readKernelSettings(termios: Termios): Settings {
  const settings: Settings = {};
  const { stty = {}, size, fileFlags = [], unread } = termios;
  const isRaw = !termios.canonical && !termios.signals;
  const rawUndos: string[] = [];
  if (!termios.echo)
    settings.echo = { state: 'echo off', effect: 'what the user types does not show', undo: 'stty echo' };
  const changes = Object.entries(stty);
  const isSane = termios.canonical && changes.every(([, [now]]) => SANE.includes(now)) && changes.length > 1;
  for (const [name, [now, was]] of isSane ? [] : changes) {
    if (isRaw && PART_OF_RAW.includes(name)) rawUndos.push(was);
    else settings[`stty:${name}`] = describeStty(name, now, was);
  }
  if (!termios.canonical) {
    const undo = ['stty icanon', ...rawUndos].join(' ');
    settings.canonical = { state: 'canonical mode off', effect: 'a line cannot be edited, or ended with Ctrl-D', undo };
  }
  if (!termios.signals)
    settings.signals = { state: 'signal keys off', effect: 'Ctrl-C and Ctrl-Z do nothing', undo: 'stty isig' };
  if (!termios.outputProcessing) {
    const effect = 'each line starts where the one before it ended';
    settings.outputProcessing = { state: 'output processing off', effect, undo: 'stty opost onlcr' };
  }
  if (size) {
    const effect = 'programs lay out for a size that the window does not have';
    settings.windowSize = { state: `window size changed (${size[0]})`, effect, undo: `stty ${size[1]}` };
  }
  if (fileFlags.includes('O_NONBLOCK')) {
    const effect = 'the next command that reads fails with "Resource temporarily unavailable"';
    settings.nonBlocking = {
      state: 'non-blocking mode on (O_NONBLOCK)',
      effect,
      undo: 'fcntl(F_SETFL) without O_NONBLOCK',
    };
  }
  const flags = fileFlags.filter((flag) => flag !== 'O_NONBLOCK').join(' and ');
  if (flags) {
    const effect = 'the shell and its later commands share the open terminal, and so get that flag too';
    settings.fileFlags = { state: `file status ${flags} on`, effect, undo: `fcntl(F_SETFL) without ${flags}` };
  }
  if (unread) {
    const state = `a reply to a query left unread (${quote(shorten(unread, 60))})`;
    settings.unreadReply = {
      state,
      effect: 'it shows as garbage at the next prompt',
      undo: 'a read of the whole reply',
    };
  }
  return settings;
}
