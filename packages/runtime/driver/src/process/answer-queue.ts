interface Answer {
  /** Undefined until a handler has decided on it. */
  text: string | undefined;
  readonly due: number;
}

/** More queries than this are left unanswered while so many answers wait, so that a flood cannot fill our memory. */
const MAX_WAITING = 10_000;

/** Sends the terminal's answers in the order of the queries, each once it is known and its delay has passed. */
export class AnswerQueue {
  readonly #send: (text: string) => void;
  readonly #delay: number;
  #waiting: Answer[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(send: (text: string) => void, delay: number) {
    this.#send = send;
    this.#delay = delay;
  }

  /** True if an answer waits only for its delay. */
  get isOnItsWay(): boolean {
    return this.#timer !== undefined;
  }

  /** True if the next answer waits for a handler of `onSequence`. */
  get isHeldByHandler(): boolean {
    return this.#waiting.length > 0 && this.#timer === undefined;
  }

  add(text: string | Promise<string>): void {
    if (this.#waiting.length >= MAX_WAITING) return;
    const answer: Answer = { text: typeof text === 'string' ? text : undefined, due: performance.now() + this.#delay };
    this.#waiting.push(answer);
    if (typeof text !== 'string') {
      void text.then((decided) => {
        answer.text = decided;
        this.#sendDue();
      });
    }
    this.#sendDue();
  }

  /** Drops the answers that wait, and returns the text of those that are known. */
  takeUnsent(): string {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#waiting
      .splice(0)
      .map(({ text = '' }) => text)
      .join('');
  }

  #sendDue(): void {
    for (let [next] = this.#waiting; next?.text !== undefined && !this.#timer; [next] = this.#waiting) {
      const early = next.due - performance.now();
      if (early > 0) {
        this.#timer = setTimeout(() => {
          this.#timer = undefined;
          this.#sendDue();
        }, early);
        return;
      }
      this.#waiting.shift();
      if (next.text) this.#send(next.text);
    }
  }
}
