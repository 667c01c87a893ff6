import { useLayoutEffect, useRef } from 'preact/hooks';

/** True if an element is in a pane that can scroll sideways, other than the player's own. */
function isInWidePane(element: Element | null): boolean {
  if (!element || element.matches('main') || element.closest('.screens, .controls, .timeline')) return false;
  const scrolls = element.scrollWidth > element.clientWidth && getComputedStyle(element).overflowX === 'auto';
  return scrolls || isInWidePane(element.parentElement);
}

/**
 * Binds keyboard shortcuts for the whole page. They do not take over typing in a field, the browser's own shortcuts,
 * Space on a control that was reached with Tab, or the keys that scroll a wide pane which was clicked or has the focus.
 */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  const current = useRef(actions);
  current.current = actions;
  useLayoutEffect(() => {
    const listening = new AbortController();
    let hasTabbed = false;
    let clicked: Element | null = null;
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      const isSpace = event.key === ' ';
      hasTabbed ||= event.key === 'Tab';
      const isControl = target.matches(isSpace ? 'button, summary, select, [type=checkbox]' : 'select');
      const taken = target.matches('input:not([type=checkbox], .scrubber)') || (isControl && (hasTabbed || !isSpace));
      const action = current.current[event.key];
      if (!action || taken || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (!isSpace && isInWidePane(target === document.body ? clicked : target)) return;
      event.preventDefault();
      // Firefox would still activate the focused control when the key is released.
      if (isControl) target.blur();
      action();
    };
    const onPointer = ({ target }: PointerEvent): void => {
      hasTabbed = false;
      clicked = target as Element;
    };
    addEventListener('keydown', onKey, { signal: listening.signal });
    addEventListener('pointerdown', onPointer, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
