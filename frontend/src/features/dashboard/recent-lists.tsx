import type { ReactElement } from 'react';
import type { RecentListDto } from '#api/generated/api.schemas';
import { EntryLink } from '#components/action-button';
import { Instant } from '#components/deadline';
import { paths } from '#lib/paths';

export function RecentLists({ lists }: { lists: RecentListDto[] }): ReactElement | null {
  if (lists.length === 0) return null;
  return (
    <section className="panel flush">
      <h2 className="tasks-heading">Últimas listas publicadas</h2>
      <ul className="bare-list tasks">
        {lists.map(({ convocatoria, number, title, publishedAt }) => (
          <li key={convocatoria.id}>
            <div>
              <strong>{convocatoria.name}</strong>
              <p className="muted small">
                {title}, del <Instant at={publishedAt} />
              </p>
            </div>
            <EntryLink
              to={paths.lists(convocatoria.id, number)}
              label="Ver la lista"
              about={convocatoria.name}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
