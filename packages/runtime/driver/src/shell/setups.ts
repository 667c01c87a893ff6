import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../launch/environment.js';

/** The shells that `terminal.shell()` can start. */
export type ShellName = 'bash' | 'zsh' | 'fish';

/**
 * The number of the private OSC sequence that our shells report their state with, and that terminals ignore. They send
 * `P` at the end of a prompt, `I` at a continuation prompt, `C` before a command runs, and `D;status;command` after it.
 */
export const SHELL_OSC = 7717;
const osc = (body: string): string => String.raw`\033]${SHELL_OSC};${body}\007`;

// Bash gets its setup as the first PROMPT_COMMAND, because with `--rcfile` it would still read the system's bashrc.
const BASH = String.raw`
export -n PROMPT_COMMAND; unset HISTFILE HISTCONTROL HISTIGNORE HISTTIMEFORMAT; set +H; HISTSIZE=500
PS0='${osc('C')}' PS1='$ \[${osc('P')}\]' PS2='> \[${osc('I')}\]'
__stagelight_done() { printf '\033]${SHELL_OSC};D;%s;' $?; builtin history 1; printf '\007'; }
PROMPT_COMMAND='{ __stagelight_done; } 2>/dev/null'`;

const ZSH = `
unset ZDOTDIR HISTFILE; unsetopt prompt_sp prompt_cr bang_hist; setopt interactive_comments; bindkey -e
PS1=$'$ %{${osc('P')}%}' PS2=$'> %{${osc('I')}%}'
zshaddhistory() { __stagelight_line=$1; }
preexec() { printf '${osc('C')}'; }
precmd() { printf '${osc('D;%s;%s')}' $? "$__stagelight_line"; }`;

const FISH = `
set -g fish_greeting; set -g fish_autosuggestion_enabled 0
function fish_prompt; printf '$ ${osc('P')}'; end
function fish_title; end
function __stagelight_start --on-event fish_preexec; printf '${osc('C')}'; end
function __stagelight_done --on-event fish_postexec; printf '${osc('D;%s;%s')}' $status "$argv"; end
function __stagelight_error --on-event fish_posterror; printf '${osc('D;123;%s')}' "$argv"; commandline -f kill-whole-line; end`;

export function shellSetup(name: ShellName, scratchFolder: string): { args: string[]; env: Environment } {
  if (name === 'fish') return { args: ['--no-config', '--private', '--interactive', '--init-command', FISH], env: {} };
  if (name === 'bash') {
    return {
      args: ['--noprofile', '--norc', '-i'],
      env: { PROMPT_COMMAND: BASH, BASH_SILENCE_DEPRECATION_WARNING: '1' },
    };
  }
  const folder = join(scratchFolder, 'zsh');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, '.zshrc'), ZSH);
  return { args: ['--no-globalrcs', '-i'], env: { ZDOTDIR: folder } };
}
