import { decodeInput, type MouseGesture, type Position, type Terminal } from '#driver';

/** One action of a person on a program: typed or pasted text, a key or a mouse action. */
export type UserInput =
  | { readonly kind: 'type' | 'paste'; readonly text: string }
  | { readonly kind: 'press'; readonly key: string }
  | { readonly kind: 'click'; readonly at: Position; readonly button: MouseGesture['button'] }
  | { readonly kind: 'drag'; readonly at: Position; readonly to: Position }
  | { readonly kind: 'wheel'; readonly at: Position; readonly by: number };

/**
 * The key that opens Stagelight's menu while other keys go to the program. Pressing it twice sends it to the program.
 */
export const MENU_KEY = 'Control+]';

/** Returns the name of a pressed key or the typed character, or undefined for other inputs. */
export const keyOf = (input: UserInput): string | undefined =>
  input.kind === 'press' ? input.key : input.kind === 'type' ? input.text : undefined;

/** Turns what the user's terminal sends into inputs. */
export class InputReader {
  #unfinishedPaste = '';
  #pressed: MouseGesture | undefined;

  /**
   * Decodes one read. `top` is the row of the program's screen at the top of the window, which is added to mouse
   * positions.
   */
  read(text: string, top = 0): UserInput[] {
    const gestures = decodeInput(this.#unfinishedPaste + text);
    const last = gestures.at(-1);
    this.#unfinishedPaste = last?.type === 'paste' && !last.bytes.endsWith('\x1b[201~') ? last.bytes : '';
    return gestures.slice(0, this.#unfinishedPaste ? -1 : undefined).flatMap((gesture): UserInput[] => {
      if (gesture.type === 'text') return [{ kind: 'type', text: gesture.text }];
      if (gesture.type === 'paste') return [{ kind: 'paste', text: gesture.text.replace(/\r\n?/g, '\n') }];
      if (gesture.type === 'key') return [{ kind: 'press', key: gesture.key }];
      return gesture.type === 'mouse' ? this.#mouse({ ...gesture, row: gesture.row + top }) : [];
    });
  }

  #mouse(gesture: MouseGesture): UserInput[] {
    const { action, row, col } = gesture;
    if (action.startsWith('wheel')) return [{ kind: 'wheel', at: { row, col }, by: action === 'wheelUp' ? -1 : 1 }];
    if (action === 'press') this.#pressed = gesture;
    const pressed = this.#pressed;
    if (action !== 'release' || !pressed) return [];
    this.#pressed = undefined;
    const at = { row: pressed.row, col: pressed.col };
    return [
      row === at.row && col === at.col
        ? { kind: 'click', at, button: pressed.button }
        : { kind: 'drag', at, to: { row, col } },
    ];
  }
}

/** Sends an input through the public API, so that the program gets the same bytes as it would from a spec. */
export function sendInput(terminal: Terminal, input: UserInput): Promise<void> {
  switch (input.kind) {
    case 'type':
      return terminal.type(input.text);
    case 'paste':
      return terminal.paste(input.text);
    case 'press':
      return terminal.press(input.key);
    case 'click':
      return terminal.mouse.click(input.at, { button: input.button });
    case 'drag':
      return terminal.mouse.drag(input.at, input.to);
    case 'wheel':
      return terminal.mouse.wheel(0, input.by, input.at);
  }
}
