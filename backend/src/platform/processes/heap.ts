import { setFlagsFromString } from 'node:v8';

/**
 * V8 lets the heap grow to four times what is in use before it collects it, which after a long list
 * is some 200 MB of garbage. This makes it twice.
 */
export function collectSooner(): void {
  setFlagsFromString('--heap-growing-percent=100');
}
