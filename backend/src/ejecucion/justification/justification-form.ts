import { formOf } from '#filings/filing-content';
import type { FormDefinition, FormField, FormSection } from '#model/convocatorias/form';
import { NamedDto } from '#platform/http/common.dto';
import type { Grant } from './balance.js';

const EXPENSE_COLUMNS: FormField[] = [
  { id: 'concepto', type: 'short_text', label: 'Concepto', required: true, maxLength: 200 },
  { id: 'proveedor', type: 'short_text', label: 'Proveedor', required: true, maxLength: 200 },
  { id: 'factura', type: 'short_text', label: 'Número de factura', required: true, maxLength: 60 },
  { id: 'fecha', type: 'date', label: 'Fecha de la factura', required: true },
  { id: 'pago', type: 'date', label: 'Fecha de pago', required: true },
  {
    id: 'importe',
    type: 'money',
    label: 'Importe',
    help: 'Con impuestos.',
    required: true,
    min: 1,
  },
  { id: 'archivo', type: 'file', label: 'Factura', required: true },
];

/** The questions of a justification, until its type sets others. */
export const FINAL_REPORT: FormSection = {
  id: 'memoria',
  title: 'Memoria final',
  fields: [
    {
      id: 'resultados',
      type: 'long_text',
      label: 'Actividades y resultados',
      help: 'Qué se ha hecho, y en qué medida se han cumplido los objetivos.',
      required: true,
      maxLength: 20_000,
    },
    {
      id: 'desviaciones',
      type: 'long_text',
      label: 'Desviaciones',
      help: 'Lo que ha cambiado respecto al proyecto o a su presupuesto, y por qué.',
      required: false,
      maxLength: 10_000,
    },
    { id: 'anexo', type: 'file', label: 'Memoria completa o anexos', required: false },
  ],
};

/** By its place, since a section's own id may be as long as a field's can be. A submitted project's form never changes. */
export function expensesField(index: number): string {
  return `gastos-${index + 1}`;
}

export const isExpensesField = (id: string): boolean => /^gastos-\d+$/.test(id);

/** The ids that a type's own questions cannot take. */
export const isJustificationsOwn = (id: string): boolean =>
  isExpensesField(id) || ['gastos', 'declaracion', 'veracidad'].includes(id);

/** What an expense's `centro` holds for that centre. */
export const centerOption = (centerId: number): string => `centro-${centerId}`;

/** Only a project with partner centres is asked who spent each amount. */
function spenderColumn(centers: readonly NamedDto[]): FormField[] {
  if (centers.length < 2) return [];
  const options = centers.map(({ id, name }) => ({ id: centerOption(id), label: name }));
  return [
    {
      id: 'centro',
      type: 'choice',
      label: 'Centro que gasta',
      help: 'Si es un gasto común, déjalo vacío: se reparte entre los centros.',
      required: false,
      options,
    },
  ];
}

/** The type's questions, a table of expenses for each section of the budget, and a declaration. */
export function justificationForm(
  questions: readonly FormSection[],
  { sections, centers }: Pick<Grant, 'sections' | 'centers'>,
): FormDefinition {
  const parts: FormSection[] = [
    ...questions,
    {
      id: 'gastos',
      title: 'Gastos',
      fields: sections.map(({ title }, index) => ({
        id: expensesField(index),
        type: 'table',
        label: `Gastos: ${title}`,
        required: false,
        columns: EXPENSE_COLUMNS.toSpliced(-1, 0, ...spenderColumn(centers)),
      })),
    },
    {
      id: 'declaracion',
      title: 'Declaración',
      fields: [
        {
          id: 'veracidad',
          type: 'declaration',
          label:
            sections.length > 0
              ? 'Declaro que estos gastos son del proyecto, están pagados y no se imputan a otra ayuda'
              : 'Declaro que el proyecto se ha realizado como cuenta esta memoria',
          required: true,
        },
      ],
    },
  ];
  return formOf(parts.filter(({ fields }) => fields.length > 0));
}
