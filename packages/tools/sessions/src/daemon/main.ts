// The entry point of a session's daemon. The client that forks this process sends it its `DaemonOptions`.
import { serveSession } from './daemon.js';

process.once('message', serveSession);
