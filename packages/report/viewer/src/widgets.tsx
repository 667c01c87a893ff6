import type { ComponentChildren, JSX } from 'preact';
import type { Outcome, TerminalData } from '#recording';

const SYMBOLS: Record<Outcome, string> = {
  failed: '✕',
  flaky: '!',
  warned: '!',
  passed: '✓',
  skipped: '–',
  interrupted: '■',
  'not run': '○',
  'not judged': '·',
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

/** Shows a command line, or a text with one in it. It wraps between words, and not at the hyphens or slashes in them. */
export function Command({ children }: { children: string }): JSX.Element {
  // The words that a browser would break get the odd places.
  const parts = children.split(/(?<!\S)([^\s/-]*[/-]\S*)/);
  return (
    <span class="command">{parts.map((part, index) => (index % 2 ? <span key={index}>{part}</span> : part))}</span>
  );
}
