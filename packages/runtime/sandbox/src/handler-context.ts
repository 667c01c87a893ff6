import { AsyncLocalStorage } from 'node:async_hooks';

const context = new AsyncLocalStorage<true>();

export const asHandler = <T>(handler: () => T): T => context.run(true, handler);

/** True if the caller runs inside the handler of a stub or a route, and not in the test's own body. */
export const isInHandler = (): boolean => context.getStore() === true;
