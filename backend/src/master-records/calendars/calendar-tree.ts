import type { Calendar } from '#model/master-records/calendar.entity';

/** Region, island and town. */
const MAX_LEVELS = 3;

export type CalendarNode = Pick<Calendar, 'id' | 'parentId'>;

/** Lists a calendar's ancestors, from its parent up to its region. */
export function ancestorsOf(calendars: readonly CalendarNode[], id: number): number[] {
  const parentOf = (child: number): number | null | undefined =>
    calendars.find((calendar) => calendar.id === child)?.parentId;
  const ancestors: number[] = [];
  for (let next = parentOf(id); next && !ancestors.includes(next); next = parentOf(next))
    ancestors.push(next);
  return ancestors;
}

/** Each calendar followed by those that extend it. Siblings keep their order. */
export function inTreeOrder<Node extends CalendarNode>(
  calendars: readonly Node[],
  parentId: number | null = null,
): Node[] {
  return calendars
    .filter((calendar) => calendar.parentId === parentId)
    .flatMap((calendar) => [calendar, ...inTreeOrder(calendars, calendar.id)]);
}

/** Why a calendar, or a new one with no `id`, cannot extend that parent. */
export function parentFault(
  calendars: readonly CalendarNode[],
  id: number | undefined,
  parentId: number,
): string | undefined {
  if (!calendars.some((calendar) => calendar.id === parentId))
    return 'El calendario elegido no existe.';
  const above = [parentId, ...ancestorsOf(calendars, parentId)];
  if (id && above.includes(id))
    return 'Un calendario no puede depender de sí mismo ni de uno que depende de él.';
  if (above.length + (id ? levelsFrom(calendars, id) : 1) <= MAX_LEVELS) return undefined;
  return 'Solo hay tres niveles de calendarios: comunidad, isla o provincia, y municipio.';
}

function levelsFrom(calendars: readonly CalendarNode[], id: number): number {
  const children = calendars.filter(({ parentId }) => parentId === id);
  return 1 + Math.max(0, ...children.map((child) => levelsFrom(calendars, child.id)));
}
