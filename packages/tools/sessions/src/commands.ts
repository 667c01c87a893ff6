// The session commands and their parameters. The command line and the MCP server are both built from this table.

export interface Parameter {
  readonly type: 'string' | 'integer' | 'boolean' | 'strings';
  readonly description: string;
  /** Set if the parameter is a positional argument on the command line. Otherwise it is a flag. */
  readonly positional?: 'required' | 'optional';
}

export interface Command {
  readonly description: string;
  readonly parameters: Readonly<Record<string, Parameter>>;
  /** True if the command sends nothing to the program, and writes no file. */
  readonly readOnly?: true;
}

const word = (description: string, positional: Parameter['positional'] = 'required'): Parameter => ({
  type: 'string',
  description,
  positional,
});
const value = (description: string): Parameter => ({ type: 'string', description });
const count = (description: string): Parameter => ({ type: 'integer', description });
const flag = (description: string): Parameter => ({ type: 'boolean', description });

const secret = flag('Keep the text out of all output, and make it an environment variable in the spec');
const regex = flag('Take the text for a regular expression');

export const DEFAULT_NAME = 'default';
/** The number of seconds without a command after which a session ends. */
export const DEFAULT_IDLE = 1800;

export const COMMANDS = {
  start: {
    description: 'Start a program in a new terminal, with a temporary home, and print its screen',
    parameters: {
      command: { type: 'strings', description: 'The program and its arguments, with no shell', positional: 'required' },
      cols: count('80 by default'),
      rows: count('24 by default'),
      env: { type: 'strings', description: 'Variables, each like NAME=value' },
      copy: value('Run in a copy of this folder, as the spec then does too'),
      empty: flag('Run in an empty folder, as the spec then does too'),
      time: value("Start the program's clock at this date, in UTC, such as 2030-01-31T09:00"),
      seed: count('Make its random values repeatable'),
      profile: value('The kind of terminal: xterm, modern, dumb, tmux, screen, vscode or neovim'),
      idle: count(`End after this many seconds without a command; ${DEFAULT_IDLE} by default`),
    },
  },
  screen: {
    description: 'Print the whole screen',
    parameters: { scrollback: flag('With the rows above it'), styles: flag('With its colours and attributes') },
    readOnly: true,
  },
  press: {
    description: 'Press keys, one after the other',
    parameters: {
      keys: { type: 'strings', description: 'Such as Enter, ArrowDown, q or Control+C', positional: 'required' },
    },
  },
  type: { description: 'Type text', parameters: { text: word('The text'), secret } },
  submit: { description: 'Type text, and press Enter', parameters: { text: word('The text', 'optional'), secret } },
  paste: { description: 'Paste text in one piece', parameters: { text: word('The text'), secret } },
  choose: {
    description: "Move a menu's highlight to an entry, and press Enter",
    parameters: { label: word("The entry's text"), press: value('Another key than Enter, such as Space, or none') },
  },
  click: {
    description: 'Click a text, or a cell',
    parameters: {
      text: word('Text that is on the screen once', 'optional'),
      row: count('From 0'),
      col: count('From 0'),
    },
  },
  resize: {
    description: 'Resize the terminal',
    parameters: {
      cols: { ...count('The width'), positional: 'required' },
      rows: { ...count('The height'), positional: 'required' },
    },
  },
  write: {
    description: "Write a file in the session's folder, as for a watch mode. It needs copy or empty",
    parameters: {
      path: word("From the session's folder"),
      text: word('The whole text. On the command line, it can come from stdin', 'optional'),
    },
  },
  expect: {
    description: 'Wait for a text or for the exit, and assert it in the spec',
    parameters: {
      text: word('The text', 'optional'),
      regex,
      not: flag('Wait for it to be gone'),
      exit: count('Wait for the program to exit with this code'),
      timeout: count('In milliseconds; 5000 by default'),
    },
    readOnly: true,
  },
  history: {
    description: 'Tell whether a text was ever shown, however briefly, and assert it in the spec',
    parameters: { text: word('The text'), regex, not: flag('Succeed if it never was') },
    readOnly: true,
  },
  snapshot: { description: 'Assert the whole screen in the spec', parameters: {}, readOnly: true },
  screenshot: { description: 'Draw the screen as a PNG', parameters: { path: word('Where to write it', 'optional') } },
  save: {
    description: 'Write the session as a spec',
    parameters: {
      path: word('Such as flow.spec.ts'),
      title: value("The test's title"),
      replay: flag('Run the program again, and drop or mask what varies'),
      force: flag('Replace the file'),
      vitest: flag('For Vitest'),
    },
  },
  list: { description: "List this project's sessions", parameters: {}, readOnly: true },
  stop: {
    description: 'End the session, its program and all that it started',
    parameters: { all: flag("All of this project's") },
  },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
