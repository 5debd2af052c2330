import { sectionFaults } from '#convocatorias/forms/form-definition';
import { normalisedSections } from '#convocatorias/forms/normalised-form';
import { isJustificationsOwn } from '#ejecucion/justification/justification-form';
import type { FormField, FormSection } from '#model/convocatorias/form';
import { TypePlan } from '#model/ejecucion/plan.entity';
import type { Day } from '#platform/clock/days';
import type { FieldErrors } from '#platform/http/api-error';
import { folded } from '#platform/text/spanish';
import { TypePlanInputDto } from './plan.dto.js';

export function normalisedPlan(input: TypePlanInputDto): Omit<TypePlan, 'projectTypeId'> {
  return {
    deliveries: input.deliveries.map(({ id, title, dueOn, sections }) => ({
      id,
      title,
      dueOn,
      sections: normalisedSections(sections),
    })),
    finalSections: normalisedSections(input.finalSections),
    certifiedHours: input.certifiedHours,
    roleHours: input.roleHours.map(({ roleId, hours }) => ({ roleId, hours })),
  };
}

/** What the type's projects have done so far, which a new plan must not undo. */
export interface PlanInUse {
  today: Day;
  /** The keys of the deliveries whose day some project has been told. */
  told: ReadonlySet<string>;
  /** The ids of the fields that some project has answered, by the delivery's key. The justification's is empty. */
  answered: ReadonlyMap<string, ReadonlySet<string>>;
}

const fieldsIn = (sections: readonly FormSection[]): FormField[] =>
  sections.flatMap(({ fields }) => fields);

function under(prefix: string, faults: FieldErrors): FieldErrors {
  return Object.fromEntries(
    Object.entries(faults).map(([path, message]) => [path.replace(/^sections/, prefix), message]),
  );
}

/** A question that has been answered can be reworded or made optional, and cannot go or take another type. */
function lostAnswerFault(
  before: readonly FormSection[],
  after: readonly FormSection[],
  answered: ReadonlySet<string> = new Set(),
): FieldErrors {
  const keeps = (old: FormField, now: FormField | undefined): boolean =>
    old.type === now?.type &&
    (old.columns ?? []).every((column) =>
      keeps(
        column,
        now.columns?.find(({ id }) => id === column.id),
      ),
    );
  const lost = fieldsIn(before).find(
    (old) =>
      answered.has(old.id) &&
      !keeps(
        old,
        fieldsIn(after).find(({ id }) => id === old.id),
      ),
  );
  return lost
    ? {
        sections: `Algún proyecto ya ha respondido a «${lost.label}»: no se puede quitar ni cambiar de tipo, ni tampoco sus columnas. Puedes hacerla opcional.`,
      }
    : {};
}

/** What keeps a type's plan from being saved, by path. */
export function planFaults(
  plan: Omit<TypePlan, 'projectTypeId'>,
  stored: TypePlan,
  { today, told, answered }: PlanInUse,
): FieldErrors {
  const faults = under('finalSections', {
    ...sectionFaults({ sections: plan.finalSections }),
    ...lostAnswerFault(stored.finalSections, plan.finalSections, answered.get('')),
  });
  if (
    [...plan.finalSections, ...fieldsIn(plan.finalSections)].some(({ id }) =>
      isJustificationsOwn(id),
    )
  )
    faults.finalSections =
      'Hay un campo o una sección con un identificador que usa la propia justificación.';
  plan.deliveries.forEach(({ id, title, dueOn, sections }, index) => {
    const path = `deliveries.${index}`;
    const before = stored.deliveries.find((delivery) => delivery.id === id);
    Object.assign(
      faults,
      under(`${path}.sections`, {
        ...sectionFaults({ sections }),
        ...lostAnswerFault(before?.sections ?? [], sections, answered.get(id)),
      }),
    );
    if (
      plan.deliveries.findIndex(
        (other) => other.id === id || folded(other.title) === folded(title),
      ) < index
    )
      faults[`${path}.title`] = `Ya hay otra entrega como «${title}».`;
    if (dueOn !== before?.dueOn && dueOn < today)
      faults[`${path}.dueOn`] = 'Elige un día que no haya pasado.';
    else if (before && told.has(id) && dueOn < before.dueOn)
      faults[`${path}.dueOn`] = 'Los proyectos ya conocen este día: solo se puede retrasar.';
  });
  const begun = stored.deliveries.find(
    ({ id }) => answered.has(id) && !plan.deliveries.some((kept) => kept.id === id),
  );
  if (begun)
    faults.deliveries = `Algún proyecto ya ha empezado «${begun.title}»: no se puede quitar. Puedes dispensar de ella a cada proyecto.`;
  return faults;
}
