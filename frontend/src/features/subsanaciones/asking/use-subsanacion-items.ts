import { useState } from 'react';
import type { RequestedItemDto } from '#api/generated/api.schemas';
import { recall, remember, unsavedWorkKey } from '#lib/browser-storage';
import { useSession } from '#lib/session';
import { newKey } from '#lib/text';
import { useWorkInProgress } from '#lib/work-in-progress';

export const NEW_DOCUMENT = 'document';

/** `key` is the target, or a key of its own for a new document. */
export type MarkedItem = RequestedItemDto & { key: string };

export interface RequestItems {
  items: MarkedItem[];
  /** The key of the item that has just been marked, which takes the focus. */
  addedKey: string | undefined;
  mark: (target: string) => void;
  change: (key: string, changes: Partial<RequestedItemDto>) => void;
  unmark: (key: string) => void;
  clear: () => void;
}

function keyed(item: RequestedItemDto): MarkedItem {
  return { ...item, key: item.target === NEW_DOCUMENT ? newKey() : item.target };
}

/** What is still to be written in an item, if anything. */
export function faultOf({ target, title, message }: RequestedItemDto): string | undefined {
  if (target === NEW_DOCUMENT && !title?.trim()) return 'Escribe el nombre del documento.';
  return message.trim() ? undefined : 'Explica qué hay que corregir.';
}

/** Holds the items of a subsanación being written. The browser keeps them until it is sent. */
export function useSubsanacionItems(
  name: string,
  suggested: RequestedItemDto[] = [],
): RequestItems {
  const backupKey = unsavedWorkKey(useSession().user.id, name);
  const [items, setItems] = useState(() => {
    const kept = recall<MarkedItem[]>(backupKey) ?? [];
    return [
      ...kept,
      ...suggested
        .filter(
          ({ target, title }) =>
            !kept.some((item) => item.target === target && item.title === title),
        )
        .map(keyed),
    ];
  });
  const [addedKey, setAddedKey] = useState<string>();
  useWorkInProgress();

  const store = (next: MarkedItem[]): void => {
    setItems(next);
    remember(backupKey, next.length > 0 ? next : undefined);
  };
  return {
    items,
    addedKey,
    mark: (target) => {
      const item = keyed({ target, message: '' });
      setAddedKey(item.key);
      store([...items, item]);
    },
    change: (key, changes) =>
      store(items.map((item) => (item.key === key ? { ...item, ...changes } : item))),
    unmark: (key) => store(items.filter((item) => item.key !== key)),
    clear: () => store([]),
  };
}
