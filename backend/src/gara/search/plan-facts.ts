import type { EntityManager } from 'typeorm';
import type { ConvocatoriaDto } from '#convocatorias/convocatoria.dto';
import { planOf, typePlanOf } from '#ejecucion/plan/stored-plan';
import { spelledDay } from '#platform/clock/days';
import { countedWorkingDays, formatNumber } from '#platform/text/spanish';
import { factPassages } from './convocatoria-facts.js';
import type { Passage } from './passages.js';

/** What a call's plan of execution sets. A call with no plan gives nothing. */
export async function planFacts(
  db: EntityManager,
  { id, projectTypes }: ConvocatoriaDto,
): Promise<Passage[]> {
  const {
    followsPayments,
    advancePercent,
    refundDays,
    refundInstructions,
    changesUntil,
    freeMovePercent,
  } = await planOf(db, id);
  const types = [];
  for (const { id: typeId, name, form } of projectTypes)
    types.push({ name, form, ...(await typePlanOf(db, typeId)) });
  return factPassages({
    'Pago del anticipo y reintegro': followsPayments
      ? [
          advancePercent > 0 &&
            `Al aceptar la ayuda se anticipa el ${formatNumber(advancePercent)} %.`,
          'Al aprobarse la justificación se paga lo justificado que falte, o se devuelve lo cobrado de más.',
          `Para reintegrar hay ${countedWorkingDays(refundDays)}.`,
          refundInstructions && `Cómo se reintegra: ${refundInstructions}`,
        ]
      : [],
    'Cambios durante la ejecución': [
      changesUntil && `Se pueden pedir cambios hasta el ${spelledDay(changesUntil)}.`,
      freeMovePercent > 0 &&
        `Hasta el ${formatNumber(freeMovePercent)} % de la ayuda se puede mover entre las partidas de un centro sin autorización.`,
    ],
    'Entregas e informes de seguimiento': types.flatMap(({ name, deliveries }) =>
      deliveries.map(
        ({ title, dueOn }) => `${name}: «${title}» se presenta hasta el ${spelledDay(dueOn)}.`,
      ),
    ),
    'Horas que se certifican': types.flatMap(({ name, form, certifiedHours, roleHours }) => [
      certifiedHours > 0 &&
        `${name}: ${formatNumber(certifiedHours)} horas por toda la ejecución, o la parte proporcional a los días servidos.`,
      ...form.teamRoles.flatMap(({ id: role, title }) =>
        roleHours
          .filter(({ roleId }) => roleId === role)
          .map(({ hours }) => `${name}: ${formatNumber(hours)} horas en la función «${title}».`),
      ),
    ]),
  });
}
