import type { Tool } from '@github/copilot-sdk';
import { createCommandTool } from 'stagelight/driver';

/** Pass these as the `tools` of a Copilot session, to test with a real model. */
export function gitTools(repository: string): Tool[] {
  return [createCommandTool('git', { cwd: repository })];
}
