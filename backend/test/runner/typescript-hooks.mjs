// Lets Node import the specs and the portal's source as they are.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';

const TESTS = new URL('..', import.meta.url).href;
const SOURCE = new URL('../../src/', import.meta.url).href;
const GLOBALS = new URL('./jest-globals.mjs', import.meta.url).href;

/** These support modules hold no state and are slow to load, so a worker loads them once. */
const SHARED = /\/support\/operations\.ts$/;

const JSC = {
  target: 'es2022',

  transform: {
    legacyDecorator: true,
    decoratorMetadata: true,
    useDefineForClassFields: false,
    react: { runtime: 'automatic', importSource: 'preact' },
  },
};

/** Every spec loads the support modules again. */
const compiled = new Map();

const isTypeScript = (url) => url?.startsWith('file:') && /\.tsx?$/.test(new URL(url).pathname);

/** The file that a specifier names, where Node would look for a compiled one. */
function sourceOf(specifier, parent) {
  if (specifier === '@jest/globals') return new URL(GLOBALS);
  if (specifier.startsWith('#test/')) return new URL(`${specifier.slice(6)}.ts`, TESTS);
  if (specifier.startsWith('#')) return new URL(`${specifier.slice(1)}.ts`, SOURCE);
  return /^\..*\.js$/.test(specifier) ? new URL(specifier.replace(/js$/, 'ts'), parent) : null;
}

export function resolve(specifier, context, next) {
  const url = isTypeScript(context.parentURL) && sourceOf(specifier, context.parentURL);
  if (!url) return next(specifier);
  if (!fs.existsSync(url)) url.pathname += 'x';
  // The runner gives each spec a query of its own. Passing it on gives the spec its own copy of
  // the support modules, which hold state and declare hooks.
  if (url.href.startsWith(TESTS) && !SHARED.test(url.href))
    url.search = new URL(context.parentURL).search;
  return next(url.href);
}

export function load(url, context, next) {
  if (!isTypeScript(url)) return next(url);
  const filename = fileURLToPath(url);
  if (!compiled.has(filename)) {
    const parser = { syntax: 'typescript', decorators: true, tsx: filename.endsWith('x') };
    const options = { filename, jsc: { ...JSC, parser }, sourceMaps: 'inline' };
    compiled.set(filename, transformSync(fs.readFileSync(filename, 'utf8'), options).code);
  }
  return { format: 'module', source: compiled.get(filename), shortCircuit: true };
}
