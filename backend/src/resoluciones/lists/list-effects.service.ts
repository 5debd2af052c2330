import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { convocatoriaFacts } from '#convocatorias/checklist';
import { ConvocatoriaTransitions } from '#convocatorias/convocatoria-transitions.service';
import type { NotifiedTerm } from '#deadlines/notified-term';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { casesOf } from '#model/proyectos/project-case';
import type { ProjectStatus } from '#model/proyectos/project.lifecycle';
import { Award } from '#model/resoluciones/award.entity';
import type { ListKind } from '#model/resoluciones/list-content';
import { upsert } from '#platform/database/upsert';
import { amountDue } from '#platform/text/award-remarks';
import { insertBatchesOf } from '#platform/workers/insert-batches';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { endHearing, openHearing } from '#resoluciones/alegaciones/hearing';
import type { Entry } from '#resoluciones/ranking/convocatoria-table';
import { ProjectTerms } from '#work/project-terms.service';
import { ListNotices, type Publication } from './list-notices.service.js';
import { resultInWords } from './list-words.js';

const idsOf = (entries: readonly Entry[]): number[] => entries.map(({ project }) => project.id);

/** What publishing a list sets in motion. */
@Injectable()
export class ListEffects {
  constructor(
    private readonly convocatorias: ConvocatoriaTransitions,
    private readonly projects: ProjectTransitions,
    private readonly terms: ProjectTerms,
    private readonly notices: ListNotices,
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
    await this.notices.tellAuthors(tx, publication);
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
    const awards = decided.map(({ project, row, detail }) => ({
      projectId: project.id,
      position: row.position,
      claim: amountDue(row),
      committeeAmount: row.committeeAmount ?? null,
      conditions: detail.conditions ?? '',
      amount: row.awarded,
      versionId: project.versionInForceId as number,
      decidedById: actor.userId,
    }));
    for (const some of insertBatchesOf(awards)) await upsert(tx, Award, some);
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
}
