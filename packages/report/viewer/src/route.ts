import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

export type RouteParams = Readonly<Record<string, string | number | undefined>>;

/** All state that is worth a link lives in the fragment, which also works from disk. */
export function link(params: RouteParams): string {
  const present = Object.entries(params).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : [[name, String(value)]],
  );
  return `#?${new URLSearchParams(present)}`;
}

/** Changes the route without adding to the browser's history. */
export function replaceRoute(params: RouteParams): void {
  history.replaceState(history.state, '', link(params));
  dispatchEvent(new Event('hashchange'));
}

export function useRoute(): URLSearchParams {
  const read = (): URLSearchParams => new URLSearchParams(location.hash.slice(2));
  const [route, setRoute] = useState(read);
  useEffect(() => {
    const update = (): void => setRoute(read());
    addEventListener('hashchange', update);
    update();
    return () => removeEventListener('hashchange', update);
  }, []);
  return route;
}

/** Starts each page at its top, or where it was left if Back led to it. */
export function useScrollMemory(page: string): void {
  useEffect(() => {
    history.scrollRestoration = 'manual';
    const remember = ({ target }: MouseEvent): void => {
      if ((target as Element).closest('a')) history.replaceState({ scrollY }, '');
    };
    addEventListener('click', remember, true);
    return () => removeEventListener('click', remember, true);
  }, []);
  useLayoutEffect(() => scrollTo(0, history.state?.scrollY ?? 0), [page]);
}
