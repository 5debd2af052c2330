// A closed call of 10.000 € whose projects have their two readings, made through the API.
import { expect, type Page } from '@playwright/test';
import { canarianDay } from '../support/days';
import { post } from './ruled-call';

export const CONVOCATORIA = 'Retos de innovación 2027';

/** In order of merit: what each asks for, in euros, and the share of the points that each reader gives it. */
export const PROJECTS = [
  { title: 'Riego con agua de niebla', euros: 7000, shares: [0.95, 0.9] },
  { title: 'Taller de motores eléctricos', euros: 5000, shares: [0.9, 0.8] },
  { title: 'Quesería con sensores', euros: 4000, shares: [0.85, 0.7] },
  { title: 'Radio del alumnado', euros: 1500, shares: [0.7, 0.7] },
  { title: 'Catálogo de fachadas', euros: 2500, shares: [0.3, 0.4] },
];

export async function read(page: Page, path: string) {
  return (await page.request.get(`/api/${path}`)).json();
}

export async function patch(page: Page, path: string, data: object) {
  await expect(await page.request.patch(`/api/${path}`, { data })).toBeOK();
}

export async function scoredConvocatoria(admin: Page, teacher: Page, readers: Page[]) {
  const center = await post(admin, 'educational-centers', { code: '1', name: 'CIFP Los Alisios' });
  const { id } = await post(admin, 'convocatorias', {
    ...{ title: CONVOCATORIA, bases: 'Retos del entorno.', calendarId: 1, credit: 1_000_000 },
    ...{ opensOn: canarianDay(-20), closesOn: canarianDay(30), allocationRule: 'detener' },
    ...{ evaluatorsPerProject: 2, subsanacionDays: 10, alegacionDays: 0, termsFrom: 'acceso' },
  });
  const fields = [{ id: 'resumen', type: 'long_text', label: 'Resumen', required: true }];
  const type = await post(admin, `convocatorias/${id}/project-types`, {
    ...{ name: 'Innovación aplicada', description: '', rubricId: 1, maxAmount: 1_000_000 },
    sections: [{ id: 'proyecto', title: 'El proyecto', fields }],
    budgetSections: [{ id: 'material', title: 'Material' }],
  });
  const { projectTypes } = await post(admin, `convocatorias/${id}/publish`);
  const criteria = projectTypes[0].rubric.sections.flatMap((section) => section.criteria);
  const evaluatorIds = await Promise.all(
    readers.map(async (page) => (await read(page, 'user')).id),
  );
  const projectIds: number[] = [];
  for (const { title, euros, shares } of PROJECTS) {
    const { id: projectId, version } = await post(teacher, 'proyectos', {
      projectTypeId: type.id,
      title,
    });
    const line = {
      id: 'g',
      sectionId: 'material',
      concept: 'Equipo',
      units: 1,
      taxRate: 0,
      unitPrice: euros * 100,
    };
    await patch(teacher, `proyectos/${projectId}`, {
      ...{ version, centerId: center.id, familyIds: [1], budget: [line] },
      answers: { resumen: `Resumen de «${title}».` },
    });
    await post(teacher, `proyectos/${projectId}/submit`);
    await post(admin, `proyectos/${projectId}/admit`);
    const { items } = await post(admin, 'assignments', { projectId, evaluatorIds });
    for (const [index, reader] of readers.entries()) {
      const path = `evaluations/${items.find(({ evaluator }) => evaluator.id === evaluatorIds[index]).id}`;
      const scores = Object.fromEntries(
        criteria.map((one) => [one.id, Math.round(one.maxPoints * shares[index])]),
      );
      await post(reader, `${path}/confirm`);
      await patch(reader, path, {
        version: 1,
        scores,
        comments: { [criteria[0].id]: `Opinión ${index + 1}: el presupuesto es alto.` },
      });
      await post(reader, `${path}/send`);
    }
    projectIds.push(projectId);
  }
  await post(admin, `convocatorias/${id}/close`, { reason: 'Fin del plazo' });
  return { id, projectIds };
}
