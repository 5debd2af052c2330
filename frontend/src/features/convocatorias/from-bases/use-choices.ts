import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { ApiError } from '#api/api-error';
import type { BasesReadingDto, ReadingChoicesDto } from '#api/generated/api.schemas';
import { chooseFindings, getGetBasesReadingQueryKey } from '#api/generated/gara';
import { same } from '#lib/merge/same';

const PAUSE_MS = 400;

interface Choices {
  choices: ReadingChoicesDto;
  change: (changes: Partial<ReadingChoicesDto>) => void;
  /** Resolves, once the server has the choices on screen, to the reading's stamp. */
  save: () => Promise<string>;
  error: ApiError | null;
}

/** What the administrador has changed of a reading. It is saved as they go, one request after another. */
export function useChoices({ title, unticked, maxAmount, stamp }: BasesReadingDto): Choices {
  const client = useQueryClient();
  const [choices, setChoices] = useState<ReadingChoicesDto>({ title, unticked, maxAmount });
  const [error, setError] = useState<ApiError | null>(null);
  const state = useRef({
    wanted: choices,
    sent: choices,
    stamp,
    turn: Promise.resolve(stamp),
    timer: 0,
  });

  const send = async (): Promise<string> => {
    const { wanted, sent, stamp: seen } = state.current;
    if (same(wanted, sent)) return seen;
    const reply = await chooseFindings(wanted, { seen });
    Object.assign(state.current, { sent: wanted, stamp: reply.reading?.stamp });
    client.setQueryData(getGetBasesReadingQueryKey(), reply);
    setError(null);
    return state.current.stamp;
  };
  const save = (): Promise<string> => (state.current.turn = state.current.turn.then(send, send));
  const change = (changes: Partial<ReadingChoicesDto>): void => {
    state.current.wanted = { ...state.current.wanted, ...changes };
    setChoices(state.current.wanted);
    clearTimeout(state.current.timer);
    state.current.timer = window.setTimeout(() => void save().catch(setError), PAUSE_MS);
  };
  return { choices, change, save, error };
}
