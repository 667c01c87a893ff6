import type { Recording } from '#recording';

/**
 * Matches Backspace, Delete, Ctrl-K, Ctrl-U and Ctrl-W, whether they are sent as control characters, in kitty's
 * protocol or with modifyOtherKeys.
 */
const DELETING_KEY = /[\b\x7f\x0b\x15\x17]|\x1b\[(?:3[;~]|127[;:u]|(?:107|117|119);5|27;\d+;(?:8|127|107|117|119)~)/;

/** What the test has typed into a program. A text that the test is editing may be cut anywhere, and is not stale. */
export class TypedInput {
  readonly #events: Recording['events'];
  readonly #since: number;
  /** The index of the next event to read. The log is read only once a text is suspected of being stale. */
  #next: number | undefined;
  #text = '';
  /** The index of the first event that sent a key which deletes. */
  #firstDeletion = Infinity;

  /** `since` is the index of the program's spawn, or of any later event. */
  constructor({ events }: Recording, since: number) {
    this.#events = events;
    this.#since = since;
  }

  /** Returns true if the test has typed these letters, or pressed a deleting key before the event that cut them off. */
  mayHaveEdited(letters: string, cutIn: number): boolean {
    const events = this.#events;
    this.#next ??= events.findLastIndex(({ type }, index) => type === 'spawn' && index <= this.#since) + 1;
    for (; this.#next < events.length; this.#next++) {
      const event = events[this.#next];
      if (event?.type !== 'input') continue;
      this.#text += (event.typed ?? event.text).replace(/\x1b(?:\[[ -?]*|O)[@-~]/g, '');
      if (DELETING_KEY.test(event.text)) this.#firstDeletion = Math.min(this.#firstDeletion, this.#next);
    }
    return this.#firstDeletion < cutIn || this.#text.includes(letters);
  }
}
