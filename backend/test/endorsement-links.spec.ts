import { beforeEach, expect, it } from '@jest/globals';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { postPublic, tokenOf } from './support/accounts.js';
import { convocatoriaWithForm } from './support/convocatorias.js';
import { daysFrom, endAllTerms, remindersOf, runJobAt } from './support/deadlines.js';
import {
  endorsedProject,
  endorsementOf,
  endorsementsOf,
  EVERY_ENDORSEMENT,
  NO,
  statusesOf,
  YES,
} from './support/endorsements.js';
import { eventually } from './support/eventually.js';
import { company } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { useMailbox } from './support/mailbox.js';
import { newCenter } from './support/people.js';
import { usePortal } from './support/portal.js';
import { completeDraft, save, submit, type TestProject } from './support/projects.js';
import { budgetLine } from './support/samples.js';
import { inboxOf, operationsFor, readEverything, sightings } from './support/walk.js';

const mailbox = useMailbox();
const portal = usePortal({ mailbox });

type Endorsed = Awaited<ReturnType<typeof endorsedProject>>;
type Kind = keyof Endorsed['addresses'];

const tokenTo = async (address: string, subject = 'pendiente') =>
  tokenOf(await mailbox.takeLink(address, subject))!;
const tokenFor = ({ addresses }: Endorsed, kind: Kind) => tokenTo(addresses[kind]);
const open = (token: string) => postPublic(portal, 'endorsement-links/open', { token });
const answer = (token: string, given: object = YES) =>
  postPublic(portal, 'endorsement-links/answer', { token, ...given });
const linksTo = async (address: string) =>
  (await portal.database.query('SELECT FROM endorsement_link WHERE sent_to = $1', [address]))
    .length;

beforeEach(() => endAllTerms(portal));

it('opens only its own party of its own project, and changes nothing until it is answered', async () => {
  const [project, other] = [await endorsedProject(portal), await endorsedProject(portal)];
  const token = await tokenFor(project, 'partnerCenter');
  expect(await bodyOf(open(token))).toMatchObject({
    label: 'Visto bueno de IES El Socio',
    project: { budget: [{ amount: 100_000 }] },
  });
  expect((await statusesOf(project)).partnerCenter).toBe('pendiente');

  const { id } = await endorsementOf(other, 'leadCenter');
  await answer(token, { ...YES, id, endorsementId: id, projectId: other.id });
  await answer(token);
  const answered = async (one: TestProject) =>
    (await endorsementsOf(one)).filter(({ status }) => status !== 'pendiente');
  expect(await answered(project)).toMatchObject([
    { kind: 'partnerCenter', answer: { signedBy: YES.signedBy } },
  ]);
  expect(await answered(other)).toEqual([]);
});

it('works once, even when pressed twice at a time or after a reminder', async () => {
  const project = await endorsedProject(portal);
  const token = await tokenFor(project, 'company');
  await bodyOf(project.owner.post(`${(await endorsementOf(project, 'company')).url}/remind`));
  const second = await tokenTo(project.addresses.company, 'Recordatorio');

  await expectRefusal(answer(token, { granted: true }), 400, 'invalid_input');
  await expectRefusal(answer(token, { ...NO, reason: '' }), 400, 'invalid_input');
  const replies = await Promise.all([answer(token), answer(token, NO), answer(second, NO)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([204, 404, 404]);
  for (const used of [token, second, 'inventado'])
    await expectRefusal(open(used), 404, 'invalid_link');
});

it('reaches the applicant, and staff, by no route', async () => {
  const project = await endorsedProject(portal);
  const tokens = await Promise.all(
    (Object.keys(project.addresses) as Kind[]).map((kind) => tokenFor(project, kind)),
  );
  const ids = {
    proyectos: [project.id],
    convocatorias: [project.convocatoria.id],
    endorsements: (await endorsementsOf(project)).map(({ id }) => id),
    versions: [1],
    mail: (await portal.database.query('SELECT id FROM mail ORDER BY id DESC LIMIT 6')).map(
      ({ id }) => id,
    ),
  };
  const near = /endorse|notices|dashboard|audit|mail|proyectos\/\{id\}(\/history)?$/;
  const replies = new Map([
    ...(await readEverything(project.owner, operationsFor('presentador'), ids)),
    ...(await inboxOf(portal, project.owner)),
  ]);
  const ofStaff = await readEverything(
    portal.administrador,
    operationsFor('administrador').filter(({ path }) => near.test(path)),
    ids,
  );
  for (const seen of [replies, ofStaff]) {
    expect(sightings(seen, ['SolarSL'])).not.toEqual([]);
    expect(sightings(seen, [...tokens, 'token='])).toEqual([]);
  }
  expect(
    sightings(replies, [project.addresses.leadCenter, project.addresses.partnerCenter]),
  ).toEqual([]);
  const toOwner = mailbox.received.filter(({ recipients }) =>
    recipients.includes(project.owner.email),
  );
  expect(toOwner.map(({ text }) => text).join()).not.toContain('token=');
  expect(sightings(new Map([['database', await portal.dump()]]), tokens)).toEqual([]);
});

it("is never mailed to an author's own address", async () => {
  const convocatoria = await convocatoriaWithForm(portal, { endorsements: EVERY_ENDORSEMENT });
  const owner = await portal.signedIn('presentador');
  const draft = await completeDraft(portal, {
    convocatoria,
    owner,
    changes: {
      centerId: await newCenter(portal, { email: owner.email }),
      partners: [company('La mía SL', { email: owner.email.toUpperCase() })],
    },
  });
  expect((await expectRefusal(submit(draft), 409, 'limit_reached')).message).toContain(
    'no puede ser el de quien presenta',
  );
  await bodyOf(save(draft, { partners: [] }));
  await bodyOf(submit(draft));
  await runJobAt(portal, '2026-03-03T09:00:00Z');
  expect(await linksTo(owner.email)).toBe(0);
  expect((await endorsementOf(draft, 'leadCenter')).reach).toContain('documento firmado');
});

it("follows a correction of the centre's address", async () => {
  const project = await endorsedProject(portal);
  const token = await tokenFor(project, 'leadCenter');
  await portal.database.manager.update(EducationalCenter, project.leadId, {
    email: 'corregida@example.org',
  });
  await expectRefusal(open(token), 404, 'invalid_link');
  await runJobAt(portal, '2026-03-03T09:00:00Z');
  await runJobAt(portal, '2026-03-03T10:00:00Z');
  expect(await linksTo('corregida@example.org')).toBe(1);
  await bodyOf(answer(await tokenTo('corregida@example.org')));
});

it('stops when its part changes, when the project is withdrawn, and two months after its term', async () => {
  const project = await endorsedProject(portal);
  const [lead, partner, firm] = [
    await tokenFor(project, 'leadCenter'),
    await tokenFor(project, 'partnerCenter'),
    await tokenFor(project, 'company'),
  ];
  await bodyOf(save(project, { budget: [budgetLine(400_001), project.content.budget[1]] }));
  await bodyOf(submit(project));
  await expectRefusal(answer(lead), 404, 'invalid_link');
  expect(await bodyOf(open(await tokenFor(project, 'leadCenter')))).toMatchObject({
    project: { version: 2 },
  });

  await portal.travelTo('2026-05-19T09:00:00Z');
  await bodyOf(open(partner));
  await bodyOf(project.owner.post(`${project.url}/withdraw`).send({ reason: 'Lo dejamos.' }));
  await expectRefusal(open(partner), 409, 'invalid_state');
  await expectRefusal(answer(partner), 409, 'invalid_state');
  await portal.travelTo('2026-05-21T09:00:00Z');
  await expectRefusal(open(firm), 404, 'invalid_link');
});

it('is sent again as the term runs out, once a stage, to those who have not answered', async () => {
  const project = await endorsedProject(portal);
  await bodyOf(answer(await tokenFor(project, 'member'), { granted: true }));
  for (const day of daysFrom('2026-03-16', '2026-03-23'))
    for (const hour of ['09', '15']) await runJobAt(portal, `${day}T${hour}:00:00Z`);
  const reminders = async (address: string) =>
    (
      await portal.database.query(
        `SELECT created_at FROM mail WHERE recipient = $1 AND subject LIKE 'Recordatorio%' ORDER BY id`,
        [address],
      )
    ).map(({ created_at }) => created_at.toISOString().slice(5, 10));
  expect(await reminders(project.addresses.company)).toEqual(['03-17', '03-19']);
  expect(await reminders(project.addresses.member)).toEqual([]);
  expect(await remindersOf(project.owner)).toHaveLength(3);
});

it('outlives a long extension, and is queued again if its mail has failed', async () => {
  mailbox.refuse = (step, address) => step === 'recipient' && address!.startsWith('empresa') && 550;
  const project = await endorsedProject(portal);
  const { id } = await eventually(async () => {
    const [failed] = await portal.database.query(
      `SELECT id FROM mail WHERE recipient = $1 AND status = 'failed'`,
      [project.addresses.company],
    );
    expect(failed).toBeDefined();
    return failed;
  });
  expect((await endorsementOf(project, 'company')).reach).toContain('No se le ha podido entregar');
  mailbox.refuse = () => false;
  await bodyOf(portal.administrador.post(`/api/mail/${id}/requeue`));
  const token = await tokenFor(project, 'company');
  expect((await endorsementOf(project, 'company')).reach).toBe('Pedido por correo.');

  await bodyOf(
    portal.administrador
      .post(`${project.convocatoria.url}/extend`)
      .send({ closesOn: '2026-09-30', reason: 'Más tiempo' }),
  );
  await portal.travelTo('2026-10-01T09:00:00Z');
  await bodyOf(answer(token));
});
