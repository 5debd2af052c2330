import { describe, expect, it } from '@jest/globals';
import { callWithForm, closeCall } from './support/calls.js';
import { company, field, formPlus } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { save, submittedProject } from './support/projects.js';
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
    submittedProject(portal, { call: await callWithForm(portal, definition) });

  it('unlocks and requires it, and nothing else, even after the close', async () => {
    const project = await sentWith(form);
    await closeCall(portal, project.call);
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
