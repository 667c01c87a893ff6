export { isInHandler } from './handler-context.js';
export { errorAt, Ledger, type UseOptions } from './ledger.js';
export { type ResponseOptions, ScriptedResponse } from './server/response.js';
export { type RouteHandler, type ScriptedRequest, ScriptedServer } from './server/server.js';
export type { StubCall } from './stubs/call.js';
export { type Stub, type StubHandler, Stubs } from './stubs/stubs.js';
export { copyScratchFolder, makeScratchFolder, removeFolder, removeScratchFolder, Workspace } from './workspace.js';
