// The browser edits a content as flat values by target, so that two editors clash only on the same part.
import type { BudgetLineDto, ContentChangesDto, ContentDto } from '#api/generated/api.schemas';
import type { Values } from '#forms/autosave/edits';
import { prefixed, under } from '#forms/autosave/prefixes';

function linesOf({ budget }: ContentDto): BudgetLineDto[] {
  return budget.map(({ id, sectionId, concept, units, unitPrice, taxRate, partnerId }) => ({
    id,
    sectionId,
    concept,
    units,
    unitPrice,
    taxRate,
    partnerId,
  }));
}

export function contentValues(content: ContentDto): Values {
  const { title, center, families, answers, team, partners, documents } = content;
  const budget: Record<string, BudgetLineDto[]> = {};
  for (const line of linesOf(content)) (budget[line.sectionId] ??= []).push(line);
  return {
    ...{ title, team, partners },
    center: center?.id ?? null,
    families: families.map(({ id }) => id),
    ...prefixed('field', answers),
    ...prefixed('budget', budget),
    ...prefixed('attachment', documents),
  };
}

/** The server takes the budget whole, so the sections that did not change come from `saved`. */
export function contentChanges(changes: Values, saved?: ContentDto): ContentChangesDto {
  const { title, center, families, team, partners } = changes;
  const sections = under('budget', changes);
  const kept = saved ? linesOf(saved).filter(({ sectionId }) => !(sectionId in sections)) : [];
  return {
    ...{ title, team, partners },
    centerId: center,
    familyIds: families,
    answers: under('field', changes),
    documents: under('attachment', changes),
    budget:
      Object.keys(sections).length > 0
        ? [...kept, ...Object.values(sections).flatMap((lines) => lines ?? [])]
        : undefined,
  } as ContentChangesDto;
}
