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

/** The processor time of a process and of all that it has started, in milliseconds. @type {(pid: number) => number} */
export function cpuMsOf(pid) {
  const ticks = read(pid, 'stat').split(') ')[1]?.split(' ').slice(11, 15) ?? [];
  const own = ticks.reduce((sum, count) => sum + 10 * Number(count), 0);
  return childrenOf(pid).reduce((sum, child) => sum + cpuMsOf(child), own);
}
