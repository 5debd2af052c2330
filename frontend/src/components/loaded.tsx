import type { UseQueryResult } from '@tanstack/react-query';
import { Button, Skeleton } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { ApiError } from '#api/api-error';
import { Callout } from './callout';
import { AccessDenied, PageNotFound } from './dead-ends';
import { Page } from './page';

interface Props<Data> {
  query: UseQueryResult<Data, ApiError>;
  children: (data: Data) => ReactNode;
}

export function PageSkeleton(): ReactElement {
  return (
    <div className="panel" role="status" aria-label="Cargando">
      <Skeleton active title={false} paragraph={{ rows: 6 }} />
    </div>
  );
}

function LoadError({ query }: { query: UseQueryResult<unknown, ApiError> }): ReactElement {
  const { error, isFetching, refetch } = query;
  if (error?.status === 403) return <Callout type="warning">{error.detail}</Callout>;
  const retry = (
    <Button loading={isFetching} onClick={() => void refetch()}>
      Reintentar
    </Button>
  );
  return (
    <Callout type="error" title="No se han podido cargar los datos" action={retry}>
      {error?.message}
    </Callout>
  );
}

/**
 * Once there is data it stays on screen, even if a later reload fails. With `fresh` it does not
 * start from a cached copy, for a form that reads its data only once.
 */
export function Loaded<Data>({
  query,
  fresh,
  children,
}: Props<Data> & { fresh?: true }): ReactNode {
  if (fresh && !query.isFetchedAfterMount) return <PageSkeleton />;
  if (query.data !== undefined) return children(query.data);
  return query.error ? <LoadError query={query} /> : <PageSkeleton />;
}

/** Loads the object that a whole page is about. It waits for a fresh copy, which an editor needs. */
export function LoadedPage<Data>({ query, children }: Props<Data>): ReactNode {
  const { data, error, isFetching, isFetchedAfterMount } = query;
  if (isFetching && !isFetchedAfterMount) return <PageSkeleton />;
  if (error?.status === 404) return <PageNotFound reason={error.detail} />;
  if (data !== undefined) return children(data);
  if (error?.status === 403) return <AccessDenied reason={error.detail} />;
  return error ? (
    <Page title="No se ha podido abrir la página">
      <LoadError query={query} />
    </Page>
  ) : (
    <PageSkeleton />
  );
}
