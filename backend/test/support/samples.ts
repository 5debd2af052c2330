// Plain data that unit tests and route tests share.
import type { FormDefinition } from '#model/convocatorias/form';
import type { RubricDefinition } from '#model/convocatorias/rubric';
import type { BudgetLine, ProjectContent } from '#model/proyectos/content';

export const PDF = Buffer.from('%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n%%EOF\n');

export const FORM: FormDefinition = {
  maxAmount: 1_500_000,
  attachments: [],
  teamRoles: [],
  minPartnerCenters: 0,
  minPartnerCompanies: 0,
  sections: [
    {
      id: 'proyecto',
      title: 'El proyecto',
      fields: [
        { id: 'resumen', type: 'long_text', label: 'Resumen', required: true, maxLength: 100 },
        { id: 'alumnado', type: 'number', label: 'Alumnado', required: true, min: 1, max: 500 },
        {
          id: 'linea',
          type: 'choice',
          label: 'Línea',
          required: false,
          options: [
            { id: 'digital', label: 'Digitalización' },
            { id: 'verde', label: 'Sostenibilidad' },
          ],
        },
        { id: 'memoria', type: 'file', label: 'Memoria', required: true },
      ],
    },
  ],
  budgetSections: [
    { id: 'material', title: 'Material' },
    { id: 'viajes', title: 'Viajes', maxAmount: 100_000, maxPercent: 20 },
  ],
};

export function budgetLine(
  unitPrice: number | null,
  sectionId = 'material',
  changes: Partial<BudgetLine> = {},
): BudgetLine {
  return {
    id: sectionId,
    sectionId,
    concept: 'Un gasto',
    units: 1,
    unitPrice,
    taxRate: 0,
    ...changes,
  };
}

/** Complete for `FORM`. */
export function content(changes: Partial<ProjectContent> = {}): ProjectContent {
  return {
    title: 'Huerto solar',
    centerId: 1,
    familyIds: [1],
    answers: { resumen: 'Un resumen.', alumnado: 25, memoria: 1 },
    team: [],
    partners: [],
    documents: {},
    requestedDocuments: [],
    budget: [budgetLine(500_000)],
    ...changes,
  };
}

const MAXIMUMS = { relevancia: 30, diseno: 30, asociacion: 20, impacto: 20 };

/** The points and minimums of the shipped rubric. */
export const RUBRIC: RubricDefinition = {
  minimum: 60,
  tieBreak: ['relevancia'],
  sections: [
    {
      id: 'calidad',
      title: 'Calidad',
      criteria: Object.entries(MAXIMUMS).map(([id, maxPoints]) => ({
        ...{ id, kind: 'points', title: id, description: '', commentRequired: false },
        ...{ maxPoints, step: 0.5, weight: 1, minimum: maxPoints / 2 },
      })),
    },
  ],
};

/** From relevance, design, partnership and impact, as in `26/25/16/17`. */
export function reading(points: string): Record<string, number> {
  const values = points.split('/').map(Number);
  return Object.fromEntries(Object.keys(MAXIMUMS).map((id, index) => [id, values[index]]));
}

/** A call worked out by hand, in order of registry number. */
export const WORKED_CONVOCATORIA = {
  credit: 3_000_000,
  projects: [
    { requested: 1_200_000, readings: ['26/25/16/17', '24/24/15/16'] },
    { requested: 900_000, readings: ['28/22/16/16', '27/23/15/16'] },
    { requested: 1_100_000, readings: ['27/27/18/18', '18/17/12/11', '24/23/15/14.5'] },
    { requested: 600_000, readings: ['21/21/14/14', '20/21/14/14'] },
    { requested: 400_000, readings: ['28/28/9/18', '27/27/10.5/18'] },
    { requested: 250_000, readings: ['18/18/12/12', '18/18/12/12'] },
  ],
};
