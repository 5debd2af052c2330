// A request made on Monday 2 March ends on Monday the 16th. Each test walks through that term.
import { beforeEach, expect, it } from '@jest/globals';
import { MailDelivery } from '#notifications/mail/mail-delivery';
import { closeConvocatoria } from './support/convocatorias.js';
import { daysFrom, endAllTerms, runJobAt } from './support/deadlines.js';
import { eventually } from './support/eventually.js';
import { bodyOf, type Person } from './support/http.js';
import { useMailbox } from './support/mailbox.js';
import { coauthorOf } from './support/people.js';
import { PUBLIC_URL, usePortal } from './support/portal.js';
import { submittedProject } from './support/projects.js';
import { Replica } from './support/replica.js';
import { pendingSubsanacion, type TestSubsanacion } from './support/subsanaciones.js';

const mailbox = useMailbox();
const portal = usePortal({ mailbox });

const REQUESTED = 'Tienes una subsanación pendiente: Huerto solar';
const THREE_DAYS = 'Recordatorio, tienes una subsanación sin enviar: Huerto solar';
const ONE_DAY = 'Último aviso, tienes una subsanación sin enviar: Huerto solar';
const LAPSED = 'Ha terminado el plazo para subsanar: Huerto solar';
const digestOf = (day: number) => `Resumen de plazos del ${day} de marzo de 2026`;
const onTime = (...days: number[]) => days.map((day) => [day, digestOf(day)]);

const FOR_AUTHORS = [
  [2, REQUESTED],
  [11, THREE_DAYS],
  [13, ONE_DAY],
  [17, LAPSED],
];
const FOR_COORDINADOR = onTime(11, 12, 13, 16, 17, 18);

let authors: Person[];
let request: TestSubsanacion;
/** Each mail, with the day of March on which the SMTP server got it. */
let arrivals: { day: number; mail: (typeof mailbox.received)[number] }[] = [];

const drain = () => portal.app.get(MailDelivery).drain();

/**
 * A portal's own worker may be the one that holds a message. With two portals, call it before the
 * clock jumps, which would end that message's lease and let the other send it too.
 */
async function deliver(): Promise<void> {
  await eventually(async () => {
    await drain();
    expect(await portal.database.query(`SELECT FROM mail WHERE status = 'queued'`)).toEqual([]);
  });
  const day = portal.clock.now().getUTCDate();
  arrivals.push(...mailbox.received.splice(0).map((mail) => ({ day, mail })));
}

/** The job runs before and at the digest's hour, on each day of March in the range. */
async function walk(
  first: number,
  last: number,
  runJob = (instant: string): Promise<unknown> => runJobAt(portal, instant),
  endOfDay = deliver,
): Promise<void> {
  const [from, to] = [first, last].map((day) => `2026-03-${String(day).padStart(2, '0')}`);
  for (const day of daysFrom(from, to)) {
    for (const time of ['00:00', '08:00']) await runJob(`${day}T${time}:00Z`);
    await endOfDay();
  }
}

function expectMail(forAuthors: unknown[], forCoordinador: unknown[]): void {
  const received = ({ email }: Person) =>
    arrivals
      .filter(({ mail }) => mail.recipients.includes(email))
      .map(({ day, mail }) => [day, mail.subject]);
  expect(authors.map(received)).toEqual(authors.map(() => forAuthors));
  expect(received(portal.coordinador)).toEqual(forCoordinador);
  // So nobody else got any, and no message had two recipients.
  expect(arrivals).toHaveLength(authors.length * forAuthors.length + forCoordinador.length);
}

beforeEach(async () => {
  await endAllTerms(portal);
  await portal.database.query('DELETE FROM reminder');
  const project = await submittedProject(portal);
  authors = [project.owner, await coauthorOf(portal, project), await coauthorOf(portal, project)];
  await closeConvocatoria(portal, project.convocatoria);
  await deliver();
  arrivals = [];
  request = await pendingSubsanacion(portal, project);
  await deliver();
});

it('gives each person exactly their mails, with a link to the place to act', async () => {
  await walk(3, 18);
  expectMail(FOR_AUTHORS, FOR_COORDINADOR);
  for (const { mail } of arrivals) {
    const forStaff = mail.recipients.includes(portal.coordinador.email);
    const path = forStaff
      ? '/dashboard?actuar=coordinador'
      : `/subsanaciones/${request.id}?actuar=presentador`;
    expect(mail.text).toContain(PUBLIC_URL + path);
    expect(mail.text).toContain(`16 de marzo de 2026${forStaff ? '' : ', 23:59 (hora canaria)'}`);
  }
});

it('stops reminding once it is answered, and tells the coordinador until it is verified', async () => {
  await walk(3, 11);
  await bodyOf(authors[1].post(`${request.url}/respond`));
  await deliver();
  await walk(12, 13);
  const items = [{ itemId: request.itemIds[0], accepted: true }];
  await bodyOf(portal.coordinador.post(`${request.url}/verify`).send({ items }));
  await deliver();
  await walk(14, 18);
  expectMail(
    [
      [2, REQUESTED],
      [11, THREE_DAYS],
      [11, 'Subsanación enviada: Huerto solar'],
      [13, 'Subsanación verificada: Huerto solar'],
    ],
    onTime(11, 12, 13),
  );
});

it('sends each mail once with two portals running the job at once, one of them restarted', async () => {
  let other = await Replica.of(portal);
  const onBoth = async (instant: string) => {
    await Promise.all([portal.travelTo(instant), other.setClock(instant)]);
    await Promise.all([other.runJob(), runJobAt(portal, instant)]);
    // Whichever gave way above comes round again five minutes later.
    await other.runJob();
    await deliver();
  };
  await walk(3, 11, onBoth);
  await other.kill();
  other = await Replica.of(portal);
  await walk(12, 18, onBoth);
  await other.kill();
  expectMail(FOR_AUTHORS, FOR_COORDINADOR);
});

it('after downtime sends only the latest reminder that is still true', async () => {
  await walk(3, 10);
  // Nothing runs until Monday the 16th, when a new process starts.
  await portal.travelTo('2026-03-16T00:00:00Z');
  const restarted = await Replica.of(portal);
  await walk(16, 18, async (instant) => {
    await Promise.all([portal.travelTo(instant), restarted.setClock(instant)]);
    await restarted.runJob();

    await deliver();
  });
  await restarted.kill();
  expectMail(
    [
      [2, REQUESTED],
      [16, ONE_DAY],
      [17, LAPSED],
    ],
    onTime(16, 17, 18),
  );
});

it('after downtime past the deadline says only that the term has ended', async () => {
  await walk(18, 18);
  expectMail(
    [
      [2, REQUESTED],
      [18, LAPSED],
    ],
    onTime(18),
  );
});

it('with SMTP down for a day loses nothing and repeats nothing', async () => {
  await walk(3, 10);
  await mailbox.stop();
  try {
    await walk(11, 11, undefined, drain);
    expect(await bodyOf(portal.coordinador.get('/api/mail/state'))).toMatchObject({ queued: 4 });
    // The bell does not wait for the mail.
    expect((await bodyOf(authors[0].get('/api/notices'))).items[0].title).toBe(THREE_DAYS);
  } finally {
    await mailbox.start();
  }
  await walk(12, 18);
  expectMail(
    [
      [2, REQUESTED],
      [12, THREE_DAYS],
      [13, ONE_DAY],
      [17, LAPSED],
    ],
    [[12, digestOf(11)], ...onTime(12, 13, 16, 17, 18)],
  );
});
