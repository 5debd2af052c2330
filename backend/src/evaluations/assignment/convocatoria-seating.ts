import type { EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { briefsOf, type ProjectBrief } from '#model/proyectos/project-brief';
import { hasStakeIn } from '#model/proyectos/project.scope';
import type { Actor } from '#platform/access/actor';
import { READER_ROLES, type Role } from '#platform/access/roles';
import { stampOf } from '#platform/saves/seen';
import { counted, listed } from '#platform/text/spanish';
import { mapInTurns } from '#platform/workers/in-turns';
import { type Seat, type Standing, standingFrom, standingsOf } from '#evaluations/standing';
import { type Reader, Roster } from './roster.js';

/** All that assignment needs to know of a call. */
export interface ConvocatoriaSeating {
  convocatoria: Convocatoria;
  roster: Roster;
  submitted: ProjectBrief[];
  /** The admitted projects in which the actor has no stake. */
  standings: Standing<ProjectBrief>[];
  /** Seats by evaluator, on every admitted project of the call. */
  loads: Map<number, number>;
}

/** With `setAside`, the actor's view of the seats that it matches is as if they were empty. */
export async function seatingOf(
  db: EntityManager,
  actor: Actor,
  convocatoriaId: number,
  setAside?: (seat: Seat) => boolean,
): Promise<ConvocatoriaSeating> {
  const convocatoria = await visibleConvocatoria(db, actor, convocatoriaId);
  const submitted = await briefsOf(db, convocatoria);
  const admitted = submitted.filter(({ status }) => status === 'admitido');
  const all = await standingsOf(
    db,
    admitted.sort((a, b) => a.id - b.id),
  );
  const own = all.filter(({ project }) => hasStakeIn(actor.userId, project));
  const standings = await mapInTurns(
    all.filter((standing) => !own.includes(standing)),
    (standing) =>
      setAside
        ? standingFrom(
            standing.project,
            standing.rubric,
            standing.seats.filter((seat) => !setAside(seat)),
            standing.waiver,
          )
        : standing,
  );

  const loads = new Map<number, number>();
  for (const { seats } of [...own, ...standings])
    for (const { evaluatorId } of seats) loads.set(evaluatorId, (loads.get(evaluatorId) ?? 0) + 1);
  const roster = await Roster.load(
    db,
    convocatoria,
    standings.map(({ project }) => project),
  );
  return { convocatoria, roster, submitted, standings, loads };
}

export function proposalStamp({ standings }: ConvocatoriaSeating): string {
  const waiting: string[] = [];
  for (const { seats } of standings)
    for (const { projectId, evaluatorId, publishedAt } of seats)
      if (!publishedAt) waiting.push(`${projectId}:${evaluatorId}`);
  return stampOf(waiting.sort());
}

/** The professional families that readers share with their projects, over every seat. */
export function affinityIn({ roster, standings }: ConvocatoriaSeating): number {
  let total = 0;
  for (const { project, seats } of standings)
    for (const { evaluatorId } of seats) {
      const reader = roster.reader(evaluatorId);
      if (reader) total += roster.affinityOf(reader, project);
    }
  return total;
}

export function loadsStamp({ terms }: Reader): string {
  return stampOf([terms?.minLoad ?? null, terms?.maxLoad ?? null]);
}

/** Those whom the portal proposes. Someone whose invitation is still waiting could not open their seats. */
export function poolOf({ readers }: Roster, roles: readonly Role[]): Reader[] {
  return readers.filter(
    (reader) => reader.user.username !== null && reader.roles.some((role) => roles.includes(role)),
  );
}

export function isFull({ terms }: Reader, load: number): boolean {
  return load >= (terms?.maxLoad ?? Infinity);
}

/** Why the portal would not propose this reader for the project, loads aside. */
export function isBarred(
  roster: Roster,
  reader: Reader,
  { project, seats, sent }: Standing<ProjectBrief>,
): boolean {
  return (
    seats.some(({ evaluatorId }) => evaluatorId === reader.user.id) ||
    roster.wasAnnulled(reader, project) ||
    roster.maySeeReadings(reader, { sent }) ||
    roster.conflictOf(reader, project) !== undefined
  );
}

/** Why a project's seats are empty, as things stand. */
export function gapCause(
  { roster, loads }: ConvocatoriaSeating,
  standing: Standing<ProjectBrief>,
): string {
  const others = poolOf(roster, standing.emptySeats > 0 ? ['evaluador'] : READER_ROLES).filter(
    (reader) => !standing.seats.some(({ evaluatorId }) => evaluatorId === reader.user.id),
  );
  const free = others.filter((reader) => !isBarred(roster, reader, standing));
  const available = free.filter((reader) => !isFull(reader, loads.get(reader.user.id) ?? 0)).length;
  if (available > 0)
    return `Hay ${counted(available, 'persona disponible', 'personas disponibles')}.`;
  if (others.length === 0) return 'No hay más cuentas activadas con el rol de evaluador.';

  const causes = [
    others.length > free.length &&
      `${counted(others.length - free.length, 'persona tiene', 'personas tienen')} un conflicto o una evaluación anulada`,
    free.length > 0 &&
      `${counted(free.length, 'persona ha', 'personas han')} llegado a su carga máxima`,
  ];
  return `Nadie más puede: ${listed(causes.filter((cause) => cause !== false))}.`;
}
