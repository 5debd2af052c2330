import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { ApiError } from '#api/api-error';
import { clashesOf, type Decide, keeping, merged } from '#lib/merge/merge';
import { ClashDialog, type Versions } from './clash-dialog';
import { describeSetting, type SettingNames } from './setting-clash';

interface Options<Stored, Input> {
  /** The object as the form was opened with it. It is read once, and is undefined for a new one. */
  opened: Stored | undefined;
  /** Picks from a stored object the same fields that `typed` has. */
  inputOf: (stored: Stored, typed: Input) => unknown;
  send: (input: Input, seen: string) => Promise<unknown>;
  /** Loads the object again, or gives undefined if it is no longer there. */
  reload: () => Promise<Stored | undefined>;
  /** Puts the joined input in the form, which is then based on what was reloaded. */
  onMerged: (input: Input) => void;
  onSuccess?: (input: Input) => unknown;
  names: SettingNames;
}

export type MergedSave<Input> = UseMutationResult<Input, ApiError, Input> & { dialog: ReactNode };

/** The values that a stored object has for the fields of an Ant Design form. */
export function fieldsLike(stored: object, typed: object): object {
  return Object.fromEntries(Object.entries(stored).filter(([name]) => name in typed));
}

/**
 * Saves a form whose object may have changed since it was opened. Changes to different things are
 * joined, and the user is asked only about what both changed.
 */
export function useMergedSave<Stored extends { stamp: string }, Input>(
  options: Options<Stored, Input>,
): MergedSave<Input> {
  const { opened, inputOf, send, reload, onMerged, onSuccess, names } = options;
  const base = useRef(opened as Stored);
  const [asking, setAsking] = useState<Versions & { answer: (decide?: Decide) => void }>();

  const decided = async (versions: Versions): Promise<Decide | undefined> => {
    if (clashesOf(versions.base, versions.mine, versions.theirs).length === 0)
      return keeping('mine');
    const decide = await new Promise<Decide | undefined>((answer) =>
      setAsking({ ...versions, answer }),
    );
    setAsking(undefined);
    return decide;
  };

  const save = async (mine: Input): Promise<Input> => {
    try {
      await send(mine, base.current.stamp);
      return mine;
    } catch (error) {
      const current = error instanceof ApiError && error.isStale && (await reload());
      if (!current || current.stamp === base.current.stamp) throw error;
      const [before, theirs] = [inputOf(base.current, mine), inputOf(current, mine)];
      const decide = await decided({ base: before, mine, theirs });
      if (!decide) throw error;
      const joined = merged(before, mine, theirs, decide) as Input;
      base.current = current;
      onMerged(joined);
      return save(joined);
    }
  };

  const mutation = useMutation<Input, ApiError, Input>({
    mutationFn: save,
    onSuccess: (input) => onSuccess?.(input),
  });
  const dialog = asking && (
    <ClashDialog
      {...asking}
      describe={(clash, side) => describeSetting(names, asking, clash, side)}
      fate="Los demás cambios, tuyos y suyos, se conservan."
      onSettled={asking.answer}
      onCancel={() => asking.answer()}
    />
  );
  return { ...mutation, dialog };
}
