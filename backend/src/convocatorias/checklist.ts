import { type EntityManager, In } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { type ConvocatoriaFacts, statusAt } from '#model/convocatorias/convocatoria.lifecycle';
import type { ProjectType } from '#model/convocatorias/project-type.entity';
import { AWAITS_CERTIFICATES, hasOutstandingSql } from '#model/ejecucion/ejecucion.scope';
import { Project } from '#model/proyectos/project.entity';
import { LIVE_PROJECT_STATUSES } from '#model/proyectos/project.lifecycle';
import { isResolutionOutdated } from '#model/resoluciones/list.scope';
import type { Actor } from '#platform/access/actor';
import type { ChecklistItemDto } from './convocatoria.dto.js';
import { needsCredit, sharesFault } from './credit-shares.js';

/** What a call needs before teachers can use it. */
export function checklistOf(
  convocatoria: Convocatoria,
  types: readonly ProjectType[],
  now: Date,
): ChecklistItemDto[] {
  if (convocatoria.stage !== 'borrador') return [];
  const shares = sharesFault(convocatoria.credit, types);
  return [
    {
      phase: 'datos',
      label: 'Plazo de presentación',
      done:
        convocatoria.opensAt !== null &&
        convocatoria.closesAt !== null &&
        convocatoria.closesAt >= now,
      remedy: 'Indica el primer día y un último día que no haya pasado.',
    },
    ...(needsCredit(types)
      ? [
          {
            phase: 'datos' as const,
            label: 'Crédito',
            done: convocatoria.credit > 0,
            remedy: 'Indica el crédito que se reparte.',
          },
        ]
      : []),
    {
      phase: 'modalidades',
      label: 'Al menos una modalidad',
      done: types.length > 0,
      remedy: 'Añade una modalidad.',
    },
    {
      phase: 'rubricas',
      label: 'Una rúbrica en cada modalidad',
      done: types.length > 0 && types.every(({ rubricId }) => rubricId !== null),
      remedy: 'Elige la rúbrica de cada modalidad.',
    },
    ...(types.filter(({ noMoney }) => !noMoney).length > 1 || shares
      ? [
          {
            phase: 'modalidades' as const,
            label: 'Crédito repartido entre las modalidades',
            done: !shares,
            remedy: shares ?? '',
          },
        ]
      : []),
  ];
}

type LooseEnds = Pick<ConvocatoriaFacts, 'unfinished' | 'unsettled' | 'listOutdated'>;

/** What keeps a resolved call from being archived. */
export async function looseEndsOf(
  db: EntityManager,
  { id, stage }: Convocatoria,
): Promise<LooseEnds> {
  if (stage !== 'resuelta') return {};
  return {
    unfinished: await db.countBy(Project, {
      convocatoriaId: id,
      status: In(LIVE_PROJECT_STATUSES),
    }),
    unsettled: await db
      .createQueryBuilder(Project, 'project')
      .where({ convocatoriaId: id })
      .andWhere(
        `(${hasOutstandingSql('to_pay')} OR ${hasOutstandingSql('to_refund')} OR ${AWAITS_CERTIFICATES})`,
      )
      .getCount(),
    listOutdated: await isResolutionOutdated(db, id),
  };
}

export function convocatoriaFacts(
  actor: Actor,
  convocatoria: Convocatoria,
  types: readonly ProjectType[],
  looseEnds: LooseEnds = {},
): ConvocatoriaFacts {
  const pending = checklistOf(convocatoria, types, actor.at).filter(({ done }) => !done);
  return {
    status: statusAt(convocatoria, actor.at),
    parties: actor.roles,
    ...looseEnds,
    missing: pending.map(({ remedy }) => remedy),
  };
}
