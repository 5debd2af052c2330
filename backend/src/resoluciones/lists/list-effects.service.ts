import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { convocatoriaFacts } from '#convocatorias/checklist';
import { ConvocatoriaTransitions } from '#convocatorias/convocatoria-transitions.service';
import type { NotifiedTerm } from '#deadlines/notified-term';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { casesOf } from '#model/proyectos/project-case';
import type { ProjectStatus } from '#model/proyectos/project.lifecycle';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { Award } from '#model/resoluciones/award.entity';
import { LIST_TITLES, type ListKind } from '#model/resoluciones/list-content';
import type { PublishedList } from '#model/resoluciones/published-list.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { upsert } from '#platform/database/upsert';
import { groupedBy } from '#platform/grouped';
import { PATHS } from '#platform/paths';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { endHearing, openHearing } from '#resoluciones/alegaciones/hearing';
import type { Entry } from '#resoluciones/ranking/convocatoria-table';
import { ProjectTerms } from '#work/project-terms.service';
import { resultInWords, termInWords, termLimitsInWords } from './list-words.js';
import { registryNumbersOf } from './row-changes.js';

/** A list that has just been stored. The caller holds its call's lock. */
export interface Publication {
  actor: Actor;
  convocatoria: Convocatoria;
  list: PublishedList;
  entries: readonly Entry[];
  term: NotifiedTerm | undefined;
}

const idsOf = (entries: readonly Entry[]): number[] => entries.map(({ project }) => project.id);

/** What publishing a list sets in motion. */
@Injectable()
export class ListEffects {
  constructor(
    private readonly convocatorias: ConvocatoriaTransitions,
    private readonly projects: ProjectTransitions,
    private readonly terms: ProjectTerms,
    private readonly notices: NoticesService,
    private readonly clock: Clock,
  ) {}

  /** The term that a list of this kind would open now, for those projects or, with null, for all. */
  async termOf(
    db: EntityManager,
    at: Date,
    convocatoria: Convocatoria,
    kind: ListKind,
    projectIds: readonly number[] | null,
  ): Promise<NotifiedTerm | undefined> {
    const days = {
      admision: 0,
      provisional: convocatoria.alegacionDays,
      definitiva: convocatoria.acceptanceDays,
    }[kind];
    return days > 0 && convocatoria.stage !== 'resuelta' && projectIds?.length !== 0
      ? this.terms.inWorkingDays(db, at, days, convocatoria.calendarId)
      : undefined;
  }

  async apply(tx: EntityManager, publication: Publication): Promise<void> {
    const { convocatoria, list } = publication;
    // Each change to a resolved call was applied, and told, when it was made.
    if (convocatoria.stage === 'resuelta') return;
    if (list.kind === 'provisional') await this.openAlegaciones(tx, publication);
    if (list.kind === 'definitiva') await this.resolve(tx, publication);
    await this.tellAuthors(tx, publication);
  }

  private async openAlegaciones(
    tx: EntityManager,
    { actor, convocatoria, list, entries, term }: Publication,
  ): Promise<void> {
    await this.convocatorias.apply(
      tx,
      convocatoria.id,
      'publicar_provisional',
      convocatoriaFacts(actor, convocatoria, []),
    );
    if (!term) return;
    const projectIds =
      list.termProjectIds ?? idsOf(entries.filter(({ row }) => row.outcome !== 'retirado'));
    await openHearing(tx, list.id, projectIds);
    await this.terms.open(tx, 'alegacion', projectIds, term);
  }

  private async resolve(
    tx: EntityManager,
    { actor, convocatoria, list, entries, term }: Publication,
  ): Promise<void> {
    const decided = entries.filter(({ project }) => project.status === 'admitido');
    const cases = await casesOf(
      tx,
      actor,
      decided.map(({ project }) => project),
    );
    for (const [index, projectCase] of cases.entries()) {
      const { row } = decided[index] as Entry;
      await this.projects.apply(tx, actor, projectCase, 'resolver', {
        outcome: row.outcome as ProjectStatus,
        note: `Lista n.º ${list.number}. ${resultInWords(list.kind, row)}`,
      });
    }
    const awards = decided.map(({ project, row }) => ({
      projectId: project.id,
      position: row.position,
      claim: row.eligible,
      amount: row.awarded,
      versionId: project.versionInForceId as number,
      decidedById: actor.userId,
    }));
    await upsert(tx, Award, awards);
    if (term)
      await this.terms.open(
        tx,
        'aceptacion',
        idsOf(decided.filter(({ row }) => row.outcome === 'concedido')),
        term,
      );
    await endHearing(tx, convocatoria.id);
    await this.convocatorias.apply(
      tx,
      convocatoria.id,
      'resolver',
      convocatoriaFacts(actor, convocatoria, []),
    );
  }

  /** Each person gets one notice, however many projects they have on the list. */
  private async tellAuthors(
    tx: EntityManager,
    { actor, convocatoria, list, entries }: Publication,
  ): Promise<void> {
    const { kind, number, reason, termEndsAt, termProjectIds } = list;
    const authorships = entries
      .filter(({ row }) => row.outcome !== 'retirado')
      .flatMap((entry) => authorIdsOf(entry.project).map((userId) => ({ userId, ...entry })));

    for (const [userId, own] of groupedBy(authorships, (authorship) => authorship.userId)) {
      const rows = own.map(({ row }) => row);
      const changed = registryNumbersOf(termProjectIds, rows);
      const hasTerm =
        termEndsAt &&
        (kind === 'provisional'
          ? changed?.length !== 0
          : rows.some(({ outcome }) => outcome === 'concedido'));
      const paragraphs = [
        reason && `Sustituye a la anterior. Motivo: ${reason}`,
        own.map(({ project, row }) => `«${project.title}»: ${resultInWords(kind, row)}`).join('\n'),
        hasTerm && termInWords(kind, termEndsAt, this.clock.zone),
        changed && convocatoria.alegacionDays > 0 && termLimitsInWords(changed),
      ];
      const listPath = PATHS.list(convocatoria.id, number);
      const [only] = own.length === 1 ? own : [];
      const ownPath = only ? PATHS.project(only.project.id, 'resultado') : PATHS.dashboard;
      await this.notices.notify(tx, actor.at, [userId], {
        title: `${LIST_TITLES[kind]}: ${convocatoria.title}`,
        body: paragraphs.filter(Boolean).join('\n\n'),
        path: kind === 'admision' || (own.length > 1 && !hasTerm) ? listPath : ownPath,
        role: 'presentador',
      });
    }
  }
}
