import type {
  BudgetLineDto,
  FormDto,
  FormFieldDto,
  PartnerDto,
  TeamMemberDto,
} from '#api/generated/api.schemas';
import type { Described } from '#components/clash-dialog';
import type { Pictures } from '#components/rich-text/editor-props';
import { formatMoney, formatNumber } from '#lib/numbers';
import { type Names, traitsOf } from './field-types';
import { fieldAt, labelAt } from './form-lookup';
import type { TableRow } from './inputs/answer-props';

/** The form, and whatever a value can point at. */
export interface ValueContext extends Names {
  form: FormDto;
  partners: PartnerDto[];
}

function cellText(
  field: Pick<FormFieldDto, 'type' | 'options'>,
  cell: unknown,
  names: Names,
): string {
  const text = traitsOf(field).text?.(cell, names);
  if (text !== undefined) return text;
  if (typeof cell === 'boolean') return cell ? 'Sí' : 'No';
  if (typeof cell === 'number') return formatNumber(cell);
  const { options } = field;
  const labelOf = (value: unknown): unknown =>
    options
      ? (options.find(({ id }) => id === value)?.label ?? 'Una opción que ya no existe')
      : value;
  return [cell ?? []].flat().map(labelOf).join(', ');
}

const centerName = (id: unknown, names: Names): string => cellText({ type: 'center' }, id, names);

const linesOf = <Item>(value: unknown, line: (item: Item) => unknown[]): string =>
  (value as Item[]).map((item) => line(item).filter(Boolean).join(' · ')).join('\n');

/** A value that the server has not seen, in enough words to choose between it and another. */
export function valueText(target: string, value: unknown, context: ValueContext): string {
  const { form, partners } = context;
  if (value === null || value === undefined) return '';
  if (target === 'title') return value as string;
  if (target === 'center') return centerName(value, context);
  if (target === 'families')
    return linesOf<number>(value, (id) => [cellText({ type: 'family' }, id, context)]);
  if (target === 'team')
    return linesOf<TeamMemberDto>(value, ({ name, email, centerId, role, taxId }) => [
      name,
      email,
      centerName(centerId, context),
      form.teamRoles.find(({ id }) => id === role)?.title ?? role,
      taxId,
    ]);
  if (target === 'partners')
    return linesOf<PartnerDto>(value, ({ kind, centerId, name, taxId, email }) => [
      kind === 'center' ? centerName(centerId, context) : name,
      taxId,
      email,
    ]);
  if (target.startsWith('budget:'))
    return linesOf<BudgetLineDto>(value, ({ concept, units, unitPrice, taxRate, partnerId }) => [
      `${concept}: ${formatNumber(units ?? 0)} × ${formatMoney(unitPrice ?? 0)}`,
      taxRate && `impuesto del ${formatNumber(taxRate)} %`,
      centerName(partners.find(({ id }) => id === partnerId)?.centerId, context),
    ]);
  if (target.startsWith('attachment:'))
    return linesOf(Object.values(value), (id) => [cellText({ type: 'file' }, id, context)]);

  const field = fieldAt(form, target) ?? { type: 'short_text' as const, columns: undefined };
  return field.columns
    ? linesOf<TableRow>(
        value,
        ({ cells }) =>
          field.columns?.map((column) => cellText(column, cells[column.id], context)) ?? [],
      )
    : cellText(field, value, context);
}

/** Names a part and words a value of it, for when that value cannot be saved as it is. */
export function describeValue(
  target: string,
  value: unknown,
  context: ValueContext,
  pictures: Pictures,
): Described {
  const field = fieldAt(context.form, target);
  return {
    label: labelAt(context.form, target),
    text: valueText(target, value, context),
    pictures: field && traitsOf(field).isRich && pictures,
  };
}
