import type { FormDefinition } from '#model/convocatorias/form';
import type { ProjectContent } from '#model/proyectos/content';
import { formatEuros } from '#platform/text/spanish';
import type { ContentDto, PartDto, TargetDto } from '#proyectos/content/content.dto';
import { withoutPersonalData } from '#gara/personal-data';

export interface DraftPart extends TargetDto {
  text: string;
}

/**
 * What is sent for review. `shown` is what a blind evaluator would read; `whole` gives the size of
 * the team, and the names to take out of the free text.
 */
export function draftParts(
  form: FormDefinition,
  shown: ContentDto,
  whole: ProjectContent,
  otherNames: readonly string[],
): DraftPart[] {
  const roleOf = (role: string): string =>
    form.teamRoles.find(({ id }) => id === role)?.title ?? role;
  const parts: DraftPart[] = [
    ...shown.blocks.flatMap(({ parts }) => parts).map(inWords),
    {
      ...{ target: 'team', label: 'Equipo' },
      text: whole.team.map(({ role }, index) => `Persona ${index + 1}: ${roleOf(role)}`).join('\n'),
    },
    ...form.budgetSections.map(({ id, title }) => ({
      ...{ target: `budget:${id}`, label: `Presupuesto: ${title}` },
      text: shown.budget
        .filter(({ sectionId }) => sectionId === id)
        .map(({ concept, amount }) => `${concept}: ${formatEuros(amount)}`)
        .join('\n'),
    })),
  ];
  const names = [...whole.team.map(({ name }) => name), ...otherNames];
  return parts.map((part) => ({
    ...part,
    text: withoutPersonalData(part.text, names) || '(sin rellenar)',
  }));
}

function inWords({ target, label, rows }: PartDto): DraftPart {
  const lines = rows.map(({ values }) =>
    values
      .map((value) => {
        const text = value.fileId ? '(archivo adjunto, que no se envía)' : value.text;
        return value.label ? `${value.label}: ${text}` : text;
      })
      .join('; '),
  );
  return { target, label, text: lines.join('\n') };
}
