import type { ProjectBrief } from '#model/proyectos/project-brief';
import type { InsiderTest } from './assignment/insiders.js';
import { missingReadings, type Standing } from './standing.js';

/** What keeps a project's score from being final, in Spanish. No list is published over any of it. */
export function pendingOf(standing: Standing<ProjectBrief>, isInsider: InsiderTest): string[] {
  const { project, sent, expected, outdated } = standing;
  const missing = missingReadings(standing);
  return [
    missing > 0 && `Tiene ${expected - missing} de ${expected} evaluaciones.`,
    outdated.length > 0 && 'Ha cambiado después de evaluarse.',
    sent.some(({ evaluatorId }) => isInsider(evaluatorId, project)) &&
      'Alguien que lo evaluó figura ahora en él: anula esa evaluación o, si solo coincide su nombre, acláralo en «Asignar evaluadores».',
    pendingThird(standing),
  ].filter((reason) => typeof reason === 'string');
}

/** Where the third reading stands, for a project that waits for one. */
export function pendingThird({
  unsettled,
  thirdDue,
  unsentThird,
}: Standing<ProjectBrief>): string | undefined {
  if (thirdDue)
    return 'Necesita una tercera lectura, porque sus evaluaciones discrepan, y nadie la tiene: asígnale una.';
  if (!unsentThird) return undefined;
  if (!unsentThird.publishedAt)
    return 'Su tercera lectura está propuesta: publica la asignación, o quítala.';
  return unsettled
    ? 'Sus evaluaciones discrepan: su tercera lectura sigue sin enviar.'
    : 'Su tercera lectura sigue sin enviar: espérala, o anúlala si ya no hace falta.';
}
