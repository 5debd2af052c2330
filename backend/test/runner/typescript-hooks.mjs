// Lets Node import the specs and the portal's source as they are.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';

const TESTS = new URL('..', import.meta.url).href;
const GLOBALS = new URL('./jest-globals.mjs', import.meta.url).href;

const JSC = {
  target: 'es2022',
  parser: { syntax: 'typescript', decorators: true },
  transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
};

const isTypeScript = (url) => url?.startsWith('file:') && new URL(url).pathname.endsWith('.ts');

export function resolve(specifier, context, next) {
  if (!isTypeScript(context.parentURL)) return next(specifier);
  const isGlobals = specifier === '@jest/globals';
  if (!isGlobals && !/^\..*\.js$/.test(specifier)) return next(specifier);
  const url = new URL(isGlobals ? GLOBALS : specifier.replace(/js$/, 'ts'), context.parentURL);
  // The runner gives each spec a query of its own. Passing it on gives the spec its own copy of
  // the support modules, which hold state and declare hooks.
  if (url.href.startsWith(TESTS)) url.search = new URL(context.parentURL).search;
  return next(url.href);
}

export function load(url, context, next) {
  if (!isTypeScript(url)) return next(url);
  const filename = fileURLToPath(url);
  const options = { filename, jsc: JSC, sourceMaps: 'inline' };
  const { code } = transformSync(fs.readFileSync(filename, 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
