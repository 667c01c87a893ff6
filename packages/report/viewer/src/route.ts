import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

export type RouteParams = Readonly<Record<string, string | number | undefined>>;

/**
 * Returns a link to a state of the page. The state is kept in the URL's fragment, which also works for a page opened
 * from disk.
 */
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

/** What the browser's history keeps of a page that was left by a link. */
interface PagePlace {
  readonly scrollY: number;
  /** The link's index among those of the page. */
  readonly link: number;
}

/**
 * Scrolls to the top when the page changes. After Back, restores the scroll position, and gives the keyboard's focus to
 * the link by which the page was left.
 */
export function usePlaceMemory(page: string): void {
  useEffect(() => {
    history.scrollRestoration = 'manual';
    const remember = ({ target }: MouseEvent): void => {
      const link = [...document.links].indexOf((target as Element).closest('a') as HTMLAnchorElement);
      if (link >= 0) history.replaceState({ scrollY, link } satisfies PagePlace, '');
    };
    addEventListener('click', remember, true);
    return () => removeEventListener('click', remember, true);
  }, []);
  useLayoutEffect(() => {
    const place: PagePlace | null = history.state;
    scrollTo(0, place?.scrollY ?? 0);
    if (place) document.links[place.link]?.focus({ preventScroll: true });
  }, [page]);
}
