import { describe, expect, it } from '@jest/globals';
import {
  CONVOCATORIA_LIFECYCLE,
  CONVOCATORIA_STATUSES,
  statusAt,
} from './convocatorias/convocatoria.lifecycle.js';
import { CHANGE_LIFECYCLE, CHANGE_STATUSES } from './ejecucion/change.lifecycle.js';
import { DELIVERY_LIFECYCLE, DELIVERY_STATUSES } from './ejecucion/delivery.lifecycle.js';
import { EVALUATION_LIFECYCLE, EVALUATION_STATUSES } from './evaluations/evaluation.lifecycle.js';
import { CARD_LIFECYCLE, CARD_STATUSES } from './network/card.lifecycle.js';
import {
  PROJECT_LIFECYCLE,
  PROJECT_STATUSES,
  type ProjectFacts,
} from './proyectos/project.lifecycle.js';
import { ALEGACION_LIFECYCLE, ALEGACION_STATUSES } from './resoluciones/alegacion.lifecycle.js';
import {
  SUBSANACION_LIFECYCLE,
  SUBSANACION_STATUSES,
} from './subsanaciones/subsanacion.lifecycle.js';

const LIFECYCLES: [string, any, readonly string[]][] = [
  ['convocatoria', CONVOCATORIA_LIFECYCLE, CONVOCATORIA_STATUSES],
  ['proyecto', PROJECT_LIFECYCLE, PROJECT_STATUSES],
  ['subsanación', SUBSANACION_LIFECYCLE, SUBSANACION_STATUSES],
  ['evaluation', EVALUATION_LIFECYCLE, EVALUATION_STATUSES],
  ['alegación', ALEGACION_LIFECYCLE, ALEGACION_STATUSES],
  ['change', CHANGE_LIFECYCLE, CHANGE_STATUSES],
  ['card', CARD_LIFECYCLE, CARD_STATUSES],
  ['delivery', DELIVERY_LIFECYCLE, DELIVERY_STATUSES],
];

it.each(LIFECYCLES)('reaches every state of a %s from the first', (_name, lifecycle, statuses) => {
  const reached = new Set([statuses[0]]);
  for (const status of reached) {
    for (const { from, to } of Object.values<any>(lifecycle.transitions)) {
      if (from.includes(status)) to.forEach((next) => reached.add(next));
    }
  }
  expect(reached).toEqual(new Set(statuses));
});

/** Where the procedure can rest, with nothing owed by anybody. */
const ENDINGS = {
  convocatoria: ['archivada', 'anulada'],
  proyecto: [
    'retirado',
    'excluido',
    'desistido',
    'denegado',
    'renunciado',
    'cerrado',
    'incumplido',
  ],
  subsanación: ['verificada', 'rechazada', 'vencida', 'cancelada'],
  evaluation: ['enviada', 'abstenida', 'anulada'],
  alegación: ['renunciada', 'estimada', 'desestimada', 'no_presentada'],
  change: ['concedido', 'denegado', 'retirado', 'decaido'],
  card: ['borrador'],
  delivery: ['aprobada', 'dispensada'],
};

it.each(LIFECYCLES)(
  'can end a %s from any state, even if its owner never acts again',
  (name, lifecycle, statuses) => {
    const ends = new Set<string>(ENDINGS[name]);
    const withoutOwner = Object.values<any>(lifecycle.transitions).filter(({ by }) =>
      by.some((party) => !['owner', 'coauthor'].includes(party)),
    );
    for (const end of ends) {
      for (const { from, to } of withoutOwner)
        if (to.includes(end)) from.forEach((status) => ends.add(status));
    }
    expect(ends).toEqual(new Set(statuses));
  },
);

it.each(LIFECYCLES.slice(1))(
  'lets no staff move a %s in which they have a stake',
  (_name, lifecycle) => {
    const byStaff = Object.entries<any>(lifecycle.transitions).filter(([, { by }]) =>
      by.includes('coordinador'),
    );
    const codes = byStaff.map(
      ([event, { from }]) =>
        lifecycle.refusal(event, { status: from[0], parties: ['administrador'], isOwn: true })
          ?.code,
    );
    expect(new Set(codes)).toEqual(new Set(['own_project']));
  },
);

describe('a transition', () => {
  const facts: ProjectFacts = {
    status: 'presentado',
    parties: ['coordinador'],
    convocatoriaStatus: 'en_curso',
    isOwn: false,
    hasOpenSubsanacion: false,
  };

  it('leads to its state, or to the outcome chosen among its own', () => {
    const admitted = { ...facts, status: PROJECT_LIFECYCLE.next('admitir', facts) };
    expect(PROJECT_LIFECYCLE.next('resolver', admitted, 'reserva')).toBe('reserva');
    expect(() => PROJECT_LIFECYCLE.next('resolver', admitted, 'cerrado')).toThrow('cannot lead');
  });

  it.each<[Partial<ProjectFacts>, string, object | undefined]>([
    [{ parties: ['evaluador', 'owner'] }, 'forbidden', undefined],
    [{ status: 'borrador' }, 'invalid_state', undefined],
    [
      { hasOpenSubsanacion: true },
      'subsanacion_open',
      { allowed: false, reason: 'El proyecto tiene una subsanación abierta.' },
    ],
  ])(
    'with %j is refused as %s, and has a button only if a guard says why',
    (changes, code, action) => {
      expect(PROJECT_LIFECYCLE.refusal('admitir', { ...facts, ...changes })?.code).toBe(code);
      expect(PROJECT_LIFECYCLE.action('admitir', { ...facts, ...changes })).toEqual(action);
    },
  );
});

it('keeps a published call open from its first instant to its last', () => {
  const convocatoria = {
    stage: 'publicada',
    opensAt: new Date(10),
    closesAt: new Date(20),
    plannedCloseOn: null,
  } as const;
  expect([9, 10, 20, 21].map((at) => statusAt(convocatoria, new Date(at)))).toEqual([
    'programada',
    'en_curso',
    'en_curso',
    'en_evaluacion',
  ]);
  expect(statusAt({ ...convocatoria, stage: 'borrador' }, new Date(15))).toBe('borrador');
});
