import type { SubsanacionKind } from '#model/subsanaciones/subsanacion.entity';

/**
 * What follows if a request goes unanswered. Its notice, its page and its reminders all say it,
 * as article 68.1 of Ley 39/2015 and article 23.5 of Ley 38/2003 require for an application.
 */
export const IF_UNANSWERED: Record<SubsanacionKind, string> = {
  solicitud:
    'Si quien presenta el proyecto no responde en plazo, se le tendrá por desistido de su solicitud (art. 68.1 de la Ley 39/2015 y art. 23.5 de la Ley 38/2003).',
  reformulacion:
    'Si no hay respuesta en plazo, la ayuda se mantiene y los gastos se justifican según el presupuesto anterior.',
  justificacion: 'Si no hay respuesta en plazo, la justificación se revisará tal como se presentó.',
};
