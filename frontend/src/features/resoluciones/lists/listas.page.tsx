import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { useListLists } from '#api/generated/lists';
import { EmptyPanel } from '#components/empty-state';
import { Loaded, LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { LIST_KINDS } from './list-kinds';
import { PublishedList } from './published-list';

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
                  <EmptyPanel
                    title="No hay ninguna lista que mostrar"
                    hint={`Aparecerán aquí cuando se publiquen.${blindReview ? ' Con revisión ciega, quien evalúa no las ve hasta la resolución.' : ''}`}
                  />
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
                          {number}. {LIST_KINDS[kind].shortTitle}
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
