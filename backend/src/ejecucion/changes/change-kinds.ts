import { heldBy } from '#ejecucion/money/ledger';
import type {
  BudgetMove,
  ChangeDetails,
  ChangeKind,
  OwnerChange,
  Postponement,
  Pot,
  TeamChange,
} from '#model/ejecucion/change.entity';
import { OWED_DELIVERY_STATUSES } from '#model/ejecucion/delivery.lifecycle';
import { hasTrait } from '#model/subsanaciones/subsanacion-kinds';
import { type Day, dayOf, spelledDay } from '#platform/clock/days';
import { conflict, type FieldErrors, invalidFields } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';
import { formatEuros } from '#platform/text/spanish';
import { plainTaxId } from '#platform/text/tax-id';
import type { ChangeCase } from './change-case.js';
import { AskChangeDto, ComparedDto } from './change.dto.js';
import { type Stint, stintKey } from './dated-team.js';
import { amountIn, moveFaults, sharesOf, withMove } from './moved-budget.js';
import { executionDayFaults, teamChangeFaults, withTeamChange } from './team-rules.js';

interface KindRules<Details extends ChangeDetails> {
  /** Takes from a request what is this kind's own. */
  read(input: AskChangeDto, of: ChangeCase): Details;
  /** Why it cannot be made today. They are looked for when it is asked, and again when it is granted. */
  faults(details: Details, of: ChangeCase): FieldErrors;
  summary(details: Details, of: ChangeCase): string;
  comparison(details: Details, of: ChangeCase): ComparedDto[];
  /** The centres whose people or money it changes. */
  touches(details: Details, of: ChangeCase): number[];
}

function given<Value>(value: Value | undefined, path: string, label: string): Value {
  if (value === undefined) throw invalidFields({ [path]: `«${label}» es un dato obligatorio.` });
  return value;
}

const roleTitle = ({ form }: ChangeCase, role: string): string =>
  form.teamRoles.find(({ id }) => id === role)?.title ?? role;

function stintInWords({ firstDay, lastDay }: Pick<Stint, 'firstDay' | 'lastDay'>): string {
  return (
    [
      firstDay && `Desde el ${spelledDay(firstDay)}`,
      lastDay && `${firstDay ? 'hasta' : 'Hasta'} el ${spelledDay(lastDay)}`,
    ]
      .filter(Boolean)
      .join(' ') || 'Toda la ejecución'
  );
}

const stintsOf = ({ team }: ChangeCase): Stint[] => team.map((member) => member.listed);

const TEAM: KindRules<TeamChange> = {
  read({ leaves, joins }, of) {
    if (!leaves && !joins)
      throw invalidFields({ leaves: 'Indica quién sale del equipo o quién se incorpora.' });
    const name = stintsOf(of).find((stint) => stintKey(stint) === leaves?.stintKey)?.name ?? '';
    return {
      kind: 'equipo',
      ...(leaves && { leaves: { ...leaves, name } }),
      ...(joins && { joins: { ...joins, taxId: plainTaxId(joins.taxId ?? '') } }),
    };
  },
  faults: (change, of) =>
    teamChangeFaults(
      of.form,
      stintsOf(of),
      change,
      of.project.convocatoria,
      of.team.flatMap(({ listed, hasAccepted }) => (hasAccepted ? [] : stintKey(listed))),
    ),
  summary: ({ leaves, joins }, of) =>
    [
      leaves && `${leaves.name} deja el equipo, con último día el ${spelledDay(leaves.lastDay)}.`,
      joins &&
        `${joins.name} (${of.centerNames.get(joins.centerId as number)}) se incorpora el ${spelledDay(joins.firstDay)}, con la función «${roleTitle(of, joins.role)}».`,
    ]
      .filter(Boolean)
      .join(' '),
  comparison(change, of) {
    const before = stintsOf(of);
    return withTeamChange(before, change).map((stint, index) => ({
      label: `${stint.name}, ${roleTitle(of, stint.role)}`,
      before: before[index] ? stintInWords(before[index]) : 'No está',
      after: stintInWords(stint),
    }));
  },
  touches: ({ leaves, joins }, of) =>
    [stintsOf(of).find((stint) => stintKey(stint) === leaves?.stintKey), joins].flatMap(
      (member) => member?.centerId ?? [],
    ),
};

function potInWords(
  { sectionId, centerId }: Pot,
  { form, ledger, centerNames }: ChangeCase,
): string {
  const section = form.budgetSections.find(({ id }) => id === sectionId)?.title;
  return `«${section}»${ledger.budget.centerIds.length > 1 ? ` de ${centerNames.get(centerId)}` : ''}`;
}

function partsAfter(
  move: BudgetMove,
  { ledger }: ChangeCase,
): { centerId: number; before: number; after: number }[] {
  const [before, after] = [ledger.budget, withMove(ledger.budget, move)].map((budget) =>
    sharesOf(ledger.awarded, budget),
  ) as [number[], number[]];
  return ledger.budget.centerIds
    .map((centerId, index) => ({ centerId, before: before[index] ?? 0, after: after[index] ?? 0 }))
    .filter((part) => part.before !== part.after);
}

export function unlessBudgetMoves({ form, ledger, openSubsanacion }: ChangeCase): Refusal {
  if (ledger.awarded === 0 || form.limits?.fixedAmounts)
    return conflict('invalid_state', 'El proyecto no tiene presupuesto que mover.');
  return hasTrait(openSubsanacion, 'changesApplication')
    ? conflict('subsanacion_open', 'Antes hay que terminar de reformular el presupuesto.')
    : undefined;
}

const BUDGET: KindRules<BudgetMove> = {
  read: ({ from, to, amount }, { project }) => ({
    kind: 'presupuesto',
    from: { ...given(from, 'from', 'Origen') },
    to: { ...given(to, 'to', 'Destino') },
    amount: given(amount, 'amount', 'Importe'),
    versionId: project.versionInForceId as number,
  }),
  faults(move, of) {
    const refusal = unlessBudgetMoves(of);
    const faults = refusal
      ? { amount: refusal.message }
      : moveFaults(of.form, of.ledger.budget, move);
    if (Object.keys(faults).length > 0) return faults;
    const overpaid = partsAfter(move, of).find(
      ({ centerId, before, after }) => after < before && after < heldBy(of.ledger, centerId),
    );
    if (!overpaid) return {};
    const { centerId, after } = overpaid;
    const held = formatEuros(heldBy(of.ledger, centerId));
    return {
      amount: `${of.centerNames.get(centerId)} ha cobrado ${held} y le quedarían ${formatEuros(after)}: antes tiene que devolver la diferencia.`,
    };
  },
  summary: ({ from, to, amount }, of) =>
    `Pasan ${formatEuros(amount)} de ${potInWords(from, of)} a ${potInWords(to, of)}.`,
  comparison: (move, of) => [
    ...[move.from, move.to].map((pot) => ({
      label: potInWords(pot, of),
      before: formatEuros(amountIn(of.ledger.budget, pot)),
      after: formatEuros(amountIn(withMove(of.ledger.budget, move), pot)),
    })),
    ...partsAfter(move, of).map(({ centerId, before, after }) => ({
      label: `Parte de la ayuda de ${of.centerNames.get(centerId)}`,
      before: formatEuros(before),
      after: formatEuros(after),
    })),
  ],
  touches: ({ from, to }) => [from.centerId, to.centerId],
};

function postponed(
  { deliveryId }: Postponement,
  of: ChangeCase,
): { title: string; isOwed: boolean; lastDay?: Day } {
  const delivery = of.deliveries.find(({ id }) => id === deliveryId);
  const term = deliveryId === null ? of.justificationTerm : delivery;
  return {
    title:
      deliveryId === null
        ? 'la justificación'
        : delivery
          ? `«${delivery.title}»`
          : 'una entrega que ya no se pide',
    isOwed:
      deliveryId === null
        ? of.facts.status === 'aceptado'
        : OWED_DELIVERY_STATUSES.some((status) => status === delivery?.status),
    lastDay: term ? dayOf(term.deadline, of.zone) : undefined,
  };
}

const DATE: KindRules<Postponement> = {
  read: ({ deliveryId = null, day }) => ({
    kind: 'plazo',
    deliveryId,
    dueOn: given(day, 'day', 'Día'),
  }),
  faults(change, of): FieldErrors {
    const { isOwed, lastDay = '' } = postponed(change, of);
    if (!isOwed) return { deliveryId: 'Esa entrega ya no está pendiente.' };
    return change.dueOn <= lastDay || change.dueOn < of.today
      ? { day: 'El día tiene que ser posterior al actual, y no haber pasado.' }
      : {};
  },
  summary: (change, of) =>
    `Se aplaza ${postponed(change, of).title} hasta el ${spelledDay(change.dueOn)}.`,
  comparison(change, of) {
    const { title, lastDay } = postponed(change, of);
    return [
      {
        label: `Último día de ${title}`,
        before: lastDay ? spelledDay(lastDay) : 'Sin fijar',
        after: spelledDay(change.dueOn),
      },
    ];
  },
  touches: () => [],
};

const OWNER: KindRules<OwnerChange> = {
  read: ({ ownerId, day }, { project }) => ({
    kind: 'responsable',
    formerOwnerId: project.ownerId,
    ownerId: given(ownerId, 'ownerId', 'Nueva persona responsable'),
    firstDay: given(day, 'day', 'Día'),
  }),
  faults({ formerOwnerId, ownerId, firstDay }, { project }): FieldErrors {
    if (formerOwnerId !== project.ownerId)
      return { ownerId: 'El proyecto ya ha cambiado de responsable.' };
    if (!project.coauthorIds.includes(ownerId))
      return { ownerId: 'Elige a una persona que sea coautora del proyecto.' };
    return executionDayFaults('day', firstDay, {
      ...project.convocatoria,
      executionStartsOn: null,
    });
  },
  summary: ({ formerOwnerId, ownerId, firstDay }, { people }) =>
    `${people.get(ownerId)} es responsable desde el ${spelledDay(firstDay)}, en lugar de ${people.get(formerOwnerId)}.`,
  comparison: ({ formerOwnerId, ownerId }, { people }) => [
    {
      label: 'Responsable',
      before: people.get(formerOwnerId) ?? '',
      after: people.get(ownerId) ?? '',
    },
  ],
  touches: () => [],
};

const RULES: { [Kind in ChangeKind]: KindRules<Extract<ChangeDetails, { kind: Kind }>> } = {
  equipo: TEAM,
  presupuesto: BUDGET,
  plazo: DATE,
  responsable: OWNER,
};

export function changeRules({ kind }: { kind: ChangeKind }): KindRules<ChangeDetails> {
  return RULES[kind];
}
