// What the command line and the MCP server both offer.

export interface Parameter {
  readonly type: 'string' | 'integer' | 'boolean' | 'strings';
  readonly about: string;
  /** On the command line. The others are flags. */
  readonly place?: 'required' | 'optional';
}

export interface Command {
  readonly about: string;
  readonly parameters: Readonly<Record<string, Parameter>>;
  /** It sends nothing to the program, and writes no file. */
  readonly onlyReads?: true;
}

const word = (about: string, place: Parameter['place'] = 'required'): Parameter => ({ type: 'string', about, place });
const value = (about: string): Parameter => ({ type: 'string', about });
const count = (about: string): Parameter => ({ type: 'integer', about });
const flag = (about: string): Parameter => ({ type: 'boolean', about });

const secret = flag('Keep the text out of all output, and make it an environment variable in the spec');
const regex = flag('Take the text for a regular expression');

export const DEFAULT_NAME = 'default';
export const DEFAULT_IDLE = 1800;

export const COMMANDS = {
  start: {
    about: 'Start a program in a new terminal, with a temporary home, and print its screen',
    parameters: {
      command: { type: 'strings', about: 'The program and its arguments, with no shell', place: 'required' },
      cols: count('80 by default'),
      rows: count('24 by default'),
      env: { type: 'strings', about: 'Variables, each like NAME=value' },
      copy: value('Run in a copy of this folder, as the spec then does too'),
      idle: count(`End after this many seconds without a command; ${DEFAULT_IDLE} by default`),
    },
  },
  screen: {
    about: 'Print the whole screen',
    parameters: { scrollback: flag('With the rows above it'), styles: flag('With its colours and attributes') },
    onlyReads: true,
  },
  press: {
    about: 'Press keys, one after the other',
    parameters: { keys: { type: 'strings', about: 'Such as Enter, ArrowDown, q or Control+C', place: 'required' } },
  },
  type: { about: 'Type text', parameters: { text: word('The text'), secret } },
  submit: { about: 'Type text, and press Enter', parameters: { text: word('The text', 'optional'), secret } },
  paste: { about: 'Paste text in one piece', parameters: { text: word('The text'), secret } },
  choose: {
    about: "Move a menu's highlight to an entry, and press Enter",
    parameters: { label: word("The entry's text"), press: value('Another key than Enter, such as Space, or none') },
  },
  click: {
    about: 'Click a text, or a cell',
    parameters: {
      text: word('Text that is on the screen once', 'optional'),
      row: count('From 0'),
      col: count('From 0'),
    },
  },
  resize: {
    about: 'Resize the terminal',
    parameters: {
      cols: { ...count('The width'), place: 'required' },
      rows: { ...count('The height'), place: 'required' },
    },
  },
  expect: {
    about: 'Wait for a text or for the exit, and assert it in the spec',
    parameters: {
      text: word('The text', 'optional'),
      regex,
      not: flag('Wait for it to be gone'),
      exit: count('Wait for the program to exit with this code'),
      timeout: count('In milliseconds; 5000 by default'),
    },
    onlyReads: true,
  },
  history: {
    about: 'Tell whether a text was ever shown, however briefly, and assert it in the spec',
    parameters: { text: word('The text'), regex, not: flag('Succeed if it never was') },
    onlyReads: true,
  },
  snapshot: { about: 'Assert the whole screen in the spec', parameters: {}, onlyReads: true },
  screenshot: { about: 'Draw the screen as a PNG', parameters: { path: word('Where to write it', 'optional') } },
  save: {
    about: 'Write the session as a spec',
    parameters: {
      path: word('Such as flow.spec.ts'),
      title: value("The test's title"),
      replay: flag('Run the program again, and drop or mask what varies'),
      force: flag('Replace the file'),
      vitest: flag('For Vitest'),
    },
  },
  list: { about: "List this project's sessions", parameters: {}, onlyReads: true },
  stop: {
    about: 'End the session, its program and all that it started',
    parameters: { all: flag("All of this project's") },
  },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
