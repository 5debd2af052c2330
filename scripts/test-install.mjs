// npm run test:install: installs the packed portal and the last commit's git URL outside the
// checkout, and checks that `red-fp start` serves each with no build step.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PortalProcess, scratchFolder } from './lib/portal-process.mjs';
import { ROOT } from './lib/run.mjs';

// Without what `npm run` adds, which would tie the installs to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|userconfig|cache))|INIT_CWD)/.test(name),
  ),
);

/** @type {(cwd: string, args: string[]) => string} */
const npm = (cwd, args) =>
  execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

const folder = scratchFolder();
const tarball = npm(ROOT, ['pack', '--silent', '--pack-destination', folder]).trim();
const sources = {
  'npm pack': path.join(folder, tarball),
  'git URL': `git+${pathToFileURL(path.resolve(ROOT)).href}`,
};

for (const [name, source] of Object.entries(sources)) {
  const prefix = scratchFolder();
  fs.writeFileSync(path.join(prefix, 'package.json'), '{}');
  npm(prefix, ['install', '--no-audit', '--no-fund', source]);
  const installed = path.join(prefix, 'node_modules');
  assert(!fs.existsSync(path.join(installed, 'vite')), 'It brought the build tools');

  const portal = await PortalProcess.on({ WORKERS: '2' }, path.join(installed, '.bin/red-fp'));
  await portal.start('--demo');
  const page = await (await fetch(portal.url)).text();
  const script = /src="(\/assets\/[^"]+\.js)"/.exec(page)?.[1];
  for (const url of [script, '/api/health', '/api/docs', '/api/docs/swagger-ui-bundle.js'])
    assert.equal((await fetch(portal.url + url)).status, 200, url);
  const login = await fetch(`${portal.url}/api/login`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ username: 'coordinador', password: 'demo-red-fp' }),
  });
  const headers = { Cookie: login.headers.getSetCookie().join() };
  for (const url of ['/api/manual/search?q=plazo', '/api/proyectos/1/receipt'])
    assert.equal((await fetch(portal.url + url, { headers })).status, 200, url);
  assert.equal(await portal.stop(), 0);
  console.log(`${name}: installed and served.`);
}
