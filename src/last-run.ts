export { LastRun as default } from '#reporter/last-run';
