import type { Tool } from '@github/copilot-sdk';
import { createCommandTool } from 'stagelight/driver';

/** Returns the `tools` for a Copilot session, to test with a real model. */
export function gitTools(repository: string): Tool[] {
  return [createCommandTool('git', { cwd: repository })];
}
