export { LastRun as default } from '#reporter';
