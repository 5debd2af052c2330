import { isOneOf } from '#model/status-sql';

export const SUBSANACION_KINDS = ['solicitud', 'reformulacion', 'justificacion'] as const;
export type SubsanacionKind = (typeof SUBSANACION_KINDS)[number];

interface Traits {
  /** It belongs to admission: the project's evaluators see it, and no answer ends the application. */
  isOfAdmission: boolean;
  /** Its answer is a new version of the application. Otherwise it is a filing. */
  changesApplication: boolean;
  /** The corrector who reviews the project's final report sees it. */
  isForReviewer: boolean;
}

interface Words {
  label: string;
  /**
   * Its notice, its page and its reminders all say this, as article 68.1 of Ley 39/2015 and
   * article 23.5 of Ley 38/2003 require for an application.
   */
  ifUnanswered: string;
}

export const SUBSANACION_RULES: Record<SubsanacionKind, Traits & Words> = {
  solicitud: {
    label: 'Solicitud',
    isOfAdmission: true,
    changesApplication: true,
    isForReviewer: false,
    ifUnanswered:
      'Si quien presenta el proyecto no responde en plazo, se le tendrá por desistido de su solicitud (art. 68.1 de la Ley 39/2015 y art. 23.5 de la Ley 38/2003).',
  },
  reformulacion: {
    label: 'Reformulación del presupuesto',
    isOfAdmission: false,
    changesApplication: true,
    isForReviewer: false,
    ifUnanswered:
      'Si no hay respuesta en plazo, la ayuda se mantiene y los gastos se justifican según el presupuesto anterior.',
  },
  justificacion: {
    label: 'Justificación',
    isOfAdmission: false,
    changesApplication: false,
    isForReviewer: true,
    ifUnanswered:
      'Si no hay respuesta en plazo, la justificación se revisará tal como se presentó.',
  },
};

/** Whether there is a subsanación, and its kind has the trait. */
export function hasTrait(
  subsanacion: { kind: SubsanacionKind } | null | undefined,
  trait: keyof Traits,
): boolean {
  return subsanacion ? SUBSANACION_RULES[subsanacion.kind][trait] : false;
}

/** SQL twin of `hasTrait`, for a query with the alias `subsanacion`. */
export function hasTraitSql(trait: keyof Traits): string {
  const kinds = SUBSANACION_KINDS.filter((kind) => SUBSANACION_RULES[kind][trait]);
  return isOneOf('subsanacion.kind', kinds);
}
