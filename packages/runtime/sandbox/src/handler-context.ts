import { AsyncLocalStorage } from 'node:async_hooks';

const context = new AsyncLocalStorage<true>();

export const asHandler = <T>(handler: () => T): T => context.run(true, handler);

/** Whether the caller is part of the handler of a stub or a route, and not of the test's own body. */
export const isInHandler = (): boolean => context.getStore() === true;
