// What Linux tells of a process. Elsewhere, and for a process that has just ended, it tells nothing.
import fs from 'node:fs';

/** @type {(pid: number, file: string) => string} */
function read(pid, file) {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** Those whose command line has this text. @type {(pid: number, text?: string) => number[]} */
export function childrenOf(pid, text = '') {
  const children = read(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number);
  return children.filter((child) => read(child, 'cmdline').includes(text));
}

/** @type {(pid: number, figure: 'VmHWM' | 'VmRSS' | 'RssAnon') => number} */
export function megabytesOf(pid, figure) {
  return Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(read(pid, 'status'))?.[1] ?? 0) / 1024;
}

/** One that has ended, and that nobody has waited for yet, has no command line. @param {number} pid */
export function isRunning(pid) {
  return read(pid, 'cmdline') !== '';
}
