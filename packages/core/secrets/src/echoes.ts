import { isTelling, isWhole, type SecretMatch } from './row-matches.js';

/** How many times a typed secret's start must have grown in one place, if the whole of it never shows there. */
const MIN_GROWTHS = 3;

/** The starts of a secret that have been shown in one place. */
interface Echo<Place> {
  readonly secret: string;
  /** In the text of its row. */
  readonly index: number;
  line: number;
  length: number;
  growths: number;
  /** Nothing once it is known to be the secret. */
  doubtful: SecretMatch<Place>[] | undefined;
}

/**
 * A prompt that redraws its line at each key shows every prefix of a secret. One letter could be anything, so each is
 * kept until the text in its place has grown into the secret. Lines are counted from the first that was ever shown.
 */
export class Echoes<Place> {
  readonly #byLine = new Map<number, Echo<Place>[]>();
  readonly #lastGrown = new Map<string, Echo<Place>>();
  readonly #wasTyped: (secret: string) => boolean;

  constructor(wasTyped: (secret: string) => boolean) {
    this.#wasTyped = wasTyped;
  }

  /** Takes a match that starts on a line, and gives those that have now turned out to be the secret. */
  add(line: number, match: SecretMatch<Place>): readonly SecretMatch<Place>[] {
    const { secret, length } = match;
    const echo = this.#echoOf(line, match);
    if (length > echo.length) {
      echo.length = length;
      echo.growths++;
      this.#lastGrown.set(secret, echo);
    }
    const { doubtful } = echo;
    if (!doubtful) return [match];
    doubtful.push(match);
    if (!isWhole(match) && !isTelling(match) && !(echo.growths >= MIN_GROWTHS && this.#wasTyped(secret))) return [];
    echo.doubtful = undefined;
    return doubtful;
  }

  /** Forgets the doubtful ones that other text has replaced. Gives the fields of the line in which a secret was typed. */
  review(line: number, text: string): readonly { readonly secret: string; readonly index: number }[] {
    const echoes = this.#byLine.get(line);
    if (!echoes) return [];
    const stays = ({ doubtful, index, secret }: Echo<Place>): boolean =>
      !doubtful || [' ', undefined, secret[0]].includes(text[index]);
    if (!echoes.every(stays)) this.#byLine.set(line, echoes.filter(stays));
    return echoes.filter(({ doubtful, growths }) => !doubtful && growths >= MIN_GROWTHS);
  }

  forget(line: number): void {
    this.#byLine.delete(line);
  }

  #echoOf(line: number, { secret, length, pieces }: SecretMatch<Place>): Echo<Place> {
    const index = pieces[0]?.from ?? 0;
    const echoes = this.#byLine.get(line) ?? [];
    const own = echoes.find((echo) => echo.secret === secret && echo.index === index);
    if (own) return own;
    // A prompt moves up or down as its list of suggestions changes.
    const last = this.#lastGrown.get(secret);
    const moved = last?.index === index && last.line !== line && length > last.length;
    const echo = moved ? last : { secret, index, line, length: 0, growths: 0, doubtful: [] };
    echo.line = line;
    this.#byLine.set(line, [...echoes, echo]);
    return echo;
  }
}
