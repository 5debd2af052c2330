import { expect, it } from '@jest/globals';
import { tasksOf } from './support/deadlines.js';
import { bytesOf, textOf } from './support/downloads.js';
import {
  approve,
  grantedChange,
  joins,
  leaves,
  ledgerOf,
  pay,
  rectify,
  runningProject,
} from './support/execution.js';
import { member } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { useMailbox } from './support/mailbox.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import type { TestProject } from './support/projects.js';
import { accept, justify } from './support/resolution.js';
import { partsOf } from './support/signed-files.js';

const mailbox = useMailbox();
const portal = usePortal({ mailbox });
const COURSE = { executionStartsOn: '2027-09-01', executionEndsOn: '2028-05-31' };

const overviewOf = ({ url }: TestProject) => bodyOf(portal.coordinador.get(`${url}/certificates`));
const issue = ({ url }: TestProject, people: object[]) =>
  portal.coordinador.post(`${url}/certificates`).send({ people });
const pdfOf = ({ id }) => textOf(portal.coordinador.get(`/api/certificates/${id}`));

async function verified(certificate) {
  const [code] = /(?<=Código de verificación: )[\dA-F-]+/.exec(await pdfOf(certificate))!;
  return bodyOf(portal.anonymous().get(`/api/documents/${code}`));
}

function ofOneTeacher(email: string, more: object = {}) {
  return runningProject(portal, {
    convocatoria: COURSE,
    typePlan: { certifiedHours: 40 },
    content: { team: [member(email, { centerId: portal.centerId })] },
    ...more,
  });
}

async function close(project: TestProject) {
  await justify(project, 3000);
  return bodyOf(approve(portal, project));
}

it('certifies 20,15 and 19,85 of 40 hours once staff confirm, and mails them to those with no account', async () => {
  const project = await ofOneTeacher('iria@example.org');
  await grantedChange(portal, project, {
    ...leaves('iria@example.org', '2028-01-16'),
    ...joins('nira@example.org', '2028-01-17'),
  });
  await expectRefusal(issue(project, []), 409, 'invalid_state');
  expect((await close(project)).certificates).toEqual([]);
  expect(await tasksOf(portal.coordinador, 'confirm_certificates', project.id)).toHaveLength(1);
  await expectRefusal(
    portal.administrador.post(`${project.convocatoria.url}/archive`),
    409,
    'projects_unsettled',
  );

  const { uncertified, stamp } = await overviewOf(project);
  const people = uncertified.slice(1).map(({ key }) => ({ key }));
  const replies = await Promise.all(
    [1, 2].map(() => issue(project, people).query({ seen: stamp })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  await expectRefusal(issue(project, people), 400, 'invalid_input');
  const { issued } = await overviewOf(project);
  expect(issued).toMatchObject([
    { name: 'Iria Sosa', firstDay: '2027-09-01', lastDay: '2028-01-16', hours: 20.15 },
    { name: 'Nira Alemán', firstDay: '2028-01-17', lastDay: '2028-05-31', hours: 19.85 },
  ]);
  expect(await tasksOf(portal.coordinador, 'confirm_certificates', project.id)).toEqual([]);
  expect((await verified(issued[0])).facts).toEqual(
    expect.arrayContaining([
      { label: 'Periodo', value: 'Del 1 de septiembre de 2027 al 16 de enero de 2028' },
      { label: 'Horas certificadas', value: '20,15 horas' },
    ]),
  );
  expect(await pdfOf(issued[1])).toContain(
    'Del 17 de enero de 2028 al 31 de mayo de 2028, con un total de 19,85 horas',
  );

  const { attachments } = await mailbox.take('nira@example.org', 'Ya tienes tu certificado');
  const own = await bytesOf(project.owner.get(`/api/certificates/${issued[1].id}`));
  expect(attachments.map(({ contentType, content }) => [contentType, content.equals(own)])).toEqual(
    [['application/pdf', true]],
  );
  for (const zip of [
    project.owner.get(`${project.url}/certificates/zip`),
    portal.coordinador.get(`${project.convocatoria.url}/certificates/zip`),
  ])
    expect(Object.keys(await partsOf(await bytesOf(zip)))).toEqual([
      '1 Iria Sosa.pdf',
      '1 Nira Alemán.pdf',
    ]);
  await expectRefusal(
    (await portal.signedIn('presentador')).get(`${project.url}/certificates/zip`),
    404,
    'not_found',
  );
});

it('revokes one and issues it again, corrected, which /verificar shows', async () => {
  const teacher = await portal.signedIn('presentador');
  const project = await ofOneTeacher(teacher.email);
  const [, wrong] = (await close(project)).certificates;
  expect(wrong.hours).toBe(40);
  const revoke = () =>
    portal.coordinador
      .post(`/api/certificates/${wrong.id}/revoke`)
      .send({ reason: 'Iria se fue en enero.' });
  const [{ key }] = (await bodyOf(revoke())).uncertified;
  await expectRefusal(revoke(), 409, 'invalid_state');
  expect(await bodyOf(teacher.get('/api/user/certificates'))).toEqual([]);
  expect(await noticesOf(teacher, 'Certificado revocado')).toHaveLength(1);
  expect(await verified(wrong)).toMatchObject({
    revoked: true,
    caveat: 'Este certificado se revocó el 2 de marzo de 2026, y ya no tiene validez.',
  });

  await expectRefusal(issue(project, [{ key, lastDay: '2028-06-01' }]), 400, 'invalid_input');
  await bodyOf(issue(project, [{ key, name: 'Iria Sosa Paz', lastDay: '2028-01-16' }]));
  const [right] = await bodyOf(teacher.get('/api/user/certificates'));
  expect(right).toMatchObject({ name: 'Iria Sosa Paz', hours: 20.15 });
  expect([(await verified(wrong)).caveat, (await verified(right)).caveat]).toEqual([
    expect.stringMatching(/otro en su lugar\.$/),
    null,
  ]);
  expect(await pdfOf(wrong)).toContain('ya no tiene validez');
});

it('rectifies a closed project, which revokes its certificates and reopens its account', async () => {
  const project = await ofOneTeacher('eva@example.org', { settings: { followsPayments: true } });
  const { certificates } = await close(project);
  await bodyOf(pay(portal, project, 3000));
  await bodyOf(rectify(portal, project, 2500));
  for (const certificate of certificates) expect((await verified(certificate)).revoked).toBe(true);
  await mailbox.take('eva@example.org', 'Certificado revocado');
  expect(await ledgerOf(portal, project)).toEqual([[2500, 3000, 0, 0, 500, 0]]);
  await bodyOf(rectify(portal, project, 3000));
  expect(await tasksOf(project.owner, 'refund_award')).toEqual([]);
  await bodyOf(accept(project));
  await close(project);
  expect(await overviewOf(project)).toMatchObject({
    needConfirming: true,
    uncertified: { length: 2 },
  });
  expect(await ledgerOf(portal, project)).toEqual([[3000, 3000, 3000, 0, 0, 0]]);
});

it('waits for staff in a call that confirms them all, who may certify nobody', async () => {
  const project = await ofOneTeacher('ada@example.org', {
    settings: { confirmsCertificates: true },
  });
  expect((await close(project)).certificates).toEqual([]);
  expect(await bodyOf(issue(project, []))).toMatchObject({ needConfirming: false, issued: [] });
  await bodyOf(portal.administrador.post(`${project.convocatoria.url}/archive`));
});
