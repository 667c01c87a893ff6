import { Emulator } from '#emulator';
import { checkBorders, findBoxes, findCells, findPanes, TextPattern, textOf, wholeScreen } from '#screen';
import { recordingOf } from '../../support/history.ts';
import { expect, test } from '../../support/index.ts';

const FIND = { box: findBoxes, pane: findPanes, cell: findCells };

function lastScreen(name) {
  const { header, events } = recordingOf(name);
  const emulator = new Emulator(header);
  for (const event of events) emulator.apply(event);
  return emulator.screen(false);
}

for (const [name, kind, texts, inside] of [
  ['btop', 'box', ['mem'], /^ Total:[\s\S]*Used:[\s\S]*Free:/],
  ['zellij', 'box', ['Build'], /^built$/],
  ['zellij', 'pane', ['listening'], /^listening$/],
  ['textual-borders', 'box', ['Files'], /^a\.txt$/],
  ['textual-borders', 'box', ['Log'], /^Could not connect$/],
  ['textual-borders', 'box', ['Help'], /^Press q$/],
  ['textual-borders', 'box', ['Wide'], /^inside$/],
  ['textual-borders', 'cell', ['web', 'State'], /^Crash loop$/],
  ['dialog', 'box', ['Setup'], /Pick one[\s\S]*Pear[\s\S]*Cancel/],
  ['vim-splits', 'pane', ['left'], /^left(\n~){19}$/],
  ['vim-splits', 'pane', ['upper'], /^upper(\n~){8}$/],
  ['vim-splits', 'pane', ['lower'], /^lower(\n~){9}$/],
  ['tmux-splits', 'pane', ['left'], /^left$/],
  ['tmux-splits', 'pane', ['lower'], /^lower$/],
]) {
  test(`the ${kind} of ${texts.join(' and ')} in ${name}`, () => {
    const screen = lastScreen(name);
    const areas = FIND[kind](screen, wholeScreen(screen), ...texts.map((text) => new TextPattern(text)));
    expect(areas.map((area) => textOf(screen, area))).toEqual([expect.stringMatching(inside)]);
  });
}

for (const name of ['btop', 'zellij', 'textual-borders', 'dialog']) {
  test(`the borders of ${name} are intact`, () => {
    const screen = lastScreen(name);
    const { count, faults } = checkBorders(screen, wholeScreen(screen));
    expect({ any: count > 0, faults }).toEqual({ any: true, faults: [] });
  });
}
