import { EntityManager, In } from 'typeorm';
import { currentForm } from '#model/convocatorias/current-form';
import type { FormDefinition } from '#model/convocatorias/form';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { partnerCenterIdsOf, type ProjectContent, type TeamMember } from '#model/proyectos/content';
import { Project } from '#model/proyectos/project.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { OWN_LABELS, type Problem } from '#model/proyectos/targets';
import { readSettings } from '#model/settings/settings';
import { User } from '#model/users/user.entity';
import { lockExclusive } from '#platform/database/locks';
import { ApiError } from '#platform/http/api-error';
import { readsTheSame } from '#platform/text/same-text';
import { plainEmail } from '#platform/text/tidy';
import { entryFaults } from '#proyectos/content/people-rules';
import { centerProblems } from './center-eligibility.js';
import { teamsProblems } from './teams-per-person.js';

// The rules that a content cannot be checked against alone: they need the directory of centres, the
// project's authors or the call's other projects. A form that has none of them costs no query.

type Applicant = Pick<Project, 'id' | 'convocatoriaId' | 'ownerId' | 'coauthorIds'>;

/** What `inForce` already has is not held against a later version. */
export async function eligibilityProblems(
  db: EntityManager,
  project: Applicant,
  { limits = {}, endorsements }: FormDefinition,
  content: ProjectContent,
  inForce?: ProjectContent,
): Promise<Problem[]> {
  const problems = await centerProblemsOf(db, { limits }, content, inForce);
  if (limits.teamsPerPerson && !readsTheSame(content.team, inForce?.team))
    problems.push(...(await teamsProblems(db, project, content.team, limits.teamsPerPerson)));
  if (endorsements?.companies && !readsTheSame(content.partners, inForce?.partners))
    problems.push(...(await ownAddressProblems(db, project, content)));
  return problems;
}

export async function centerProblemsOf(
  db: EntityManager,
  { limits = {} }: Pick<FormDefinition, 'limits'>,
  content: ProjectContent,
  inForce?: ProjectContent,
): Promise<Problem[]> {
  if (!(limits.ownerships ?? limits.territories ?? limits.centerIds ?? limits.minTerritories))
    return [];
  const centers = await db.findBy(EducationalCenter, {
    id: In([content.centerId ?? 0, ...partnerCenterIdsOf(content)]),
  });
  return centerProblems(limits, content, centers, (await readSettings(db)).territory, inForce);
}

/** An author who got a company's link could commit it themselves. */
async function ownAddressProblems(
  db: EntityManager,
  project: Applicant,
  { partners }: ProjectContent,
): Promise<Problem[]> {
  const own = await authorAddressesOf(db, project);
  return partners
    .filter(({ kind }) => kind === 'company')
    .flatMap(({ id, email = '' }, index) =>
      entryFaults(id, `Empresa ${index + 1}`, {
        email:
          own.includes(plainEmail(email)) &&
          'su correo no puede ser el de quien presenta el proyecto.',
      }),
    )
    .map((fault) => ({ target: 'partners', label: OWN_LABELS.partners, ...fault }));
}

export async function authorAddressesOf(
  db: EntityManager,
  project: Pick<Project, 'ownerId' | 'coauthorIds'>,
): Promise<string[]> {
  return (await db.findBy(User, { id: In(authorIdsOf(project)) })).map(({ email }) => email);
}

/** Two projects that want a person's last place take turns. */
export async function requireEligible(
  tx: EntityManager,
  project: Applicant,
  form: FormDefinition,
  content: ProjectContent,
  inForce?: ProjectContent,
): Promise<void> {
  if (form.limits?.teamsPerPerson)
    await lockExclusive(tx, 'convocatoriaLimits', project.convocatoriaId);
  refuseOver(await eligibilityProblems(tx, project, form, content, inForce));
}

/** For people who gain a place with no new version: a readmitted team, a new owner, or a member who is asked again. */
export async function requirePlacesFor(
  tx: EntityManager,
  project: Applicant & Pick<Project, 'projectTypeId'>,
  team: readonly TeamMember[],
): Promise<void> {
  const limit = (await currentForm(tx, project.projectTypeId)).definition.limits?.teamsPerPerson;
  if (!limit) return;
  await lockExclusive(tx, 'convocatoriaLimits', project.convocatoriaId);
  refuseOver(await teamsProblems(tx, project, team, limit));
}

function refuseOver(problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  throw new ApiError(
    409,
    'limit_reached',
    problems.map(({ message }) => message).join(' '),
    Object.fromEntries(problems.toReversed().map(({ target, message }) => [target, message])),
  );
}
