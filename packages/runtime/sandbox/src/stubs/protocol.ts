export const SAVED_OPTIONS = 'STAGELIGHT_NODE_OPTIONS';

export interface Invocation {
  readonly name: string;
  readonly args: string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
}

/**
 * A message from the test to the stub's process. The process replies to each message that has an id. Bytes are in
 * base64.
 */
export type StubCommand =
  | { readonly id: number; readonly write: 'stdout' | 'stderr'; readonly bytes: string }
  | { readonly id: number; readonly read: 'stdin' }
  | { readonly exit: number };

export interface StubReply {
  readonly id: number;
  readonly text: string;
}
