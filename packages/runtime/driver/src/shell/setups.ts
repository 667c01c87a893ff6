// The start-up scripts that make bash, zsh and fish report their state, whatever a test's own tools do to the prompt.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../launch/environment.js';

/** The shells that `terminal.shell()` can start. */
export type ShellName = 'bash' | 'zsh' | 'fish';

/**
 * The number of the private OSC sequence that our shells report their state with, and that terminals ignore:
 *
 * - `C` comes before a command runs, `E` after its output, and `D;status;command` after it.
 * - `R` says that a prompt is coming, `P` ends a prompt, and `I` ends a continuation prompt.
 * - `A` answers the request key.
 */
export const SHELL_OSC = 7717;
const osc = (body: string): string => String.raw`\033]${SHELL_OSC};${body}\007`;

/** Keys that no keyboard has, without their leading ESC. The request key runs the request file, if there is one. */
export const PRIVATE_KEYS = { clearLine: '[7717~', request: '[7718~', insertCompletions: '[7719~' } as const;
const { clearLine, request } = PRIVATE_KEYS;

// Bash gets its setup as the first PROMPT_COMMAND, because with `--rcfile` it would still read the system's bashrc.
// From bash 5.1 on, that variable is an array. Tools assign to its first element, and so leave a later one alone.
// In an older bash, our hook moves itself back to the front, where `$?` is still that of the command.
const BASH = String.raw`
export -n PROMPT_COMMAND STAGELIGHT_RC STAGELIGHT_REQUEST; set +H; HISTSIZE=500; PS1='$ ' PS2='> '
__stagelight_done() { printf '\033]${SHELL_OSC};D;%s;' $?; HISTTIMEFORMAT= builtin history 1; printf '\007'; }
__stagelight_mark() {
  unset HISTFILE HISTCONTROL HISTIGNORE
  [[ ${'$'}{PROMPT_COMMAND-} != ?*"$__stagelight_hook"* ]] ||
    PROMPT_COMMAND=$__stagelight_hook$'\n'${'$'}{PROMPT_COMMAND//"$__stagelight_hook"/:}
  [[ ${'$'}{PS0-} == *'${SHELL_OSC};C'* ]] || PS0+='${osc('C')}'
  [[ $PS1 == *'${SHELL_OSC};P'* ]] || PS1+='\[${osc('P')}\]'
  [[ $PS2 == *'${SHELL_OSC};I'* ]] || PS2+='\[${osc('I')}\]'
}
__stagelight_request() { [[ ! -f $STAGELIGHT_REQUEST ]] || . "$STAGELIGHT_REQUEST"; printf '${osc('A')}'; }
for __stagelight in emacs vi-insert; do
  bind -m $__stagelight '"\e${clearLine}": kill-whole-line'
  bind -m $__stagelight -x '"\e${request}": { __stagelight_request; } 2>/dev/null'
done 2>/dev/null
bind -m vi-command '"\e${clearLine}": "S"' 2>/dev/null
__stagelight_hook='{ __stagelight_done; __stagelight_mark; } 2>/dev/null'
PROMPT_COMMAND=$__stagelight_hook
((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] < 501)) ||
  PROMPT_COMMAND=([0]="{ printf '${osc('E')}'; } 2>/dev/null" [99]=$__stagelight_hook)
if [[ $STAGELIGHT_RC ]]; then
  . "$STAGELIGHT_RC"
  [[ ${'$'}{PROMPT_COMMAND[*]-} == *__stagelight_done* ]] || PROMPT_COMMAND+=$'\n'$__stagelight_hook
  for __stagelight in "${'$'}{PROMPT_COMMAND[@]}"; do eval "$__stagelight"; done
fi
__stagelight_mark`;

const ZSH = String.raw`
unset ZDOTDIR HISTFILE; typeset +x STAGELIGHT_RC STAGELIGHT_REQUEST
unsetopt prompt_sp prompt_cr bang_hist; setopt interactive_comments; bindkey -e; PS1='$ ' PS2='> '
__stagelight_line() { __stagelight=$1; }
__stagelight_start() { printf '${osc('C')}'; }
__stagelight_done() {
  printf '${osc('D;%s;%s')}' $? "$__stagelight"
  precmd_functions=(${'$'}{precmd_functions:#__stagelight_mark} __stagelight_mark)
}
__stagelight_mark() {
  [[ $PS1 == *'${SHELL_OSC};P'* ]] || PS1+=$'%{${osc('P')}%}'
  [[ $PS2 == *'${SHELL_OSC};I'* ]] || PS2+=$'%{${osc('I')}%}'
}
__stagelight_clear() { BUFFER=; zle -K main; }
__stagelight_request() { [[ ! -f $STAGELIGHT_REQUEST ]] || . $STAGELIGHT_REQUEST; printf '${osc('A')}'; }
[[ -z $STAGELIGHT_RC ]] || . $STAGELIGHT_RC
zshaddhistory_functions+=(__stagelight_line) preexec_functions+=(__stagelight_start)
precmd_functions=(__stagelight_done $precmd_functions __stagelight_mark)
zle -N __stagelight_clear; zle -N __stagelight_request
for __stagelight in emacs viins vicmd; do
  bindkey -M $__stagelight '\e${clearLine}' __stagelight_clear '\e${request}' __stagelight_request
done`;

// Fish's own config, which is left out, is what applies a change of the key bindings.
const FISH = String.raw`
set -g fish_greeting; set -g fish_autosuggestion_enabled 0
set -gu STAGELIGHT_RC $STAGELIGHT_RC; set -gu STAGELIGHT_REQUEST $STAGELIGHT_REQUEST
function fish_prompt; printf '$ ${osc('P')}'; end
function fish_title; end
function __stagelight_bindings --on-variable fish_key_bindings; $fish_key_bindings; end
function __stagelight_insert
  test "$fish_key_bindings" = fish_vi_key_bindings; or return 0
  set -g fish_bind_mode insert; bind -M default -m insert \e'${clearLine}' 'commandline ""'
end
function __stagelight_ready --on-event fish_prompt --on-event fish_cancel; __stagelight_insert; printf '${osc('R')}'; end
function __stagelight_start --on-event fish_preexec; printf '${osc('C')}'; end
function __stagelight_done --on-event fish_postexec; printf '${osc('D;%s;%s')}' $status "$argv"; end
function __stagelight_error --on-event fish_posterror; printf '${osc('D;123;%s')}' "$argv"; commandline -f kill-whole-line; end
function __stagelight_request; test -f $STAGELIGHT_REQUEST; and source $STAGELIGHT_REQUEST; printf '${osc('A')}'; end
for mode in default insert
  bind -M $mode \e'${clearLine}' 'commandline ""'; bind -M $mode \e'${request}' __stagelight_request
end
test -n "$STAGELIGHT_RC"; and source $STAGELIGHT_RC; true`;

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
