// npm run capture-release -- CHECKOUT NAME: keeps what later versions are tested against.
// It uses the sample portal of a built checkout as its people would, and backs it up.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { TOTP } from 'otpauth';
import { PortalProcess } from './lib/portal-process.mjs';
import { RELEASES } from './lib/releases.mjs';

const [checkout, name] = process.argv.slice(2);
if (!checkout || !name) {
  console.error('Usage: npm run capture-release -- CHECKOUT NAME');
  process.exit(2);
}

const PASSWORD = 'demo-red-fp';
const SECRET_KEY = 'a secret for the tests';
const AI_KEY = 'clave-inventada-de-la-copia';

// A mail server that is always busy leaves every message waiting.
const mailServer = net.createServer((socket) => socket.end('421 Busy\r\n')).listen(0, '127.0.0.1');
await once(mailServer, 'listening');
const { port } = /** @type {net.AddressInfo} */ (mailServer.address());
const program = path.resolve(checkout, 'backend/dist/main.js');
const portal = await PortalProcess.on(
  { SECRET_KEY, SMTP_URL: `smtp://127.0.0.1:${port}` },
  program,
);
await portal.start('--demo');

/** @typedef {(request: string, body?: object) => Promise<any>} Person As in `POST /login`. */

/** @type {(username: string) => Promise<Person>} */
async function signIn(username) {
  let cookie = '';
  /** @type {Person} */
  const send = async (request, body) => {
    const [method, route] = request.split(' ');
    const headers = { cookie, 'content-type': 'application/json' };
    const init = { method, headers, body: body && JSON.stringify(body) };
    const reply = await fetch(`${portal.url}/api${route}`, init);
    cookie = reply.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${request}: ${text}`);
    return text && JSON.parse(text);
  };
  await send('POST /login', { username, password: PASSWORD });
  return send;
}

const [admin, staff, teacher, other] = /** @type {[Person, Person, Person, Person]} */ (
  await Promise.all(['administrador', 'coordinador', 'presentador', 'presentador2'].map(signIn))
);
/** @type {(person: Person, query: string) => Promise<any>} */
const firstProject = async (person, query) =>
  person(`GET /proyectos/${(await person(`GET /proyectos?${query}`)).items[0].id}`);

// A draft with an edit that was never submitted.
const draft = await firstProject(teacher, 'status=borrador');
const unsentTitle = 'Gemelo digital: «ñ», tabulador\t y \\N sin presentar';
await teacher(`PATCH /proyectos/${draft.id}`, { version: draft.version, title: unsentTitle });

// A new request, whose notice waits in the mail queue.
const waiting = await firstProject(staff, 'status=presentado&inSubsanacion=false');
const request = await staff('POST /subsanation-requests', {
  projectId: waiting.id,
  items: [{ target: 'title', message: 'Concreta el título.' }],
});

// A reading that was reopened and sent again, which leaves an earlier sending.
const reader = await signIn('evaluador');
const { items: readings } = await reader('GET /evaluations?status=enviada&pageSize=100');
for (const { id } of readings) {
  const { actions } = await staff(`GET /evaluations/${id}`);
  if (!actions.reopen?.allowed) continue;
  await staff(`POST /evaluations/${id}/reopen`, { reason: 'Revisa el impacto.' });
  await reader(`POST /evaluations/${id}/send`, {});
  break;
}

// An award that was cut, accepted, and reformulated to less than it gives.
const cut = await firstProject(teacher, 'status=aceptado');
const url = `/proyectos/${cut.id}`;
await staff(`POST ${url}/rectify`, { outcome: 'concedido', amount: 300_000, reason: 'Ajuste.' });
await teacher(`POST ${url}/accept`);
const { version, workingCopy, openSubsanacion } = await teacher(`GET ${url}`);
const budget = [{ ...workingCopy.content.budget[0], units: 1, unitPrice: 250_000, taxRate: 0 }];
await teacher(`PATCH ${url}`, { version, budget });
const { items } = await teacher(`POST /subsanation-requests/${openSubsanacion.id}/respond`, {});
await staff(`POST /subsanation-requests/${openSubsanacion.id}/verify`, {
  items: [{ itemId: items[0].id, accepted: true }],
});

await teacher('POST /user/settings', { openaiApiKey: AI_KEY });
const { secret } = await other('POST /user/totp', { currentPassword: PASSWORD });
const { recoveryCodes } = await other('POST /user/totp/confirm', {
  code: new TOTP({ secret }).generate(),
});
const { token } = await staff('POST /user/tokens', {
  currentPassword: PASSWORD,
  name: 'Hoja de seguimiento',
  role: 'coordinador',
  readOnly: true,
  expiresOn: new Date(Date.now() + 300 * 86_400_000).toISOString().slice(0, 10),
});
// With so long a notice, every running term gets its reminder now.
await admin('PUT /deadlines/job', { reminderDays: [30], digestHour: 0 });
await admin('POST /deadlines/job/run');

const folder = path.join(RELEASES, name);
fs.mkdirSync(folder, { recursive: true });
execFileSync(process.execPath, [program, 'backup', path.join(folder, 'backup.zip'), '--demo'], {
  env: { PATH: process.env.PATH, ...portal.settings },
  stdio: 'inherit',
});
const use = {
  draft: { id: draft.id, title: unsentTitle },
  openRequestId: request.id,
  reformulated: { id: cut.id, requested: cut.requestedAmount, awarded: 300_000 },
  aiKey: AI_KEY,
  secondFactor: { secret, recoveryCode: recoveryCodes[0] },
  token,
};
fs.writeFileSync(path.join(folder, 'use.json'), `${JSON.stringify(use, null, 2)}\n`);
fs.writeFileSync(
  path.join(folder, 'openapi.yaml.gz'),
  gzipSync(fs.readFileSync(path.join(checkout, 'openapi.yaml'))),
);
await portal.stop();
mailServer.close();
