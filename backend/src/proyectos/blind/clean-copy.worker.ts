export { cleanCopy as default } from './clean-copy.js';
