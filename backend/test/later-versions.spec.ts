import { describe, expect, it } from '@jest/globals';
import { reviseForm } from './support/convocatorias.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { save, submit, submittedProject, type TestProject } from './support/projects.js';
import { budgetLine, FORM } from './support/samples.js';
import { answeredSubsanacion, pendingSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

const versionsOf = ({ owner, url }: TestProject) => bodyOf(owner.get(`${url}/versions`));

it('compares each version with the one that was in force', async () => {
  const project = await submittedProject(portal);
  const changes = { title: 'Otro', answers: { resumen: 'Otro resumen.', alumnado: 30 } };
  const partly = await answeredSubsanacion(
    portal,
    project,
    ['title', 'field:resumen', 'field:alumnado'],
    changes,
  );
  await bodyOf(verify(portal.coordinador, partly, [true, true, false]));
  const rejected = await answeredSubsanacion(portal, project, ['title'], { title: 'Rechazado' });
  await bodyOf(verify(portal.coordinador, rejected, [false]));
  await bodyOf(save(project, { answers: { alumnado: 40 } }));
  await bodyOf(submit(project));

  expect(
    (await versionsOf(project)).map(({ comparedWith, changed }) => [comparedWith, changed]),
  ).toEqual([
    [3, ['Alumnado']],
    [3, ['Título']],
    [1, ['Título', 'Resumen']],
    [1, ['Título', 'Resumen', 'Alumnado']],
    [null, []],
  ]);
});

it('has no version in force once withdrawn', async () => {
  const project = await submittedProject(portal);
  await bodyOf(project.owner.post(`${project.url}/withdraw`).send({}));
  expect(await versionsOf(project)).toMatchObject([{ inForce: false }]);
});

describe('after a cap is lowered, a new version', () => {
  const asking = (cents: number) => ({ budget: [budgetLine(cents)] });
  async function resend(project: TestProject, changes: object) {
    await bodyOf(save(project, changes));
    return submit(project);
  }

  it('may not rise above it, and the form says so beforehand', async () => {
    const project = await submittedProject(portal, { changes: asking(133_700) });
    await reviseForm(portal, project.convocatoria, { maxAmount: 200_000 });
    const { form, problems } = await bodyOf(save(project, asking(383_400)));
    expect([form.maxAmount, problems.map(({ target }) => target)]).toEqual([200_000, ['budget']]);
    await expectRefusal(submit(project), 422, 'incomplete');
    await bodyOf(resend(project, asking(200_000)));
  });

  it('may not rise above it as the answer to a subsanación either', async () => {
    const project = await submittedProject(portal, { changes: asking(133_700) });
    await reviseForm(portal, project.convocatoria, { maxAmount: 200_000 });
    const request = await pendingSubsanacion(portal, project, ['budget:material']);
    await bodyOf(save(project, asking(383_400)));
    await expectRefusal(project.owner.post(`${request.url}/respond`), 422, 'incomplete');
  });

  it('may keep what it already asked for', async () => {
    const project = await submittedProject(portal, { changes: asking(300_000) });
    await reviseForm(portal, project.convocatoria, { maxAmount: 200_000 });
    await bodyOf(resend(project, { title: 'Solo el título' }));
    await expectRefusal(resend(project, asking(300_001)), 422, 'incomplete');
  });

  it.each([{ maxAmount: 10_000 }, { maxPercent: 2 }])(
    "is held to a section's %j too",
    async (cap) => {
      const travelling = (cents: number) => ({
        budget: [budgetLine(500_000), budgetLine(cents, 'viajes')],
      });
      const project = await submittedProject(portal, { changes: travelling(30_000) });
      const [material, viajes] = FORM.budgetSections;
      await reviseForm(portal, project.convocatoria, {
        budgetSections: [material, { ...viajes, ...cap }],
      });
      await bodyOf(resend(project, { title: 'Solo el título' }));
      await expectRefusal(resend(project, travelling(40_000)), 422, 'incomplete');
    },
  );
});
