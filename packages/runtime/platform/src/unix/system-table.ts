import { isMac } from './libc.js';
import { procTable } from './linux-process-table.js';
import { imitatedKernel } from './mac/imitation.js';
import { libproc } from './mac/libproc.js';
import { macTable } from './mac/process-table.js';
import type { ProcessTable } from './process-table.js';

const imitation = process.env.STAGELIGHT_SPAWN_HELPER;
const macKernel = isMac ? libproc() : imitation !== undefined && imitatedKernel(imitation);

export const systemTable: ProcessTable = macKernel ? macTable(macKernel) : procTable;
