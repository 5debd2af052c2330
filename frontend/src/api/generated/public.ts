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
  GetPublicListParams,
  ListPublicCardsParams,
  NotFoundResponse,
  OtherResponse,
  PublicCardDto,
  PublicCardPageDto,
  PublicConvocatoriaDto,
  PublicConvocatoriaPageDto,
  PublicListDto,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Public.
 * @summary The public calls: first those that are open, then those to come, and then the rest, newest first.
 */
export const getListPublicConvocatoriasUrl = () => {


  

  return `/api/public/convocatorias`
}

export const listPublicConvocatorias = async ( options?: RequestInit): Promise<PublicConvocatoriaPageDto> => {
  
  return apiFetch<PublicConvocatoriaPageDto>(getListPublicConvocatoriasUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListPublicConvocatoriasQueryKey = () => {
    return [
    `/api/public/convocatorias`
    ] as const;
    }

    
export const getListPublicConvocatoriasQueryOptions = <TData = Awaited<ReturnType<typeof listPublicConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPublicConvocatoriasQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPublicConvocatorias>>> = ({ signal }) => listPublicConvocatorias({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listPublicConvocatorias>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListPublicConvocatoriasQueryResult = NonNullable<Awaited<ReturnType<typeof listPublicConvocatorias>>>
export type ListPublicConvocatoriasQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>


export function useListPublicConvocatorias<TData = Awaited<ReturnType<typeof listPublicConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicConvocatorias>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicConvocatorias>>,
          TError,
          Awaited<ReturnType<typeof listPublicConvocatorias>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListPublicConvocatorias<TData = Awaited<ReturnType<typeof listPublicConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicConvocatorias>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicConvocatorias>>,
          TError,
          Awaited<ReturnType<typeof listPublicConvocatorias>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListPublicConvocatorias<TData = Awaited<ReturnType<typeof listPublicConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The public calls: first those that are open, then those to come, and then the rest, newest first.
 */

export function useListPublicConvocatorias<TData = Awaited<ReturnType<typeof listPublicConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPublicConvocatoriasQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary A public call, with its bases, types, rubrics, questions and lists.
 */
export const getGetPublicConvocatoriaUrl = (id: number,) => {


  

  return `/api/public/convocatorias/${id}`
}

export const getPublicConvocatoria = async (id: number, options?: RequestInit): Promise<PublicConvocatoriaDto> => {
  
  return apiFetch<PublicConvocatoriaDto>(getGetPublicConvocatoriaUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetPublicConvocatoriaQueryKey = (id?: number,) => {
    return [
    `/api/public/convocatorias/${id}`
    ] as const;
    }

    
export const getGetPublicConvocatoriaQueryOptions = <TData = Awaited<ReturnType<typeof getPublicConvocatoria>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicConvocatoria>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPublicConvocatoriaQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPublicConvocatoria>>> = ({ signal }) => getPublicConvocatoria(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getPublicConvocatoria>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetPublicConvocatoriaQueryResult = NonNullable<Awaited<ReturnType<typeof getPublicConvocatoria>>>
export type GetPublicConvocatoriaQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>


export function useGetPublicConvocatoria<TData = Awaited<ReturnType<typeof getPublicConvocatoria>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicConvocatoria>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicConvocatoria>>,
          TError,
          Awaited<ReturnType<typeof getPublicConvocatoria>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetPublicConvocatoria<TData = Awaited<ReturnType<typeof getPublicConvocatoria>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicConvocatoria>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicConvocatoria>>,
          TError,
          Awaited<ReturnType<typeof getPublicConvocatoria>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetPublicConvocatoria<TData = Awaited<ReturnType<typeof getPublicConvocatoria>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicConvocatoria>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A public call, with its bases, types, rubrics, questions and lists.
 */

export function useGetPublicConvocatoria<TData = Awaited<ReturnType<typeof getPublicConvocatoria>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicConvocatoria>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPublicConvocatoriaQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary A page of a published list. It names projects and centres, and no people or scores.
 */
export const getGetPublicListUrl = (id: number,
    number: number,
    params?: GetPublicListParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/public/convocatorias/${id}/lists/${number}?${stringifiedParams}` : `/api/public/convocatorias/${id}/lists/${number}`
}

export const getPublicList = async (id: number,
    number: number,
    params?: GetPublicListParams, options?: RequestInit): Promise<PublicListDto> => {
  
  return apiFetch<PublicListDto>(getGetPublicListUrl(id,number,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetPublicListQueryKey = (id?: number,
    number?: number,
    params?: GetPublicListParams,) => {
    return [
    `/api/public/convocatorias/${id}/lists/${number}`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getGetPublicListQueryOptions = <TData = Awaited<ReturnType<typeof getPublicList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(id: number,
    number: number,
    params?: GetPublicListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPublicListQueryKey(id,number,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPublicList>>> = ({ signal }) => getPublicList(id,number,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && number), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getPublicList>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetPublicListQueryResult = NonNullable<Awaited<ReturnType<typeof getPublicList>>>
export type GetPublicListQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>


export function useGetPublicList<TData = Awaited<ReturnType<typeof getPublicList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params: undefined |  GetPublicListParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicList>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicList>>,
          TError,
          Awaited<ReturnType<typeof getPublicList>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetPublicList<TData = Awaited<ReturnType<typeof getPublicList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: GetPublicListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicList>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicList>>,
          TError,
          Awaited<ReturnType<typeof getPublicList>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetPublicList<TData = Awaited<ReturnType<typeof getPublicList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: GetPublicListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A page of a published list. It names projects and centres, and no people or scores.
 */

export function useGetPublicList<TData = Awaited<ReturnType<typeof getPublicList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: GetPublicListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPublicListQueryOptions(id,number,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary A document of a public call's bases.
 */
export const getDownloadPublicBasesUrl = (id: number,
    fileId: number,) => {


  

  return `/api/public/convocatorias/${id}/files/${fileId}`
}

export const downloadPublicBases = async (id: number,
    fileId: number, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadPublicBasesUrl(id,fileId),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadPublicBasesQueryKey = (id?: number,
    fileId?: number,) => {
    return [
    `/api/public/convocatorias/${id}/files/${fileId}`
    ] as const;
    }

    
export const getDownloadPublicBasesQueryOptions = <TData = Awaited<ReturnType<typeof downloadPublicBases>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(id: number,
    fileId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPublicBases>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadPublicBasesQueryKey(id,fileId);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadPublicBases>>> = ({ signal }) => downloadPublicBases(id,fileId, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && fileId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadPublicBases>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadPublicBasesQueryResult = NonNullable<Awaited<ReturnType<typeof downloadPublicBases>>>
export type DownloadPublicBasesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>


export function useDownloadPublicBases<TData = Awaited<ReturnType<typeof downloadPublicBases>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPublicBases>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadPublicBases>>,
          TError,
          Awaited<ReturnType<typeof downloadPublicBases>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadPublicBases<TData = Awaited<ReturnType<typeof downloadPublicBases>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPublicBases>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadPublicBases>>,
          TError,
          Awaited<ReturnType<typeof downloadPublicBases>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadPublicBases<TData = Awaited<ReturnType<typeof downloadPublicBases>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPublicBases>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A document of a public call's bases.
 */

export function useDownloadPublicBases<TData = Awaited<ReturnType<typeof downloadPublicBases>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPublicBases>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadPublicBasesQueryOptions(id,fileId,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary Searches the bank of projects. `q` is read as Spanish, so «soldaduras» finds «soldadura».
 */
export const getListPublicCardsUrl = (params?: ListPublicCardsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/public/proyectos?${stringifiedParams}` : `/api/public/proyectos`
}

export const listPublicCards = async (params?: ListPublicCardsParams, options?: RequestInit): Promise<PublicCardPageDto> => {
  
  return apiFetch<PublicCardPageDto>(getListPublicCardsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListPublicCardsQueryKey = (params?: ListPublicCardsParams,) => {
    return [
    `/api/public/proyectos`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListPublicCardsQueryOptions = <TData = Awaited<ReturnType<typeof listPublicCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(params?: ListPublicCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicCards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPublicCardsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPublicCards>>> = ({ signal }) => listPublicCards(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listPublicCards>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListPublicCardsQueryResult = NonNullable<Awaited<ReturnType<typeof listPublicCards>>>
export type ListPublicCardsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>


export function useListPublicCards<TData = Awaited<ReturnType<typeof listPublicCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: undefined |  ListPublicCardsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicCards>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicCards>>,
          TError,
          Awaited<ReturnType<typeof listPublicCards>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListPublicCards<TData = Awaited<ReturnType<typeof listPublicCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params?: ListPublicCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicCards>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicCards>>,
          TError,
          Awaited<ReturnType<typeof listPublicCards>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListPublicCards<TData = Awaited<ReturnType<typeof listPublicCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params?: ListPublicCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicCards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the bank of projects. `q` is read as Spanish, so «soldaduras» finds «soldadura».
 */

export function useListPublicCards<TData = Awaited<ReturnType<typeof listPublicCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params?: ListPublicCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicCards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPublicCardsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary A card of the bank.
 */
export const getGetPublicCardUrl = (id: number,) => {


  

  return `/api/public/proyectos/${id}`
}

export const getPublicCard = async (id: number, options?: RequestInit): Promise<PublicCardDto> => {
  
  return apiFetch<PublicCardDto>(getGetPublicCardUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetPublicCardQueryKey = (id?: number,) => {
    return [
    `/api/public/proyectos/${id}`
    ] as const;
    }

    
export const getGetPublicCardQueryOptions = <TData = Awaited<ReturnType<typeof getPublicCard>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicCard>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPublicCardQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPublicCard>>> = ({ signal }) => getPublicCard(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getPublicCard>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetPublicCardQueryResult = NonNullable<Awaited<ReturnType<typeof getPublicCard>>>
export type GetPublicCardQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>


export function useGetPublicCard<TData = Awaited<ReturnType<typeof getPublicCard>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicCard>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicCard>>,
          TError,
          Awaited<ReturnType<typeof getPublicCard>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetPublicCard<TData = Awaited<ReturnType<typeof getPublicCard>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicCard>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicCard>>,
          TError,
          Awaited<ReturnType<typeof getPublicCard>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetPublicCard<TData = Awaited<ReturnType<typeof getPublicCard>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicCard>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A card of the bank.
 */

export function useGetPublicCard<TData = Awaited<ReturnType<typeof getPublicCard>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicCard>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPublicCardQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary A picture or a material of a card of the bank.
 */
export const getDownloadPublicCardFileUrl = (id: number,
    fileId: number,) => {


  

  return `/api/public/proyectos/${id}/files/${fileId}`
}

export const downloadPublicCardFile = async (id: number,
    fileId: number, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadPublicCardFileUrl(id,fileId),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadPublicCardFileQueryKey = (id?: number,
    fileId?: number,) => {
    return [
    `/api/public/proyectos/${id}/files/${fileId}`
    ] as const;
    }

    
export const getDownloadPublicCardFileQueryOptions = <TData = Awaited<ReturnType<typeof downloadPublicCardFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(id: number,
    fileId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPublicCardFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadPublicCardFileQueryKey(id,fileId);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadPublicCardFile>>> = ({ signal }) => downloadPublicCardFile(id,fileId, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && fileId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadPublicCardFile>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadPublicCardFileQueryResult = NonNullable<Awaited<ReturnType<typeof downloadPublicCardFile>>>
export type DownloadPublicCardFileQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>


export function useDownloadPublicCardFile<TData = Awaited<ReturnType<typeof downloadPublicCardFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPublicCardFile>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadPublicCardFile>>,
          TError,
          Awaited<ReturnType<typeof downloadPublicCardFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadPublicCardFile<TData = Awaited<ReturnType<typeof downloadPublicCardFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPublicCardFile>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadPublicCardFile>>,
          TError,
          Awaited<ReturnType<typeof downloadPublicCardFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadPublicCardFile<TData = Awaited<ReturnType<typeof downloadPublicCardFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPublicCardFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A picture or a material of a card of the bank.
 */

export function useDownloadPublicCardFile<TData = Awaited<ReturnType<typeof downloadPublicCardFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPublicCardFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadPublicCardFileQueryOptions(id,fileId,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



