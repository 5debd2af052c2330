/**
 * Generated from openapi.yaml by `npm run generate`. Do not edit.
 */
import {
  useQuery
} from '@tanstack/react-query';
import type {
  DataTag,
  DefinedInitialDataOptions,
  DefinedUseQueryResult,
  QueryClient,
  QueryFunction,
  QueryKey,
  UndefinedInitialDataOptions,
  UseQueryOptions,
  UseQueryResult
} from '@tanstack/react-query';

import type {
  BadInputResponse,
  ColumnGroupDto,
  ExportAlegacionesParams,
  ExportAssignmentsParams,
  ExportAuditParams,
  ExportAwardsParams,
  ExportCodesParams,
  ExportConvocatoriasParams,
  ExportEvaluationsParams,
  ExportEvaluatorsParams,
  ExportIntegrityParams,
  ExportMailParams,
  ExportRankingParams,
  ExportSessionsParams,
  ExportSubsanacionesParams,
  ExportTokensParams,
  ExportUsersParams,
  ForbiddenResponse,
  ListExportColumnsParams,
  NotFoundResponse,
  OtherResponse,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The columns that a list's export can have.
 */
export const getListExportColumnsUrl = (params: ListExportColumnsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/columns?${stringifiedParams}` : `/api/exports/columns`
}

export const listExportColumns = async (params: ListExportColumnsParams, options?: RequestInit): Promise<ColumnGroupDto[]> => {
  
  return apiFetch<ColumnGroupDto[]>(getListExportColumnsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListExportColumnsQueryKey = (params?: ListExportColumnsParams,) => {
    return [
    `/api/exports/columns`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListExportColumnsQueryOptions = <TData = Awaited<ReturnType<typeof listExportColumns>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params: ListExportColumnsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listExportColumns>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListExportColumnsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listExportColumns>>> = ({ signal }) => listExportColumns(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listExportColumns>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListExportColumnsQueryResult = NonNullable<Awaited<ReturnType<typeof listExportColumns>>>
export type ListExportColumnsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListExportColumns<TData = Awaited<ReturnType<typeof listExportColumns>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: ListExportColumnsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listExportColumns>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listExportColumns>>,
          TError,
          Awaited<ReturnType<typeof listExportColumns>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListExportColumns<TData = Awaited<ReturnType<typeof listExportColumns>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: ListExportColumnsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listExportColumns>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listExportColumns>>,
          TError,
          Awaited<ReturnType<typeof listExportColumns>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListExportColumns<TData = Awaited<ReturnType<typeof listExportColumns>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: ListExportColumnsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listExportColumns>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The columns that a list's export can have.
 */

export function useListExportColumns<TData = Awaited<ReturnType<typeof listExportColumns>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: ListExportColumnsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listExportColumns>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListExportColumnsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The accounts that a search finds, as a spreadsheet.
 */
export const getExportUsersUrl = (params?: ExportUsersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/users?${stringifiedParams}` : `/api/exports/users`
}

export const exportUsers = async (params?: ExportUsersParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportUsersUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportUsersQueryKey = (params?: ExportUsersParams,) => {
    return [
    `/api/exports/users`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportUsersQueryOptions = <TData = Awaited<ReturnType<typeof exportUsers>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportUsersQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportUsers>>> = ({ signal }) => exportUsers(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportUsersQueryResult = NonNullable<Awaited<ReturnType<typeof exportUsers>>>
export type ExportUsersQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportUsers<TData = Awaited<ReturnType<typeof exportUsers>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportUsersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportUsers>>,
          TError,
          Awaited<ReturnType<typeof exportUsers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportUsers<TData = Awaited<ReturnType<typeof exportUsers>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportUsers>>,
          TError,
          Awaited<ReturnType<typeof exportUsers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportUsers<TData = Awaited<ReturnType<typeof exportUsers>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The accounts that a search finds, as a spreadsheet.
 */

export function useExportUsers<TData = Awaited<ReturnType<typeof exportUsers>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportUsersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The registration codes, without the codes themselves.
 */
export const getExportCodesUrl = (params?: ExportCodesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/registration-codes?${stringifiedParams}` : `/api/exports/registration-codes`
}

export const exportCodes = async (params?: ExportCodesParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportCodesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportCodesQueryKey = (params?: ExportCodesParams,) => {
    return [
    `/api/exports/registration-codes`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportCodesQueryOptions = <TData = Awaited<ReturnType<typeof exportCodes>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportCodesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCodes>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportCodesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportCodes>>> = ({ signal }) => exportCodes(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportCodes>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportCodesQueryResult = NonNullable<Awaited<ReturnType<typeof exportCodes>>>
export type ExportCodesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportCodes<TData = Awaited<ReturnType<typeof exportCodes>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportCodesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCodes>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCodes>>,
          TError,
          Awaited<ReturnType<typeof exportCodes>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportCodes<TData = Awaited<ReturnType<typeof exportCodes>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportCodesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCodes>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCodes>>,
          TError,
          Awaited<ReturnType<typeof exportCodes>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportCodes<TData = Awaited<ReturnType<typeof exportCodes>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportCodesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCodes>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The registration codes, without the codes themselves.
 */

export function useExportCodes<TData = Awaited<ReturnType<typeof exportCodes>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportCodesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCodes>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportCodesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary The open sessions, as a spreadsheet.
 */
export const getExportSessionsUrl = (params?: ExportSessionsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/sessions?${stringifiedParams}` : `/api/exports/sessions`
}

export const exportSessions = async (params?: ExportSessionsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportSessionsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportSessionsQueryKey = (params?: ExportSessionsParams,) => {
    return [
    `/api/exports/sessions`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportSessionsQueryOptions = <TData = Awaited<ReturnType<typeof exportSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportSessionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSessions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportSessionsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportSessions>>> = ({ signal }) => exportSessions(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportSessions>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportSessionsQueryResult = NonNullable<Awaited<ReturnType<typeof exportSessions>>>
export type ExportSessionsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportSessions<TData = Awaited<ReturnType<typeof exportSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportSessionsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSessions>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportSessions>>,
          TError,
          Awaited<ReturnType<typeof exportSessions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportSessions<TData = Awaited<ReturnType<typeof exportSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportSessionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSessions>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportSessions>>,
          TError,
          Awaited<ReturnType<typeof exportSessions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportSessions<TData = Awaited<ReturnType<typeof exportSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportSessionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSessions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The open sessions, as a spreadsheet.
 */

export function useExportSessions<TData = Awaited<ReturnType<typeof exportSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportSessionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSessions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportSessionsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Everyone's API tokens, without their secrets, as a spreadsheet.
 */
export const getExportTokensUrl = (params?: ExportTokensParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/tokens?${stringifiedParams}` : `/api/exports/tokens`
}

export const exportTokens = async (params?: ExportTokensParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportTokensUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportTokensQueryKey = (params?: ExportTokensParams,) => {
    return [
    `/api/exports/tokens`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportTokensQueryOptions = <TData = Awaited<ReturnType<typeof exportTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportTokens>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportTokensQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportTokens>>> = ({ signal }) => exportTokens(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportTokens>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportTokensQueryResult = NonNullable<Awaited<ReturnType<typeof exportTokens>>>
export type ExportTokensQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportTokens<TData = Awaited<ReturnType<typeof exportTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportTokensParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportTokens>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportTokens>>,
          TError,
          Awaited<ReturnType<typeof exportTokens>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportTokens<TData = Awaited<ReturnType<typeof exportTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportTokens>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportTokens>>,
          TError,
          Awaited<ReturnType<typeof exportTokens>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportTokens<TData = Awaited<ReturnType<typeof exportTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportTokens>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Everyone's API tokens, without their secrets, as a spreadsheet.
 */

export function useExportTokens<TData = Awaited<ReturnType<typeof exportTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportTokens>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportTokensQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary The audit entries that a search finds, as a spreadsheet.
 */
export const getExportAuditUrl = (params?: ExportAuditParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/audit?${stringifiedParams}` : `/api/exports/audit`
}

export const exportAudit = async (params?: ExportAuditParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportAuditUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportAuditQueryKey = (params?: ExportAuditParams,) => {
    return [
    `/api/exports/audit`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportAuditQueryOptions = <TData = Awaited<ReturnType<typeof exportAudit>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportAuditParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAudit>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportAuditQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportAudit>>> = ({ signal }) => exportAudit(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportAudit>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportAuditQueryResult = NonNullable<Awaited<ReturnType<typeof exportAudit>>>
export type ExportAuditQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportAudit<TData = Awaited<ReturnType<typeof exportAudit>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportAuditParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAudit>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAudit>>,
          TError,
          Awaited<ReturnType<typeof exportAudit>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportAudit<TData = Awaited<ReturnType<typeof exportAudit>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportAuditParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAudit>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAudit>>,
          TError,
          Awaited<ReturnType<typeof exportAudit>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportAudit<TData = Awaited<ReturnType<typeof exportAudit>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportAuditParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAudit>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The audit entries that a search finds, as a spreadsheet.
 */

export function useExportAudit<TData = Awaited<ReturnType<typeof exportAudit>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportAuditParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAudit>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportAuditQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary The mail queue, without its texts.
 */
export const getExportMailUrl = (params?: ExportMailParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/mail?${stringifiedParams}` : `/api/exports/mail`
}

export const exportMail = async (params?: ExportMailParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportMailUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportMailQueryKey = (params?: ExportMailParams,) => {
    return [
    `/api/exports/mail`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportMailQueryOptions = <TData = Awaited<ReturnType<typeof exportMail>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportMailParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMail>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportMailQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportMail>>> = ({ signal }) => exportMail(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportMail>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportMailQueryResult = NonNullable<Awaited<ReturnType<typeof exportMail>>>
export type ExportMailQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportMail<TData = Awaited<ReturnType<typeof exportMail>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportMailParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMail>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportMail>>,
          TError,
          Awaited<ReturnType<typeof exportMail>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportMail<TData = Awaited<ReturnType<typeof exportMail>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportMailParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMail>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportMail>>,
          TError,
          Awaited<ReturnType<typeof exportMail>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportMail<TData = Awaited<ReturnType<typeof exportMail>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportMailParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMail>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The mail queue, without its texts.
 */

export function useExportMail<TData = Awaited<ReturnType<typeof exportMail>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportMailParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMail>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportMailQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The calls that the caller may see, as a spreadsheet.
 */
export const getExportConvocatoriasUrl = (params?: ExportConvocatoriasParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias?${stringifiedParams}` : `/api/exports/convocatorias`
}

export const exportConvocatorias = async (params?: ExportConvocatoriasParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportConvocatoriasUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportConvocatoriasQueryKey = (params?: ExportConvocatoriasParams,) => {
    return [
    `/api/exports/convocatorias`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportConvocatoriasQueryOptions = <TData = Awaited<ReturnType<typeof exportConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportConvocatoriasParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportConvocatoriasQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportConvocatorias>>> = ({ signal }) => exportConvocatorias(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportConvocatorias>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportConvocatoriasQueryResult = NonNullable<Awaited<ReturnType<typeof exportConvocatorias>>>
export type ExportConvocatoriasQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportConvocatorias<TData = Awaited<ReturnType<typeof exportConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportConvocatoriasParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportConvocatorias>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportConvocatorias>>,
          TError,
          Awaited<ReturnType<typeof exportConvocatorias>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportConvocatorias<TData = Awaited<ReturnType<typeof exportConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportConvocatoriasParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportConvocatorias>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportConvocatorias>>,
          TError,
          Awaited<ReturnType<typeof exportConvocatorias>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportConvocatorias<TData = Awaited<ReturnType<typeof exportConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportConvocatoriasParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The calls that the caller may see, as a spreadsheet.
 */

export function useExportConvocatorias<TData = Awaited<ReturnType<typeof exportConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportConvocatoriasParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportConvocatoriasQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The subsanaciones that a search finds, as a spreadsheet.
 */
export const getExportSubsanacionesUrl = (params?: ExportSubsanacionesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/subsanation-requests?${stringifiedParams}` : `/api/exports/subsanation-requests`
}

export const exportSubsanaciones = async (params?: ExportSubsanacionesParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportSubsanacionesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportSubsanacionesQueryKey = (params?: ExportSubsanacionesParams,) => {
    return [
    `/api/exports/subsanation-requests`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportSubsanacionesQueryOptions = <TData = Awaited<ReturnType<typeof exportSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportSubsanacionesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportSubsanaciones>>> = ({ signal }) => exportSubsanaciones(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportSubsanaciones>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportSubsanacionesQueryResult = NonNullable<Awaited<ReturnType<typeof exportSubsanaciones>>>
export type ExportSubsanacionesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportSubsanaciones<TData = Awaited<ReturnType<typeof exportSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportSubsanacionesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSubsanaciones>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportSubsanaciones>>,
          TError,
          Awaited<ReturnType<typeof exportSubsanaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportSubsanaciones<TData = Awaited<ReturnType<typeof exportSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSubsanaciones>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportSubsanaciones>>,
          TError,
          Awaited<ReturnType<typeof exportSubsanaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportSubsanaciones<TData = Awaited<ReturnType<typeof exportSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The subsanaciones that a search finds, as a spreadsheet.
 */

export function useExportSubsanaciones<TData = Awaited<ReturnType<typeof exportSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportSubsanacionesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, corrector, visitante.
 * @summary The evaluations that a search finds, as a spreadsheet.
 */
export const getExportEvaluationsUrl = (params?: ExportEvaluationsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/evaluations?${stringifiedParams}` : `/api/exports/evaluations`
}

export const exportEvaluations = async (params?: ExportEvaluationsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportEvaluationsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportEvaluationsQueryKey = (params?: ExportEvaluationsParams,) => {
    return [
    `/api/exports/evaluations`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportEvaluationsQueryOptions = <TData = Awaited<ReturnType<typeof exportEvaluations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEvaluations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportEvaluationsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportEvaluations>>> = ({ signal }) => exportEvaluations(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportEvaluations>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportEvaluationsQueryResult = NonNullable<Awaited<ReturnType<typeof exportEvaluations>>>
export type ExportEvaluationsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportEvaluations<TData = Awaited<ReturnType<typeof exportEvaluations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportEvaluationsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEvaluations>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportEvaluations>>,
          TError,
          Awaited<ReturnType<typeof exportEvaluations>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportEvaluations<TData = Awaited<ReturnType<typeof exportEvaluations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEvaluations>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportEvaluations>>,
          TError,
          Awaited<ReturnType<typeof exportEvaluations>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportEvaluations<TData = Awaited<ReturnType<typeof exportEvaluations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEvaluations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The evaluations that a search finds, as a spreadsheet.
 */

export function useExportEvaluations<TData = Awaited<ReturnType<typeof exportEvaluations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEvaluations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportEvaluationsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The admitted projects with their evaluators, as a spreadsheet.
 */
export const getExportAssignmentsUrl = (params?: ExportAssignmentsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/assignments?${stringifiedParams}` : `/api/exports/assignments`
}

export const exportAssignments = async (params?: ExportAssignmentsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportAssignmentsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportAssignmentsQueryKey = (params?: ExportAssignmentsParams,) => {
    return [
    `/api/exports/assignments`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportAssignmentsQueryOptions = <TData = Awaited<ReturnType<typeof exportAssignments>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportAssignmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAssignments>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportAssignmentsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportAssignments>>> = ({ signal }) => exportAssignments(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportAssignments>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportAssignmentsQueryResult = NonNullable<Awaited<ReturnType<typeof exportAssignments>>>
export type ExportAssignmentsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportAssignments<TData = Awaited<ReturnType<typeof exportAssignments>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportAssignmentsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAssignments>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAssignments>>,
          TError,
          Awaited<ReturnType<typeof exportAssignments>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportAssignments<TData = Awaited<ReturnType<typeof exportAssignments>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportAssignmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAssignments>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAssignments>>,
          TError,
          Awaited<ReturnType<typeof exportAssignments>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportAssignments<TData = Awaited<ReturnType<typeof exportAssignments>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportAssignmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAssignments>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The admitted projects with their evaluators, as a spreadsheet.
 */

export function useExportAssignments<TData = Awaited<ReturnType<typeof exportAssignments>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportAssignmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAssignments>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportAssignmentsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A call's evaluators and their loads, as a spreadsheet.
 */
export const getExportEvaluatorsUrl = (id: number,
    params?: ExportEvaluatorsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias/${id}/evaluators?${stringifiedParams}` : `/api/exports/convocatorias/${id}/evaluators`
}

export const exportEvaluators = async (id: number,
    params?: ExportEvaluatorsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportEvaluatorsUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportEvaluatorsQueryKey = (id?: number,
    params?: ExportEvaluatorsParams,) => {
    return [
    `/api/exports/convocatorias/${id}/evaluators`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportEvaluatorsQueryOptions = <TData = Awaited<ReturnType<typeof exportEvaluators>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportEvaluatorsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEvaluators>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportEvaluatorsQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportEvaluators>>> = ({ signal }) => exportEvaluators(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportEvaluators>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportEvaluatorsQueryResult = NonNullable<Awaited<ReturnType<typeof exportEvaluators>>>
export type ExportEvaluatorsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportEvaluators<TData = Awaited<ReturnType<typeof exportEvaluators>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportEvaluatorsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEvaluators>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportEvaluators>>,
          TError,
          Awaited<ReturnType<typeof exportEvaluators>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportEvaluators<TData = Awaited<ReturnType<typeof exportEvaluators>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportEvaluatorsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEvaluators>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportEvaluators>>,
          TError,
          Awaited<ReturnType<typeof exportEvaluators>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportEvaluators<TData = Awaited<ReturnType<typeof exportEvaluators>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportEvaluatorsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEvaluators>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A call's evaluators and their loads, as a spreadsheet.
 */

export function useExportEvaluators<TData = Awaited<ReturnType<typeof exportEvaluators>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportEvaluatorsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEvaluators>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportEvaluatorsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary What the integrity check finds in a call, as a spreadsheet.
 */
export const getExportIntegrityUrl = (id: number,
    params?: ExportIntegrityParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias/${id}/integrity?${stringifiedParams}` : `/api/exports/convocatorias/${id}/integrity`
}

export const exportIntegrity = async (id: number,
    params?: ExportIntegrityParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportIntegrityUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportIntegrityQueryKey = (id?: number,
    params?: ExportIntegrityParams,) => {
    return [
    `/api/exports/convocatorias/${id}/integrity`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportIntegrityQueryOptions = <TData = Awaited<ReturnType<typeof exportIntegrity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportIntegrityParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportIntegrity>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportIntegrityQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportIntegrity>>> = ({ signal }) => exportIntegrity(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportIntegrity>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportIntegrityQueryResult = NonNullable<Awaited<ReturnType<typeof exportIntegrity>>>
export type ExportIntegrityQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportIntegrity<TData = Awaited<ReturnType<typeof exportIntegrity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportIntegrityParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportIntegrity>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportIntegrity>>,
          TError,
          Awaited<ReturnType<typeof exportIntegrity>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportIntegrity<TData = Awaited<ReturnType<typeof exportIntegrity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportIntegrityParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportIntegrity>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportIntegrity>>,
          TError,
          Awaited<ReturnType<typeof exportIntegrity>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportIntegrity<TData = Awaited<ReturnType<typeof exportIntegrity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportIntegrityParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportIntegrity>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary What the integrity check finds in a call, as a spreadsheet.
 */

export function useExportIntegrity<TData = Awaited<ReturnType<typeof exportIntegrity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportIntegrityParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportIntegrity>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportIntegrityQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A call's ranking, or a trial of it, as a spreadsheet.
 */
export const getExportRankingUrl = (id: number,
    params?: ExportRankingParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias/${id}/ranking?${stringifiedParams}` : `/api/exports/convocatorias/${id}/ranking`
}

export const exportRanking = async (id: number,
    params?: ExportRankingParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportRankingUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportRankingQueryKey = (id?: number,
    params?: ExportRankingParams,) => {
    return [
    `/api/exports/convocatorias/${id}/ranking`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportRankingQueryOptions = <TData = Awaited<ReturnType<typeof exportRanking>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportRankingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportRanking>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportRankingQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportRanking>>> = ({ signal }) => exportRanking(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportRanking>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportRankingQueryResult = NonNullable<Awaited<ReturnType<typeof exportRanking>>>
export type ExportRankingQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportRanking<TData = Awaited<ReturnType<typeof exportRanking>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportRankingParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportRanking>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportRanking>>,
          TError,
          Awaited<ReturnType<typeof exportRanking>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportRanking<TData = Awaited<ReturnType<typeof exportRanking>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportRankingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportRanking>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportRanking>>,
          TError,
          Awaited<ReturnType<typeof exportRanking>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportRanking<TData = Awaited<ReturnType<typeof exportRanking>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportRankingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportRanking>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A call's ranking, or a trial of it, as a spreadsheet.
 */

export function useExportRanking<TData = Awaited<ReturnType<typeof exportRanking>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportRankingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportRanking>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportRankingQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A call's alegaciones, as a spreadsheet.
 */
export const getExportAlegacionesUrl = (id: number,
    params?: ExportAlegacionesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias/${id}/alegaciones?${stringifiedParams}` : `/api/exports/convocatorias/${id}/alegaciones`
}

export const exportAlegaciones = async (id: number,
    params?: ExportAlegacionesParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportAlegacionesUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportAlegacionesQueryKey = (id?: number,
    params?: ExportAlegacionesParams,) => {
    return [
    `/api/exports/convocatorias/${id}/alegaciones`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportAlegacionesQueryOptions = <TData = Awaited<ReturnType<typeof exportAlegaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportAlegacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAlegaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportAlegacionesQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportAlegaciones>>> = ({ signal }) => exportAlegaciones(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportAlegaciones>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportAlegacionesQueryResult = NonNullable<Awaited<ReturnType<typeof exportAlegaciones>>>
export type ExportAlegacionesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportAlegaciones<TData = Awaited<ReturnType<typeof exportAlegaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportAlegacionesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAlegaciones>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAlegaciones>>,
          TError,
          Awaited<ReturnType<typeof exportAlegaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportAlegaciones<TData = Awaited<ReturnType<typeof exportAlegaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportAlegacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAlegaciones>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAlegaciones>>,
          TError,
          Awaited<ReturnType<typeof exportAlegaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportAlegaciones<TData = Awaited<ReturnType<typeof exportAlegaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportAlegacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAlegaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A call's alegaciones, as a spreadsheet.
 */

export function useExportAlegaciones<TData = Awaited<ReturnType<typeof exportAlegaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportAlegacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAlegaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportAlegacionesQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A call's awards and its reserve, as a spreadsheet.
 */
export const getExportAwardsUrl = (id: number,
    params?: ExportAwardsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias/${id}/awards?${stringifiedParams}` : `/api/exports/convocatorias/${id}/awards`
}

export const exportAwards = async (id: number,
    params?: ExportAwardsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportAwardsUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportAwardsQueryKey = (id?: number,
    params?: ExportAwardsParams,) => {
    return [
    `/api/exports/convocatorias/${id}/awards`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportAwardsQueryOptions = <TData = Awaited<ReturnType<typeof exportAwards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportAwardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAwards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportAwardsQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportAwards>>> = ({ signal }) => exportAwards(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportAwards>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportAwardsQueryResult = NonNullable<Awaited<ReturnType<typeof exportAwards>>>
export type ExportAwardsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportAwards<TData = Awaited<ReturnType<typeof exportAwards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportAwardsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAwards>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAwards>>,
          TError,
          Awaited<ReturnType<typeof exportAwards>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportAwards<TData = Awaited<ReturnType<typeof exportAwards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportAwardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAwards>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAwards>>,
          TError,
          Awaited<ReturnType<typeof exportAwards>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportAwards<TData = Awaited<ReturnType<typeof exportAwards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportAwardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAwards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A call's awards and its reserve, as a spreadsheet.
 */

export function useExportAwards<TData = Awaited<ReturnType<typeof exportAwards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportAwardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAwards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportAwardsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



