// The process that keeps one session. The command that starts it sends it an `Opening`.
import { serveSession } from './daemon.js';

process.once('message', serveSession);
