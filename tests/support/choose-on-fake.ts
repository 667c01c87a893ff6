import { goToEntry } from '../../dist/driver/menus/go-to-entry.js';
import { Refusal } from '../../dist/driver/menus/menu-terminal.js';
import { FakeTerminal } from './fake-terminal.ts';
import { runMenu } from './generated-menu.js';

/** Runs `choose` on a menu with no pty. Returns the picked entry or the refusal, and what the choice cost. */
export async function chooseOnFake(menu, run = runMenu) {
  const state = new FakeTerminal();
  const press = run(menu, state);
  const keys = [];
  const terminal = {
    state,
    timeout: 5000,
    async press(key) {
      keys.push(key);
      press(key);
    },
  };
  const region = async () => ({ row: 0, col: 0, rows: 60, cols: 80 });
  try {
    await goToEntry(terminal, { region, isAnswerDue: false, waitsForLoading: false }, menu.label);
    return { picked: press('Enter'), keys, time: state.now(), screen: state.screen() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: error.message, keys, time: state.now(), screen: state.screen() };
  }
}
