import { EntityManager } from 'typeorm';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { partnerCenterIdsOf } from '#model/proyectos/content';
import { Project } from '#model/proyectos/project.entity';
import { fullName } from '#model/users/user.entity';
import { lineAmount } from '#platform/text/budget-totals';
import { plainEmail } from '#platform/text/tidy';
import { contentView, namesIn } from '#proyectos/content/content-view';
import { PartDto } from '#proyectos/content/content.dto';
import { versionOf } from '#proyectos/content/stored-content';
import { NO_NAMES, partnerName } from '#proyectos/content/wording';
import { ProjectBriefDto } from './endorsement.dto.js';
import { partOfCenter } from './parties.js';

/** The project comes with its names. The party is a centre, a member with their address, or neither. */
export async function briefOf(
  db: EntityManager,
  project: Project,
  party: { centerId: number | null; memberEmail?: string | null },
): Promise<ProjectBriefDto> {
  const version = await versionOf(db, project.versionInForceId);
  const form = version.formVersion.definition;
  const { team, budget } = party.centerId
    ? partOfCenter(version, party.centerId)
    : {
        team: version.team.filter(({ email }) => plainEmail(email) === party.memberEmail),
        budget: [],
      };
  const names = {
    ...NO_NAMES,
    center: await namesIn(db, EducationalCenter, partnerCenterIdsOf(version)),
  };
  // What a blind reader may see is what holds nobody's personal details.
  const { blocks } = await contentView(db, null, form, version, true);
  const isText = ({ target, rows }: PartDto): boolean =>
    target.startsWith('field:') &&
    rows.length > 0 &&
    rows.every(({ values }) => values.every(({ fileId }) => !fileId));
  return {
    title: project.title,
    convocatoria: project.convocatoria.title,
    projectType: project.projectType.name,
    owner: fullName(project.owner),
    leadCenter: project.center?.name ?? '',
    partners: version.partners.map((partner) => partnerName(partner, names)),
    requestedAmount: project.requestedAmount ?? 0,
    people: team.map(({ name, role }) => {
      const {
        title = role,
        teachingHours = 0,
        otherHours = 0,
      } = form.teamRoles.find(({ id }) => id === role) ?? {};
      return { name, role: title, teachingHours, otherHours };
    }),
    budget: budget.map((line) => ({
      section: form.budgetSections.find(({ id }) => id === line.sectionId)?.title ?? '',
      concept: line.concept,
      amount: lineAmount(line),
    })),
    blocks: blocks
      .map(({ title, parts }) => ({ title, parts: parts.filter(isText) }))
      .filter(({ parts }) => parts.length > 0),
    version: version.number,
    digest: version.digest,
  };
}
