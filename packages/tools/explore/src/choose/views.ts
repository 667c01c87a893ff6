// Decides when two screens are the same state of a program.
import type { Row, Screen } from '#screen';
import { factsOf, mix, wordsIn } from '../row-facts.js';

/** A screen, and the rows of it that show the program's present state. */
export interface Sight {
  readonly screen: Screen;
  /** All rows, or for a program that only prints line after line, its latest lines. */
  readonly rows: readonly Row[];
  /** The line that was just submitted. Its words are left out of the view, so that an echo makes no new state. */
  readonly entered?: string;
}

export interface View {
  readonly key: number;
  /** The words that count, each with the number of words that have stood in its place. */
  readonly words: readonly (readonly [word: string, rank: number, place: number])[];
  /** The places that this view has shown to be noise. Earlier views with a word there now have another key. */
  readonly newNoise: readonly number[];
}

/** A place in which more different words than this have stood is noise, such as a counter or a text field. */
const MAX_WORDS_IN_A_PLACE = 12;
const MAX_REMEMBERED = 20_000;

/** Gives each screen a key, in which the places that keep changing are left out. */
export class Views {
  /** The number of different keys so far. It may count one twice after very many. */
  count = 0;
  readonly #keys = new Set<number>();
  /** The words that have stood in each place. A place is a row and the words before it. */
  readonly #places = new Map<number, Set<string>>();

  viewOf({ screen, rows, entered = '' }: Sight): View {
    for (const table of [this.#places, this.#keys]) if (table.size > MAX_REMEMBERED) table.clear();
    const words: [string, number, number][] = [];
    const newNoise: number[] = [];
    const echoes = wordsIn(entered);
    let key = mix(mix(Number(screen.modes.raw), screen.cols), screen.rows);
    for (const [index, row] of rows.entries()) {
      const facts = factsOf(row);
      if (facts.words.length === 0) continue;
      let place = mix(screen.cols, index);
      let isNoise = false;
      for (const word of facts.words) {
        if (echoes.includes(word)) continue;
        const here: number = isNoise ? mix(place, 1) : place;
        const seen = this.#wordsAt(here);
        if (seen.size <= MAX_WORDS_IN_A_PLACE && seen.add(word).size > MAX_WORDS_IN_A_PLACE) newNoise.push(here);
        isNoise = seen.size > MAX_WORDS_IN_A_PLACE;
        if (isNoise) continue;
        place = mix(place, word);
        words.push([word, seen.size, here]);
      }
      key = mix(mix(mix(key, place), facts.look), Number(isNoise));
    }
    // In a full-screen program, the cursor may be all that marks the chosen row.
    const { modes, cursor } = screen;
    if (modes.alternateScreen && cursor.visible) key = mix(key, cursor.row);
    return { key, words, newNoise };
  }

  /** Counts a view that the program has just shown. */
  note({ key }: View): void {
    this.count += Number(!this.#keys.has(key));
    this.#keys.add(key);
  }

  #wordsAt(place: number): Set<string> {
    const seen = this.#places.get(place) ?? new Set();
    if (seen.size === 0) this.#places.set(place, seen);
    return seen;
  }
}
