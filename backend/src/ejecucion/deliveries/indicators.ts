import { Any, EntityManager } from 'typeorm';
import { WITH_HOURS } from '#ejecucion/hours/members';
import { rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import { ReportedFigure } from '#model/ejecucion/delivery.entity';
import { TypePlan } from '#model/ejecucion/plan.entity';
import type { Answers } from '#model/proyectos/content';
import { projectIs } from '#model/status-sql';
import { upsert } from '#platform/database/upsert';
import { groupedBy } from '#platform/grouped';
import { looseKey } from '#platform/tables/guess-columns';
import { hundredths, sumOf } from '#platform/text/decimal';
import type { StepChart } from '#work/step';

/** Every number is kept, so that a field can be marked as an indicator after it has been answered. */
export async function storeFigures(
  tx: EntityManager,
  projectId: number,
  deliveryKey: string,
  form: FormDefinition,
  answers: Answers,
): Promise<void> {
  const numbers = fieldsOf(form).filter(
    (field) =>
      rulesOf(field).settings.includes('indicator') && typeof answers[field.id] === 'number',
  );
  await upsert(
    tx,
    ReportedFigure,
    numbers.map(({ id }) => ({
      projectId,
      deliveryKey,
      fieldId: id,
      value: answers[id] as number,
    })),
  );
}

interface Indicator {
  label: string;
  deliveryKey: string;
  fieldId: string;
}

/** In the order in which they are due, the justification's last. */
function indicatorsOf({ deliveries, finalSections }: TypePlan): Indicator[] {
  return [
    ...deliveries.toSorted((a, b) => a.dueOn.localeCompare(b.dueOn)),
    { id: '', sections: finalSections },
  ].flatMap(({ id: deliveryKey, sections }) =>
    sections.flatMap(({ fields }) =>
      fields
        .filter(({ indicator }) => indicator)
        .map(({ id: fieldId, label }) => ({ label, deliveryKey, fieldId })),
    ),
  );
}

/** Indicators go by name. A project that reports one twice is updating it, so only its later figure counts. */
export async function indicatorTotals(
  db: EntityManager,
  projectIds: readonly number[],
): ReturnType<StepChart['rows']> {
  const figures = await db.query<(ReportedFigure & { projectTypeId: number })[]>(
    `SELECT project.id AS "projectId", project_type_id AS "projectTypeId", delivery_key AS "deliveryKey", field_id AS "fieldId", value
     FROM reported_figure JOIN project ON project.id = project_id WHERE project.id = ANY($1) AND ${projectIs(...WITH_HOURS)}`,
    [projectIds],
  );
  const byType = groupedBy(figures, ({ projectTypeId }) => projectTypeId);
  const totals = new Map<string, { label: string; byProject: Map<number, number> }>();
  for (const plan of await db.find(TypePlan, {
    where: { projectTypeId: Any([...byType.keys()]) },
    order: { projectTypeId: 'ASC' },
  }))
    for (const { label, deliveryKey, fieldId } of indicatorsOf(plan)) {
      const total = totals.get(looseKey(label)) ?? { label, byProject: new Map<number, number>() };
      for (const figure of byType.get(plan.projectTypeId) ?? [])
        if (figure.deliveryKey === deliveryKey && figure.fieldId === fieldId)
          total.byProject.set(figure.projectId, figure.value);
      if (total.byProject.size > 0) totals.set(looseKey(label), total);
    }
  return [...totals.values()].map(({ label, byProject }) => ({
    label,
    values: {
      total: sumOf([...byProject.values()].map((value) => Number(hundredths(value)))) / 100,
      projects: byProject.size,
    },
  }));
}
