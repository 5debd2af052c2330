import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { ProjectTerm, type ProjectTermKind } from '#model/deadlines/project-term.entity';
import { KIND_WORDS } from '#model/endorsements/endorsement-words';
import { Endorsement } from '#model/endorsements/endorsement.entity';
import type { EndorsementKind } from '#model/endorsements/endorsement.lifecycle';
import {
  hasEndorsementSql,
  IS_CURRENT,
  IS_ENDORSER,
  LACKS_ENDORSEMENT,
} from '#model/endorsements/endorsement.scope';
import { COMPETING_STATUSES, LIVE_PROJECT_STATUSES } from '#model/proyectos/project.lifecycle';
import { convocatoriaIs, endorsementIs, isOneOf, projectIs } from '#model/status-sql';
import { inSubsanacionSql } from '#model/subsanaciones/subsanacion.lifecycle';
import { PATHS } from '#platform/paths';
import { AUTHORS, onProjects, projectsWhere, STAFF, withConvocatoria } from '#work/on-projects';
import { projectTerm } from '#work/project-term-work';
import type { Step } from '#work/step';
import { countdownOf } from '#work/term-keeper';

const toEndorsements = (id: number): string => PATHS.project(id, 'vistos-buenos');

const TERM = projectTerm('visto_bueno', {
  label: 'Vistos buenos sin responder',
  action: 'Ver y recordar',
  path: toEndorsements,
  act: 'reunir los vistos buenos',
  owed: 'hay vistos buenos sin responder',
  advice: 'En el portal ves quién falta, y puedes recordárselo.',
  afterwards:
    'Las respuestas que lleguen aún cuentan, mientras la coordinación no decida sobre el proyecto.',
  overdue: { label: 'Falta un visto bueno', heading: 'Proyectos a los que falta un visto bueno' },
});

/** In SQL: a missing endorsement is all that the project is waiting for. */
export const IS_HELD_UP = `${LACKS_ENDORSEMENT} AND ${convocatoriaIs(...UNRESOLVED_STAGES)} AND NOT ${inSubsanacionSql()}`;

const TERM_HAS_ENDED = `EXISTS (SELECT FROM project_term WHERE project_id = project.id
  AND ${isOneOf<ProjectTermKind>('kind', ['visto_bueno'])} AND deadline < :now )`;

/** After the award a member can still accept, since they have hours to gain by it, and a change can ask anybody. */
const IS_AWAITED = `${IS_CURRENT} AND ${endorsementIs('pendiente')} AND NOT ${convocatoriaIs('anulada')}
  AND (${projectIs(...COMPETING_STATUSES)}
    OR (${isOneOf<EndorsementKind>('endorsement.kind', ['member'])} OR endorsement.changeId IS NOT NULL) AND ${projectIs(...LIVE_PROJECT_STATUSES)})`;

export const ENDORSEMENT_WORK = {
  endorse: onProjects<Endorsement & { term?: ProjectTerm | null }>({
    label: 'Piden tu conformidad',
    action: 'Responder',
    path: PATHS.endorsement,
    owed: ({ db, today }) =>
      withConvocatoria(
        db
          .createQueryBuilder(Endorsement, 'endorsement')
          .innerJoinAndSelect('endorsement.project', 'project'),
      )
        .leftJoinAndMapOne(
          'endorsement.term',
          ProjectTerm,
          'term',
          'term.projectId = project.id AND term.kind = :kind AND endorsement.changeId IS NULL',
        )
        .where(IS_AWAITED, { kind: 'visto_bueno', today })
        .orderBy('endorsement.id'),
    owedBy: () => IS_ENDORSER,
    describe: (endorsement, moment) => ({
      subjectId: endorsement.id,
      detail: `${KIND_WORDS[endorsement.kind].role} · ${endorsement.project.convocatoria.title}`,
      deadline: endorsement.term && countdownOf(endorsement.term, endorsement.project, moment),
    }),
  }),
  gather_endorsements: TERM.ofAuthors,
  face_refusal: onProjects({
    label: 'Visto bueno denegado',
    action: 'Ver el motivo',
    path: toEndorsements,
    owed: ({ db }) => projectsWhere(db, IS_HELD_UP, hasEndorsementSql('denegado')),
    owedBy: AUTHORS,
    describe: ({ endorsementGap }) => ({ detail: endorsementGap ?? '' }),
  }),
  /** Staff need not wait for the term after a refusal, or once they have closed the call early. */
  decide_endorsement: onProjects({
    label: 'Falta un visto bueno',
    action: 'Decidir',
    path: toEndorsements,
    owed: ({ db, now }) =>
      projectsWhere(
        db,
        IS_HELD_UP,
        `${TERM_HAS_ENDED} OR ${hasEndorsementSql('denegado')} OR convocatoria.plannedCloseOn IS NOT NULL`,
      ).setParameters({ now }),
    owedBy: STAFF,
    describe: ({ endorsementGap }) => ({ detail: endorsementGap ?? '' }),
    heading: { title: 'Proyectos a los que falta un visto bueno' },
  }),
} satisfies Step['work'];
