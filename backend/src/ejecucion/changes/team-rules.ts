import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import type { FormDefinition } from '#model/convocatorias/form';
import type { TeamChange } from '#model/ejecucion/change.entity';
import { emptyContent, type TeamMember } from '#model/proyectos/content';
import type { Fault } from '#model/proyectos/targets';
import { type Day, spelledDay } from '#platform/clock/days';
import type { FieldErrors } from '#platform/http/api-error';
import { listed } from '#platform/text/spanish';
import { plainTaxId } from '#platform/text/tax-id';
import { teamFaults, teamShortfalls } from '#proyectos/content/people-rules';
import { servesOn, type Stint, stintKey } from './dated-team.js';

type Execution = Pick<Convocatoria, 'executionStartsOn' | 'executionEndsOn'>;

function dayFault(day: Day, { executionStartsOn, executionEndsOn }: Execution): string | undefined {
  if (executionEndsOn && day > executionEndsOn)
    return `El último día de la ejecución es el ${spelledDay(executionEndsOn)}.`;
  return executionStartsOn && day < executionStartsOn
    ? `El primer día de la ejecución es el ${spelledDay(executionStartsOn)}.`
    : undefined;
}

export function executionDayFaults(path: string, day: Day, execution: Execution): FieldErrors {
  const fault = dayFault(day, execution);
  return fault ? { [path]: fault } : {};
}

/** The team once the change is made. */
export function withTeamChange(team: readonly Stint[], { leaves, joins }: TeamChange): Stint[] {
  const left = team.map((stint) =>
    leaves?.stintKey === stintKey(stint) ? { ...stint, lastDay: leaves.lastDay } : stint,
  );
  return joins ? [...left, { ...joins, stint: 'new', lastDay: null }] : left;
}

const asRows = (stints: readonly Stint[]): TeamMember[] =>
  stints.map((stint) => ({ ...stint, id: stint.stint === 'new' ? 'new' : stintKey(stint) }));

/**
 * Why a team cannot change so. Its maximums hold on every day. Its minimums hold for the team that
 * is left in the end, so that a substitute can arrive some days after a departure.
 */
export function teamChangeFaults(
  form: FormDefinition,
  team: readonly Stint[],
  change: TeamChange,
  execution: Execution,
  /** The keys of those who have not accepted, and so count towards no minimum. */
  awaited: readonly string[],
): FieldErrors {
  const { leaves, joins } = change;
  if (leaves) {
    const leaver = team.find((stint) => stintKey(stint) === leaves.stintKey);
    if (!leaver || leaver.lastDay)
      return { 'leaves.stintKey': 'Esa persona no está en el equipo, o ya tiene su baja.' };
    if (leaver.firstDay && leaves.lastDay < leaver.firstDay)
      return { 'leaves.lastDay': `Se incorpora el ${spelledDay(leaver.firstDay)}.` };
    // Somebody can leave before the execution starts, and then has no certificate.
    const fault = dayFault(leaves.lastDay, { ...execution, executionStartsOn: null });
    if (fault) return { 'leaves.lastDay': fault };
  }
  const after = withTeamChange(team, change);
  if (joins) {
    const fault = dayFault(joins.firstDay, execution);
    if (fault) return { 'joins.firstDay': fault };
    const isSame = ({ email, taxId }: Stint): boolean =>
      email === joins.email || (taxId !== '' && plainTaxId(taxId) === joins.taxId);
    if (
      after
        .slice(0, -1)
        .some((stint) => isSame(stint) && (stint.lastDay ?? joins.firstDay) >= joins.firstDay)
    )
      return { 'joins.email': 'Esa persona ya está en el equipo en esas fechas.' };
    const faultsOn = (day: Day, stints: readonly Stint[]): Fault[] =>
      teamFaults(form, {
        ...emptyContent(),
        team: asRows(stints.filter((stint) => servesOn(stint, day))),
      });
    const { place } =
      faultsOn(joins.firstDay, after).find((one) => one.place?.entryId === 'new') ?? {};
    if (place) return { [`joins.${place.inputs[0]}`]: place.message };
    for (const day of after.flatMap(({ firstDay }) =>
      firstDay && firstDay >= joins.firstDay ? firstDay : [],
    )) {
      const known = faultsOn(day, team).map(({ message }) => message);
      const excess = faultsOn(day, after).find(
        ({ exceeds, message }) => exceeds && !known.includes(message),
      );
      if (excess)
        return {
          'joins.firstDay': `Así quedaría el equipo el ${spelledDay(day)}: ${excess.message}`,
        };
    }
  }
  const shortfalls = (stints: readonly Stint[]): string[] =>
    teamShortfalls(
      form,
      asRows(stints.filter((stint) => !stint.lastDay && !awaited.includes(stintKey(stint)))),
    );
  const missing = shortfalls(after).filter((least) => !shortfalls(team).includes(least));
  return missing.length > 0
    ? {
        'leaves.stintKey': `La modalidad pide ${listed(missing)}: indica quién se incorpora en su lugar.`,
      }
    : {};
}
