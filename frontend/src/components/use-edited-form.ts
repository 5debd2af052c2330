import type { FormInstance } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { ApiError } from '#api/api-error';
import { changesOf, laidOver } from '#lib/edited-values';

const CLASH = 'Este dato también ha cambiado. Si guardas, quedará lo que has escrito tú.';

interface Stamped {
  stamp: string;
}

type Save<Shown> = <Reply extends Stamped>(
  send: (seen: string, changes: Partial<Shown>) => Promise<Reply>,
) => Promise<Reply>;

/**
 * Saves a form that edits a stored object, whose latest values and stamp it is given. A save names
 * the stamp that the form was opened with. If that is refused, the form takes in what has changed
 * and keeps what was typed, so that the user can look and save again.
 */
export function useEditedForm<Shown extends object>(
  form: FormInstance,
  values: Shown,
  stamp: string,
): Save<Shown> {
  const opened = useRef({ values, stamp });
  const [refusedStamp, setRefusedStamp] = useState<string>();

  useEffect(() => {
    if (refusedStamp !== opened.current.stamp || stamp === refusedStamp) return;
    const merged = laidOver(values, opened.current.values, form.getFieldsValue() as Shown);
    form.setFieldsValue(merged.values);
    form.setFields(merged.clashes.map((name) => ({ name, warnings: [CLASH] })));
    opened.current = { values, stamp };
  }, [form, refusedStamp, stamp, values]);

  return async (send) => {
    const { values: before, stamp: seen } = opened.current;
    const changes = changesOf(before, form.getFieldsValue() as Shown);
    try {
      const reply = await send(seen, changes);
      opened.current = { values: { ...before, ...changes }, stamp: reply.stamp };
      setRefusedStamp(undefined);
      return reply;
    } catch (error) {
      if (error instanceof ApiError && error.isStale) setRefusedStamp(seen);
      throw error;
    }
  };
}

/** Pass this to the `catch` of a save whose form already shows the mutation's error. */
export function shownByForm(error: unknown): void {
  if (!(error instanceof ApiError)) throw error;
}
