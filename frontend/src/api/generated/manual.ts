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
  ForbiddenResponse,
  GuideDto,
  ManualHitDto,
  OtherResponse,
  SearchManualParams,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The whole Spanish manual.
 */
export const getListGuidesUrl = () => {


  

  return `/api/manual`
}

export const listGuides = async ( options?: RequestInit): Promise<GuideDto[]> => {
  
  return apiFetch<GuideDto[]>(getListGuidesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListGuidesQueryKey = () => {
    return [
    `/api/manual`
    ] as const;
    }

    
export const getListGuidesQueryOptions = <TData = Awaited<ReturnType<typeof listGuides>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listGuides>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListGuidesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listGuides>>> = ({ signal }) => listGuides({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listGuides>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListGuidesQueryResult = NonNullable<Awaited<ReturnType<typeof listGuides>>>
export type ListGuidesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListGuides<TData = Awaited<ReturnType<typeof listGuides>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listGuides>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listGuides>>,
          TError,
          Awaited<ReturnType<typeof listGuides>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListGuides<TData = Awaited<ReturnType<typeof listGuides>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listGuides>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listGuides>>,
          TError,
          Awaited<ReturnType<typeof listGuides>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListGuides<TData = Awaited<ReturnType<typeof listGuides>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listGuides>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The whole Spanish manual.
 */

export function useListGuides<TData = Awaited<ReturnType<typeof listGuides>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listGuides>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListGuidesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The sections that best match some words, whatever their accents and endings.
 */
export const getSearchManualUrl = (params?: SearchManualParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/manual/search?${stringifiedParams}` : `/api/manual/search`
}

export const searchManual = async (params?: SearchManualParams, options?: RequestInit): Promise<ManualHitDto[]> => {
  
  return apiFetch<ManualHitDto[]>(getSearchManualUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getSearchManualQueryKey = (params?: SearchManualParams,) => {
    return [
    `/api/manual/search`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getSearchManualQueryOptions = <TData = Awaited<ReturnType<typeof searchManual>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: SearchManualParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchManual>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getSearchManualQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof searchManual>>> = ({ signal }) => searchManual(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof searchManual>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type SearchManualQueryResult = NonNullable<Awaited<ReturnType<typeof searchManual>>>
export type SearchManualQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useSearchManual<TData = Awaited<ReturnType<typeof searchManual>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  SearchManualParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchManual>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof searchManual>>,
          TError,
          Awaited<ReturnType<typeof searchManual>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useSearchManual<TData = Awaited<ReturnType<typeof searchManual>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: SearchManualParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchManual>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof searchManual>>,
          TError,
          Awaited<ReturnType<typeof searchManual>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useSearchManual<TData = Awaited<ReturnType<typeof searchManual>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: SearchManualParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchManual>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The sections that best match some words, whatever their accents and endings.
 */

export function useSearchManual<TData = Awaited<ReturnType<typeof searchManual>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: SearchManualParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchManual>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getSearchManualQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



