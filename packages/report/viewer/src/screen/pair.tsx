import type { ComponentChildren, JSX } from 'preact';

function syncScroll({ target, currentTarget }: Event): void {
  const { scrollLeft } = target as Element;
  for (const pane of (currentTarget as Element).querySelectorAll('.screen, .picture')) {
    if (Math.abs(pane.scrollLeft - scrollLeft) >= 1) pane.scrollLeft = scrollLeft;
  }
}

/** Two panes of one width, which scroll sideways together. */
export function Pair({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="pair" onScrollCapture={syncScroll}>
      {children}
    </div>
  );
}
