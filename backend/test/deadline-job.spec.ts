import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { SchedulerRegistry } from '@nestjs/schedule';
import { DEADLINE_JOB } from '#work/deadline-job';
import { Steps } from '#work/step';
import { lockExclusive } from '#platform/database/locks';
import { daysFrom, endAllTerms, remindersOf, runJobAt } from './support/deadlines.js';
import { eventually } from './support/eventually.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { mailTo, noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { submittedProject, type TestProject } from './support/projects.js';
import { openSubsanacionOf, pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();
const JOB = '/api/deadlines/job';
const DEFAULTS = { reminderDays: [3, 1], digestHour: 8 };
const state = () => bodyOf(portal.coordinador.get(JOB));
const configure = (settings: object) => portal.coordinador.put(JOB).send(settings);

/** Its request ends on Monday 16 March. */
let project: TestProject;
beforeEach(async () => {
  await endAllTerms(portal);
  await portal.database.query('DELETE FROM job_run; DELETE FROM reminder; DELETE FROM notice');
  project = await submittedProject(portal);
  await pendingSubsanacion(portal, project);
});
afterEach(() => jest.restoreAllMocks());

it('is scheduled every five minutes', async () => {
  const cron = portal.app.get(SchedulerRegistry).getCronJob(DEADLINE_JOB);
  const [first, second] = cron.nextDates(2);
  expect(second.diff(first).as('minutes')).toBe(5);
  expect(await state()).toEqual({ ...DEFAULTS, lastRun: null, stamp: expect.any(String) });
  await portal.travelTo('2026-03-11T06:00Z');
  await cron.fireOnTick();
  await eventually(async () => expect((await state()).lastRun).toMatchObject({ notices: 1 }));
});

it('runs when asked, records it, and repeats nothing', async () => {
  await portal.travelTo('2026-03-11T06:00Z');
  const run = async () => (await bodyOf(portal.coordinador.post(`${JOB}/run`))).lastRun;
  const lastRun = { ranAt: '2026-03-11T06:00:00.000Z', failed: false };
  expect(await run()).toEqual({ ...lastRun, notices: 1 });
  expect(await run()).toEqual({ ...lastRun, notices: 0 });
  expect(await remindersOf(project.owner)).toHaveLength(1);
});

it('gives way while another portal is running it', async () => {
  await portal.database.transaction(async (tx) => {
    await lockExclusive(tx, 'deadlineJob');
    await runJobAt(portal, '2026-03-11T06:00Z');
  });
  expect((await state()).lastRun).toBeNull();
  expect(await remindersOf(project.owner)).toEqual([]);
});

it('records a failure, leaves nothing half done, and makes up for it on the next run', async () => {
  // The digest comes last, when the reminders have already been written.
  const [, work] = [...portal.app.get(Steps).work].find(([, { digest }]) => digest)!;
  jest.spyOn(work, 'digest').mockRejectedValueOnce(new Error('cut short'));
  const mail = await mailTo(portal, project.owner);
  await expect(runJobAt(portal, '2026-03-11T08:00Z')).rejects.toThrow('cut short');
  expect((await state()).lastRun).toMatchObject({ failed: true, notices: 0 });
  expect(await mailTo(portal, project.owner)).toEqual(mail);

  await runJobAt(portal, '2026-03-11T08:05Z');
  expect((await state()).lastRun).toMatchObject({ failed: false, notices: 2 });
  expect(await remindersOf(project.owner)).toHaveLength(1);
  expect(await noticesOf(portal.coordinador, 'Resumen')).toHaveLength(1);
});

it('follows the days and the hour that staff set', async () => {
  try {
    expect(await bodyOf(configure({ reminderDays: [2, 5, 2], digestHour: 10 }))).toMatchObject({
      reminderDays: [5, 2],
      digestHour: 10,
    });
    for (const day of daysFrom('2026-03-06', '2026-03-13')) await runJobAt(portal, `${day}T09:55Z`);
    expect(await remindersOf(project.owner)).toEqual([
      expect.stringMatching(/^03-09 Recordatorio/),
      expect.stringMatching(/^03-12 Último aviso/),
    ]);
    expect(await noticesOf(portal.coordinador, 'Resumen')).toEqual([]);
    await runJobAt(portal, '2026-03-13T10:00Z');
    expect(await noticesOf(portal.coordinador, 'Resumen')).toHaveLength(1);
  } finally {
    await bodyOf(configure(DEFAULTS));
  }
});

it('refuses settings that make no sense', async () => {
  for (const changes of [
    ...[[], [0], [31], [1.5], ['3'], [6, 5, 4, 3, 2, 1]].map((days) => ({ reminderDays: days })),
    ...[-1, 24].map((digestHour) => ({ digestHour })),
  ]) {
    const { fields } = await expectRefusal(
      configure({ ...DEFAULTS, ...changes }),
      400,
      'invalid_input',
    );
    expect(Object.keys(fields)).toEqual(Object.keys(changes));
  }
  expect(await state()).toMatchObject(DEFAULTS);
});

it("leaves a lapsed term alone when the portal's zone changes", async () => {
  const setZone = (zone: string) =>
    bodyOf(portal.administrador.patch('/api/settings').send({ zone }));
  await runJobAt(portal, '2026-03-17T06:00Z');
  const notices = await noticesOf(project.owner, '');
  await setZone('Europe/Madrid');
  try {
    await runJobAt(portal, '2026-03-17T06:05Z');
    expect((await openSubsanacionOf(project)).deadline).toBe('2026-03-16T23:59:59.999Z');
    expect(await noticesOf(project.owner, '')).toEqual(notices);
  } finally {
    await endAllTerms(portal);
    await setZone('Atlantic/Canary');
  }
});
