import type { ReactElement } from 'react';
import { useListLists } from '#api/generated/lists';
import { EmptyPanel } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { FRESH } from '#lib/query-client';
import { LIST_KINDS } from './list-kinds';
import { PublishedList } from './published-list';

/** The last list with scores, which is all that a visitante sees of a call's evaluation. */
export function PublishedScores({ convocatoriaId }: { convocatoriaId: number }): ReactElement {
  const query = useListLists(convocatoriaId, FRESH);
  return (
    <Loaded query={query}>
      {(lists) => {
        const last = lists.find(({ kind }) => LIST_KINDS[kind].scored);
        return last ? (
          <PublishedList convocatoriaId={convocatoriaId} number={last.number} />
        ) : (
          <EmptyPanel
            title="Aún no hay puntuaciones publicadas"
            hint="Se hacen públicas con la lista provisional."
          />
        );
      }}
    </Loaded>
  );
}
