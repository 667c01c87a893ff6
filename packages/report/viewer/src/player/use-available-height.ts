import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** The height reserved for the line under the timeline and for the borders, in pixels. */
const MARGIN = 36;

/**
 * Returns the height that a card's screens can take, in pixels, if its toolbars and timeline are to fit in the window
 * too.
 */
export function useAvailableHeight(card: RefObject<HTMLElement | null>): number {
  const [height, setHeight] = useState(Infinity);
  useLayoutEffect(() => {
    const others = [...(card.current?.querySelectorAll<HTMLElement>('.tabs, .controls, .timeline') ?? [])];
    const measure = (): void =>
      setHeight(
        others.reduce((left, { offsetHeight }) => left - offsetHeight, document.documentElement.clientHeight - MARGIN),
      );
    const observer = new ResizeObserver(measure);
    for (const element of others) observer.observe(element);
    addEventListener('resize', measure);
    measure();
    return () => {
      observer.disconnect();
      removeEventListener('resize', measure);
    };
  }, []);
  return height;
}
