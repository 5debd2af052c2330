import type {
  BudgetSectionDto,
  FormAttachmentDto,
  FormDto,
  FormFieldDto,
  TeamRoleDto,
} from '#api/generated/api.schemas';
import { counted, formatMoney, formatNumber } from '#lib/numbers';

const OWN_LABELS: Record<string, string> = {
  title: 'Título',
  center: 'Centro coordinador',
  families: 'Familias profesionales',
  team: 'Equipo',
  partners: 'Centros y empresas socios',
};

export function fieldAt(form: FormDto, target: string): FormFieldDto | undefined {
  return form.sections.flatMap(({ fields }) => fields).find(({ id }) => `field:${id}` === target);
}

export function budgetSectionAt(form: FormDto, target: string): BudgetSectionDto | undefined {
  return form.budgetSections.find(({ id }) => `budget:${id}` === target);
}

export function attachmentAt(form: FormDto, target: string): FormAttachmentDto | undefined {
  return form.attachments.find(({ id }) => `attachment:${id}` === target);
}

export function labelAt(form: FormDto, target: string): string {
  return (
    OWN_LABELS[target] ??
    fieldAt(form, target)?.label ??
    (budgetSectionAt(form, target) ?? attachmentAt(form, target))?.title ??
    'Un apartado que ya no se pide'
  );
}

export function capsOf({ maxAmount, maxPercent }: BudgetSectionDto): string {
  const caps = [
    maxAmount && formatMoney(maxAmount),
    maxPercent && `el ${formatNumber(maxPercent)} % del total`,
  ].filter(Boolean);
  return caps.length > 0 ? `Hasta ${caps.join(' y ')}` : 'Sin tope propio';
}

/** Words the partners that the form requires, or is empty if it requires none. */
export function partnerMinimumsOf({
  minPartnerCenters: centers,
  minPartnerCompanies: companies,
}: FormDto): string {
  const wanted = [
    centers && counted(centers, 'centro socio', 'centros socios'),
    companies && counted(companies, 'empresa', 'empresas'),
  ].filter(Boolean);
  return wanted.length > 0 ? `Al menos ${wanted.join(' y ')}.` : '';
}

export function hoursOf({
  teachingHours,
  otherHours,
}: Pick<TeamRoleDto, 'teachingHours' | 'otherHours'>): string {
  const hours = [
    teachingHours && `${formatNumber(teachingHours)} h lectivas`,
    otherHours && `${formatNumber(otherHours)} h complementarias`,
  ].filter(Boolean);
  return hours.length > 0 ? `${hours.join(' y ')} a la semana` : '';
}
