import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { StepData } from '#trace';
import { formatTime, OutcomeIcon } from '../widgets.js';

interface StepsProps {
  steps: readonly StepData[];
  chosen: number;
  linkTo(step: number): string;
}

export function Steps({ steps, chosen, linkTo }: StepsProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Only the list scrolls: `scrollIntoView` would also move the page away from the error.
    const item = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (item) list.current?.scrollTo(0, item.offsetTop - list.current.clientHeight / 2);
  }, []);
  return (
    <section class="card steps">
      <h2>Steps</h2>
      <ol ref={list} aria-label="Steps">
        {steps.map(({ title, depth, duration, failed, source }, index) => (
          <li key={index}>
            <a
              href={linkTo(index)}
              aria-current={index === chosen ? 'step' : undefined}
              style={{ paddingLeft: `${12 + depth * 16}px` }}
            >
              <OutcomeIcon outcome={failed ? 'failed' : duration < 0 ? 'skipped' : 'passed'} />
              <span class="title">
                {title}
                {index === chosen && source && (
                  <span class="where">
                    {source.file}:{source.line}
                    <code>{source.lines[0]?.trim()}</code>
                  </span>
                )}
              </span>
              <span class="muted end">{duration >= 0 && formatTime(duration)}</span>
            </a>
          </li>
        ))}
      </ol>
      {steps.length === 0 && <p class="muted">This test has no steps.</p>}
    </section>
  );
}
