import type { FormDto } from '#api/generated/api.schemas';
import type { Values } from '#forms/autosave/edits';
import { shownSections } from '#forms/conditions';

export interface Step {
  title: string;
  /** The targets that the step edits. The review step has none. */
  targets: string[];
}

/** The steps that these values leave in view, without the review. */
export function stepsOf(form: FormDto, values: Values): Step[] {
  const steps = [
    { title: 'Datos generales', targets: ['title', 'center', 'families'] },
    ...shownSections(form, values).map(({ title, fields }) => ({
      title,
      targets: fields.map(({ id }) => `field:${id}`),
    })),
    { title: 'Equipo y socios', targets: ['team', 'partners'] },
    {
      title: 'Presupuesto',
      targets: form.limits?.noMoney
        ? []
        : [...form.budgetSections.map(({ id }) => `budget:${id}`), 'budget'],
    },
    { title: 'Documentos', targets: form.attachments.map(({ id }) => `attachment:${id}`) },
  ];
  return steps.filter(({ targets }) => targets.length > 0);
}
