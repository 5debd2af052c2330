import { formOf } from '#filings/filing-content';
import type {
  BudgetSection,
  FormDefinition,
  FormField,
  FormSection,
} from '#model/convocatorias/form';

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

/** By its place, since a section's own id may be as long as a field's can be. A submitted project's form never changes. */
export function expensesField(index: number): string {
  return `gastos-${index + 1}`;
}

/** The final report, and a table of expenses for each section of the budget. */
export function justificationForm(sections: readonly BudgetSection[]): FormDefinition {
  const hasExpenses = sections.length > 0;
  const parts: FormSection[] = [
    {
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
    },
    {
      id: 'gastos',
      title: 'Gastos',
      fields: sections.map(({ title }, index) => ({
        id: expensesField(index),
        type: 'table',
        label: `Gastos: ${title}`,
        required: false,
        columns: EXPENSE_COLUMNS,
      })),
    },
    {
      id: 'declaracion',
      title: 'Declaración',
      fields: [
        {
          id: 'veracidad',
          type: 'declaration',
          label: hasExpenses
            ? 'Declaro que estos gastos son del proyecto, están pagados y no se imputan a otra ayuda'
            : 'Declaro que el proyecto se ha realizado como cuenta esta memoria',
          required: true,
        },
      ],
    },
  ];
  return formOf(parts.filter(({ fields }) => fields.length > 0));
}
