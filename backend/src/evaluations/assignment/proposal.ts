import type { ProjectBrief } from '#model/proyectos/project-brief';
import type { Role } from '#platform/access/roles';
import { groupedBy } from '#platform/grouped';
import { sumOf } from '#platform/text/decimal';
import type { Standing } from '#evaluations/standing';
import { type ConvocatoriaSeating, isBarred, poolOf } from './convocatoria-seating.js';
import type { Reader } from './roster.js';
import type { AssignmentProblem, Pair } from './solver.js';

export interface ProposedSeat {
  projectId: number;
  evaluatorId: number;
  isThird: boolean;
}

interface Round {
  readers: Reader[];
  wanted: (standing: Standing<ProjectBrief>) => number;
  isThird: boolean;
}

/** The seats to add: ordinary readings first, then third readings, for correctors before evaluadores. */
export async function proposalFor(
  seating: ConvocatoriaSeating,
  run: (problem: AssignmentProblem) => Promise<Pair[]>,
): Promise<ProposedSeat[]> {
  const holding = (role: Role): Reader[] => poolOf(seating.roster, [role]);
  const proposed: ProposedSeat[] = [];
  const lacksThird = ({ thirdDue, project }: Standing<ProjectBrief>): number =>
    Number(
      thirdDue && !proposed.some(({ projectId, isThird }) => isThird && projectId === project.id),
    );
  const rounds: Round[] = [
    { readers: holding('evaluador'), wanted: ({ emptySeats }) => emptySeats, isThird: false },
    { readers: holding('corrector'), wanted: lacksThird, isThird: true },
    { readers: holding('evaluador'), wanted: lacksThird, isThird: true },
  ];

  for (const round of rounds) {
    const standings = seating.standings.filter((standing) => round.wanted(standing) > 0);
    const pairs = await run(problemOf(seating, round, standings, proposed));
    proposed.push(
      ...pairs.map(([reader, project]) => ({
        projectId: (standings[project] as Standing<ProjectBrief>).project.id,
        evaluatorId: (round.readers[reader] as Reader).user.id,
        isThird: round.isThird,
      })),
    );
  }
  return proposed;
}

function problemOf(
  { roster, loads }: ConvocatoriaSeating,
  { readers, wanted }: Round,
  standings: readonly Standing<ProjectBrief>[],
  proposed: readonly ProposedSeat[],
): AssignmentProblem {
  const [byProject, byReader] = [
    groupedBy(proposed, (seat) => seat.projectId),
    groupedBy(proposed, (seat) => seat.evaluatorId),
  ];
  const reviews = standings.map(wanted);
  const affinity = new Float64Array(standings.length * readers.length);
  standings.forEach((standing, row) => {
    const taken = byProject.get(standing.project.id) ?? [];
    readers.forEach((reader, column) => {
      const barred =
        isBarred(roster, reader, standing) ||
        taken.some(({ evaluatorId }) => evaluatorId === reader.user.id);
      affinity[row * readers.length + column] = barred
        ? NaN
        : roster.affinityOf(reader, standing.project);
    });
  });

  const held = readers.map(
    ({ user }) => (loads.get(user.id) ?? 0) + (byReader.get(user.id)?.length ?? 0),
  );
  const limits = readers.map(({ terms }) => (terms?.maxLoad === null ? undefined : terms));
  const share = evenShare(
    sumOf(reviews),
    readers.map((_reader, index) => ({
      held: held[index] ?? 0,
      min: limits[index]?.minLoad ?? 0,
      max: limits[index]?.maxLoad ?? Infinity,
    })),
  );
  const left = (total: number, index: number): number => Math.max(0, total - (held[index] ?? 0));
  return {
    reviews,
    affinity,
    min: limits.map((set, index) => left(set?.minLoad ?? share.down, index)),
    max: limits.map((set, index) => left(set?.maxLoad ?? share.up, index)),
    flexible: limits.map((set) => !set),
  };
}

/** The load that everyone would end with, rounded down and up, allowing for set limits and for what each already holds. */
export function evenShare(
  seats: number,
  readers: readonly { held: number; min: number; max: number }[],
): { down: number; up: number } {
  const placedAt = (level: number): number =>
    sumOf(
      readers.map(({ held, min, max }) => Math.max(0, Math.min(max, Math.max(min, level)) - held)),
    );
  const highest = seats + Math.max(0, ...readers.map(({ held }) => held));
  let up = 0;
  while (up < highest && placedAt(up) < seats) up += 1;
  return { down: placedAt(up) > seats ? Math.max(0, up - 1) : up, up };
}
