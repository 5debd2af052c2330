import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { pendingOf } from '../evaluations/oversight/readings.service.js';
import { standingsOf } from '../evaluations/standing.js';
import type { Convocatoria } from '../model/convocatorias/convocatoria.entity.js';
import { visibleConvocatoria } from '../model/convocatorias/convocatoria.scope.js';
import { Project } from '../model/proyectos/project.entity.js';
import { COMPETING_STATUSES } from '../model/proyectos/project.lifecycle.js';
import { hasStakeIn, withProjectNames } from '../model/proyectos/project.scope.js';
import { openSubsanaciones } from '../model/subsanaciones/subsanacion.scope.js';
import type { Actor } from '../platform/access/actor.js';
import { forbidden } from '../platform/http/api-error.js';
import { sumOf } from '../platform/text/decimal.js';
import type { RankedProjectDto, RankingDto } from './ranking.dto.js';
import { type Entrant, rank } from './ranking.js';

interface Competitor extends Entrant {
  heading: RankedProjectDto;
  admitted: boolean;
  /** What can still change its place. */
  reasons: string[];
}

@Injectable()
export class RankingService {
  constructor(private readonly database: DataSource) {}

  /** Worked out from one snapshot on each request. Nothing is stored or published. */
  rankingOf(actor: Actor, callId: number): Promise<RankingDto> {
    return this.database.transaction('REPEATABLE READ', async (tx) => {
      const call = await visibleConvocatoria(tx, actor, callId);
      const competitors = await competitorsOf(tx, actor, call);
      const scored = competitors.filter(
        ({ admitted, readings }) => admitted && readings.length > 0,
      );
      const items = rank(scored, call.credit, call.allocationRule).map(
        ({ entrant, ...placing }) => ({
          ...entrant.heading,
          requested: entrant.requested,
          ...placing,
        }),
      );
      return {
        credit: call.credit,
        awarded: sumOf(items.map(({ awarded }) => awarded)),
        allocationRule: call.allocationRule,
        items,
        unsettled: competitors
          .filter(({ reasons }) => reasons.length > 0)
          .map(({ heading, reasons }) => ({ ...heading, reasons })),
      };
    });
  }
}

async function competitorsOf(
  tx: EntityManager,
  actor: Actor,
  call: Convocatoria,
): Promise<Competitor[]> {
  const projects = await withProjectNames(tx.createQueryBuilder(Project, 'project'))
    .where('call.id = :id AND project.status = ANY(:competing)', {
      id: call.id,
      competing: COMPETING_STATUSES,
    })
    .orderBy('project.registryNumber')
    .getMany();
  if (projects.some((project) => hasStakeIn(actor.userId, project))) {
    throw forbidden(
      'own_project',
      'No puedes ver esta clasificación mientras compita un proyecto en el que participas.',
    );
  }

  const open = await openSubsanaciones(
    tx,
    projects.map(({ id }) => id),
  );
  return (await standingsOf(tx, projects)).map((standing) => {
    const { id, title, center, status, requestedAmount } = standing.project;
    const registryNumber = standing.project.registryNumber ?? 0;
    const admitted = status === 'admitido';
    const reasons = [
      !admitted && 'Está pendiente de admisión.',
      open.has(id) && 'Tiene una subsanación abierta.',
      ...(admitted ? pendingOf(standing) : []),
    ];
    return {
      heading: { projectId: id, title, registryNumber, center: center?.name ?? '' },
      registryNumber,
      admitted,
      requested: requestedAmount ?? 0,
      rubric: standing.rubric.definition,
      readings: standing.counted.map(({ scores }) => scores),
      allReadings: standing.sent.map(({ scores }) => scores),
      reasons: reasons.filter((reason) => reason !== false),
    };
  });
}
