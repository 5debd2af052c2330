#!/usr/bin/env node
import 'reflect-metadata';
import { setFlagsFromString } from 'node:v8';
import { runCommandLine } from './cli/command-line.js';

// V8 lets the heap grow to four times what is in use before it collects it, which after a long list
// is some 200 MB of garbage. This makes it twice.
setFlagsFromString('--heap-growing-percent=100');

await runCommandLine(process.argv.slice(2));
