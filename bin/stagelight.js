#!/usr/bin/env node
import { main } from '../dist/entries/cli.js';

await main(process.argv.slice(2));
