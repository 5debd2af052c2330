import { EntityManager } from 'typeorm';
import { Roster } from '#evaluations/assignment/roster';
import { asContent } from '#filings/filing-content';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import type { Correction } from '#model/ejecucion/delivery.entity';
import type { Answers } from '#model/proyectos/content';
import { Project } from '#model/proyectos/project.entity';
import { hasStakeSql } from '#model/proyectos/project.scope';
import { revealedBy } from '#model/proyectos/targets';
import { asPerson } from '#model/users/user.entity';
import { conflict, invalidFields } from '#platform/http/api-error';
import { CorrectionItemDto, ReviewerCandidateDto } from './justification/justification.dto.js';

/** An evaluator's conflicts bar a reviewer too. */
export async function candidatesFor(
  db: EntityManager,
  project: Project,
): Promise<ReviewerCandidateDto[]> {
  const roster = await Roster.load(db, project.convocatoria, [project]);
  return roster.readers
    .filter(({ roles }) => roles.includes('corrector'))
    .map((reader) => ({
      ...asPerson(reader.user),
      obstacle: roster.obstacleFor(reader, project) ?? null,
      namesake: roster.isMereNamesake(reader, project),
    }));
}

export async function requireReviewer(
  tx: EntityManager,
  project: Project,
  reviewerId: number,
): Promise<void> {
  const { name, obstacle } =
    (await candidatesFor(tx, project)).find((person) => person.id === reviewerId) ?? {};
  if (!name)
    throw invalidFields({ reviewerId: 'Elige una cuenta activa con el rol de corrector.' });
  if (obstacle) throw conflict('cannot_review', `No se puede asignar a ${name}. ${obstacle}`);
}

/** In SQL: the account with that id can still review the query's `project`. */
export function isWorkingReviewerSql(id: string): string {
  return `EXISTS (SELECT FROM app_user account JOIN role_assignment held ON held.user_id = account.id
    WHERE account.id = ${id} AND account.deactivated_at IS NULL AND held.role = 'corrector' AND held.is_active AND NOT ${hasStakeSql('account.id')} )`;
}

/** The items of a request for corrections, each with the questions that another answer to it would bring up. */
export function correctionsOn(
  form: FormDefinition,
  answers: Answers,
  items: readonly CorrectionItemDto[],
): Correction[] {
  return items.map(({ target, message }, index) => {
    const field = fieldsOf(form).find(({ id }) => `field:${id}` === target);
    const path = `items.${index}.target`;
    if (!field) throw invalidFields({ [path]: 'El formulario no tiene ese apartado.' });
    if (items.findIndex((item) => item.target === target) < index)
      throw invalidFields({ [path]: `«${field.label}» está repetido.` });
    return {
      target: `field:${field.id}`,
      label: field.label,
      message,
      reveals: revealedBy(form, asContent(answers), `field:${field.id}`),
    };
  });
}
