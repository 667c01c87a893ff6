import { isLongPrefix, isWhole, type SecretMatch } from './row-matches.js';

/** A typed secret's prefix counts as the secret once it has grown this many times in one place, even if never whole. */
const MIN_GROWTHS = 3;

/** The prefixes of a secret that have been shown in one place, as a prompt echoes it. */
interface Echo<Place> {
  readonly secret: string;
  /** Where the prefix starts in the text of its row. */
  readonly index: number;
  line: number;
  /** The length of the longest prefix so far. */
  length: number;
  /** How many times the prefix has become longer. */
  growths: number;
  /** The matches that may still be ordinary text. Undefined once the echo is known to be the secret. */
  unconfirmed: SecretMatch<Place>[] | undefined;
}

/**
 * A prompt that redraws its line at each key shows every prefix of a secret. One letter could be anything, so this
 * class holds the prefixes back until the text in their place has grown into the secret. Lines are numbered from the
 * first one that was ever shown.
 */
export class EchoTracker<Place> {
  readonly #byLine = new Map<number, Echo<Place>[]>();
  readonly #lastGrown = new Map<string, Echo<Place>>();
  readonly #wasTyped: (secret: string) => boolean;

  constructor(wasTyped: (secret: string) => boolean) {
    this.#wasTyped = wasTyped;
  }

  /** Takes a match that starts on a line. Returns the matches, this one or earlier ones, now known to be the secret. */
  add(line: number, match: SecretMatch<Place>): readonly SecretMatch<Place>[] {
    const { secret, length } = match;
    const echo = this.#echoOf(line, match);
    if (length > echo.length) {
      echo.length = length;
      echo.growths++;
      this.#lastGrown.set(secret, echo);
    }
    const { unconfirmed } = echo;
    if (!unconfirmed) return [match];
    unconfirmed.push(match);
    if (!isWhole(match) && !isLongPrefix(match) && !(echo.growths >= MIN_GROWTHS && this.#wasTyped(secret))) return [];
    echo.unconfirmed = undefined;
    return unconfirmed;
  }

  /** Forgets a line's unconfirmed echoes that other text has replaced. Returns where secrets were typed in the line. */
  review(line: number, text: string): readonly { readonly secret: string; readonly index: number }[] {
    const echoes = this.#byLine.get(line);
    if (!echoes) return [];
    const stays = ({ unconfirmed, index, secret }: Echo<Place>): boolean =>
      !unconfirmed || [' ', undefined, secret[0]].includes(text[index]);
    if (!echoes.every(stays)) this.#byLine.set(line, echoes.filter(stays));
    return echoes.filter(({ unconfirmed, growths }) => !unconfirmed && growths >= MIN_GROWTHS);
  }

  forget(line: number): void {
    this.#byLine.delete(line);
  }

  #echoOf(line: number, { secret, length, pieces }: SecretMatch<Place>): Echo<Place> {
    const index = pieces[0]?.from ?? 0;
    const echoes = this.#byLine.get(line) ?? [];
    const own = echoes.find((echo) => echo.secret === secret && echo.index === index);
    if (own) return own;
    // A prompt moves up or down as its list of suggestions changes, so an echo may continue on another line.
    const last = this.#lastGrown.get(secret);
    const moved = last?.index === index && last.line !== line && length > last.length;
    const echo = moved ? last : { secret, index, line, length: 0, growths: 0, unconfirmed: [] };
    echo.line = line;
    this.#byLine.set(line, [...echoes, echo]);
    return echo;
  }
}
