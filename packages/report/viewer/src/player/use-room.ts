import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** For the readout and the borders, in pixels. */
const MARGIN = 36;

/** The window's height that is left for the screens in a card, if its bars and lanes are to be in view too. */
export function useRoom(card: RefObject<HTMLElement | null>): number {
  const [room, setRoom] = useState(Infinity);
  useLayoutEffect(() => {
    const others = [...(card.current?.querySelectorAll<HTMLElement>('.tabs, .controls, .timeline') ?? [])];
    const measure = (): void =>
      setRoom(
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
  return room;
}
