export { type Allowance, confined } from './confined.js';
export { proveConfinement } from './prove.js';
