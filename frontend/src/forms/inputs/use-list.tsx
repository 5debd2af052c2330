import { type ReactNode, useState } from 'react';
import { listAt, type Sheet } from '#forms/sheet';
import { newKey } from '#lib/text';

export interface List<Item> {
  items: Item[];
  /** The id of the item that has just been added, which takes the focus. */
  addedId: string | undefined;
  add: (blank: Omit<Item, 'id'>) => void;
  /** Adds several at the end. The blank ones that were waiting to be filled in give way. */
  addAll: (items: Omit<Item, 'id'>[], isBlank: (item: Item) => boolean) => void;
  change: (id: string, changes: Partial<Item> | ((item: Item) => Item)) => void;
  remove: (id: string) => void;
  swap: (first: string, second: string) => void;
  /** Offers to bring back the last one removed, since its removal has already been saved. */
  undo: ReactNode;
}

/** Edits a target whose value is a list: a table's rows, the team, the partners or a budget section. */
export function useList<Item extends { id: string }>(sheet: Sheet, target: string): List<Item> {
  const [addedId, setAddedId] = useState<string>();
  const [removed, setRemoved] = useState<{ item: Item; index: number }>();
  const items = listAt<Item>(sheet, target).filter((item) => typeof item === 'object');
  const edit = (change: (items: Item[]) => Item[]): void =>
    sheet.update<Item[]>(target, (current) => change(Array.isArray(current) ? current : []));

  const restore = ({ item, index }: { item: Item; index: number }): void => {
    edit((all) => all.toSpliced(index, 0, item));
    setRemoved(undefined);
  };

  return {
    items,
    addedId,
    add: (blank) => {
      const id = newKey();
      setAddedId(id);
      edit((all) => [...all, { ...blank, id } as Item]);
    },
    addAll: (added, isBlank) =>
      edit((all) => [
        ...all.filter((item) => !isBlank(item)),
        ...added.map((item) => ({ ...item, id: newKey() }) as Item),
      ]),
    change: (id, changes) =>
      edit((all) =>
        all.map((item) =>
          item.id !== id
            ? item
            : typeof changes === 'function'
              ? changes(item)
              : { ...item, ...changes },
        ),
      ),
    remove: (id) => {
      const index = items.findIndex((item) => item.id === id);
      setRemoved({ item: items[index] as Item, index });
      edit((all) => all.filter((item) => item.id !== id));
    },
    swap: (first, second) =>
      edit((all) =>
        all.map(
          (item) =>
            all.find(
              ({ id }) =>
                id === (item.id === first ? second : item.id === second ? first : item.id),
            ) ?? item,
        ),
      ),
    undo: removed && (
      <button
        key={removed.item.id}
        type="button"
        className="text-button"
        autoFocus
        onClick={() => restore(removed)}
      >
        Recuperar lo que acabas de quitar
      </button>
    ),
  };
}
