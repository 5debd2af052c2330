import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '#api/api-error';
import { FormError } from './form-error';
import { InfoDialog } from './info-dialog';

interface Props<Data> {
  query: UseQueryResult<Data, ApiError>;
  title: string;
  /** A dialog whose form reads its data only once. */
  children: (data: Data) => ReactNode;
}

/** Opens a dialog once its data is fresh, or says why it could not be loaded. */
export function LoadedDialog<Data>({ query, title, children }: Props<Data>): ReactNode {
  if (!query.isFetchedAfterMount) return null;
  if (query.data !== undefined) return children(query.data);
  return (
    <InfoDialog title={title}>
      <FormError error={query.error} />
    </InfoDialog>
  );
}
