/**
 * Generated from openapi.yaml by `npm run generate`. Do not edit.
 */
import {
  useMutation,
  useQuery
} from '@tanstack/react-query';
import type {
  DataTag,
  DefinedInitialDataOptions,
  DefinedUseQueryResult,
  MutationFunction,
  QueryClient,
  QueryFunction,
  QueryKey,
  UndefinedInitialDataOptions,
  UseMutationOptions,
  UseMutationResult,
  UseQueryOptions,
  UseQueryResult
} from '@tanstack/react-query';

import type {
  AuditActionDto,
  AuditPageDto,
  BadInputResponse,
  ConflictResponse,
  ForbiddenResponse,
  HeldTokenPageDto,
  ListHeldTokensParams,
  ListSessionsParams,
  MatrixDto,
  NotFoundResponse,
  OtherResponse,
  SearchAuditParams,
  SessionPageDto,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador.
 * @summary The permissions that the server enforces, and how many accounts hold each role.
 */
export const getGetMatrixUrl = () => {


  

  return `/api/rbac/matrix`
}

export const getMatrix = async ( options?: RequestInit): Promise<MatrixDto> => {
  
  return apiFetch<MatrixDto>(getGetMatrixUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetMatrixQueryKey = () => {
    return [
    `/api/rbac/matrix`
    ] as const;
    }

    
export const getGetMatrixQueryOptions = <TData = Awaited<ReturnType<typeof getMatrix>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMatrix>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetMatrixQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getMatrix>>> = ({ signal }) => getMatrix({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getMatrix>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetMatrixQueryResult = NonNullable<Awaited<ReturnType<typeof getMatrix>>>
export type GetMatrixQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetMatrix<TData = Awaited<ReturnType<typeof getMatrix>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMatrix>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMatrix>>,
          TError,
          Awaited<ReturnType<typeof getMatrix>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetMatrix<TData = Awaited<ReturnType<typeof getMatrix>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMatrix>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMatrix>>,
          TError,
          Awaited<ReturnType<typeof getMatrix>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetMatrix<TData = Awaited<ReturnType<typeof getMatrix>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMatrix>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The permissions that the server enforces, and how many accounts hold each role.
 */

export function useGetMatrix<TData = Awaited<ReturnType<typeof getMatrix>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMatrix>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetMatrixQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Lists the open sessions.
 */
export const getListSessionsUrl = (params?: ListSessionsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/rbac/sessions?${stringifiedParams}` : `/api/rbac/sessions`
}

export const listSessions = async (params?: ListSessionsParams, options?: RequestInit): Promise<SessionPageDto> => {
  
  return apiFetch<SessionPageDto>(getListSessionsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListSessionsQueryKey = (params?: ListSessionsParams,) => {
    return [
    `/api/rbac/sessions`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListSessionsQueryOptions = <TData = Awaited<ReturnType<typeof listSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListSessionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSessions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListSessionsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listSessions>>> = ({ signal }) => listSessions(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listSessions>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListSessionsQueryResult = NonNullable<Awaited<ReturnType<typeof listSessions>>>
export type ListSessionsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListSessions<TData = Awaited<ReturnType<typeof listSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListSessionsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSessions>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSessions>>,
          TError,
          Awaited<ReturnType<typeof listSessions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListSessions<TData = Awaited<ReturnType<typeof listSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListSessionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSessions>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSessions>>,
          TError,
          Awaited<ReturnType<typeof listSessions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListSessions<TData = Awaited<ReturnType<typeof listSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListSessionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSessions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the open sessions.
 */

export function useListSessions<TData = Awaited<ReturnType<typeof listSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListSessionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSessions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListSessionsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Ends a session.
 */
export const getEndSessionUrl = (id: number,) => {


  

  return `/api/rbac/sessions/${id}`
}

export const endSession = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getEndSessionUrl(id),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getEndSessionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof endSession>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof endSession>>, TError,{id: number}, TContext> => {

const mutationKey = ['endSession'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof endSession>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  endSession(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type EndSessionMutationResult = NonNullable<Awaited<ReturnType<typeof endSession>>>
    
    export type EndSessionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Ends a session.
 */
export const useEndSession = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof endSession>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof endSession>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getEndSessionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Lists everyone's API tokens that have not expired, without their secrets.
 */
export const getListHeldTokensUrl = (params?: ListHeldTokensParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/rbac/tokens?${stringifiedParams}` : `/api/rbac/tokens`
}

export const listHeldTokens = async (params?: ListHeldTokensParams, options?: RequestInit): Promise<HeldTokenPageDto> => {
  
  return apiFetch<HeldTokenPageDto>(getListHeldTokensUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListHeldTokensQueryKey = (params?: ListHeldTokensParams,) => {
    return [
    `/api/rbac/tokens`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListHeldTokensQueryOptions = <TData = Awaited<ReturnType<typeof listHeldTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListHeldTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listHeldTokens>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListHeldTokensQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listHeldTokens>>> = ({ signal }) => listHeldTokens(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listHeldTokens>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListHeldTokensQueryResult = NonNullable<Awaited<ReturnType<typeof listHeldTokens>>>
export type ListHeldTokensQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListHeldTokens<TData = Awaited<ReturnType<typeof listHeldTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListHeldTokensParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listHeldTokens>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listHeldTokens>>,
          TError,
          Awaited<ReturnType<typeof listHeldTokens>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListHeldTokens<TData = Awaited<ReturnType<typeof listHeldTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListHeldTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listHeldTokens>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listHeldTokens>>,
          TError,
          Awaited<ReturnType<typeof listHeldTokens>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListHeldTokens<TData = Awaited<ReturnType<typeof listHeldTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListHeldTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listHeldTokens>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists everyone's API tokens that have not expired, without their secrets.
 */

export function useListHeldTokens<TData = Awaited<ReturnType<typeof listHeldTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListHeldTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listHeldTokens>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListHeldTokensQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Revokes anyone's API token, and tells its owner.
 */
export const getRevokeHeldTokenUrl = (id: number,) => {


  

  return `/api/rbac/tokens/${id}`
}

export const revokeHeldToken = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRevokeHeldTokenUrl(id),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRevokeHeldTokenMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeHeldToken>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof revokeHeldToken>>, TError,{id: number}, TContext> => {

const mutationKey = ['revokeHeldToken'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof revokeHeldToken>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  revokeHeldToken(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RevokeHeldTokenMutationResult = NonNullable<Awaited<ReturnType<typeof revokeHeldToken>>>
    
    export type RevokeHeldTokenMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Revokes anyone's API token, and tells its owner.
 */
export const useRevokeHeldToken = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeHeldToken>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof revokeHeldToken>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getRevokeHeldTokenMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Searches the audit log, newest first.
 */
export const getSearchAuditUrl = (params?: SearchAuditParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/rbac/audit?${stringifiedParams}` : `/api/rbac/audit`
}

export const searchAudit = async (params?: SearchAuditParams, options?: RequestInit): Promise<AuditPageDto> => {
  
  return apiFetch<AuditPageDto>(getSearchAuditUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getSearchAuditQueryKey = (params?: SearchAuditParams,) => {
    return [
    `/api/rbac/audit`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getSearchAuditQueryOptions = <TData = Awaited<ReturnType<typeof searchAudit>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: SearchAuditParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchAudit>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getSearchAuditQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof searchAudit>>> = ({ signal }) => searchAudit(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof searchAudit>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type SearchAuditQueryResult = NonNullable<Awaited<ReturnType<typeof searchAudit>>>
export type SearchAuditQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useSearchAudit<TData = Awaited<ReturnType<typeof searchAudit>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  SearchAuditParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchAudit>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof searchAudit>>,
          TError,
          Awaited<ReturnType<typeof searchAudit>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useSearchAudit<TData = Awaited<ReturnType<typeof searchAudit>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: SearchAuditParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchAudit>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof searchAudit>>,
          TError,
          Awaited<ReturnType<typeof searchAudit>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useSearchAudit<TData = Awaited<ReturnType<typeof searchAudit>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: SearchAuditParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchAudit>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the audit log, newest first.
 */

export function useSearchAudit<TData = Awaited<ReturnType<typeof searchAudit>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: SearchAuditParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchAudit>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getSearchAuditQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Lists the kinds of audit entry.
 */
export const getListAuditActionsUrl = () => {


  

  return `/api/rbac/audit/actions`
}

export const listAuditActions = async ( options?: RequestInit): Promise<AuditActionDto[]> => {
  
  return apiFetch<AuditActionDto[]>(getListAuditActionsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListAuditActionsQueryKey = () => {
    return [
    `/api/rbac/audit/actions`
    ] as const;
    }

    
export const getListAuditActionsQueryOptions = <TData = Awaited<ReturnType<typeof listAuditActions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAuditActions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListAuditActionsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listAuditActions>>> = ({ signal }) => listAuditActions({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listAuditActions>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListAuditActionsQueryResult = NonNullable<Awaited<ReturnType<typeof listAuditActions>>>
export type ListAuditActionsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListAuditActions<TData = Awaited<ReturnType<typeof listAuditActions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAuditActions>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAuditActions>>,
          TError,
          Awaited<ReturnType<typeof listAuditActions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAuditActions<TData = Awaited<ReturnType<typeof listAuditActions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAuditActions>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAuditActions>>,
          TError,
          Awaited<ReturnType<typeof listAuditActions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAuditActions<TData = Awaited<ReturnType<typeof listAuditActions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAuditActions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the kinds of audit entry.
 */

export function useListAuditActions<TData = Awaited<ReturnType<typeof listAuditActions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAuditActions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListAuditActionsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



