import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { StepData } from '#recording';
import { formatTime } from '../format-time.js';
import { Command, OutcomeIcon } from '../widgets.js';

interface StepsProps {
  steps: readonly StepData[];
  chosen: number;
  linkTo(step: number): string;
  onChoose(step: number): void;
}

export function Steps({ steps, chosen, linkTo, onChoose }: StepsProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Only the list scrolls: `scrollIntoView` would also move the page away from the error.
    const item = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (item) list.current?.scrollTo(0, item.offsetTop - list.current.clientHeight / 2);
  }, []);
  const choose = (event: MouseEvent, index: number): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onChoose(index);
  };
  const source = steps[chosen]?.source;
  return (
    <section class="card steps">
      <h2>Steps</h2>
      <ol ref={list} aria-label="Steps">
        {steps.map(({ title, depth, from, to, finished, failed }, index) => (
          <li key={index}>
            <a
              href={linkTo(index)}
              aria-current={index === chosen ? 'step' : undefined}
              style={{ paddingLeft: `${12 + depth * 16}px` }}
              onClick={(event) => choose(event, index)}
            >
              <OutcomeIcon outcome={failed ? 'failed' : finished ? 'passed' : 'interrupted'} />
              <span class="title">
                <Command>{title}</Command>
              </span>
              <span class="muted end">{finished && formatTime(to - from)}</span>
            </a>
          </li>
        ))}
      </ol>
      {steps.length === 0 ? (
        <p class="muted">This test has no steps.</p>
      ) : (
        <section class="where" aria-label="Source of the step">
          {source ? `${source.file}:${source.line}` : 'A chosen step shows its source here.'}
          <code>{source?.lines[0]?.trim()}</code>
        </section>
      )}
    </section>
  );
}
