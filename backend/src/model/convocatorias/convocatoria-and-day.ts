import type { EntityManager } from 'typeorm';
import type { Actor } from '#platform/access/actor';
import { dayOf } from '#platform/clock/days';
import { visibleConvocatorias } from './convocatoria.scope.js';

const LONGEST_TITLE = 60;

/** For a spreadsheet's file name: the call that it is about, if the caller may see it, and today. */
export async function convocatoriaAndDay(
  db: EntityManager,
  actor: Actor,
  zone: string,
  convocatoriaId: number | undefined,
): Promise<string[]> {
  const convocatoria =
    convocatoriaId &&
    (await visibleConvocatorias(db, actor).andWhere({ id: convocatoriaId }).getOne());
  const title = convocatoria
    ? [[...convocatoria.title].slice(0, LONGEST_TITLE).join('').trim()]
    : [];
  return [...title, dayOf(actor.at, zone)];
}
