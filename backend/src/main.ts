#!/usr/bin/env node
import 'reflect-metadata';
import { setFlagsFromString } from 'node:v8';
import { runCommandLine } from './cli/command-line.js';

// With memory to spare, V8 lets a heap grow to four times what is in use before it collects.
// A few large imports in a row would then take the process past a gigabyte.
setFlagsFromString('--heap-growing-percent=40');

await runCommandLine(process.argv.slice(2));
