import { solve } from './solver.js';

export default solve;
