import type { UseQueryResult } from '@tanstack/react-query';
import { Alert, Button, Skeleton } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { ApiError } from '#api/api-error';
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
  if (error?.status === 403) return <Alert type="warning" showIcon title={error.detail} />;
  const retry = (
    <Button loading={isFetching} onClick={() => void refetch()}>
      Reintentar
    </Button>
  );
  return (
    <Alert
      type="error"
      showIcon
      title="No se han podido cargar los datos"
      description={error?.message}
      action={retry}
    />
  );
}

/** Once there is data it stays on screen, even if a later reload fails. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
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
