import { useEffect, useState } from 'preact/hooks';

type Params = Readonly<Record<string, string | number | undefined>>;

/** All state that is worth a link lives in the fragment, which also works from disk. */
export function link(params: Params): string {
  const present = Object.entries(params).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : [[name, String(value)]],
  );
  return `#?${new URLSearchParams(present)}`;
}

/** Changes the route without adding to the browser's history. */
export function replaceRoute(params: Params): void {
  history.replaceState(null, '', link(params));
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
