import { setTimeout as work } from 'node:timers/promises';
import ora from 'ora';

const uploadTime = Number(process.argv[2] ?? 600);
const spinner = ora({ text: 'Building', interval: 20, discardStdin: !process.argv.includes('--keep-stdin') }).start();
await work(300);
spinner.succeed('Built 3 files').start('Uploading');
await work(uploadTime);
spinner.succeed('Deployed to production');
