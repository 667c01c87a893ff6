#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { loadConfig, UsageError } from './config.js';
import { chat } from './provider.js';
import { StatusRegion } from './status-region.js';
import { runTools, stopTools } from './tools.js';

const OPTIONS = {
  verbose: { type: 'boolean', short: 'v' },
  quiet: { type: 'boolean' },
  format: { type: 'string', default: 'text' },
  cfg: { type: 'string', multiple: true, default: [] },
};

function readArguments() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (positionals.length === 0 || !['text', 'json'].includes(values.format)) {
    throw new UsageError('usage: assistant [-v | --quiet] [--format text|json] [--cfg name=value] <question>');
  }
  return { ...values, question: positionals.join(' ') };
}

/** Sends one request, and prints the reply in whole lines, since the status region needs a row of its own. */
async function takeTurn(config, messages, region, print) {
  const turn = { reply: '', commands: [] };
  const started = Date.now();
  const tick = () =>
    region.show([`\x1b[33m⏱ Waiting…\x1b[0m ${config.model} ${((Date.now() - started) / 1000).toFixed(1)}s`]);
  const timer = setInterval(tick, 100);
  let unfinished = '';
  try {
    tick();
    for await (const { text = '', command } of chat(config, messages)) {
      if (command) turn.commands.push(command);
      turn.reply += text;
      const lines = (unfinished + text).split('\n');
      unfinished = lines.pop();
      for (const line of lines) print(line);
    }
  } finally {
    clearInterval(timer);
    region.show([]);
  }
  if (unfinished) print(unfinished);
  return turn;
}

async function main() {
  const { question, verbose, quiet, format, cfg } = readArguments();
  const config = loadConfig(cfg);
  const region = new StatusRegion(process.stderr.isTTY && !verbose && !quiet ? process.stderr : undefined);
  const print = (line) => format === 'text' && region.printAbove(() => console.log(line));
  const report = (line) => quiet || region.printAbove(() => console.error(line));
  process.on('SIGINT', async () => {
    await stopTools();
    region.show([]);
    process.exit(130);
  });

  const messages = [{ role: 'user', content: question }];
  const tools = [];
  for (;;) {
    if (verbose) report(`asking ${config.model}`);
    const { reply, commands } = await takeTurn(config, messages, region, print);
    if (commands.length === 0) {
      if (format === 'json') console.log(JSON.stringify({ model: config.model, reply, tools }));
      return;
    }
    const results = await runTools(commands, {
      windowLines: config.windowLines,
      region,
      report,
    });
    tools.push(...results);
    messages.push({ role: 'assistant', content: reply }, ...results.map((result) => ({ role: 'tool', ...result })));
  }
}

main().catch((error) => {
  console.error(`assistant: ${error.message}`);
  process.exitCode = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS') ? 2 : 1;
});
