import type { BudgetSectionDto, FormDto, FormFieldDto } from '../../api/generated/api.schemas';
import { formatMoney, formatNumber } from '../../lib/numbers';

export const OWN_TARGETS = {
  title: 'Título',
  center: 'Centro coordinador',
  families: 'Familias profesionales',
};

export function fieldAt(form: FormDto, target: string): FormFieldDto | undefined {
  return form.sections.flatMap(({ fields }) => fields).find(({ id }) => `field:${id}` === target);
}

export function budgetSectionAt(form: FormDto, target: string): BudgetSectionDto | undefined {
  return form.budgetSections.find(({ id }) => `budget:${id}` === target);
}

export function labelAt(form: FormDto, target: string): string {
  const own = OWN_TARGETS[target as keyof typeof OWN_TARGETS] as string | undefined;
  return (
    own ?? fieldAt(form, target)?.label ?? budgetSectionAt(form, target)?.title ?? 'Presupuesto'
  );
}

export function capsOf({ maxAmount, maxPercent }: BudgetSectionDto): string {
  const caps = [
    maxAmount && formatMoney(maxAmount),
    maxPercent && `el ${formatNumber(maxPercent)} % del total`,
  ].filter(Boolean);
  return caps.length > 0 ? `Hasta ${caps.join(' y ')}` : 'Sin tope propio';
}

/** An answer that is not a file, as text. */
export function answerText(field: FormFieldDto, answer: unknown): string {
  if (typeof answer === 'number') return formatNumber(answer);
  if (typeof answer !== 'string') return '';
  return field.options?.find(({ id }) => id === answer)?.label ?? answer;
}
