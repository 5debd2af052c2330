import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Any, EntityManager, IsNull } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { holdReaders } from '#evaluations/reader-accounts';
import type { Seat } from '#evaluations/standing';
import { unlessUnresolved } from '#model/convocatorias/convocatoria.lifecycle';
import { ConvocatoriaEvaluator } from '#model/evaluations/convocatoria-evaluator.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { fullName } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { upsert } from '#platform/database/upsert';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen } from '#platform/saves/seen';
import type { LoadLimitsDto } from './assignment.dto.js';
import {
  type ConvocatoriaSeating,
  loadsStamp,
  proposalStamp,
  seatingOf,
} from './convocatoria-seating.js';
import { proposalFor } from './proposal.js';
import { addSeats, publishSeats } from './seats.js';
import { solveInWorker } from './solve-in-worker.js';
import type { AssignmentProblem, Pair } from './solver.js';

const isProposed = ({ publishedAt, byHand }: Seat): boolean => !publishedAt && !byHand;

const PROPOSAL = 'La asignación sin publicar';

/** A whole call's assignment: the portal proposes, the coordinador adjusts and publishes. */
@Injectable()
export class ConvocatoriaAssignment {
  constructor(
    private readonly db: EntityManager,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
  ) {}

  /** Replaces the last proposal. What is published, or was placed by hand, stays. */
  async propose(actor: Actor, convocatoriaId: number, seen?: Seen): Promise<void> {
    // Solved with no lock held, so that the call's projects keep saving meanwhile.
    const before = await seatingOf(this.db, actor, convocatoriaId, isProposed);
    refuseWith(unlessUnresolved(before.convocatoria));
    const solved: [AssignmentProblem, Pair[]][] = [];
    await proposalFor(before, async (problem) => {
      const pairs = await solveInWorker(problem);
      solved.push([problem, pairs]);
      return pairs;
    });

    await this.onConvocatoria(actor, convocatoriaId, async (tx, current) => {
      requireSeen(seen, proposalStamp(current), PROPOSAL);
      const seating = await seatingOf(tx, actor, convocatoriaId, isProposed);
      // Only a problem that has changed since then is solved again.
      const proposed = await proposalFor(
        seating,
        async (problem) =>
          solved.find(([same]) => isDeepStrictEqual(same, problem))?.[1] ?? solveInWorker(problem),
      );
      await tx.delete(Evaluation, {
        projectId: Any(seating.standings.map(({ project }) => project.id)),
        publishedAt: IsNull(),
        byHand: false,
      });
      await addSeats(
        tx,
        seating.standings,
        proposed.map((seat) => ({ ...seat, byHand: false })),
      );
      await this.audit.record(tx, actor, 'assignment.propose', {
        subjectId: convocatoriaId,
        details: { seats: proposed.length },
      });
    });
  }

  discard(actor: Actor, convocatoriaId: number, seen?: Seen): Promise<void> {
    return this.onConvocatoria(actor, convocatoriaId, async (tx, seating) => {
      requireSeen(seen, proposalStamp(seating), PROPOSAL);
      const { standings } = seating;
      await tx.delete(Evaluation, {
        projectId: Any(standings.map(({ project }) => project.id)),
        publishedAt: IsNull(),
      });
    });
  }

  /** Refused if a conflict has arisen since a seat was proposed. */
  publish(actor: Actor, convocatoriaId: number, seen?: Seen): Promise<void> {
    return this.onConvocatoria(actor, convocatoriaId, async (tx, seating) => {
      requireSeen(seen, proposalStamp(seating), PROPOSAL);
      const { convocatoria, roster, standings } = seating;
      const ids = standings.flatMap(({ project, seats }) =>
        seats
          .filter(({ publishedAt }) => !publishedAt)
          .map(({ id, evaluatorId }) => {
            const reader = roster.reader(evaluatorId);
            const obstacle = reader ? roster.obstacleFor(reader, project) : 'Ya no tiene el rol.';
            if (obstacle)
              throw conflict(
                'cannot_evaluate',
                `Cambia la asignación de «${project.title}»${reader ? ` a ${fullName(reader.user)}` : ''}, o vuelve a proponer. ${obstacle}`,
              );
            return id;
          }),
      );
      if (ids.length === 0)
        throw conflict('nothing_to_publish', 'No hay asignaciones sin publicar.');
      await publishSeats(tx, this.notices, actor, convocatoria, ids);
      await this.audit.record(tx, actor, 'assignment.publish', {
        subjectId: convocatoriaId,
        details: { seats: ids.length },
      });
    });
  }

  setLoads(
    actor: Actor,
    convocatoriaId: number,
    userId: number,
    limits: LoadLimitsDto,
    seen?: Seen,
  ): Promise<void> {
    return this.onConvocatoria(actor, convocatoriaId, async (tx, { roster }) => {
      const reader = found(roster.reader(userId), 'a esa persona entre quienes evalúan');
      requireSeen(seen, loadsStamp(reader), 'Su carga');
      if (limits.minLoad !== null && limits.maxLoad === null)
        throw invalidFields({ maxLoad: 'Indica también la carga máxima.' });
      const { maxLoad } = limits;
      const minLoad = maxLoad === null ? null : (limits.minLoad ?? 0);
      if ((minLoad ?? 0) > (maxLoad ?? 0))
        throw invalidFields({ maxLoad: 'La carga máxima no puede ser menor que la mínima.' });
      await upsert(tx, ConvocatoriaEvaluator, { convocatoriaId, userId, minLoad, maxLoad });
      await this.audit.record(tx, actor, 'assignment.loads', {
        subjectId: convocatoriaId,
        aboutId: userId,
        details: { minLoad, maxLoad },
      });
    });
  }

  private onConvocatoria(
    actor: Actor,
    convocatoriaId: number,
    work: (tx: EntityManager, seating: ConvocatoriaSeating) => Promise<void>,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      await holdReaders(tx);
      refuseWith(unlessUnresolved(await lockConvocatoria(tx, actor, convocatoriaId)));
      await work(tx, await seatingOf(tx, actor, convocatoriaId));
    });
  }
}
