import { lineAmount } from '#convocatorias/forms/budget';
import { shownFields } from '#model/convocatorias/conditions';
import { type Names, rulesOf } from '#model/convocatorias/field-types';
import {
  fieldsOf,
  type FormAttachment,
  type FormDefinition,
  type FormField,
} from '#model/convocatorias/form';
import {
  type Answer,
  type BudgetLine,
  formFor,
  isAnswered,
  type Partner,
  type ProjectContent,
  rowsOf,
  type TeamMember,
} from '#model/proyectos/content';
import { idIn, OWN_LABELS, type Target } from '#model/proyectos/targets';
import { isId } from '#platform/http/input.decorators';
import { formatEuros, formatNumber } from '#platform/text/spanish';
import type { BlockDto, PartDto, ShownRowDto, ShownValueDto } from './content.dto.js';
import { slotsOf } from './people-rules.js';

export type { Names };

export const NO_NAMES: Names = { center: new Map(), family: new Map(), file: new Map() };

/** An answer in words. What does not fit its field is shown as it was typed. */
export function cellText(field: FormField, cell: Answer, names: Names): string {
  const text = rulesOf(field).text?.(cell, field, names);
  if (text !== undefined) return text;
  if (typeof cell === 'boolean') return cell ? 'Sí' : 'No';
  if (typeof cell === 'number') return formatNumber(cell);
  return [cell]
    .flat()
    .filter((value) => typeof value === 'string')
    .join(' · ');
}

function shown(
  label: string,
  field: FormField,
  cell: Answer | undefined,
  names: Names,
): ShownValueDto[] {
  if (!isAnswered(cell)) return [];
  return [
    {
      label,
      text: cellText(field, cell, names),
      ...(rulesOf(field).pointsAt === 'file' && isId(cell) && { fileId: cell }),
    },
  ];
}

export function answerRows(
  field: FormField,
  answer: Answer | undefined,
  names: Names,
): ShownRowDto[] {
  const rows = field.columns
    ? rowsOf(answer).map(
        ({ cells }) =>
          field.columns?.flatMap((column) =>
            shown(column.label, column, cells[column.id], names),
          ) ?? [],
      )
    : [shown('', field, answer, names)];
  return rows.filter((values) => values.length > 0).map((values) => ({ values }));
}

export function rowsText(rows: readonly ShownRowDto[]): string {
  return rows.map(({ values }) => values.map(({ text }) => text).join(' · ')).join('\n');
}

export function partnerName({ kind, centerId, name }: Partner, names: Names): string {
  return (kind === 'center' && centerId ? names.center.get(centerId) : name) || 'Socio sin indicar';
}

function rowOf(texts: Record<string, string | undefined>): ShownRowDto[] {
  const values = Object.entries(texts).flatMap(([label, text]) =>
    text?.trim() ? [{ label, text }] : [],
  );
  return values.length > 0 ? [{ values }] : [];
}

function memberRows(
  { teamRoles }: FormDefinition,
  member: TeamMember,
  names: Names,
): ShownRowDto[] {
  const role = teamRoles.find(({ id }) => id === member.role);
  const hours = [
    role?.teachingHours && `${formatNumber(role.teachingHours)} lectivas`,
    role?.otherHours && `${formatNumber(role.otherHours)} complementarias`,
  ];
  return rowOf({
    Nombre: member.name,
    Función: teamRoles.length > 0 ? role?.title : member.role,
    Centro: names.center.get(member.centerId ?? 0),
    Correo: member.email,
    NIF: member.taxId,
    'Horas semanales': hours.filter(Boolean).join(' y '),
  });
}

function partnerRows(partner: Partner, names: Names): ShownRowDto[] {
  return rowOf({
    [partner.kind === 'center' ? 'Centro' : 'Empresa']: partnerName(partner, names),
    CIF: partner.taxId,
    Correo: partner.email,
  });
}

function lineText(line: BudgetLine): string {
  const { concept, units, unitPrice, taxRate } = line;
  const price = `${formatNumber(units ?? 0)} × ${formatEuros(unitPrice ?? 0)}`;
  return `${concept}: ${price} + ${formatNumber(taxRate ?? 0)} % de impuesto = ${formatEuros(lineAmount(line))}`;
}

/** Puts one part of a project in plain words, even if a condition hides it now. */
export function targetText(
  form: FormDefinition,
  content: ProjectContent,
  target: Target,
  names: Names,
): string {
  if (target === 'title') return content.title;
  if (target === 'team')
    return rowsText(content.team.flatMap((member) => memberRows(form, member, names)));
  if (target === 'partners')
    return rowsText(content.partners.flatMap((partner) => partnerRows(partner, names)));
  if (target.startsWith('budget:'))
    return content.budget
      .filter(({ sectionId }) => sectionId === idIn(target))
      .map(lineText)
      .join('\n');
  const field = fieldsOf(form).find(({ id }) => `field:${id}` === target);
  return field ? rowsText(answerRows(field, content.answers[field.id], names)) : '';
}

function documentRows(
  attachment: FormAttachment,
  content: ProjectContent,
  names: Names,
): ShownRowDto[] {
  return slotsOf(attachment, content).flatMap((slot) => {
    const fileId = content.documents[attachment.id]?.[slot];
    const partner = attachment.perPartner && content.partners.find(({ id }) => id === slot);
    if (!fileId) return [];
    return [
      {
        values: [
          {
            label: partner ? partnerName(partner, names) : '',
            text: names.file.get(fileId) ?? 'Archivo adjunto',
            fileId,
          },
        ],
      },
    ];
  });
}

/** The application in words, but for its budget: one source for the screen and for the PDF. */
export function blocksOf(
  form: FormDefinition,
  content: ProjectContent,
  names: Names,
  inView = shownFields(form, content.answers),
  omitted: readonly string[] = [],
): BlockDto[] {
  const own = (target: keyof typeof OWN_LABELS, rows: ShownRowDto[]): PartDto => ({
    target,
    label: OWN_LABELS[target],
    rows,
  });

  const blocks = [
    {
      title: 'Datos generales',
      parts: [
        own('title', rowOf({ '': content.title })),
        own('center', rowOf({ '': names.center.get(content.centerId ?? 0) })),
        own(
          'families',
          rowOf({ '': content.familyIds.map((id) => names.family.get(id)).join(' · ') }),
        ),
      ],
    },
    ...form.sections.map(({ title, fields }) => ({
      title,
      parts: fields
        .filter((field) => inView.includes(field))
        .map((field) => ({
          target: `field:${field.id}`,
          label: field.label,
          rows: answerRows(field, content.answers[field.id], names),
        })),
    })),
    {
      title: 'Equipo y socios',
      parts: [
        own(
          'team',
          content.team.flatMap((member) => memberRows(form, member, names)),
        ),
        own(
          'partners',
          content.partners.flatMap((partner) => partnerRows(partner, names)),
        ),
      ],
    },
    {
      title: 'Documentos',
      parts: formFor(form, content)
        .attachments.filter((attachment) => slotsOf(attachment, content).length > 0)
        .map((attachment) => ({
          target: `attachment:${attachment.id}`,
          label: attachment.title,
          rows: documentRows(attachment, content, names),
        })),
    },
  ];
  return blocks
    .map(({ title, parts }) => ({
      title,
      parts: parts.filter(({ target }) => !omitted.includes(target)),
    }))
    .filter(({ parts }) => parts.length > 0);
}
