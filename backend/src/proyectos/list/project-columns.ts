import type { EntityManager } from 'typeorm';
import { lineAmount } from '#convocatorias/forms/budget';
import { visibleConvocatorias } from '#model/convocatorias/convocatoria.scope';
import { rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition, type FormField } from '#model/convocatorias/form';
import { FormVersion } from '#model/convocatorias/form-version.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { territoryOf } from '#model/master-records/educational-center.entity';
import type { Answer, BudgetLine, ProjectContent } from '#model/proyectos/content';
import type { Project } from '#model/proyectos/project.entity';
import type { ProjectStatus } from '#model/proyectos/project.lifecycle';
import { LIST_TITLES, type ListKind, type ListRow } from '#model/resoluciones/list-content';
import { readSettings } from '#model/settings/settings';
import { fullName } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { isDay } from '#platform/clock/days';
import type { ColumnGroup, ExportColumn } from '#platform/tables/column-choice';
import { answerRows, type Names, partnerName, rowsText } from '#proyectos/content/wording';

/** A project, or one of its budget lines. */
export interface ProjectRow {
  project: Project;
  /** The version in force, as this caller may see it. Absent for a draft. */
  sent?: { form: FormDefinition; content: ProjectContent; names: Names };
  line?: BudgetLine;
  /** The result in the last list with scores. Only the project's authors and staff get it. */
  result?: { kind: ListKind; row: ListRow };
}

type Column = ExportColumn<ProjectRow>;

const RESULT: ColumnGroup = {
  key: 'result',
  title: 'Resultado publicado',
  hint: 'El de la última lista provisional o definitiva.',
};
const PEOPLE: ColumnGroup = { key: 'people', title: 'Familias, equipo y socios' };
export const BUDGET_LINES: ColumnGroup = {
  key: 'budget',
  title: 'Líneas del presupuesto',
  hint: 'Con cualquiera de ellas, cada gasto ocupa una fila.',
};

export function projectStatusLabel(status: ProjectStatus): string {
  const labels: Partial<Record<ProjectStatus, string>> = {
    borrador: 'Borrador sin presentar',
    reserva: 'En reserva',
  };
  return labels[status] ?? status.replace(/^./, (first) => first.toUpperCase());
}

function ownColumns(zone: string, territory: string): Column[] {
  return [
    {
      key: 'registryNumber',
      header: 'Registro',
      type: 'number',
      value: ({ project }) => project.registryNumber,
    },
    { key: 'title', header: 'Título', width: 50, value: ({ project }) => project.title },
    {
      key: 'status',
      header: 'Estado',
      width: 20,
      value: ({ project }) => projectStatusLabel(project.status),
    },
    {
      key: 'convocatoria',
      header: 'Convocatoria',
      width: 40,
      value: ({ project }) => project.convocatoria.title,
    },
    {
      key: 'projectType',
      header: 'Modalidad',
      width: 25,
      value: ({ project }) => project.projectType.name,
    },
    {
      key: 'owner',
      header: 'Responsable',
      width: 28,
      value: ({ project }) => fullName(project.owner),
    },
    {
      key: 'centerCode',
      header: 'Código del centro',
      value: ({ project }) => project.center?.code,
    },
    { key: 'center', header: 'Centro', width: 35, value: ({ project }) => project.center?.name },
    {
      key: 'island',
      header: territory,
      value: ({ project }) => territoryOf(project.center) || null,
    },
    {
      key: 'requested',
      header: 'Importe solicitado',
      type: 'money',
      value: ({ project }) => project.requestedAmount,
    },
    {
      key: 'submittedAt',
      header: 'Presentación',
      type: 'instant',
      zone,
      value: ({ project }) => project.submittedAt,
    },
  ];
}

const inGroup = (group: ColumnGroup, columns: Column[]): Column[] =>
  columns.map((column) => ({ ...column, group }));

const RESULT_COLUMNS = inGroup(RESULT, [
  {
    key: 'result.list',
    header: 'Lista',
    value: ({ result }) => result && LIST_TITLES[result.kind],
  },
  {
    key: 'result.position',
    header: 'Orden',
    type: 'number',
    value: ({ result }) => result?.row.position,
  },
  {
    key: 'result.score',
    header: 'Puntuación',
    type: 'number',
    value: ({ result }) => result?.row.score,
  },
  {
    key: 'result.awarded',
    header: 'Ayuda en la lista',
    type: 'money',
    value: ({ result }) => result?.row.awarded,
  },
]);

const PEOPLE_COLUMNS = inGroup(PEOPLE, [
  {
    key: 'families',
    header: 'Familias profesionales',
    value: ({ sent }) => sent?.content.familyIds.map((id) => sent.names.family.get(id)).join(' · '),
  },
  {
    key: 'team',
    header: 'Equipo',
    width: 40,
    value: ({ sent }) => sent?.content.team.map(({ name }) => name).join(' · '),
  },
  {
    key: 'partners',
    header: 'Socios',
    width: 40,
    value: ({ sent }) =>
      sent?.content.partners.map((partner) => partnerName(partner, sent.names)).join(' · '),
  },
]);

const LINE_COLUMNS = inGroup(BUDGET_LINES, [
  {
    key: 'line.section',
    header: 'Partida',
    value: ({ sent, line }) =>
      sent?.form.budgetSections.find(({ id }) => id === line?.sectionId)?.title,
  },
  { key: 'line.concept', header: 'Concepto', width: 40, value: ({ line }) => line?.concept },
  {
    key: 'line.partner',
    header: 'Centro socio',
    value: ({ sent, line }) => {
      const partner = sent?.content.partners.find(({ id }) => id === line?.partnerId);
      return sent && partner && partnerName(partner, sent.names);
    },
  },
  { key: 'line.units', header: 'Unidades', type: 'number', value: ({ line }) => line?.units },
  {
    key: 'line.unitPrice',
    header: 'Precio unitario',
    type: 'money',
    value: ({ line }) => line?.unitPrice,
  },
  {
    key: 'line.taxRate',
    header: 'Impuesto (%)',
    type: 'number',
    value: ({ line }) => line?.taxRate,
  },
  {
    key: 'line.amount',
    header: 'Importe del gasto',
    type: 'money',
    value: ({ line }) => line && lineAmount(line),
  },
]);

/** A question, in whichever project types ask it alike. */
interface Question {
  field: FormField;
  types: ProjectType[];
}

function answerColumn({ field: { id, type, label }, types }: Question, group: ColumnGroup): Column {
  const asked = ({ project, sent }: ProjectRow): FormField | undefined =>
    sent && types.some((one) => one.id === project.projectTypeId)
      ? fieldsOf(sent.form).find((field) => field.id === id && field.type === type)
      : undefined;
  const answer = (row: ProjectRow): Answer | undefined =>
    asked(row) && row.sent?.content.answers[id];
  const column = { key: `${types[0]?.id}.${id}.${type}`, header: label, group };
  const { exportedAs } = rulesOf({ type });
  if (exportedAs === 'number' || exportedAs === 'money')
    return { ...column, type: exportedAs, value: (row) => answer(row) as number | undefined };
  if (exportedAs === 'date')
    return { ...column, type: exportedAs, value: (row) => [answer(row)].find(isDay) };
  return {
    ...column,
    width: 40,
    value: (row) => {
      const field = asked(row);
      return field && row.sent && rowsText(answerRows(field, answer(row), row.sent.names));
    },
  };
}

/** Of every version of the call's forms, so that a question removed after use keeps its answers. */
async function answerColumns(
  db: EntityManager,
  convocatoriaId: number,
  projectTypeId?: number,
): Promise<Column[]> {
  const types = await db.find(ProjectType, { where: { convocatoriaId }, order: { id: 'ASC' } });
  const questions = new Map<string, Question>();
  for (const type of types) {
    const versions = await db.find(FormVersion, {
      where: { projectTypeId: type.id },
      order: { number: 'DESC' },
    });
    const seen = new Set<string>();
    for (const field of versions.flatMap(({ definition }) => fieldsOf(definition))) {
      const identity = `${field.id} ${field.type}`;
      if (seen.has(identity)) continue;
      seen.add(identity);
      const alike = `${identity} ${field.label}`;
      questions.set(alike, { field, types: [...(questions.get(alike)?.types ?? []), type] });
    }
  }
  const group = { key: 'answers', title: 'Respuestas del formulario' };
  return [...questions.values()]
    .filter((question) => !projectTypeId || question.types.some(({ id }) => id === projectTypeId))
    .map((question) => {
      const column = answerColumn(question, group);
      const whose = question.types.map(({ name }) => name).join(', ');
      return question.types.length < types.length && !projectTypeId
        ? { ...column, header: `${column.header} (${whose})` }
        : column;
    });
}

/** Form answers come with a call. */
export async function projectColumns(
  db: EntityManager,
  actor: Actor,
  zone: string,
  { convocatoriaId, projectTypeId }: { convocatoriaId?: number; projectTypeId?: number },
): Promise<Column[]> {
  const seesConvocatoria =
    convocatoriaId &&
    (await visibleConvocatorias(db, actor).andWhere({ id: convocatoriaId }).getExists());
  const answers = seesConvocatoria ? await answerColumns(db, convocatoriaId, projectTypeId) : [];
  const { territory } = await readSettings(db);
  return [
    ...ownColumns(zone, territory),
    ...RESULT_COLUMNS,
    ...PEOPLE_COLUMNS,
    ...LINE_COLUMNS,
    ...answers,
  ];
}
