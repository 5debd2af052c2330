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
  AskExtensionDto,
  BadInputResponse,
  BulkRequestDto,
  BulkResultDto,
  ConflictResponse,
  CountSubsanacionesParams,
  DecideExtensionDto,
  ForbiddenResponse,
  ListSubsanacionesParams,
  NextRoundDto,
  NotFoundResponse,
  OtherResponse,
  ReasonDto,
  RequestSubsanacionDto,
  RequestSubsanacionParams,
  RequestedItemsDto,
  ReviewedVersionDto,
  SubsanacionCountsDto,
  SubsanacionDto,
  SubsanacionPageDto,
  SubsanacionSummaryDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  VerifySubsanacionDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador.
 * @summary Asks a project's authors to correct some of its parts, or to add a document.
 */
export const getRequestSubsanacionUrl = (params: RequestSubsanacionParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/subsanation-requests?${stringifiedParams}` : `/api/subsanation-requests`
}

export const requestSubsanacion = async (requestSubsanacionDto: RequestSubsanacionDto,
    params: RequestSubsanacionParams, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getRequestSubsanacionUrl(params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      requestSubsanacionDto,)
  }
);}




export const getRequestSubsanacionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof requestSubsanacion>>, TError,{data: RequestSubsanacionDto;params: RequestSubsanacionParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof requestSubsanacion>>, TError,{data: RequestSubsanacionDto;params: RequestSubsanacionParams}, TContext> => {

const mutationKey = ['requestSubsanacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof requestSubsanacion>>, {data: RequestSubsanacionDto;params: RequestSubsanacionParams}> = (props) => {
          const {data,params} = props ?? {};

          return  requestSubsanacion(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RequestSubsanacionMutationResult = NonNullable<Awaited<ReturnType<typeof requestSubsanacion>>>
    export type RequestSubsanacionMutationBody = RequestSubsanacionDto
    export type RequestSubsanacionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Asks a project's authors to correct some of its parts, or to add a document.
 */
export const useRequestSubsanacion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof requestSubsanacion>>, TError,{data: RequestSubsanacionDto;params: RequestSubsanacionParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof requestSubsanacion>>,
        TError,
        {data: RequestSubsanacionDto;params: RequestSubsanacionParams},
        TContext
      > => {

      const mutationOptions = getRequestSubsanacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Searches the subsanaciones on the projects that the caller may see.
 */
export const getListSubsanacionesUrl = (params?: ListSubsanacionesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/subsanation-requests?${stringifiedParams}` : `/api/subsanation-requests`
}

export const listSubsanaciones = async (params?: ListSubsanacionesParams, options?: RequestInit): Promise<SubsanacionPageDto> => {
  
  return apiFetch<SubsanacionPageDto>(getListSubsanacionesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListSubsanacionesQueryKey = (params?: ListSubsanacionesParams,) => {
    return [
    `/api/subsanation-requests`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListSubsanacionesQueryOptions = <TData = Awaited<ReturnType<typeof listSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListSubsanacionesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listSubsanaciones>>> = ({ signal }) => listSubsanaciones(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListSubsanacionesQueryResult = NonNullable<Awaited<ReturnType<typeof listSubsanaciones>>>
export type ListSubsanacionesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListSubsanaciones<TData = Awaited<ReturnType<typeof listSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListSubsanacionesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSubsanaciones>>,
          TError,
          Awaited<ReturnType<typeof listSubsanaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListSubsanaciones<TData = Awaited<ReturnType<typeof listSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSubsanaciones>>,
          TError,
          Awaited<ReturnType<typeof listSubsanaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListSubsanaciones<TData = Awaited<ReturnType<typeof listSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the subsanaciones on the projects that the caller may see.
 */

export function useListSubsanaciones<TData = Awaited<ReturnType<typeof listSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListSubsanacionesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Sends the same subsanación to several projects, and says why it could not go to the others.
 */
export const getRequestSubsanacionesUrl = () => {


  

  return `/api/subsanation-requests/bulk`
}

export const requestSubsanaciones = async (bulkRequestDto: BulkRequestDto, options?: RequestInit): Promise<BulkResultDto> => {
  
  return apiFetch<BulkResultDto>(getRequestSubsanacionesUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      bulkRequestDto,)
  }
);}




export const getRequestSubsanacionesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof requestSubsanaciones>>, TError,{data: BulkRequestDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof requestSubsanaciones>>, TError,{data: BulkRequestDto}, TContext> => {

const mutationKey = ['requestSubsanaciones'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof requestSubsanaciones>>, {data: BulkRequestDto}> = (props) => {
          const {data} = props ?? {};

          return  requestSubsanaciones(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RequestSubsanacionesMutationResult = NonNullable<Awaited<ReturnType<typeof requestSubsanaciones>>>
    export type RequestSubsanacionesMutationBody = BulkRequestDto
    export type RequestSubsanacionesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sends the same subsanación to several projects, and says why it could not go to the others.
 */
export const useRequestSubsanaciones = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof requestSubsanaciones>>, TError,{data: BulkRequestDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof requestSubsanaciones>>,
        TError,
        {data: BulkRequestDto},
        TContext
      > => {

      const mutationOptions = getRequestSubsanacionesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador.
 * @summary The deadline that a subsanación on this project would have now, and the items that wait for it.
 */
export const getGetNextRoundUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/next-round`
}

export const getNextRound = async (id: number, options?: RequestInit): Promise<NextRoundDto> => {
  
  return apiFetch<NextRoundDto>(getGetNextRoundUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetNextRoundQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/next-round`
    ] as const;
    }

    
export const getGetNextRoundQueryOptions = <TData = Awaited<ReturnType<typeof getNextRound>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getNextRound>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetNextRoundQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getNextRound>>> = ({ signal }) => getNextRound(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getNextRound>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetNextRoundQueryResult = NonNullable<Awaited<ReturnType<typeof getNextRound>>>
export type GetNextRoundQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetNextRound<TData = Awaited<ReturnType<typeof getNextRound>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getNextRound>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getNextRound>>,
          TError,
          Awaited<ReturnType<typeof getNextRound>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetNextRound<TData = Awaited<ReturnType<typeof getNextRound>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getNextRound>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getNextRound>>,
          TError,
          Awaited<ReturnType<typeof getNextRound>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetNextRound<TData = Awaited<ReturnType<typeof getNextRound>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getNextRound>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The deadline that a subsanación on this project would have now, and the items that wait for it.
 */

export function useGetNextRound<TData = Awaited<ReturnType<typeof getNextRound>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getNextRound>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetNextRoundQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador.
 * @summary While a subsanación is open, notes items for the round after it.
 */
export const getNoteForNextRoundUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/next-round`
}

export const noteForNextRound = async (id: number,
    requestedItemsDto: RequestedItemsDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getNoteForNextRoundUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      requestedItemsDto,)
  }
);}




export const getNoteForNextRoundMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof noteForNextRound>>, TError,{id: number;data: RequestedItemsDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof noteForNextRound>>, TError,{id: number;data: RequestedItemsDto}, TContext> => {

const mutationKey = ['noteForNextRound'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof noteForNextRound>>, {id: number;data: RequestedItemsDto}> = (props) => {
          const {id,data} = props ?? {};

          return  noteForNextRound(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type NoteForNextRoundMutationResult = NonNullable<Awaited<ReturnType<typeof noteForNextRound>>>
    export type NoteForNextRoundMutationBody = RequestedItemsDto
    export type NoteForNextRoundMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary While a subsanación is open, notes items for the round after it.
 */
export const useNoteForNextRound = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof noteForNextRound>>, TError,{id: number;data: RequestedItemsDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof noteForNextRound>>,
        TError,
        {id: number;data: RequestedItemsDto},
        TContext
      > => {

      const mutationOptions = getNoteForNextRoundMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Lists the subsanaciones that the caller has to answer, whatever role they act as.
 */
export const getListMyPendingSubsanacionesUrl = () => {


  

  return `/api/subsanation-requests/my-pending`
}

export const listMyPendingSubsanaciones = async ( options?: RequestInit): Promise<SubsanacionSummaryDto[]> => {
  
  return apiFetch<SubsanacionSummaryDto[]>(getListMyPendingSubsanacionesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListMyPendingSubsanacionesQueryKey = () => {
    return [
    `/api/subsanation-requests/my-pending`
    ] as const;
    }

    
export const getListMyPendingSubsanacionesQueryOptions = <TData = Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyPendingSubsanacionesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyPendingSubsanaciones>>> = ({ signal }) => listMyPendingSubsanaciones({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMyPendingSubsanacionesQueryResult = NonNullable<Awaited<ReturnType<typeof listMyPendingSubsanaciones>>>
export type ListMyPendingSubsanacionesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListMyPendingSubsanaciones<TData = Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyPendingSubsanaciones>>,
          TError,
          Awaited<ReturnType<typeof listMyPendingSubsanaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMyPendingSubsanaciones<TData = Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyPendingSubsanaciones>>,
          TError,
          Awaited<ReturnType<typeof listMyPendingSubsanaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMyPendingSubsanaciones<TData = Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the subsanaciones that the caller has to answer, whatever role they act as.
 */

export function useListMyPendingSubsanaciones<TData = Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyPendingSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyPendingSubsanacionesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Counts the subsanaciones that the caller may see. For a visitante, all of them.
 */
export const getCountSubsanacionesUrl = (params?: CountSubsanacionesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/subsanation-requests/counts?${stringifiedParams}` : `/api/subsanation-requests/counts`
}

export const countSubsanaciones = async (params?: CountSubsanacionesParams, options?: RequestInit): Promise<SubsanacionCountsDto> => {
  
  return apiFetch<SubsanacionCountsDto>(getCountSubsanacionesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getCountSubsanacionesQueryKey = (params?: CountSubsanacionesParams,) => {
    return [
    `/api/subsanation-requests/counts`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getCountSubsanacionesQueryOptions = <TData = Awaited<ReturnType<typeof countSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: CountSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getCountSubsanacionesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof countSubsanaciones>>> = ({ signal }) => countSubsanaciones(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof countSubsanaciones>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type CountSubsanacionesQueryResult = NonNullable<Awaited<ReturnType<typeof countSubsanaciones>>>
export type CountSubsanacionesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useCountSubsanaciones<TData = Awaited<ReturnType<typeof countSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  CountSubsanacionesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof countSubsanaciones>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof countSubsanaciones>>,
          TError,
          Awaited<ReturnType<typeof countSubsanaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useCountSubsanaciones<TData = Awaited<ReturnType<typeof countSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: CountSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countSubsanaciones>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof countSubsanaciones>>,
          TError,
          Awaited<ReturnType<typeof countSubsanaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useCountSubsanaciones<TData = Awaited<ReturnType<typeof countSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: CountSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Counts the subsanaciones that the caller may see. For a visitante, all of them.
 */

export function useCountSubsanaciones<TData = Awaited<ReturnType<typeof countSubsanaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: CountSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getCountSubsanacionesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Reads a subsanación, with the project before and after its answer.
 */
export const getGetSubsanacionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}`
}

export const getSubsanacion = async (id: number, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getGetSubsanacionUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetSubsanacionQueryKey = (id?: number,) => {
    return [
    `/api/subsanation-requests/${id}`
    ] as const;
    }

    
export const getGetSubsanacionQueryOptions = <TData = Awaited<ReturnType<typeof getSubsanacion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSubsanacionQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSubsanacion>>> = ({ signal }) => getSubsanacion(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSubsanacionQueryResult = NonNullable<Awaited<ReturnType<typeof getSubsanacion>>>
export type GetSubsanacionQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetSubsanacion<TData = Awaited<ReturnType<typeof getSubsanacion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSubsanacion>>,
          TError,
          Awaited<ReturnType<typeof getSubsanacion>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetSubsanacion<TData = Awaited<ReturnType<typeof getSubsanacion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSubsanacion>>,
          TError,
          Awaited<ReturnType<typeof getSubsanacion>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetSubsanacion<TData = Awaited<ReturnType<typeof getSubsanacion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads a subsanación, with the project before and after its answer.
 */

export function useGetSubsanacion<TData = Awaited<ReturnType<typeof getSubsanacion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSubsanacionQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Sends the requested targets, as saved in the project's working copy.
 */
export const getRespondSubsanacionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}/respond`
}

export const respondSubsanacion = async (id: number,
    reviewedVersionDto: ReviewedVersionDto, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getRespondSubsanacionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reviewedVersionDto,)
  }
);}




export const getRespondSubsanacionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof respondSubsanacion>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof respondSubsanacion>>, TError,{id: number;data: ReviewedVersionDto}, TContext> => {

const mutationKey = ['respondSubsanacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof respondSubsanacion>>, {id: number;data: ReviewedVersionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  respondSubsanacion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RespondSubsanacionMutationResult = NonNullable<Awaited<ReturnType<typeof respondSubsanacion>>>
    export type RespondSubsanacionMutationBody = ReviewedVersionDto
    export type RespondSubsanacionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sends the requested targets, as saved in the project's working copy.
 */
export const useRespondSubsanacion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof respondSubsanacion>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof respondSubsanacion>>,
        TError,
        {id: number;data: ReviewedVersionDto},
        TContext
      > => {

      const mutationOptions = getRespondSubsanacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador.
 * @summary Accepts or rejects each item of an answer.
 */
export const getVerifySubsanacionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}/verify`
}

export const verifySubsanacion = async (id: number,
    verifySubsanacionDto: VerifySubsanacionDto, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getVerifySubsanacionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      verifySubsanacionDto,)
  }
);}




export const getVerifySubsanacionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof verifySubsanacion>>, TError,{id: number;data: VerifySubsanacionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof verifySubsanacion>>, TError,{id: number;data: VerifySubsanacionDto}, TContext> => {

const mutationKey = ['verifySubsanacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof verifySubsanacion>>, {id: number;data: VerifySubsanacionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  verifySubsanacion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type VerifySubsanacionMutationResult = NonNullable<Awaited<ReturnType<typeof verifySubsanacion>>>
    export type VerifySubsanacionMutationBody = VerifySubsanacionDto
    export type VerifySubsanacionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Accepts or rejects each item of an answer.
 */
export const useVerifySubsanacion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof verifySubsanacion>>, TError,{id: number;data: VerifySubsanacionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof verifySubsanacion>>,
        TError,
        {id: number;data: VerifySubsanacionDto},
        TContext
      > => {

      const mutationOptions = getVerifySubsanacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Cancels a subsanación that has no answer.
 */
export const getCancelSubsanacionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}/cancel`
}

export const cancelSubsanacion = async (id: number,
    reasonDto: ReasonDto, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getCancelSubsanacionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getCancelSubsanacionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof cancelSubsanacion>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof cancelSubsanacion>>, TError,{id: number;data: ReasonDto}, TContext> => {

const mutationKey = ['cancelSubsanacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof cancelSubsanacion>>, {id: number;data: ReasonDto}> = (props) => {
          const {id,data} = props ?? {};

          return  cancelSubsanacion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CancelSubsanacionMutationResult = NonNullable<Awaited<ReturnType<typeof cancelSubsanacion>>>
    export type CancelSubsanacionMutationBody = ReasonDto
    export type CancelSubsanacionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Cancels a subsanación that has no answer.
 */
export const useCancelSubsanacion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof cancelSubsanacion>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof cancelSubsanacion>>,
        TError,
        {id: number;data: ReasonDto},
        TContext
      > => {

      const mutationOptions = getCancelSubsanacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Declares an overdue subsanación `vencida`, and its project `desistido`.
 */
export const getExpireSubsanacionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}/expire`
}

export const expireSubsanacion = async (id: number, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getExpireSubsanacionUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getExpireSubsanacionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof expireSubsanacion>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof expireSubsanacion>>, TError,{id: number}, TContext> => {

const mutationKey = ['expireSubsanacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof expireSubsanacion>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  expireSubsanacion(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ExpireSubsanacionMutationResult = NonNullable<Awaited<ReturnType<typeof expireSubsanacion>>>
    
    export type ExpireSubsanacionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Declares an overdue subsanación `vencida`, and its project `desistido`.
 */
export const useExpireSubsanacion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof expireSubsanacion>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof expireSubsanacion>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getExpireSubsanacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Asks for the one extension that the call allows.
 */
export const getAskExtensionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}/extension`
}

export const askExtension = async (id: number,
    askExtensionDto: AskExtensionDto, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getAskExtensionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      askExtensionDto,)
  }
);}




export const getAskExtensionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askExtension>>, TError,{id: number;data: AskExtensionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof askExtension>>, TError,{id: number;data: AskExtensionDto}, TContext> => {

const mutationKey = ['askExtension'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof askExtension>>, {id: number;data: AskExtensionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  askExtension(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AskExtensionMutationResult = NonNullable<Awaited<ReturnType<typeof askExtension>>>
    export type AskExtensionMutationBody = AskExtensionDto
    export type AskExtensionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Asks for the one extension that the call allows.
 */
export const useAskExtension = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askExtension>>, TError,{id: number;data: AskExtensionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof askExtension>>,
        TError,
        {id: number;data: AskExtensionDto},
        TContext
      > => {

      const mutationOptions = getAskExtensionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Grants or denies it, before the term ends.
 */
export const getDecideExtensionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}/extension/decision`
}

export const decideExtension = async (id: number,
    decideExtensionDto: DecideExtensionDto, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getDecideExtensionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      decideExtensionDto,)
  }
);}




export const getDecideExtensionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof decideExtension>>, TError,{id: number;data: DecideExtensionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof decideExtension>>, TError,{id: number;data: DecideExtensionDto}, TContext> => {

const mutationKey = ['decideExtension'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof decideExtension>>, {id: number;data: DecideExtensionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  decideExtension(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DecideExtensionMutationResult = NonNullable<Awaited<ReturnType<typeof decideExtension>>>
    export type DecideExtensionMutationBody = DecideExtensionDto
    export type DecideExtensionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Grants or denies it, before the term ends.
 */
export const useDecideExtension = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof decideExtension>>, TError,{id: number;data: DecideExtensionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof decideExtension>>,
        TError,
        {id: number;data: DecideExtensionDto},
        TContext
      > => {

      const mutationOptions = getDecideExtensionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    