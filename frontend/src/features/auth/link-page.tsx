import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import type { ApiError } from '#api/api-error';
import type { SignedInDto } from '#api/generated/api.schemas';
import { paths } from '#lib/paths';
import { PublicPage } from './public-page';
import { enterAs } from './use-current-user';

/** A link with no token is checked like any other, and is not valid. */
export function useLinkToken(): string {
  return useSearchParams()[0].get('token') || '-';
}

/** Mutation options for a request that ends with its user signed in. */
export function useEnterOnSuccess(): {
  mutation: { meta: { keepsCache: true }; onSuccess: (reply: SignedInDto) => void };
} {
  const navigate = useNavigate();
  const onSuccess = (reply: SignedInDto): void => {
    enterAs(reply);
    void navigate(paths.dashboard, { replace: true });
  };
  return { mutation: { meta: { keepsCache: true }, onSuccess } };
}

interface Props<Data> {
  link: UseQueryResult<Data, ApiError>;
  /** Tells the user how to get another link. */
  remedy: ReactNode;
  children: (data: Data) => ReactElement;
}

/** Shows a page that a one-use link opens, or why the link does not work. */
export function LinkPage<Data>({ link, remedy, children }: Props<Data>): ReactNode {
  if (link.data !== undefined) return children(link.data);
  if (!link.error) return null;
  return (
    <PublicPage title="No se puede abrir el enlace" lead={link.error.detail}>
      <p>{link.error.isTransient ? 'Vuelve a cargar la página dentro de un momento.' : remedy}</p>
      <Link to={paths.login}>Ir al inicio de sesión</Link>
    </PublicPage>
  );
}
