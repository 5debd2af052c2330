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
  CalendarDto,
  CenterDto,
  CenterPageDto,
  ErrorDto,
  FamilyDto,
  ImportCentersBody,
  ImportResultDto,
  SearchCentersParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * @summary Lists the active centres.
 */
export const getListCentersUrl = () => {


  

  return `/api/educational-centers`
}

export const listCenters = async ( options?: RequestInit): Promise<CenterDto[]> => {
  
  return apiFetch<CenterDto[]>(getListCentersUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListCentersQueryKey = () => {
    return [
    `/api/educational-centers`
    ] as const;
    }

    
export const getListCentersQueryOptions = <TData = Awaited<ReturnType<typeof listCenters>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCentersQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCenters>>> = ({ signal }) => listCenters({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCentersQueryResult = NonNullable<Awaited<ReturnType<typeof listCenters>>>
export type ListCentersQueryError = ErrorType<ErrorDto>


export function useListCenters<TData = Awaited<ReturnType<typeof listCenters>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCenters>>,
          TError,
          Awaited<ReturnType<typeof listCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCenters<TData = Awaited<ReturnType<typeof listCenters>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCenters>>,
          TError,
          Awaited<ReturnType<typeof listCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCenters<TData = Awaited<ReturnType<typeof listCenters>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the active centres.
 */

export function useListCenters<TData = Awaited<ReturnType<typeof listCenters>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCentersQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Searches the directory of centres, a page at a time.
 */
export const getSearchCentersUrl = (params?: SearchCentersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/educational-centers/search?${stringifiedParams}` : `/api/educational-centers/search`
}

export const searchCenters = async (params?: SearchCentersParams, options?: RequestInit): Promise<CenterPageDto> => {
  
  return apiFetch<CenterPageDto>(getSearchCentersUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getSearchCentersQueryKey = (params?: SearchCentersParams,) => {
    return [
    `/api/educational-centers/search`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getSearchCentersQueryOptions = <TData = Awaited<ReturnType<typeof searchCenters>>, TError = ErrorType<ErrorDto>>(params?: SearchCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getSearchCentersQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof searchCenters>>> = ({ signal }) => searchCenters(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type SearchCentersQueryResult = NonNullable<Awaited<ReturnType<typeof searchCenters>>>
export type SearchCentersQueryError = ErrorType<ErrorDto>


export function useSearchCenters<TData = Awaited<ReturnType<typeof searchCenters>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  SearchCentersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof searchCenters>>,
          TError,
          Awaited<ReturnType<typeof searchCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useSearchCenters<TData = Awaited<ReturnType<typeof searchCenters>>, TError = ErrorType<ErrorDto>>(
 params?: SearchCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof searchCenters>>,
          TError,
          Awaited<ReturnType<typeof searchCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useSearchCenters<TData = Awaited<ReturnType<typeof searchCenters>>, TError = ErrorType<ErrorDto>>(
 params?: SearchCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the directory of centres, a page at a time.
 */

export function useSearchCenters<TData = Awaited<ReturnType<typeof searchCenters>>, TError = ErrorType<ErrorDto>>(
 params?: SearchCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getSearchCentersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Imports a CSV directory of centres, matching them by code.
 */
export const getImportCentersUrl = () => {


  

  return `/api/educational-centers/import`
}

export const importCenters = async (importCentersBody: ImportCentersBody, options?: RequestInit): Promise<ImportResultDto> => {
    const formData = new FormData();
formData.append(`file`, importCentersBody.file)
if(importCentersBody.dryRun !== undefined) {
 formData.append(`dryRun`, importCentersBody.dryRun.toString())
 }
if(importCentersBody.skipErrors !== undefined) {
 formData.append(`skipErrors`, importCentersBody.skipErrors.toString())
 }
if(importCentersBody.mapping !== undefined) {
 formData.append(`mapping`, importCentersBody.mapping)
 }

  return apiFetch<ImportResultDto>(getImportCentersUrl(),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getImportCentersMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importCenters>>, TError,{data: ImportCentersBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof importCenters>>, TError,{data: ImportCentersBody}, TContext> => {

const mutationKey = ['importCenters'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importCenters>>, {data: ImportCentersBody}> = (props) => {
          const {data} = props ?? {};

          return  importCenters(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ImportCentersMutationResult = NonNullable<Awaited<ReturnType<typeof importCenters>>>
    export type ImportCentersMutationBody = ImportCentersBody
    export type ImportCentersMutationError = ErrorType<ErrorDto>

    /**
 * @summary Imports a CSV directory of centres, matching them by code.
 */
export const useImportCenters = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importCenters>>, TError,{data: ImportCentersBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importCenters>>,
        TError,
        {data: ImportCentersBody},
        TContext
      > => {

      const mutationOptions = getImportCentersMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Lists the active professional families.
 */
export const getListFamiliesUrl = () => {


  

  return `/api/professional-families`
}

export const listFamilies = async ( options?: RequestInit): Promise<FamilyDto[]> => {
  
  return apiFetch<FamilyDto[]>(getListFamiliesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListFamiliesQueryKey = () => {
    return [
    `/api/professional-families`
    ] as const;
    }

    
export const getListFamiliesQueryOptions = <TData = Awaited<ReturnType<typeof listFamilies>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListFamiliesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listFamilies>>> = ({ signal }) => listFamilies({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListFamiliesQueryResult = NonNullable<Awaited<ReturnType<typeof listFamilies>>>
export type ListFamiliesQueryError = ErrorType<ErrorDto>


export function useListFamilies<TData = Awaited<ReturnType<typeof listFamilies>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listFamilies>>,
          TError,
          Awaited<ReturnType<typeof listFamilies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListFamilies<TData = Awaited<ReturnType<typeof listFamilies>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listFamilies>>,
          TError,
          Awaited<ReturnType<typeof listFamilies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListFamilies<TData = Awaited<ReturnType<typeof listFamilies>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the active professional families.
 */

export function useListFamilies<TData = Awaited<ReturnType<typeof listFamilies>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListFamiliesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Lists the calendars with their holidays.
 */
export const getListCalendarsUrl = () => {


  

  return `/api/calendars`
}

export const listCalendars = async ( options?: RequestInit): Promise<CalendarDto[]> => {
  
  return apiFetch<CalendarDto[]>(getListCalendarsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListCalendarsQueryKey = () => {
    return [
    `/api/calendars`
    ] as const;
    }

    
export const getListCalendarsQueryOptions = <TData = Awaited<ReturnType<typeof listCalendars>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCalendarsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCalendars>>> = ({ signal }) => listCalendars({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCalendarsQueryResult = NonNullable<Awaited<ReturnType<typeof listCalendars>>>
export type ListCalendarsQueryError = ErrorType<ErrorDto>


export function useListCalendars<TData = Awaited<ReturnType<typeof listCalendars>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCalendars>>,
          TError,
          Awaited<ReturnType<typeof listCalendars>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCalendars<TData = Awaited<ReturnType<typeof listCalendars>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCalendars>>,
          TError,
          Awaited<ReturnType<typeof listCalendars>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCalendars<TData = Awaited<ReturnType<typeof listCalendars>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the calendars with their holidays.
 */

export function useListCalendars<TData = Awaited<ReturnType<typeof listCalendars>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCalendarsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



