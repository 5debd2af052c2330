import { draftConvocatoria, type TestConvocatoria } from './convocatorias.js';
import { bodyOf } from './http.js';
import type { TestPortal } from './portal.js';

export function points(id: string, maxPoints: number, changes: object = {}) {
  return { id, kind: 'points', title: id, maxPoints, step: 1, ...changes };
}

export function levels(id: string, values: number[], knockOut?: number) {
  const levels = values.map((value) => ({
    id: `n${value}`,
    title: `Nivel ${value}`,
    points: value,
    knockOut: value === knockOut,
  }));
  return { id, kind: 'levels', title: id, levels };
}

export function comment(id: string, changes: object = {}) {
  return { id, kind: 'comment', title: id, ...changes };
}

export function rubricOf(criteria: object[], changes: object = {}) {
  return { name: 'Baremo', sections: [{ id: 'unica', title: 'Única', criteria }], ...changes };
}

function freePoints(maximums: number[], minimums: number[], step: number) {
  const criteria = ['relevancia', 'diseno', 'asociacion', 'impacto'].map((id, index) =>
    points(id, maximums[index], { step, minimum: minimums[index] }),
  );
  return rubricOf(criteria, { minimum: 60, tieBreak: ['relevancia'] });
}

/** Erasmus+ KA210, 2026. */
export const ERASMUS = freePoints([30, 30, 20, 20], [15, 15, 10, 10], 0.5);

/** The EU's call for vocational-training networks, 2019. */
export const NETWORKS = freePoints([30, 20, 30, 20], [16, 11, 16, 11], 1);

const FIRST_PART = ['claridad', 'interes', 'metodo', 'plan', 'transferencia', 'sostenibilidad'];
const SECOND_PART = ['presupuesto', 'tic'];
const graded = (ids: string[]) => ids.map((id) => levels(id, [0, 1, 2]));

/** Universidad de Zaragoza, teaching innovation, 2021. */
export const ZARAGOZA = {
  name: 'Innovación docente',
  sections: [
    {
      id: 'primera',
      title: 'Parte 1',
      criteria: [levels('encaje', [0, 1], 0), ...graded(FIRST_PART), comment('nota1')],
    },
    { id: 'segunda', title: 'Parte 2', criteria: [...graded(SECOND_PART), comment('nota2')] },
  ],
};

/** For `ZARAGOZA`: the fit with the programme, and one level for all the rest. */
export function zaragozaReading(encaje: number, rest: number): Record<string, number> {
  return { encaje, ...Object.fromEntries([...FIRST_PART, ...SECOND_PART].map((id) => [id, rest])) };
}

/** Published, and its one type is scored with this rubric. */
export async function convocatoriaWithRubric(
  portal: TestPortal,
  rubric: object,
  changes?: object,
): Promise<TestConvocatoria & { rubricId: number }> {
  const convocatoria = await draftConvocatoria(portal, changes);
  const { id } = await bodyOf(
    portal.administrador
      .post('/api/rubrics')
      .send({ ...rubric, convocatoriaId: convocatoria.id, projectTypeIds: [convocatoria.typeId] }),
  );
  await bodyOf(portal.administrador.post(`${convocatoria.url}/publish`));
  return { ...convocatoria, rubricId: id };
}

/** Readers give 86 points, and the merits 14. */
export const WITH_MERITS = rubricOf([points('calidad', 86, { step: 0.1 })], {
  merits: [
    {
      id: 'socios',
      title: 'Centros socios',
      source: 'partner_centers',
      scale: 'per_unit',
      pointsPerUnit: 2,
      maxPoints: 6,
    },
    {
      ...{
        id: 'isla',
        title: 'Isla no capitalina',
        source: 'territory',
        scale: 'options',
        otherPoints: 5,
      },
      options: ['Tenerife', 'Gran Canaria'].map((value) => ({ value, label: value, points: 0 })),
    },
    {
      id: 'empresas',
      title: 'Empresas',
      source: 'companies',
      scale: 'per_unit',
      pointsPerUnit: 1,
      maxPoints: 3,
    },
  ],
});
