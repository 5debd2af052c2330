import type { FormDto } from '../../../api/generated/api.schemas';
import { OWN_TARGETS } from '../../../components/project-content/form-lookup';

export interface Step {
  title: string;
  /** What it edits. The review edits nothing. */
  targets: string[];
}

export function stepsOf(form: FormDto): Step[] {
  return [
    { title: 'Datos generales', targets: Object.keys(OWN_TARGETS) },
    ...form.sections.map(({ title, fields }) => ({
      title,
      targets: fields.map(({ id }) => `field:${id}`),
    })),
    {
      title: 'Presupuesto',
      targets: [...form.budgetSections.map(({ id }) => `budget:${id}`), 'budget'],
    },
    { title: 'Revisar y presentar', targets: [] },
  ];
}
