#!/usr/bin/env node
import 'reflect-metadata';
import { runCommandLine } from './cli/command-line.js';
import { collectSooner } from './platform/processes/heap.js';

collectSooner();
await runCommandLine(process.argv.slice(2));
