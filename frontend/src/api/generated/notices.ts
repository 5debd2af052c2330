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
  BadInputResponse,
  ConflictResponse,
  ForbiddenResponse,
  ListNoticesParams,
  NotFoundResponse,
  NoticePageDto,
  NoticePreferenceChangesDto,
  NoticePreferencesDto,
  OtherResponse,
  ReadAllNoticesParams,
  TooLargeResponse,
  UnauthenticatedResponse,
  UnreadDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary What the caller wants to be told, and when by mail.
 */
export const getGetNoticePreferencesUrl = () => {


  

  return `/api/notices/preferences`
}

export const getNoticePreferences = async ( options?: RequestInit): Promise<NoticePreferencesDto> => {
  
  return apiFetch<NoticePreferencesDto>(getGetNoticePreferencesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetNoticePreferencesQueryKey = () => {
    return [
    `/api/notices/preferences`
    ] as const;
    }

    
export const getGetNoticePreferencesQueryOptions = <TData = Awaited<ReturnType<typeof getNoticePreferences>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getNoticePreferences>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetNoticePreferencesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getNoticePreferences>>> = ({ signal }) => getNoticePreferences({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getNoticePreferences>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetNoticePreferencesQueryResult = NonNullable<Awaited<ReturnType<typeof getNoticePreferences>>>
export type GetNoticePreferencesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetNoticePreferences<TData = Awaited<ReturnType<typeof getNoticePreferences>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getNoticePreferences>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getNoticePreferences>>,
          TError,
          Awaited<ReturnType<typeof getNoticePreferences>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetNoticePreferences<TData = Awaited<ReturnType<typeof getNoticePreferences>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getNoticePreferences>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getNoticePreferences>>,
          TError,
          Awaited<ReturnType<typeof getNoticePreferences>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetNoticePreferences<TData = Awaited<ReturnType<typeof getNoticePreferences>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getNoticePreferences>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary What the caller wants to be told, and when by mail.
 */

export function useGetNoticePreferences<TData = Awaited<ReturnType<typeof getNoticePreferences>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getNoticePreferences>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetNoticePreferencesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Changes the preferences that it names.
 */
export const getChangeNoticePreferencesUrl = () => {


  

  return `/api/notices/preferences`
}

export const changeNoticePreferences = async (noticePreferenceChangesDto: NoticePreferenceChangesDto, options?: RequestInit): Promise<NoticePreferencesDto> => {
  
  return apiFetch<NoticePreferencesDto>(getChangeNoticePreferencesUrl(),
  {      
    ...options,
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      noticePreferenceChangesDto,)
  }
);}




export const getChangeNoticePreferencesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof changeNoticePreferences>>, TError,{data: NoticePreferenceChangesDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof changeNoticePreferences>>, TError,{data: NoticePreferenceChangesDto}, TContext> => {

const mutationKey = ['changeNoticePreferences'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof changeNoticePreferences>>, {data: NoticePreferenceChangesDto}> = (props) => {
          const {data} = props ?? {};

          return  changeNoticePreferences(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ChangeNoticePreferencesMutationResult = NonNullable<Awaited<ReturnType<typeof changeNoticePreferences>>>
    export type ChangeNoticePreferencesMutationBody = NoticePreferenceChangesDto
    export type ChangeNoticePreferencesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes the preferences that it names.
 */
export const useChangeNoticePreferences = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof changeNoticePreferences>>, TError,{data: NoticePreferenceChangesDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof changeNoticePreferences>>,
        TError,
        {data: NoticePreferenceChangesDto},
        TContext
      > => {

      const mutationOptions = getChangeNoticePreferencesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Lists the caller's notices, newest first.
 */
export const getListNoticesUrl = (params?: ListNoticesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/notices?${stringifiedParams}` : `/api/notices`
}

export const listNotices = async (params?: ListNoticesParams, options?: RequestInit): Promise<NoticePageDto> => {
  
  return apiFetch<NoticePageDto>(getListNoticesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListNoticesQueryKey = (params?: ListNoticesParams,) => {
    return [
    `/api/notices`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListNoticesQueryOptions = <TData = Awaited<ReturnType<typeof listNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListNoticesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listNotices>>> = ({ signal }) => listNotices(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListNoticesQueryResult = NonNullable<Awaited<ReturnType<typeof listNotices>>>
export type ListNoticesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListNotices<TData = Awaited<ReturnType<typeof listNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListNoticesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listNotices>>,
          TError,
          Awaited<ReturnType<typeof listNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListNotices<TData = Awaited<ReturnType<typeof listNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listNotices>>,
          TError,
          Awaited<ReturnType<typeof listNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListNotices<TData = Awaited<ReturnType<typeof listNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the caller's notices, newest first.
 */

export function useListNotices<TData = Awaited<ReturnType<typeof listNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListNoticesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Counts the caller's unread notices.
 */
export const getCountUnreadNoticesUrl = () => {


  

  return `/api/notices/unread`
}

export const countUnreadNotices = async ( options?: RequestInit): Promise<UnreadDto> => {
  
  return apiFetch<UnreadDto>(getCountUnreadNoticesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getCountUnreadNoticesQueryKey = () => {
    return [
    `/api/notices/unread`
    ] as const;
    }

    
export const getCountUnreadNoticesQueryOptions = <TData = Awaited<ReturnType<typeof countUnreadNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getCountUnreadNoticesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof countUnreadNotices>>> = ({ signal }) => countUnreadNotices({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type CountUnreadNoticesQueryResult = NonNullable<Awaited<ReturnType<typeof countUnreadNotices>>>
export type CountUnreadNoticesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useCountUnreadNotices<TData = Awaited<ReturnType<typeof countUnreadNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof countUnreadNotices>>,
          TError,
          Awaited<ReturnType<typeof countUnreadNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useCountUnreadNotices<TData = Awaited<ReturnType<typeof countUnreadNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof countUnreadNotices>>,
          TError,
          Awaited<ReturnType<typeof countUnreadNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useCountUnreadNotices<TData = Awaited<ReturnType<typeof countUnreadNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Counts the caller's unread notices.
 */

export function useCountUnreadNotices<TData = Awaited<ReturnType<typeof countUnreadNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getCountUnreadNoticesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Marks all of the caller's notices as read.
 */
export const getReadAllNoticesUrl = (params?: ReadAllNoticesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/notices/read?${stringifiedParams}` : `/api/notices/read`
}

export const readAllNotices = async (params?: ReadAllNoticesParams, options?: RequestInit): Promise<UnreadDto> => {
  
  return apiFetch<UnreadDto>(getReadAllNoticesUrl(params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getReadAllNoticesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof readAllNotices>>, TError,{params?: ReadAllNoticesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof readAllNotices>>, TError,{params?: ReadAllNoticesParams}, TContext> => {

const mutationKey = ['readAllNotices'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof readAllNotices>>, {params?: ReadAllNoticesParams}> = (props) => {
          const {params} = props ?? {};

          return  readAllNotices(params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ReadAllNoticesMutationResult = NonNullable<Awaited<ReturnType<typeof readAllNotices>>>
    
    export type ReadAllNoticesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Marks all of the caller's notices as read.
 */
export const useReadAllNotices = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof readAllNotices>>, TError,{params?: ReadAllNoticesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof readAllNotices>>,
        TError,
        {params?: ReadAllNoticesParams},
        TContext
      > => {

      const mutationOptions = getReadAllNoticesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Marks a notice as read.
 */
export const getReadNoticeUrl = (id: number,) => {


  

  return `/api/notices/${id}/read`
}

export const readNotice = async (id: number, options?: RequestInit): Promise<UnreadDto> => {
  
  return apiFetch<UnreadDto>(getReadNoticeUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getReadNoticeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof readNotice>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof readNotice>>, TError,{id: number}, TContext> => {

const mutationKey = ['readNotice'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof readNotice>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  readNotice(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ReadNoticeMutationResult = NonNullable<Awaited<ReturnType<typeof readNotice>>>
    
    export type ReadNoticeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Marks a notice as read.
 */
export const useReadNotice = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof readNotice>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof readNotice>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getReadNoticeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    