import type { TeamChange } from '#model/ejecucion/change.entity';
import type { TeamMember } from '#model/proyectos/content';
import { type Day, spelledDay } from '#platform/clock/days';
import type { Period } from '#platform/text/hours-served';
import type { Granted } from './granted-changes.js';

/** One person's unbroken time in a team. A day that is null is the execution's own. */
export interface Stint extends Omit<TeamMember, 'id'> {
  /** It is empty for the team that was resolved, and otherwise names the change that began it. */
  stint: string;
  firstDay: Day | null;
  lastDay: Day | null;
}

export const stintKey = ({ stint, email }: Pick<Stint, 'stint' | 'email'>): string =>
  `${stint}:${email}`;

/** Everybody who has been in the team, or is going to be. */
export function datedTeam(
  team: readonly TeamMember[],
  changes: readonly Pick<Granted<TeamChange>, 'id' | 'details'>[],
): Stint[] {
  const resolved = team
    // An old version may list one address twice.
    .filter(({ email }, index) => team.findIndex((first) => first.email === email) === index)
    .map(({ id: _row, ...member }): Stint => ({
      ...member,
      stint: '',
      firstDay: null,
      lastDay: null,
    }));
  const joined = changes.flatMap(({ id, details: { joins } }): Stint[] =>
    joins ? [{ ...joins, stint: String(id), lastDay: null }] : [],
  );
  return [...resolved, ...joined].map((stint) => ({
    ...stint,
    lastDay:
      changes.find(({ details }) => details.leaves?.stintKey === stintKey(stint))?.details.leaves
        ?.lastDay ?? null,
  }));
}

export function servesOn(
  { firstDay, lastDay }: Pick<Stint, 'firstDay' | 'lastDay'>,
  day: Day,
): boolean {
  return (firstDay ?? day) <= day && day <= (lastDay ?? day);
}

/** The part of a stint that falls within the execution, if any does. */
export function servedIn(
  execution: Period,
  stint: Pick<Stint, 'firstDay' | 'lastDay'>,
): Period | undefined {
  const firstDay =
    stint.firstDay && stint.firstDay > execution.firstDay ? stint.firstDay : execution.firstDay;
  const lastDay =
    stint.lastDay && stint.lastDay < execution.lastDay ? stint.lastDay : execution.lastDay;
  return firstDay <= lastDay ? { firstDay, lastDay } : undefined;
}

export function periodInWords({ firstDay, lastDay }: Period): string {
  return `del ${spelledDay(firstDay)} al ${spelledDay(lastDay)}`;
}
