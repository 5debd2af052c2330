import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ListSummaryDto } from '#api/generated/api.schemas';
import { useListLists } from '#api/generated/lists';
import { Instant } from '#components/deadline';
import { TwoLines } from '#components/panel';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';

export function ListLink({
  convocatoriaId,
  list,
}: {
  convocatoriaId: number;
  list: ListSummaryDto;
}): ReactElement {
  const { number, title, publishedAt, replacedBy } = list;
  return (
    <TwoLines
      detail={
        <>
          <Instant at={publishedAt} />
          {replacedBy && ` · sustituida por la n.º ${replacedBy}`}
        </>
      }
    >
      <Link className="row-title" to={paths.lists(convocatoriaId, number)}>
        N.º {number}: {title}
      </Link>
    </TwoLines>
  );
}

/** Links to a convocatoria's published lists, and draws nothing until there is one. */
export function ListLinks({ convocatoriaId }: { convocatoriaId: number }): ReactElement | null {
  const { data: lists = [] } = useListLists(convocatoriaId, FRESH);
  if (lists.length === 0) return null;
  return (
    <section className="stack tight">
      <h2>Listas publicadas</h2>
      {lists.map((list) => (
        <ListLink key={list.number} convocatoriaId={convocatoriaId} list={list} />
      ))}
    </section>
  );
}
