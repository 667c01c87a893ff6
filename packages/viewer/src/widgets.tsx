import type { ComponentChildren, JSX } from 'preact';
import type { ErrorData, Outcome, TraceTerminal } from '#trace';

export function formatTime(ms: number): string {
  if (Math.abs(ms) < 1000) return `${Math.round(ms)} ms`;
  return ms < 60_000
    ? `${(ms / 1000).toFixed(2)} s`
    : `${Math.floor(ms / 60_000)} min ${Math.floor((ms % 60_000) / 1000)} s`;
}

const SYMBOLS: Record<Outcome, string> = { failed: '✕', flaky: '!', passed: '✓', skipped: '–' };

export function OutcomeIcon({ outcome }: { outcome: Outcome }): JSX.Element {
  return (
    <span class={`icon ${outcome}`} role="img" aria-label={outcome}>
      {SYMBOLS[outcome]}
    </span>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, text: ComponentChildren])[];
  value: T | undefined;
  onChoose(value: T): void;
}

/** A row of buttons, of which one is pressed. */
export function Choice<const T>({ label, options, value, onChoose }: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChoose(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface TerminalChoiceProps extends Pick<ChoiceProps<number>, 'value' | 'onChoose'> {
  terminals: readonly TraceTerminal[];
}

export function TerminalChoice({ terminals, ...choice }: TerminalChoiceProps): JSX.Element | null {
  const options = terminals.map(({ name }, index) => [index, `${index + 1}. ${name}`] as const);
  return terminals.length > 1 ? <Choice label="Terminal" options={options} {...choice} /> : null;
}

interface PlayButtonsProps {
  playing: boolean;
  toggle(): void;
  stepFrame(direction: 1 | -1): void;
}

export function PlayButtons({ playing, toggle, stepFrame }: PlayButtonsProps): JSX.Element {
  return (
    <>
      <button type="button" aria-label="Previous frame" title="Previous frame (←)" onClick={() => stepFrame(-1)}>
        ‹
      </button>
      <button type="button" class="play" title="Space" onClick={toggle}>
        {playing ? 'Pause' : 'Play'}
      </button>
      <button type="button" aria-label="Next frame" title="Next frame (→)" onClick={() => stepFrame(1)}>
        ›
      </button>
    </>
  );
}

export function Pending({ error }: { error: Error | undefined }): JSX.Element {
  return error ? <p role="alert">{error.message}</p> : <p class="muted">Loading…</p>;
}

/** A message ends with the screen, which is left out where the player shows it. */
const TRAILING_SCREEN = /\n\n *┌─ .*(?:\n *│.*)*\n *└─+(?=\n\n|$)/g;

export function ErrorCard({
  error: { message, source },
  hasPlayer = false,
}: {
  error: ErrorData;
  hasPlayer?: boolean;
}): JSX.Element {
  return (
    <section class="card error" aria-label="Error">
      <pre class="message">{hasPlayer ? message.replace(TRAILING_SCREEN, '') : message}</pre>
      {source && (
        <div class="source">
          <div class="muted">
            {source.file}:{source.line}
          </div>
          {source.lines.map((text, index) => (
            <pre key={source.from + index} class={source.from + index === source.line ? 'here' : undefined}>
              <span class="number">{source.from + index}</span>
              {text}
            </pre>
          ))}
        </div>
      )}
    </section>
  );
}
