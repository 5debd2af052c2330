import { useQuery } from '@tanstack/react-query';
import type { OwnProjectDto, SubsanacionSummaryDto } from '#api/generated/api.schemas';
import { getListOwnProjectsQueryKey } from '#api/generated/proyectos';
import { getListMyPendingSubsanacionesQueryKey } from '#api/generated/subsanaciones';
import { recall, remember } from '#lib/browser-storage';
import { Store, useStore } from '#lib/store';

const REFRESH_MS = 5 * 60_000;
const DISMISSED_KEY = 'dismissed-notifications';

/** A query with no loader of its own loads in the background, and so waits during an evaluation. */
function useBackgroundList<Item>(queryKey: readonly unknown[], enabled: boolean): Item[] {
  const { data, error } = useQuery<Item[]>({
    queryKey,
    enabled,
    refetchInterval: REFRESH_MS,
    refetchOnWindowFocus: 'always',
  });
  return (error ? undefined : data) ?? [];
}

const storedIds = (): number[] => [recall<number[]>(DISMISSED_KEY) ?? []].flat();
const dismissedIds = new Store(storedIds());

export function dismissPending(ids: readonly number[]): void {
  // Another tab may have dismissed some since this one read the list.
  dismissedIds.set([...new Set([...storedIds(), ...dismissedIds.get(), ...ids])]);
  remember(DISMISSED_KEY, dismissedIds.get());
}

export interface PendingItem {
  subsanacion: SubsanacionSummaryDto;
  title: string;
}

/** Returns the user's pending subsanaciones that they have not dismissed in this browser. */
export function usePending(): PendingItem[] {
  const subsanaciones = useBackgroundList<SubsanacionSummaryDto>(
    getListMyPendingSubsanacionesQueryKey(),
    true,
  );
  const projects = useBackgroundList<OwnProjectDto>(
    getListOwnProjectsQueryKey(),
    subsanaciones.length > 0,
  );
  const dismissed = useStore(dismissedIds);
  return subsanaciones
    .filter(({ id, status }) => status === 'pendiente' && !dismissed.includes(id))
    .map((subsanacion) => ({
      subsanacion,
      title: projects.find(({ id }) => id === subsanacion.projectId)?.title || 'Proyecto',
    }));
}
