import type { Server } from 'node:http';
import { SampleData } from '#demo/sample-data.service';
import { DEMO_PASSWORD } from '#demo/sample-people';
import { FileCollector } from '#files/file-collector';
import { FOREIGN_STORE } from '#files/store-alarms.service';
import type { Config } from '#platform/config/config';
import { cannotListen, requireFreePort } from '#platform/http/ports';
import { InstallationService } from '#users/installation.service';
import { withPortal } from './with-portal.js';

const GRACE_MS = 10_000;

export async function start(config: Config): Promise<void> {
  // Signals are caught from the outset, so that a Ctrl-C during set-up also stops PostgreSQL.
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  const stopped = new Promise((resolve) => stop.signal.addEventListener('abort', resolve));

  await requireFreePort(config.port, config.host);
  await withPortal(config, { serves: true }, async (app) => {
    // A store that is down must not stop the portal. The collector tries again each night.
    const ownsStore = await app
      .get(FileCollector)
      .claim()
      .catch(() => true);
    if (config.demo)
      await app.get(SampleData).ensure(() => console.log('Preparando los datos de ejemplo…'));
    if (stop.signal.aborted) return;
    const installation = app.get(InstallationService);
    const link = (await installation.hasAdministrador())
      ? undefined
      : await installation.issueLink();
    await app.listen(config.port, config.host).catch((error: unknown) => {
      throw cannotListen(error, config.port, config.host);
    });

    console.log(`Red de Innovación FP está en marcha: ${config.publicUrl}`);
    console.log(`Carpeta de datos: ${config.dataDir}`);
    if (config.demo)
      console.log(`Datos de ejemplo: todas las cuentas usan la contraseña ${DEMO_PASSWORD}`);
    if (!ownsStore) console.log(FOREIGN_STORE);
    if (link) console.log(`Crea el primer administrador con este enlace de un solo uso: ${link}`);
    console.log('Ctrl-C lo detiene.');

    await stopped;
    await finishRequests(app.getHttpServer());
  });
}

/** Takes no new requests, and gives those under way time to end while the database is still open. */
async function finishRequests(server: Server): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 100);
  const impatient = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(idle);
  clearTimeout(impatient);
}
