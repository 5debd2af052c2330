import { describe, expect, it } from '@jest/globals';
import { convocatoriaWithForm, closeConvocatoria } from './support/convocatorias.js';
import { company, field, formPlus, partnerCenter } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { newCenter } from './support/people.js';
import { usePortal } from './support/portal.js';
import { save, submittedProject } from './support/projects.js';
import { budgetLine } from './support/samples.js';
import {
  answeredSubsanacion,
  pendingSubsanacion,
  requestSubsanacion,
  verify,
} from './support/subsanaciones.js';

const portal = usePortal();
const inForce = async ({ url }) => (await bodyOf(portal.coordinador.get(url))).submitted.content;

describe('a subsanación on a field that reveals another', () => {
  const form = formPlus(
    field('huella', 'long_text', { condition: { fieldId: 'linea', anyOf: ['verde'] } }),
  );
  const answers = { linea: 'verde', huella: 'Baja' };
  const sentWith = async (definition: object) =>
    submittedProject(portal, { convocatoria: await convocatoriaWithForm(portal, definition) });

  it('unlocks and requires it, and nothing else, even after the close', async () => {
    const project = await sentWith(form);
    await closeConvocatoria(portal, project.convocatoria);
    await expectRefusal(
      requestSubsanacion(portal.coordinador, project, ['field:huella']),
      400,
      'invalid_input',
    );
    const request = await pendingSubsanacion(portal, project, ['field:linea']);
    const respond = () => project.owner.post(`${request.url}/respond`);
    await bodyOf(save(project, { answers: { linea: 'verde' } }));
    expect(Object.keys((await expectRefusal(respond(), 422, 'incomplete')).fields)).toEqual([
      'field:huella',
    ]);
    await expectRefusal(save(project, { answers: { huella: 'Baja', alumnado: 1 } }), 409, 'locked');
    await bodyOf(save(project, { answers }));
    await bodyOf(respond());
    await bodyOf(verify(portal.coordinador, request));
    expect((await inForce(project)).answers).toMatchObject(answers);

    await bodyOf(
      verify(
        portal.coordinador,
        await answeredSubsanacion(portal, project, ['field:linea'], {
          answers: { linea: 'digital' },
        }),
      ),
    );
    expect((await inForce(project)).answers).not.toHaveProperty('huella');
  });

  it('drops both when it is rejected', async () => {
    const project = await sentWith(form);
    const before = await inForce(project);
    const request = await answeredSubsanacion(portal, project, ['title', 'field:linea'], {
      title: 'Corregido',
      answers,
    });
    await bodyOf(verify(portal.coordinador, request, [true, false]));
    expect(await inForce(project)).toMatchObject({ title: 'Corregido' });
    expect((await inForce(project)).answers).toEqual(before.answers);
    expect((await bodyOf(project.owner.get(project.url))).workingCopy.content.answers).toEqual(
      before.answers,
    );
  });

  it("takes a new partner's document with the partners", async () => {
    const project = await sentWith({
      attachments: [{ id: 'carta', title: 'Carta', required: true, perPartner: true }],
    });
    const changes = {
      partners: [company('Acme')],
      documents: { carta: { empresa: project.fileId } },
    };
    await bodyOf(
      verify(portal.coordinador, await answeredSubsanacion(portal, project, ['partners'], changes)),
    );
    expect(await inForce(project)).toMatchObject(changes);
  });
});

describe('a subsanación on partners who have budget lines', () => {
  const own = budgetLine(500_000);
  const travel = budgetLine(50_000, 'viajes');

  async function withPartner() {
    const partner = partnerCenter(await newCenter(portal));
    const changes = { partners: [partner], budget: [own, { ...travel, partnerId: partner.id }] };
    return { project: await submittedProject(portal, { changes }), ...changes };
  }

  it('unlocks the sections that hold their lines, so that a partner can leave', async () => {
    const { project } = await withPartner();
    const request = await pendingSubsanacion(portal, project, ['partners']);
    const respond = () => project.owner.post(`${request.url}/respond`);
    await bodyOf(save(project, { partners: [] }));
    await expectRefusal(respond(), 422, 'incomplete');
    await expectRefusal(save(project, { budget: [budgetLine(600_000)] }), 409, 'locked');
    await bodyOf(save(project, { budget: [own] }));
    await bodyOf(respond());
    await bodyOf(verify(portal.coordinador, request));
    expect(await inForce(project)).toMatchObject({ partners: [], budget: [own], total: 500_000 });
  });

  it('keeps out a section that is rejected on its own, though the partners are accepted', async () => {
    const { project, partners, budget } = await withPartner();
    const request = await answeredSubsanacion(portal, project, ['partners', 'budget:viajes'], {
      partners: [...partners, company('Acme')],
      budget: [own, { ...budget[1], unitPrice: 90_000 }],
    });
    await bodyOf(verify(portal.coordinador, request, [true, false]));
    const content = await inForce(project);
    expect(content).toMatchObject({ partners: [{}, { name: 'Acme' }], total: 550_000 });
    expect((await bodyOf(project.owner.get(project.url))).workingCopy.content).toEqual(content);
  });

  it('refuses to let a partner leave while rejecting the removal of its lines', async () => {
    const { project } = await withPartner();
    const request = await answeredSubsanacion(portal, project, ['partners', 'budget:viajes'], {
      partners: [],
      budget: [own],
    });
    await expectRefusal(
      verify(portal.coordinador, request, [true, false]),
      409,
      'inconsistent_verdicts',
    );
  });
});
