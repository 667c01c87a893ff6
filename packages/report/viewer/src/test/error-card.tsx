import type { JSX } from 'preact';
import type { ErrorData, SourceExcerpt, TerminalData } from '#recording';
import { withoutScreenBoxes } from '#screen';
import { Command } from '../widgets.js';
import { type Citation, splitAtCitations } from './citations.js';

function Source({ source }: { source: SourceExcerpt }): JSX.Element {
  return (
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
  );
}

interface ErrorCardProps {
  error: ErrorData;
  isWarning?: boolean;
  /** The terminals that the page shows. Their screens are left out of the message, and their times become buttons. */
  terminals?: readonly TerminalData[];
  onCitation?(citation: Citation): void;
}

export function ErrorCard({ error, isWarning, terminals = [], onCitation }: ErrorCardProps): JSX.Element {
  const message = terminals.length > 0 ? withoutScreenBoxes(error.message) : error.message;
  return (
    <section class={isWarning ? 'card error warning' : 'card error'} aria-label={isWarning ? 'Warning' : 'Error'}>
      <pre class="message">
        {splitAtCitations(message, terminals).map((part, index) =>
          typeof part === 'string' ? (
            <Command key={index}>{part}</Command>
          ) : (
            <button key={index} type="button" class="citation" onClick={() => onCitation?.({ ...part })}>
              {part.words}
            </button>
          ),
        )}
      </pre>
      {error.source && <Source source={error.source} />}
    </section>
  );
}
