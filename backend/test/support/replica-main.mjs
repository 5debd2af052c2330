// The compiled portal on a test's database, with a clock that the parent process sets.
import 'reflect-metadata';
import { SchedulerRegistry } from '@nestjs/schedule';
import { createApp } from '../../dist/create-app.js';
import { ENTITIES } from '../../dist/model/entities.js';
import { Clock } from '../../dist/platform/clock/clock.js';
import { loadConfig } from '../../dist/platform/config/config.js';
import { openDatabase } from '../../dist/platform/database/open-database.js';
import { Keys } from '../../dist/platform/keys/keys.js';
import { FolderStore } from '../../dist/platform/storage/folder-store.js';
import { DEADLINE_JOB, DeadlineJob } from '../../dist/work/deadline-job.js';

const { databaseUrl, secret, settings, now } = JSON.parse(process.argv[2]);
const clock = new Clock();
clock.set(new Date(now));

const app = await createApp({
  config: loadConfig(settings, false),
  database: await openDatabase(databaseUrl, ENTITIES),
  clock,
  keys: new Keys(secret),
  files: new FolderStore(settings.DATA_DIR),
});
await app.get(SchedulerRegistry).getCronJob(DEADLINE_JOB).stop();
await app.listen(0, '127.0.0.1');

const orders = {
  setClock: (instant) => clock.set(new Date(instant)),
  runJob: () => app.get(DeadlineJob).runOnSchedule(),
};
process.on('message', async ({ order, argument }) => {
  await orders[order](argument);
  process.send({});
});
process.on('disconnect', () => process.exit());
process.send({ url: await app.getUrl(), zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
