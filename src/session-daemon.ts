import { serveSession } from '#sessions/daemon';

process.once('message', serveSession);
