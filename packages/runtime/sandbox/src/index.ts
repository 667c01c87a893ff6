export { copyFolder } from './copy-folder.js';
export { ExchangeLog, errorAt, type UseOptions } from './exchange-log.js';
export { isInHandler } from './handler-context.js';
export { type ResponseOptions, ScriptedResponse } from './server/response.js';
export { type RouteHandler, type ScriptedRequest, ScriptedServer } from './server/server.js';
export type { StubCall } from './stubs/call.js';
export { type Stub, type StubHandler, Stubs } from './stubs/stubs.js';
export { copyScratchFolder, makeScratchFolder, removeFolder, removeScratchFolder, Workspace } from './workspace.js';
