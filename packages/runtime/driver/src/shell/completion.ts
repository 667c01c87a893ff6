// Asks the running shell's own completion system for its candidates, so that all that the test has loaded takes part.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { PRIVATE_KEYS, type ShellName } from './setups.js';

const { clearLine, insertCompletions, request } = PRIVATE_KEYS;

// Each script reads the line from a file beside itself, and writes its result to another.

// Bash can complete only between two keys, so its script runs before and after the key that inserts every candidate.
// Scrolling sideways keeps a long line from pushing the screen up.
const BASH = String.raw`
if ((BASH_VERSINFO[0] < 4)); then :
elif [[ -z ${'$'}{__stagelight_scrolls-} ]]; then
  __stagelight_scrolls=$(bind -v | grep horizontal-scroll-mode)
  bind 'set horizontal-scroll-mode on'; bind '"\e${insertCompletions}": insert-completions'
  IFS= read -r READLINE_LINE <"$STAGELIGHT_REQUEST.line"; READLINE_POINT=1000000
else
  printf '%s\n%s' "$COMP_WORDBREAKS" "$READLINE_LINE" >|"$STAGELIGHT_REQUEST.result"
  READLINE_LINE=; bind "$__stagelight_scrolls"; __stagelight_scrolls=
fi`;

const ZSH = `
(( $+functions[compdef] )) || { autoload -Uz compinit; compinit -u -D; }
__stagelight_all() {
  _main_complete
  compstate[list]= compstate[insert]=
  (( (__stagelight_count = compstate[nmatches]) )) && compstate[insert]=all
  return 0
}
zle -C __stagelight_all complete-word __stagelight_all
local __stagelight_count=0
IFS= read -r BUFFER <$STAGELIGHT_REQUEST.line; CURSOR=$#BUFFER
zle __stagelight_all
{ (( __stagelight_count )) && print -rn -- $BUFFER } >|$STAGELIGHT_REQUEST.result
BUFFER=`;

// Without its config, fish looks for completions in no folder, not even in its own.
const FISH = `
set -q fish_complete_path[1]; or set -g fish_complete_path $__fish_config_dir/completions $__fish_data_dir/completions
read line <$STAGELIGHT_REQUEST.line
complete --do-complete="$line" >$STAGELIGHT_REQUEST.result`;

const WORD = /(?:\\.|'[^']*'?|"(?:\\.|[^"\\])*"?|[^\s\\'"])+/g;
const QUOTED = /\\(.)|'([^']*)'?|"((?:\\.|[^"\\])*)"?/g;

const unquote = (word: string): string =>
  word.replace(QUOTED, (_, escaped, single, double) => escaped ?? single ?? double.replace(/\\([\\"$`])/g, '$1'));

/** Returns the index at which the word that is being completed starts. */
function startOfLastWord(line: string): number {
  const last = [...line.matchAll(WORD)].at(-1);
  return last && last.index + last[0].length === line.length ? last.index : line.length;
}

/** Returns the candidates that a shell has put in the place of the line's last word. */
export function insertedWords(line: string, completed: string, wordBreaks = ''): string[] {
  const start = startOfLastWord(line);
  const [first, ...rest] = completed === line ? [] : (completed.slice(start).match(WORD) ?? []);
  if (first === undefined) return [];
  // Bash replaces only what follows a character such as `=`, so only its first candidate has the start of the word.
  const word = line.slice(start);
  const breaks = [...wordBreaks].filter((each) => /[^\s'"]/.test(each) && !word.includes(`\\${each}`));
  const kept = /['"]/.test(word)
    ? ''
    : word.slice(0, Math.max(-1, ...breaks.map((each) => word.lastIndexOf(each))) + 1);
  return [first, ...rest.map((each) => kept + each)].map(unquote);
}

interface Completer {
  readonly script: string;
  readonly keys: readonly string[];
  parse(result: string, line: string): string[];
}

const COMPLETERS: Readonly<Record<ShellName, Completer>> = {
  bash: {
    script: BASH,
    keys: [request, insertCompletions, request],
    parse(result, line) {
      const end = result.lastIndexOf('\n');
      return insertedWords(line, result.slice(end + 1), result.slice(0, end));
    },
  },
  zsh: { script: ZSH, keys: [request], parse: (result, line) => insertedWords(line, result && `${result} `) },
  // A tab comes before a candidate's description.
  fish: { script: FISH, keys: [request], parse: (result) => result.match(/^[^\t\n]+/gm) ?? [] },
};

/** Returns the candidates for the line's last word, sorted, each once and without quotes. */
export async function candidatesFor(
  shell: ShellName,
  line: string,
  requestFile: string,
  press: (keys: readonly string[]) => Promise<void>,
): Promise<string[]> {
  const { script, keys, parse } = COMPLETERS[shell];
  writeFileSync(requestFile, script);
  writeFileSync(`${requestFile}.line`, `${line}\n`);
  writeFileSync(`${requestFile}.result`, '');
  try {
    await press(keys);
  } finally {
    rmSync(requestFile);
  }
  const result = readFileSync(`${requestFile}.result`, 'utf8');
  if (shell === 'bash' && result === '') {
    await press([clearLine, request]);
    throw new Error('complete needs bash 4 or later, and this one is older. Put a newer one first on PATH.');
  }
  // Shells differ in whether a folder's name ends in a slash.
  return [...new Set(parse(result, line).map((each) => each.replace(/(?<=.)\/$/, '')))].sort();
}
