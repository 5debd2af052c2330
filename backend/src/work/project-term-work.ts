import type { SelectQueryBuilder } from 'typeorm';
import {
  ProjectTerm,
  type ProjectTermKind,
  STILL_OWED,
} from '#model/deadlines/project-term.entity';
import { owedTerms } from '#model/deadlines/project-term.scope';
import type { Project } from '#model/proyectos/project.entity';
import { AUTHORS, onProjects, projectsWhere, type ProjectWork, STAFF } from './on-projects.js';
import { countdownOf, type ProjectsTerm, type TermFacts, type TermKeeper } from './term-keeper.js';
import type { Moment, Wording } from './work.js';

type WithTerm = Project & { term?: ProjectTerm | null };

interface DeclaredTerm
  extends Wording, Pick<TermKeeper, 'act' | 'owed'>, Pick<TermFacts, 'advice' | 'afterwards'> {
  /**
   * What staff must decide once it has ended unanswered. With null, it is a right that the authors
   * may leave unused: their task ends with the term, and staff hear nothing of it.
   */
  overdue: { label: string; heading: string } | null;
}

export interface TermWork {
  keeper: TermKeeper<ProjectsTerm & Pick<ProjectTerm, 'kind'>>;
  ofAuthors: ProjectWork<WithTerm>;
  ofStaff: ProjectWork<WithTerm>;
}

export function projectTermKey(kind: ProjectTermKind, projectId: number): string {
  return `${kind}:${projectId}`;
}

/** All the work that follows from one kind of `ProjectTerm`, given its words. */
export function projectTerm(kind: ProjectTermKind, declared: DeclaredTerm): TermWork {
  const { act, owed, advice, afterwards, overdue, ...wording } = declared;
  const keeper: TermWork['keeper'] = {
    ...{ act, owed, namesAct: true, isWatched: overdue !== null, countedAs: 'resoluciones' },
    audit: { later: 'proyecto.move-deadline', earlier: 'proyecto.correct-deadline' },
    running: (db) => owedTerms(db, [kind]),
    factsOf: ({ project: { id } }) => ({
      ...{ key: projectTermKey(kind, id), subjectId: id, answeredAt: null, advice, afterwards },
      path: wording.path(id),
    }),
    store: (tx, { project }, moved) =>
      tx.update(ProjectTerm, { projectId: project.id, kind }, moved),
  };
  // The act is owed even where the call has set no day for it, so the term may be missing.
  const owedWhen =
    (condition: string) =>
    ({ db, now }: Moment): SelectQueryBuilder<WithTerm> =>
      projectsWhere(db, STILL_OWED[kind], condition)
        .leftJoinAndMapOne(
          'project.term',
          ProjectTerm,
          'term',
          'term.projectId = project.id AND term.kind = :kind',
        )
        .setParameters({ kind, now });
  const shared = {
    ...wording,
    term: keeper,
    describe: (project: WithTerm, moment: Moment) => ({
      deadline: project.term && countdownOf(project.term, project, moment),
    }),
  };
  return {
    keeper,
    ofAuthors: onProjects({
      ...shared,
      owed: owedWhen(overdue ? 'TRUE' : 'term.deadline >= :now'),
      owedBy: AUTHORS,
    }),
    ofStaff: onProjects({
      ...shared,
      ...(overdue && {
        label: overdue.label,
        action: 'Decidir',
        heading: { title: overdue.heading },
      }),
      owed: owedWhen('term.deadline < :now'),
      owedBy: STAFF,
    }),
  };
}
