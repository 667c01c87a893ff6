import { setTimeout as work } from 'node:timers/promises';
import { cancel, intro, isCancel, outro, password, select, spinner, text } from '@clack/prompts';

async function ask(prompt) {
  const answer = await prompt;
  if (!isCancel(answer)) return answer;
  cancel('Nothing was created.');
  process.exit(130);
}

intro('create-app');
const name = await ask(text({ message: 'Project name?' }));
const options = ['TypeScript', 'JavaScript'].map((value) => ({ value }));
const language = await ask(select({ message: 'Language?', options }));
await ask(password({ message: 'Registry token?' }));

const progress = spinner();
progress.start('Installing');
await work(Number(process.argv[2] ?? 500));
progress.stop('Installed');
outro(`${name} is ready, in ${language}.`);
