import { EntityManager } from 'typeorm';
import { toRubricDto } from '#convocatorias/rubrics/rubric.dto';
import { currentForms } from '#model/convocatorias/current-form';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { criteriaOf, isScored } from '#model/convocatorias/rubric';
import { Rubric } from '#model/convocatorias/rubric.entity';
import { found } from '#platform/http/api-error';
import { hundredths } from '#platform/text/decimal';
import { meritScaleOf } from '#platform/text/merit-scale';
import { amountRules, participationRules } from '#platform/text/rules-in-words';
import { counted, formatEuros } from '#platform/text/spanish';
import { vocabularyOf } from '#proyectos/eligibility/vocabulary';
import { PublicProjectTypeDto, PublicRubricDto } from './public.dto.js';

export async function publicTypesOf(
  db: EntityManager,
  convocatoriaId: number,
): Promise<PublicProjectTypeDto[]> {
  const types = await db.find(ProjectType, {
    where: { convocatoriaId },
    relations: { rubric: true },
    order: { id: 'ASC' },
  });
  const forms = await currentForms(
    db,
    types.map(({ id }) => id),
  );
  const projectTypes = [...forms.values()].map(({ definition: { limits = {} } }) => ({ limits }));
  const vocabulary = await vocabularyOf(db, { projectTypes });
  return types.map(({ id, name, description, maxAwards, creditShare, rubric }) => {
    const form = found(forms.get(id), 'la modalidad').definition;
    return {
      name,
      description,
      rules: [
        ...amountRules(form),
        ...(creditShare ? [`Tiene reservados ${formatEuros(creditShare)} del crédito.`] : []),
        ...(maxAwards ? [`Concede como mucho ${counted(maxAwards, 'ayuda', 'ayudas')}.`] : []),
        ...participationRules(form, vocabulary),
      ],
      attachments: form.attachments.map(({ title, required }) =>
        required ? title : `${title} (opcional)`,
      ),
      rubric: rubric && publicRubric(rubric),
    };
  });
}

function publicRubric(rubric: Rubric): PublicRubricDto {
  const { definition } = rubric;
  const scored = [
    ...criteriaOf(definition).filter(isScored),
    ...(definition.merits ?? []).map((merit) => ({
      ...merit,
      weight: 1,
      description: `${meritScaleOf({ ...merit, minimum: undefined })}. ${merit.description}`.trim(),
    })),
  ];
  const weighted = (points: number, weight: number): number =>
    Number(hundredths(points) * hundredths(weight)) / 10_000;
  return {
    maxTotal: toRubricDto(rubric).maxTotal,
    minimum: definition.minimum ?? null,
    criteria: scored.map(({ title, description, maxPoints, minimum, weight }) => ({
      title,
      description,
      maxPoints: weighted(maxPoints, weight),
      minimum: minimum ? weighted(minimum, weight) : null,
    })),
  };
}
