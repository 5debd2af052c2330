import { ADMINISTRATION } from '#administration/step';
import { COMMITTEE } from '#committee/step';
import { CONVERSATIONS } from '#conversations/step';
import { CONVOCATORIAS } from '#convocatorias/step';
import { EJECUCION } from '#ejecucion/step';
import { ENDORSEMENTS } from '#endorsements/step';
import { EVALUATIONS } from '#evaluations/step';
import { MERITS } from '#merits/step';
import { NETWORK } from '#network/step';
import { OFFICIAL } from '#official/step';
import { PROYECTOS } from '#proyectos/step';
import { RESOLUCIONES } from '#resoluciones/step';
import { SUBSANACIONES } from '#subsanaciones/step';

/** In the procedure's order, which tasks, figures, the digest and the reports' stages follow. */
export const STEPS = [
  ADMINISTRATION,
  CONVOCATORIAS,
  OFFICIAL,
  PROYECTOS,
  ENDORSEMENTS,
  SUBSANACIONES,
  MERITS,
  EVALUATIONS,
  RESOLUCIONES,
  COMMITTEE,
  EJECUCION,
  CONVERSATIONS,
  NETWORK,
];

export const TASK_KINDS = STEPS.flatMap(({ work }) => Object.keys(work));

export const EXPORTS = new Map(STEPS.flatMap(({ exports }) => Object.entries(exports)));
