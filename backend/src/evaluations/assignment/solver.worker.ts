import { parentPort, workerData } from 'node:worker_threads';
import { type AssignmentProblem, solve } from './solver.js';

parentPort?.postMessage(solve(workerData as AssignmentProblem));
