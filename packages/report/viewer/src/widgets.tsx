import type { ComponentChildren, JSX } from 'preact';
import type { ErrorData, Outcome, TerminalData } from '#recording';
import { withoutScreenBoxes } from '#screen';

const SYMBOLS: Record<Outcome, string> = {
  failed: '✕',
  flaky: '!',
  passed: '✓',
  skipped: '–',
  interrupted: '■',
  'not run': '○',
};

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
  disabled?: boolean;
  onChoose(value: T): void;
}

/** A row of buttons, of which one is pressed. */
export function Choice<const T>({ label, options, value, disabled, onChoose }: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label} disabled={disabled}>
      {options.map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChoose(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface TerminalChoiceProps extends Pick<ChoiceProps<number>, 'value' | 'onChoose'> {
  terminals: readonly Pick<TerminalData, 'name' | 'failed'>[];
}

export function TerminalChoice({ terminals, ...choice }: TerminalChoiceProps): JSX.Element | null {
  const options = terminals.map(
    ({ name, failed }, index) =>
      [
        index,
        <>
          {failed && <OutcomeIcon outcome="failed" />} {index + 1}. {name}
        </>,
      ] as const,
  );
  return terminals.length > 1 ? <Choice label="Terminal" options={options} {...choice} /> : null;
}

export function Pending({ error }: { error: Error | undefined }): JSX.Element {
  return error ? <p role="alert">{error.message}</p> : <p class="muted">Loading…</p>;
}

export function ErrorCard({
  error: { message, source },
  hasPlayer = false,
}: {
  error: ErrorData;
  hasPlayer?: boolean;
}): JSX.Element {
  return (
    <section class="card error" aria-label="Error">
      <pre class="message">{hasPlayer ? withoutScreenBoxes(message) : message}</pre>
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
