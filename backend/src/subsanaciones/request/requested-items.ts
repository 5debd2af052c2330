import type { AskableEndorsement } from '#model/endorsements/endorsement.scope';
import { correctableBy } from '#model/proyectos/blind-review';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import { correctableTargetsOf } from '#model/proyectos/targets';
import type {
  RequestedItem,
  Subsanacion,
  SubsanacionItem,
} from '#model/subsanaciones/subsanacion.entity';
import { invalidFields } from '#platform/http/api-error';
import { randomToken } from '#platform/keys/digest';
import { linkedTargets, targetsAround } from './linked-targets.js';
import { NEW_DOCUMENT } from './request.dto.js';

export type NewItem = Pick<
  SubsanacionItem,
  'target' | 'label' | 'message' | 'reveals' | 'isNewDocument'
>;

/**
 * The items against the version that they correct. A new document gets an id of its own.
 * `form` is the one that the answer must meet, whose caps may be lower than the version's.
 */
export function resolvedItems(
  base: ProjectVersion,
  items: readonly RequestedItem[],
  blind = false,
  form = base.formVersion.definition,
  endorsements: readonly AskableEndorsement[] = [],
): NewItem[] {
  const targets = [...correctableBy(blind, base), ...endorsements];
  return items.map(({ target, title, message }, index) => {
    if (target === NEW_DOCUMENT) {
      if (!title)
        throw invalidFields({
          [`items.${index}.title`]: 'Escribe el nombre del documento que pides.',
        });
      return {
        target: `attachment:d${randomToken().slice(0, 12)}`,
        label: title,
        message,
        reveals: [],
        isNewDocument: true,
      };
    }
    const known = targets.find((candidate) => candidate.target === target);
    const path = `items.${index}.target`;
    if (!known)
      throw invalidFields({ [path]: 'El proyecto no tiene ese apartado, o no se puede subsanar.' });
    if (items.findIndex((item) => item.target === target) < index)
      throw invalidFields({ [path]: `«${known.label}» está repetido.` });
    return {
      target: known.target,
      label: known.label,
      message,
      // A part that is an item of its own gets its own verdict.
      reveals: ('kind' in known
        ? targetsAround(form, base, known.kind)
        : linkedTargets(form, base, known.target)
      ).filter((revealed) => !items.some((item) => item.target === revealed)),
      isNewDocument: false,
    };
  });
}

/** New documents are told apart by their names. */
function partOf({ target, title }: RequestedItem): string {
  return target === NEW_DOCUMENT ? `${target}:${title}` : target;
}

/**
 * Two remarks on one part become one item. It keeps its text and not the reason that it started
 * from, which may be retired while it waits.
 */
export function mergedItems(...lists: (readonly RequestedItem[])[]): RequestedItem[] {
  const merged = new Map<string, RequestedItem>();
  for (const item of lists.flat()) {
    const { target, title, message } = item;
    const earlier = merged.get(partOf(item));
    const text = !earlier
      ? message
      : earlier.message.includes(message)
        ? earlier.message
        : `${earlier.message}\n${message}`;
    merged.set(partOf(item), { target, title, message: text });
  }
  return [...merged.values()];
}

/** What a subsanación leaves for the round after it: its rejected items, and those noted meanwhile. */
export function leftOver({
  items,
  notedItems,
}: Pick<Subsanacion, 'items' | 'notedItems'>): RequestedItem[] {
  const rejected = items
    .filter(({ accepted }) => accepted === false)
    .map(({ target, label, message, verifierComment, isNewDocument }) => ({
      ...(isNewDocument ? { target: NEW_DOCUMENT, title: label } : { target }),
      message: `${message}\nLa respuesta anterior no se aceptó: ${verifierComment}`,
    }));
  return mergedItems(rejected, notedItems);
}

/** A remark goes on waiting unless the subsanación says the same of that part. */
export function notAskedIn(
  subsanacion: readonly RequestedItem[],
  waiting: readonly RequestedItem[],
): RequestedItem[] {
  return waiting.filter(
    (remark) =>
      !subsanacion.some(
        (item) => partOf(item) === partOf(remark) && item.message.includes(remark.message),
      ),
  );
}

/** Since it was noted, an accepted answer may have hidden a field, or an endorsement may have come. */
export function stillCorrectable(
  base: ProjectVersion,
  items: readonly RequestedItem[],
  endorsements: readonly AskableEndorsement[] = [],
): RequestedItem[] {
  const targets = [...correctableTargetsOf(base.formVersion.definition, base), ...endorsements];
  return items.filter(
    ({ target }) => target === NEW_DOCUMENT || targets.some((known) => known.target === target),
  );
}
