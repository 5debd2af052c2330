// A resolved call whose one project shares 5.000 € between two centres, made through the API.
import type { Page } from '@playwright/test';
import { canarianDay } from '../support/days';
import { LEAD, PARTNER, post } from './ruled-call';
import { patch, read } from './scored-call';

export const CONVOCATORIA = 'Redes de centros';
export const TITLE = 'Riego con agua de niebla';
export const LEAVER = { name: 'Berta Sale Pronto', email: 'berta@example.org' };

/** The execution takes the 200 days that end today. */
export async function fundedProject(admin: Page, teacher: Page, reader: Page) {
  const centers = [
    await post(admin, 'educational-centers', LEAD),
    await post(admin, 'educational-centers', PARTNER),
  ];
  const { id } = await post(admin, 'convocatorias', {
    ...{ title: CONVOCATORIA, bases: 'Retos entre centros.', calendarId: 1, credit: 1_000_000 },
    ...{ opensOn: canarianDay(-220), closesOn: canarianDay(1), allocationRule: 'detener' },
    ...{ executionStartsOn: canarianDay(-199), executionEndsOn: canarianDay(0) },
    ...{
      justificationDueOn: canarianDay(60),
      evaluatorsPerProject: 1,
      alegacionDays: 0,
      subsanacionDays: 10,
    },
  });
  const fields = [{ id: 'resumen', type: 'long_text', label: 'Resumen', required: true }];
  const type = await post(admin, `convocatorias/${id}/project-types`, {
    ...{ name: 'En red', description: '', rubricId: 1, maxAmount: 500_000 },
    sections: [{ id: 'proyecto', title: 'El proyecto', fields }],
    budgetSections: [
      { id: 'material', title: 'Material' },
      { id: 'viajes', title: 'Viajes' },
    ],
  });
  const { projectTypes } = await post(admin, `convocatorias/${id}/publish`);
  const { id: projectId, version } = await post(teacher, 'proyectos', {
    projectTypeId: type.id,
    title: TITLE,
  });
  const line = { sectionId: 'material', units: 1, taxRate: 0 };
  await patch(teacher, `proyectos/${projectId}`, {
    ...{
      version,
      centerId: centers[0].id,
      familyIds: [1],
      answers: { resumen: 'Mallas y sensores.' },
    },
    team: [{ id: 'berta', ...LEAVER, role: 'Docente', centerId: centers[0].id, taxId: '' }],
    partners: [
      {
        id: 'socio',
        kind: 'center',
        centerId: centers[1].id,
        name: '',
        taxId: '',
      },
    ],
    budget: [
      { ...line, id: 'a', concept: 'Mallas', unitPrice: 300_000 },
      { ...line, id: 'b', concept: 'Sensores', unitPrice: 200_000, partnerId: 'socio' },
    ],
  });
  await post(teacher, `proyectos/${projectId}/submit`);
  await post(admin, `proyectos/${projectId}/admit`);
  const { items } = await post(admin, 'assignments', {
    projectId,
    evaluatorIds: [(await read(reader, 'user')).id],
  });
  const criteria = projectTypes[0].rubric.sections.flatMap((section) => section.criteria);
  const scores = Object.fromEntries(criteria.map((one) => [one.id, one.maxPoints]));
  await post(reader, `evaluations/${items[0].id}/confirm`);
  await patch(reader, `evaluations/${items[0].id}`, { version: 1, scores });
  await post(reader, `evaluations/${items[0].id}/send`);
  await post(admin, `convocatorias/${id}/close`, { reason: 'Fin del plazo' });
  for (const kind of ['provisional', 'definitiva'])
    await post(admin, `convocatorias/${id}/lists`, { kind });
  return { id, projectId };
}
