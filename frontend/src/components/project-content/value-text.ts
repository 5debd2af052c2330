import type {
  BudgetLineDto,
  ContentDto,
  FileDto,
  FormDto,
  FormFieldDto,
  PartnerDto,
  TeamMemberDto,
} from '../../api/generated/api.schemas';
import { formatMoney, formatNumber } from '../../lib/numbers';
import { fieldAt } from './form-lookup';
import type { TableRow } from './inputs/answer-props';

interface Context {
  form: FormDto;
  content: ContentDto;
  files: FileDto[];
}

function cellText(
  field: Pick<FormFieldDto, 'type' | 'options'>,
  cell: unknown,
  { files }: Context,
): string {
  if (typeof cell === 'boolean') return cell ? 'Sí' : 'No';
  if (typeof cell !== 'number')
    return [cell ?? []]
      .flat()
      .map((value) => field.options?.find(({ id }) => id === value)?.label ?? (value as string))
      .join(', ');
  if (field.type === 'file') return files.find(({ id }) => id === cell)?.name ?? 'Otro archivo';
  if (field.type === 'center' || field.type === 'family') return 'La opción elegida en esa ventana';
  return field.type === 'money' ? formatMoney(cell) : formatNumber(cell);
}

const linesOf = <Item>(value: unknown, line: (item: Item) => unknown[]): string =>
  (value as Item[]).map((item) => line(item).filter(Boolean).join(' · ')).join('\n');

/** A value that the server has not seen, in enough words to choose between it and another. */
export function valueText(target: string, value: unknown, context: Context): string {
  const { form, content } = context;
  if (value === null || value === undefined) return '';
  if (target === 'title') return value as string;
  if (target === 'center')
    return value === content.center?.id ? content.center.name : 'El centro que has elegido';
  if (target === 'families')
    return linesOf<number>(value, (id) => [
      content.families.find((family) => family.id === id)?.name ?? 'Otra familia',
    ]);
  if (target === 'team')
    return linesOf<TeamMemberDto>(value, ({ name, email, role, taxId }) => [
      name,
      email,
      form.teamRoles.find(({ id }) => id === role)?.title ?? role,
      taxId,
    ]);
  if (target === 'partners')
    return linesOf<PartnerDto>(value, ({ kind, name, taxId }) => [
      kind === 'center' ? 'Un centro socio' : name,
      taxId,
    ]);
  if (target.startsWith('budget:'))
    return linesOf<BudgetLineDto>(value, ({ concept, units, unitPrice }) => [
      `${concept}: ${formatNumber(units ?? 0)} × ${formatMoney(unitPrice ?? 0)}`,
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
