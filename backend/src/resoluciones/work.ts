import { In } from 'typeorm';
import { convocatoriasAt } from '#convocatorias/work';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { statusAt, unlessDeciding } from '#model/convocatorias/convocatoria.lifecycle';
import { AWAITS_ANSWER } from '#model/resoluciones/alegacion.lifecycle';
import { isResolutionOutdated } from '#model/resoluciones/list.scope';
import { type Actor, isStaff } from '#platform/access/actor';
import { type GestionTab, PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { onProjects, projectsWhere, STAFF } from '#work/on-projects';
import { projectTerm } from '#work/project-term-work';
import type { Step } from '#work/step';
import type { Moment, Owed, Work } from '#work/work';
import { briefCreditBookOf } from './awards/credit-book.js';
import { unlessReady } from './lists/publication-rules.js';
import { unheardIn } from './lists/since-provisional.js';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { currentTable } from './ranking/resolved-table.js';

const toResult = (id: number): string => PATHS.project(id, 'resultado');

const ALEGACION_TERM = projectTerm('alegacion', {
  label: 'Resultado provisional',
  action: 'Ver o alegar',
  path: toResult,
  act: 'alegar',
  owed: 'puedes presentar una alegación',
  advice:
    'Lo guardado no cuenta hasta que lo presentes. Si estás conforme, puedes renunciar a alegar.',
  afterwards: 'No has presentado ninguna alegación. Te avisaremos de la resolución definitiva.',
  overdue: null,
});

const ACCEPTANCE_TERM = projectTerm('aceptacion', {
  label: 'Ayuda concedida',
  action: 'Aceptar o renunciar',
  path: toResult,
  act: 'aceptar la ayuda',
  owed: 'tienes una ayuda sin aceptar',
  advice: 'Si no la aceptas, su crédito puede pasar a otro proyecto.',
  afterwards:
    'Aún puedes aceptarla fuera de plazo, mientras la coordinación no la dé por renunciada.',
  overdue: { label: 'Ayuda sin aceptar', heading: 'Ayudas sin aceptar con el plazo terminado' },
});

type Decision =
  'review_ranking' | 'correct_provisional' | 'publish_final' | 'offer_credit' | 'update_resolution';
type Next = [kind: Decision, detail: string] | false;

/** A call waits for at most one of these decisions at a time. */
async function nextDecision({ db, now, zone }: Moment, convocatoria: Convocatoria): Promise<Next> {
  const projects = (count: number): string => counted(count, 'proyecto', 'proyectos');
  const status = statusAt(convocatoria, now);
  if (status === 'en_evaluacion')
    return [
      'review_ranking',
      'Ya no se presentan proyectos. Cuando estén evaluados, revisa el reparto y publica la lista.',
    ];
  if (status === 'provisional') {
    const table = await currentTable(db, convocatoria);
    const { length: unheard } = await unheardIn(db, convocatoria, table);
    if (unheard > 0)
      return [
        'correct_provisional',
        `Ha empeorado el resultado de ${projects(unheard)}, sin ocasión de alegar.`,
      ];
    const refusal = await unlessReady(db, convocatoria, 'definitiva', table, { at: now, zone });
    return !refusal && ['publish_final', 'Las alegaciones han terminado.'];
  }
  const { offers } = await briefCreditBookOf(db, convocatoria);
  if (offers.length > 0)
    return [
      'offer_credit',
      `Hay ${offers.some(({ added }) => added > 0) ? 'crédito libre' : 'plaza'} para ${projects(offers.length)}.`,
    ];
  return (
    (await isResolutionOutdated(db, convocatoria.id)) && [
      'update_resolution',
      'Las ayudas han cambiado desde la última lista.',
    ]
  );
}

async function decisionsOf(moment: Moment, actor: Actor): Promise<[Decision, Owed][]> {
  const decisions: [Decision, Owed][] = [];
  const stage = In(['publicada', 'provisional', 'resuelta']);
  for (const convocatoria of isStaff(actor) ? await convocatoriasAt(moment, { stage }) : []) {
    if (unlessDeciding(convocatoria, moment.now)) continue;
    const { id: subjectId, title } = convocatoria;
    const next =
      !(await unlessImpartial(moment.db, actor, subjectId, 'decidir')) &&
      (await nextDecision(moment, convocatoria));
    if (next)
      decisions.push([next[0], { subjectId, convocatoriaId: subjectId, title, detail: next[1] }]);
  }
  return decisions;
}

/** Finding a decision can rank a whole call, so the five kinds share one look for each dashboard. */
const looks = new WeakMap<Moment, ReturnType<typeof decisionsOf>>();

function decision(kind: Decision, label: string, action: string, tab: GestionTab): Work {
  return {
    ...{ label, action, path: (id) => PATHS.gestion(id, tab) },
    isSlow: true,
    async tasksOf(moment, actor) {
      const look = looks.get(moment) ?? decisionsOf(moment, actor);
      looks.set(moment, look);
      return (await look).flatMap(([found, task]) => (found === kind ? [task] : []));
    },
  };
}

export const RESOLUCION_WORK = {
  review_ranking: decision('review_ranking', 'Clasificación', 'Consultar', 'clasificacion'),
  review_result: ALEGACION_TERM.ofAuthors,
  answer_alegacion: onProjects({
    label: 'Alegación por responder',
    action: 'Responder',
    path: toResult,
    owed: ({ db }) => projectsWhere(db, AWAITS_ANSWER),
    owedBy: STAFF,
    heading: { title: 'Alegaciones por responder' },
  }),
  correct_provisional: decision(
    'correct_provisional',
    'Lista provisional por corregir',
    'Preparar',
    'listas',
  ),
  publish_final: decision('publish_final', 'Resolución definitiva', 'Preparar', 'listas'),
  accept_award: ACCEPTANCE_TERM.ofAuthors,
  lapsed_acceptance: ACCEPTANCE_TERM.ofStaff,
  offer_credit: decision('offer_credit', 'Reserva', 'Ofrecer', 'ayudas'),
  update_resolution: decision('update_resolution', 'Lista por actualizar', 'Preparar', 'listas'),
} satisfies Step['work'];
