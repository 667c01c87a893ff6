// The six rules on recordings of real programs, whose marks say where each came to rest.

import { deepStrictEqual as same } from 'node:assert';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { firstReleaseFramesOf } from '#history';
import { formatFilm, linesOf, wholeScreen } from '#screen';
import {
  check,
  cut,
  cuts,
  exactly,
  joined,
  LOOK,
  lifeOf,
  MARK,
  modelOf,
  PROGRAMS,
  recordingOf,
  UPDATES,
} from '../../support/history.ts';
import { fixture, test } from '../../support/index.ts';

/** The redraws after each key. lazygit draws its side panel first, and its main panel when Git has answered. */
const REDRAWS = { lazygit: [2, 2, 2, 2, 2, 1, 2], less: [1, 1, 1, 1, 15, 1] };

const linesIn = (screen) => linesOf(screen, wholeScreen(screen)).flatMap(({ text }) => text.trim() || []);

for (const name of PROGRAMS) {
  test.describe(name, () => {
    const { header, events } = recordingOf(name);
    const size = { cols: header.cols, rows: header.rows };
    const parts = joined(
      events.flatMap(({ type, text }) => (type === 'output' ? [text] : type === 'mark' ? [MARK] : [])),
    );
    const outputs = parts.filter((part) => part !== MARK);

    test('its film has one frame for each redraw', () => {
      // tmux passes on its program's last erasure with no sign that the redraw before it was over.
      const film = lifeOf(name === 'tmux' ? outputs.slice(0, -1) : outputs, size)
        .frames('complete')
        .map((frame) => frame.text());
      const atRest = outputs.slice(0, -1).map((_, key) =>
        modelOf(outputs.slice(0, key + 1), size)
          .at(-1)
          .text(),
      );
      const moments = atRest.map(
        (_, key) => lifeOf(outputs.slice(0, key + 1), { ...size, exits: false }).frames('complete').length,
      );
      same(
        moments.map((count) => film[count - 1]),
        atRest,
      );
      same(
        moments.slice(1).map((count, key) => count - moments[key]),
        REDRAWS[name] ?? atRest.slice(1).map(() => 1),
      );
    });

    test('every line that the model ever has was shown, and so was what a live assertion saw', () => {
      const life = lifeOf(outputs, size);
      const lines = [...new Set(modelOf(outputs, size).flatMap(linesIn))];
      const property = fc.property(fc.constantFrom(...lines), cuts(1), (line, points) => {
        same(life.shows(exactly(line)), true);
        const [before, ...after] = cut(outputs, points);
        const looked = lifeOf([before, LOOK, ...after], size);
        same(
          looked.shows(
            linesIn(modelOf([before], size).at(-1))
              .slice(-1)
              .map(exactly),
          ),
          true,
        );
      });
      check(property, 1, 12);
    });

    test('how its output is split changes no frame, order or flicker', () => {
      const verdicts = (reads) => {
        const life = lifeOf(reads, size);
        const frames = life.frames().map((frame) => [frame.text({ scrollback: true }), frame.partial]);
        return [frames, life.chain(Array(20).fill(/\w+ *$/)).sightings.map(({ text }) => text), life.flickers()];
      };
      const whole = verdicts(joined(outputs));
      check(
        fc.property(cuts(400), (points) => same(verdicts(cut(outputs, points)), whole)),
        2,
        4,
      );
    });

    test('after a mark, the words that it does not print again are not shown', () => {
      const before = outputs.slice(0, 2);
      // Some programs print every word again at each key, so only the start of their redraw is played.
      const cases = [1, 1 / 2, 1 / 4, 1 / 8].map((share) => {
        const after = outputs[2].slice(0, outputs[2].length * share);
        const states = modelOf([...before, MARK, after], size);
        const start = modelOf(before, size).at(-1);
        const words = new Set(
          linesIn(start)
            .join(' ')
            .match(/[A-Za-z]{4,}/g),
        );
        // A word that turns up in a new place may have been made by printing only some of its letters.
        const placesOf = (word, screen) => screen.lines.map(({ text }) => text.indexOf(word)).join();
        const isUntouched = (word) =>
          !after.includes(word) && states.every((screen) => placesOf(word, screen) === placesOf(word, start));
        return { after, untouched: [...words].filter(isUntouched) };
      });
      const { after, untouched } = cases.find((each) => each.untouched.length > 0);
      const life = lifeOf([...before, MARK, after], size);
      const unmarked = lifeOf([...before, after], size);
      same(
        untouched.map((word) => [word, life.shows(word), unmarked.shows(word)]),
        untouched.map((word) => [word, false, true]),
      );
    });

    test('it does not flicker between its start and its end, unless each redraw is made to clear the screen', () => {
      const [first, ...later] = outputs.slice(0, -1);
      same(lifeOf([first, MARK, ...later], size).flickers(), 0);
      const repaint = UPDATES.reduce((text, update) => text.replaceAll(update, ''), first);
      same(lifeOf([first, MARK, '\x1b[m\x1b[H\x1b[2J', repaint], size).flickers() > 0, true);
    });

    test('the film that the first release made of it is recognised', () => {
      const frames = firstReleaseFramesOf(lifeOf(outputs, size).history.recording, 0);
      const film = formatFilm(
        frames.map((frame) => frame.text({ scrollback: true })),
        false,
      );
      same(film, readFileSync(fixture(`released/${name}.txt`), 'utf8'));
    });
  });
}
