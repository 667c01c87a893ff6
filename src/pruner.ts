export { Pruner as default } from '#reporter';
