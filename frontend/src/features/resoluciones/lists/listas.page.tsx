import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { ListKind } from '#api/generated/api.schemas';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { useListLists } from '#api/generated/lists';
import { EmptyState } from '#components/empty-state';
import { Loaded, LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { PublishedList } from './published-list';

const SHORT_TITLES: Record<ListKind, string> = {
  admision: 'Admisión',
  provisional: 'Provisional',
  definitiva: 'Definitiva',
};

export default function ListasPage(): ReactElement {
  const convocatoriaId = useRouteId();
  const convocatoria = useGetConvocatoria(convocatoriaId, FRESH);
  const lists = useListLists(convocatoriaId, FRESH);
  const wanted = Number(useSearchParams()[0].get('n'));
  return (
    <LoadedPage query={convocatoria}>
      {({ title, blindReview }) => (
        <Page
          title={title}
          trail={[['Convocatorias', paths.convocatorias]]}
          lead="Listas publicadas"
        >
          <Loaded query={lists}>
            {(all) => {
              const shown = all.find(({ number }) => number === wanted) ?? all[0];
              if (!shown)
                return (
                  <div className="panel">
                    <EmptyState
                      title="No hay ninguna lista que mostrar"
                      hint={`Aparecerán aquí cuando se publiquen.${blindReview ? ' Con revisión ciega, quien evalúa no las ve hasta la resolución.' : ''}`}
                    />
                  </div>
                );
              return (
                <>
                  {all.length > 1 && (
                    <nav className="tabs" aria-label="Listas">
                      {all.toReversed().map(({ number, kind }) => (
                        <Link
                          key={number}
                          to={paths.lists(convocatoriaId, number)}
                          replace
                          aria-current={number === shown.number}
                        >
                          {number}. {SHORT_TITLES[kind]}
                        </Link>
                      ))}
                    </nav>
                  )}
                  <PublishedList
                    key={shown.number}
                    convocatoriaId={convocatoriaId}
                    number={shown.number}
                  />
                </>
              );
            }}
          </Loaded>
        </Page>
      )}
    </LoadedPage>
  );
}
