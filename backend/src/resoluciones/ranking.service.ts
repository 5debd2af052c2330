import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { readingsDisagree } from '../convocatorias/rubrics/score.js';
import type { Convocatoria } from '../model/convocatorias/convocatoria.entity.js';
import { visibleConvocatoria } from '../model/convocatorias/convocatoria.scope.js';
import { Rubric } from '../model/convocatorias/rubric.entity.js';
import { Evaluation } from '../model/evaluations/evaluation.entity.js';
import { LIVE_EVALUATION_STATUSES } from '../model/evaluations/evaluation.lifecycle.js';
import { Project } from '../model/proyectos/project.entity.js';
import { COMPETING_STATUSES } from '../model/proyectos/project.lifecycle.js';
import { hasStakeIn } from '../model/proyectos/project.scope.js';
import { openSubsanaciones } from '../model/subsanaciones/subsanacion.scope.js';
import type { Actor } from '../platform/access/actor.js';
import { forbidden, found } from '../platform/http/api-error.js';
import { sumOf } from '../platform/text/decimal.js';
import type { RankedProjectDto, RankingDto } from './ranking.dto.js';
import { rank, type Entrant } from './ranking.js';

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
  const convocatoriaId = call.id;
  const projects = await tx.find(Project, {
    where: { convocatoriaId, status: In(COMPETING_STATUSES) },
    relations: { center: true, projectType: true },
    order: { registryNumber: 'ASC' },
  });
  if (projects.some((project) => hasStakeIn(actor.userId, project))) {
    throw forbidden(
      'own_project',
      'No puedes ver esta clasificación mientras compita un proyecto en el que participas.',
    );
  }
  const rubrics = await tx.findBy(Rubric, { convocatoriaId });
  const open = await openSubsanaciones(
    tx,
    projects.map(({ id }) => id),
  );
  const seats = await seatsByProject(tx, convocatoriaId);

  return projects.map((project) => {
    const { id, title, center, status, projectType } = project;
    const registryNumber = project.registryNumber ?? 0;
    const rubric = found(
      rubrics.find((r) => r.id === projectType.rubricId),
      'la rúbrica',
    ).definition;
    const own = seats.get(id) ?? [];
    const sent = own.filter((evaluation) => evaluation.status === 'enviada');
    const readings = sent.map(({ scores }) => scores);
    const expected = Math.max(call.evaluatorsPerProject, own.length);
    const admitted = status === 'admitido';
    const reasons = [
      !admitted && 'Está pendiente de admisión.',
      open.has(id) && 'Tiene una subsanación abierta.',
      admitted && sent.length < expected && `Tiene ${sent.length} de ${expected} evaluaciones.`,
      sent.some(({ projectVersionId }) => projectVersionId !== project.versionInForceId) &&
        'Ha cambiado después de evaluarse.',
      own.length <= call.evaluatorsPerProject &&
        readingsDisagree(rubric, readings) &&
        'Sus evaluaciones discrepan: asígnale una lectura más.',
    ];
    return {
      heading: { projectId: id, title, registryNumber, center: center?.name ?? '' },
      registryNumber,
      requested: project.requestedAmount ?? 0,
      rubric,
      readings,
      admitted,
      reasons: reasons.filter((reason) => reason !== false),
    };
  });
}

async function seatsByProject(
  tx: EntityManager,
  convocatoriaId: number,
): Promise<Map<number, Evaluation[]>> {
  const evaluations = await tx.find(Evaluation, {
    select: { id: true, projectId: true, projectVersionId: true, status: true, scores: true },
    where: { project: { convocatoriaId }, status: In(LIVE_EVALUATION_STATUSES) },
  });
  const seats = new Map<number, Evaluation[]>();
  for (const seat of evaluations)
    seats.set(seat.projectId, [...(seats.get(seat.projectId) ?? []), seat]);
  return seats;
}
