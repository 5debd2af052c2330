import { describe, expect, it } from '@jest/globals';
import { readTable } from '#platform/tables/read-table';
import { closeConvocatoria, convocatoriaWithForm, reviseForm } from './support/convocatorias.js';
import { tasksOf } from './support/deadlines.js';
import { bytesOf, csvOf } from './support/downloads.js';
import {
  endorsedProject,
  endorsementOf,
  endorsementsOf,
  EVERY_ENDORSEMENT,
  NO,
  recordAnswers,
  statusesOf,
  YES,
} from './support/endorsements.js';
import { sentEvaluation } from './support/evaluations.js';
import { unpackedRecord } from './support/file-jobs.js';
import { company } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { save, submit, submittedProject, type TestProject } from './support/projects.js';
import { newReason } from './support/reasons.js';
import { publish, resolve } from './support/resolution.js';
import { PDF } from './support/samples.js';
import { answeredSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

const admit = ({ url }: TestProject) => portal.coordinador.post(`${url}/admit`);
const ALL_GRANTED = {
  leadCenter: 'concedido',
  partnerCenter: 'concedido',
  company: 'concedido',
  member: 'concedido',
};

describe('staff', () => {
  it('admit only once no centre or company is missing', async () => {
    const project = await endorsedProject(portal);
    await recordAnswers(portal, project, YES, ['leadCenter']);
    await recordAnswers(portal, project, NO, ['partnerCenter']);
    expect((await expectRefusal(admit(project), 409, 'endorsement_missing')).message).toContain(
      'Falta el visto bueno de Solar SL. IES El Socio ha denegado su visto bueno.',
    );
    expect(await tasksOf(portal.coordinador, 'decide_endorsement', project.id)).toHaveLength(1);
    expect(await noticesOf(project.owner, 'Un visto bueno se ha denegado')).toHaveLength(1);
    expect(await tasksOf(project.owner, 'face_refusal', project.id)).toMatchObject([
      { detail: expect.stringContaining('IES El Socio ha denegado') },
    ]);

    await recordAnswers(portal, project, YES, ['company']);
    const { url } = await endorsementOf(project, 'partnerCenter');
    await expectRefusal(portal.coordinador.post(`${url}/dispense`).send({}), 400, 'invalid_input');
    await bodyOf(
      portal.coordinador.post(`${url}/dispense`).send({ reason: 'El centro ha cerrado.' }),
    );
    expect(await tasksOf(project.owner, 'face_refusal', project.id)).toEqual([]);
    await bodyOf(admit(project));
    expect(await statusesOf(project)).toEqual({
      ...ALL_GRANTED,
      partnerCenter: 'dispensado',
      member: 'pendiente',
    });
  });

  it('keep the signed document, and every earlier answer, in the record', async () => {
    const project = await endorsedProject(portal);
    await recordAnswers(portal, project, NO, ['company']);
    const refused = await endorsementOf(project, 'company');
    const { id } = await bodyOf(portal.coordinador.post(`${refused.url}/record`).send(YES));
    await expectRefusal(
      portal.coordinador.post(`${refused.url}/record`).send(YES),
      409,
      'stale_version',
    );

    const attach = () =>
      portal.coordinador
        .post(`/api/endorsements/${id}/document`)
        .attach('file', PDF, 'compromiso.pdf');
    await bodyOf(attach());
    await expectRefusal(attach(), 409, 'invalid_state');
    expect(await bytesOf(project.owner.get(`/api/endorsements/${id}/document`))).toEqual(PDF);
    await expectRefusal(project.teacher.get(`/api/endorsements/${id}/document`), 404, 'not_found');

    const csv = await csvOf(
      portal.coordinador.get(
        `/api/exports/endorsements?convocatoriaId=${project.convocatoria.id}&status=concedido&format=csv&columns=name,status,signedBy`,
      ),
    );
    expect(csv.slice(1)).toEqual([['Solar SL', 'Concedido', 'Ana Vera, directora']]);
    const { paths, files } = await unpackedRecord(portal, project.convocatoria.id);
    const own = paths.filter((path) => path.includes('/vistos buenos/'));
    expect(own).toContainEqual(expect.stringMatching(/compromiso\.pdf$/));
    const table = await readTable(
      files.get(own.find((path) => path.includes('vistos-buenos.'))!)!,
      () => true,
    );
    expect(JSON.stringify(table)).toContain('No tenemos taller.');
  });

  it('ask again after admission, which holds up the lists', async () => {
    const convocatoria = await convocatoriaWithForm(
      portal,
      { endorsements: { leadCenter: true } },
      { evaluatorsPerProject: 1 },
    );
    const project = await submittedProject(portal, { convocatoria });
    await recordAnswers(portal, project);
    await bodyOf(admit(project));
    await sentEvaluation(portal, project);
    await closeConvocatoria(portal, convocatoria);
    const { url } = await endorsementOf(project, 'leadCenter');
    await bodyOf(
      portal.coordinador.post(`${url}/reopen`).send({ reason: 'La firma no era suya.' }),
    );
    expect((await publish(portal.coordinador, convocatoria, 'provisional')).status).toBe(409);
    await recordAnswers(portal, project);
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  });

  it('cannot pass over them by excluding and readmitting', async () => {
    const project = await endorsedProject(portal);
    await bodyOf(
      portal.coordinador
        .post(`${project.url}/exclude`)
        .send({ reasonIds: [(await newReason(portal, 'exclusion')).id] }),
    );
    const { url } = await endorsementOf(project, 'member');
    await expectRefusal(project.teacher.post(`${url}/answer`).send(YES), 409, 'invalid_state');
    await bodyOf(
      portal.coordinador.post(`${project.url}/readmit`).send({ reason: 'Fue un error.' }),
    );
    expect(await bodyOf(project.owner.get(project.url))).toMatchObject({
      status: 'presentado',
      lacksEndorsements: true,
    });
  });

  it('cannot pass over them by rectifying the resolution', async () => {
    const convocatoria = await convocatoriaWithForm(
      portal,
      { endorsements: { leadCenter: true } },
      { alegacionDays: 0 },
    );
    const project = await submittedProject(portal, { convocatoria });
    await bodyOf(
      portal.coordinador
        .post(`${project.url}/exclude`)
        .send({ reasonIds: [(await newReason(portal, 'exclusion')).id] }),
    );
    await closeConvocatoria(portal, convocatoria);
    await resolve(portal, convocatoria);
    const rectify = () =>
      portal.coordinador
        .post(`${project.url}/rectify`)
        .send({ outcome: 'concedido', reason: 'Recurso estimado' });
    await expectRefusal(rectify(), 409, 'endorsement_missing');
    await recordAnswers(portal, project);
    await bodyOf(rectify());
  });

  it('lose no answer by turning them off and on again', async () => {
    const project = await endorsedProject(portal);
    await recordAnswers(portal, project, YES, ['leadCenter']);
    await recordAnswers(portal, project, NO, ['partnerCenter', 'member']);
    const before = await statusesOf(project);
    await reviseForm(portal, project.convocatoria, { endorsements: {} });
    expect(await statusesOf(project)).toEqual({ member: 'denegado' });
    await reviseForm(portal, project.convocatoria, { endorsements: EVERY_ENDORSEMENT });
    expect(await statusesOf(project)).toEqual(before);
  });

  it("ask for a company's address once its commitment is turned on, without blocking a correction", async () => {
    const project = await submittedProject(portal, {
      changes: { partners: [company('Solar SL')] },
    });
    await reviseForm(portal, project.convocatoria, { endorsements: { companies: true } });
    await bodyOf(verify(portal.coordinador, await answeredSubsanacion(portal, project)));
    const { form } = await bodyOf(
      save(project, { partners: [company('Solar SL', { email: 'solar@example.org' })] }),
    );
    await bodyOf(submit(project));
    expect(form.endorsements).toEqual({ companies: true });
    expect((await endorsementOf(project, 'company')).email).toBe('solar@example.org');
  });

  it('turn them on or off for the projects already submitted too', async () => {
    const project = await submittedProject(portal);
    await reviseForm(portal, project.convocatoria, { endorsements: { leadCenter: true } });
    await expectRefusal(admit(project), 409, 'endorsement_missing');
    await reviseForm(portal, project.convocatoria, { endorsements: {} });
    expect(await endorsementsOf(project)).toEqual([]);
    await bodyOf(admit(project));
  });
});
