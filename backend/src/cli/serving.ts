// The stages of serving, which are the same for a portal of one process and for each worker.
import type { Server } from 'node:http';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { SampleData } from '#demo/sample-data.service';
import { FileCollector } from '#files/file-collector';
import { FOREIGN_STORE } from '#files/store-alarms.service';
import type { Config } from '#platform/config/config';
import { cannotListen } from '#platform/http/ports';
import { InstallationService } from '#users/installation.service';

const GRACE_MS = 10_000;

/** A store that is down must not stop the portal. The collector tries again each night. */
function claimStore(app: NestExpressApplication): Promise<boolean> {
  return app
    .get(FileCollector)
    .claim()
    .catch(() => true);
}

export async function loadSampleData(app: NestExpressApplication): Promise<void> {
  await claimStore(app);
  await app.get(SampleData).ensure(() => console.log('Preparando los datos de ejemplo…'));
}

/** Does what is done once at each start, and returns what the operator has to know. */
export async function openPortal(app: NestExpressApplication): Promise<string[]> {
  const remarks = (await claimStore(app)) ? [] : [FOREIGN_STORE];
  const installation = app.get(InstallationService);
  if (await installation.hasAdministrador()) return remarks;
  const link = await installation.issueLink();
  return [...remarks, `Crea el primer administrador con este enlace de un solo uso: ${link}`];
}

export async function listen(app: NestExpressApplication, { port, host }: Config): Promise<void> {
  await app.listen(port, host).catch((error: unknown) => {
    throw cannotListen(error, port, host);
  });
}

/** Takes no new requests, and gives those under way time to end while the database is still open. */
export async function finishRequests(server: Server): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 100);
  const impatient = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(idle);
  clearTimeout(impatient);
}
