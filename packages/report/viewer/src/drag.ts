import { useRef } from 'preact/hooks';

/** How far a finger must move sideways, in pixels, to count as dragging and not scrolling. */
const DRAG_THRESHOLD = 6;

type PointerHandlers = Record<'onPointerDown' | 'onPointerMove' | 'onPointerUp', (event: PointerEvent) => void>;

/**
 * Returns pointer handlers that report where an element is clicked, tapped or dragged, from 0 at its left edge to 1 at
 * its right. With `touch-action: pan-y` on the element, a vertical swipe scrolls the page and reports nothing. A range
 * input would change its value.
 */
export function useDrag(onDrag: (fraction: number) => void): PointerHandlers {
  const press = useRef({ x: 0, y: 0, isDragging: false });
  const hasCapture = ({ currentTarget, pointerId }: PointerEvent): boolean =>
    (currentTarget as Element).hasPointerCapture(pointerId);
  const report = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onDrag(Math.max(0, Math.min(1, (clientX - left) / width)));
  };
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press.current = { x: event.clientX, y: event.clientY, isDragging: event.pointerType === 'mouse' };
      if (press.current.isDragging) report(event);
    },
    onPointerMove(event) {
      if (!hasCapture(event)) return;
      const { x, y } = press.current;
      press.current.isDragging ||= Math.abs(event.clientX - x) > Math.max(DRAG_THRESHOLD, Math.abs(event.clientY - y));
      if (press.current.isDragging) report(event);
    },
    onPointerUp(event) {
      if (hasCapture(event)) report(event);
    },
  };
}
