import { isOption } from '#model/convocatorias/field-checks';
import { holdsRows, rulesOf } from '#model/convocatorias/field-types';
import {
  type BudgetSection,
  fieldsOf,
  type FormDefinition,
  type FormField,
} from '#model/convocatorias/form';
import {
  type Answer,
  type Cell,
  contentOf,
  type ProjectContent,
  rowsOf,
  type TableRow,
} from '#model/proyectos/content';
import type { FormChange } from '#model/proyectos/working-copy.entity';
import { type Block, picturesIn, plainText } from '#platform/text/rich-text';
import { readsTheSame } from '#platform/text/same-text';
import { formatEuros } from '#platform/text/spanish';
import { tidyText } from '#platform/text/tidy';
import { writeRichText } from '#platform/text/write-rich-text';
import { submittable } from './submittable.js';
import { answerRows, cellText, NO_NAMES, rowsText, targetText } from './wording.js';

export interface CarriedOver {
  content: ProjectContent;
  changes: FormChange[];
}

/** A content moved to another form: answers stay by field id, and what has no place there is reported with its text. */
export function carryOver(
  source: ProjectContent,
  from: FormDefinition,
  to: FormDefinition,
): CarriedOver {
  const content = { ...contentOf(source), answers: { ...source.answers } };
  const changes: FormChange[] = [];
  const textOf = (field: FormField): string | undefined =>
    rowsText(answerRows(field, source.answers[field.id], NO_NAMES)) || undefined;

  for (const field of fieldsOf(to)) {
    const former = fieldsOf(from).find(({ id }) => id === field.id);
    const answer = source.answers[field.id];
    const kept = answer === undefined ? undefined : carriedAnswer(former, field, answer);
    if (kept === undefined) delete content.answers[field.id];
    else content.answers[field.id] = kept;

    if (!former) changes.push({ kind: 'added', label: field.label });
    else if (!readsTheSame(former, field)) {
      const intact =
        tidyText(textOf(former) ?? '') === tidyText(rowsText(answerRows(field, kept, NO_NAMES)));
      changes.push({
        kind: 'changed',
        label: field.label,
        ...(!intact && { formerText: textOf(former) }),
      });
    }
  }
  for (const former of fieldsOf(from)) {
    if (fieldsOf(to).some(({ id }) => id === former.id)) continue;
    changes.push({ kind: 'removed', label: former.label, formerText: textOf(former) });
    // With its field gone, nothing would tell the id of a centre or a file from a figure.
    if (holdsIds(former)) delete content.answers[former.id];
    else if (rulesOf(former).blocks && former.id in content.answers)
      content.answers[former.id] = withoutPictures(former, content.answers[former.id] as Answer);
  }

  const linesText = ({ id }: BudgetSection): string =>
    targetText(from, source, `budget:${id}`, NO_NAMES);
  changes.push(
    ...listChanges('Partida', from.budgetSections, to.budgetSections, linesText),
    ...listChanges('Documento', from.attachments, to.attachments),
    ...settingChanges(from, to),
  );
  return { content, changes };
}

/** A picture is one of its project's files, which nothing keeps once no field shows it. Its description stays. */
function withoutPictures(field: FormField, answer: Answer): Answer {
  const described = (block: Block): Block => {
    if (block.kind === 'list')
      return { ...block, items: block.items.map((item) => item.map(described)) };
    return block.kind === 'picture'
      ? { kind: 'paragraph', spans: [{ text: plainText([block]) }] }
      : block;
  };
  const blocks = rulesOf(field).blocks?.(answer) ?? [];
  return picturesIn(blocks).length > 0 ? writeRichText(blocks.map(described)) : answer;
}

function holdsIds(field: FormField): boolean {
  return [field, ...(field.columns ?? [])].some((part) => rulesOf(part).pointsAt);
}

function carriedAnswer(
  former: FormField | undefined,
  field: FormField,
  answer: Answer,
): Answer | undefined {
  // An answer that outlived its field comes back with it, unless it could be taken for an id.
  if (!former) return holdsIds(field) ? undefined : answer;
  if (holdsRows(former) && holdsRows(field)) {
    return rowsOf(answer).map(({ id, cells }) => {
      const carried = (field.columns ?? []).flatMap((column) => {
        const cell = cells[column.id];
        const kept =
          cell === undefined
            ? undefined
            : carriedAnswer(
                former.columns?.find((old) => old.id === column.id),
                column,
                cell,
              );
        return kept === undefined ? [] : [[column.id, kept as Cell] as const];
      });
      return { id, cells: Object.fromEntries(carried) };
    });
  }
  if (former.type === field.type) return stillOffered(former, field, answer);
  const text =
    holdsRows(former) || holdsIds(former) ? undefined : cellText(former, answer, NO_NAMES);
  const adopted = rulesOf(field).adopt?.({ type: former.type, answer, text });
  return adopted !== undefined && field.options ? stillOffered(former, field, adopted) : adopted;
}

/** An option that the form has dropped leaves the answer, since only its id would be left to show. */
function stillOffered(former: FormField, field: FormField, answer: Answer): Answer | undefined {
  const values = [answer].flat();
  const kept = values.filter((value) => isOption(field, value) || !isOption(former, value));
  if (kept.length === values.length) return answer;
  return kept.length > 0 ? (kept as Cell) : undefined;
}

function listChanges<Item extends { id: string; title: string }>(
  noun: string,
  from: readonly Item[],
  to: readonly Item[],
  textOf?: (item: Item) => string,
): FormChange[] {
  const labelOf = ({ title }: Item): string => `${noun}: ${title}`;
  const present = to.flatMap((item): FormChange[] => {
    const former = from.find(({ id }) => id === item.id);
    return readsTheSame(former, item)
      ? []
      : [{ kind: former ? 'changed' : 'added', label: labelOf(item) }];
  });
  const removed = from.filter((item) => !to.some(({ id }) => id === item.id));
  return [
    ...present,
    ...removed.map((item): FormChange => ({
      kind: 'removed',
      label: labelOf(item),
      formerText: textOf?.(item) || undefined,
    })),
  ];
}

function settingChanges(from: FormDefinition, to: FormDefinition): FormChange[] {
  const labels = {
    maxAmount: `Importe máximo (ahora, ${formatEuros(to.maxAmount)})`,
    minPartnerCenters: 'Mínimo de centros socios',
    minPartnerCompanies: 'Mínimo de empresas',
    teamRoles: 'Funciones del equipo',
    limits: 'Límites de la modalidad',
    endorsements: 'Vistos buenos que se piden',
  };
  const settings = (Object.keys(labels) as (keyof typeof labels)[])
    .filter((setting) => !readsTheSame(from[setting], to[setting]))
    .map((setting) => labels[setting]);
  const sections = to.sections.filter(({ id, condition }) =>
    from.sections.some((former) => former.id === id && !readsTheSame(former.condition, condition)),
  );
  return [...settings, ...sections.map(({ title }) => `Sección: ${title}`)].map((label) => ({
    kind: 'changed',
    label,
  }));
}

/** A start for a new project. Files are not copied, and declarations have to be made again. */
export function copiedFrom(
  source: ProjectContent,
  from: FormDefinition,
  to: FormDefinition,
): CarriedOver {
  const { content, changes } = carryOver(submittable(from, source), from, to);
  const isCopied = (field: FormField): boolean => rulesOf(field).isReusable;
  const answers = fieldsOf(to)
    .filter(isCopied)
    .flatMap((field) => {
      const { id, columns } = field;
      const answer = content.answers[id];
      if (answer === undefined) return [];
      const copiedCells = (cells: TableRow['cells']): TableRow['cells'] =>
        Object.fromEntries(
          Object.entries(cells).filter(([key]) =>
            columns?.some((column) => column.id === key && isCopied(column)),
          ),
        );
      return [
        [
          id,
          columns
            ? rowsOf(answer).map((row) => ({ ...row, cells: copiedCells(row.cells) }))
            : withoutPictures(field, answer),
        ] as const,
      ];
    });
  const budget = content.budget.filter(({ sectionId }) =>
    to.budgetSections.some(({ id }) => id === sectionId),
  );
  return {
    content: {
      ...content,
      answers: Object.fromEntries(answers),
      budget,
      documents: {},
      requestedDocuments: [],
    },
    changes: changes.filter(({ formerText }) => formerText),
  };
}
