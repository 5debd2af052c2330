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
  IntroduceDto,
  ListPartnerSearchesParams,
  NotFoundResponse,
  OtherResponse,
  PartnerSearchPageDto,
  PostPartnerSearchDto,
  TooLargeResponse,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, presentador.
 * @summary The open searches for partners, or the caller's own. Newest first.
 */
export const getListPartnerSearchesUrl = (params?: ListPartnerSearchesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/partner-searches?${stringifiedParams}` : `/api/partner-searches`
}

export const listPartnerSearches = async (params?: ListPartnerSearchesParams, options?: RequestInit): Promise<PartnerSearchPageDto> => {
  
  return apiFetch<PartnerSearchPageDto>(getListPartnerSearchesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListPartnerSearchesQueryKey = (params?: ListPartnerSearchesParams,) => {
    return [
    `/api/partner-searches`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListPartnerSearchesQueryOptions = <TData = Awaited<ReturnType<typeof listPartnerSearches>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListPartnerSearchesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPartnerSearches>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPartnerSearchesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPartnerSearches>>> = ({ signal }) => listPartnerSearches(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listPartnerSearches>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListPartnerSearchesQueryResult = NonNullable<Awaited<ReturnType<typeof listPartnerSearches>>>
export type ListPartnerSearchesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListPartnerSearches<TData = Awaited<ReturnType<typeof listPartnerSearches>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListPartnerSearchesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPartnerSearches>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPartnerSearches>>,
          TError,
          Awaited<ReturnType<typeof listPartnerSearches>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListPartnerSearches<TData = Awaited<ReturnType<typeof listPartnerSearches>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListPartnerSearchesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPartnerSearches>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPartnerSearches>>,
          TError,
          Awaited<ReturnType<typeof listPartnerSearches>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListPartnerSearches<TData = Awaited<ReturnType<typeof listPartnerSearches>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListPartnerSearchesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPartnerSearches>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The open searches for partners, or the caller's own. Newest first.
 */

export function useListPartnerSearches<TData = Awaited<ReturnType<typeof listPartnerSearches>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListPartnerSearchesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPartnerSearches>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPartnerSearchesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Posts a search, which other teachers read with the caller's name and centre.
 */
export const getPostPartnerSearchUrl = () => {


  

  return `/api/partner-searches`
}

export const postPartnerSearch = async (postPartnerSearchDto: PostPartnerSearchDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getPostPartnerSearchUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      postPartnerSearchDto,)
  }
);}




export const getPostPartnerSearchMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof postPartnerSearch>>, TError,{data: PostPartnerSearchDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof postPartnerSearch>>, TError,{data: PostPartnerSearchDto}, TContext> => {

const mutationKey = ['postPartnerSearch'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof postPartnerSearch>>, {data: PostPartnerSearchDto}> = (props) => {
          const {data} = props ?? {};

          return  postPartnerSearch(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type PostPartnerSearchMutationResult = NonNullable<Awaited<ReturnType<typeof postPartnerSearch>>>
    export type PostPartnerSearchMutationBody = PostPartnerSearchDto
    export type PostPartnerSearchMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Posts a search, which other teachers read with the caller's name and centre.
 */
export const usePostPartnerSearch = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof postPartnerSearch>>, TError,{data: PostPartnerSearchDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof postPartnerSearch>>,
        TError,
        {data: PostPartnerSearchDto},
        TContext
      > => {

      const mutationOptions = getPostPartnerSearchMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Writes to a search's author, who gets the caller's name, centre and address.
 */
export const getAnswerPartnerSearchUrl = (id: number,) => {


  

  return `/api/partner-searches/${id}/answers`
}

export const answerPartnerSearch = async (id: number,
    introduceDto: IntroduceDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getAnswerPartnerSearchUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      introduceDto,)
  }
);}




export const getAnswerPartnerSearchMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof answerPartnerSearch>>, TError,{id: number;data: IntroduceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof answerPartnerSearch>>, TError,{id: number;data: IntroduceDto}, TContext> => {

const mutationKey = ['answerPartnerSearch'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof answerPartnerSearch>>, {id: number;data: IntroduceDto}> = (props) => {
          const {id,data} = props ?? {};

          return  answerPartnerSearch(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AnswerPartnerSearchMutationResult = NonNullable<Awaited<ReturnType<typeof answerPartnerSearch>>>
    export type AnswerPartnerSearchMutationBody = IntroduceDto
    export type AnswerPartnerSearchMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Writes to a search's author, who gets the caller's name, centre and address.
 */
export const useAnswerPartnerSearch = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof answerPartnerSearch>>, TError,{id: number;data: IntroduceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof answerPartnerSearch>>,
        TError,
        {id: number;data: IntroduceDto},
        TContext
      > => {

      const mutationOptions = getAnswerPartnerSearchMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Ends a search before its time.
 */
export const getClosePartnerSearchUrl = (id: number,) => {


  

  return `/api/partner-searches/${id}/close`
}

export const closePartnerSearch = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getClosePartnerSearchUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getClosePartnerSearchMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof closePartnerSearch>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof closePartnerSearch>>, TError,{id: number}, TContext> => {

const mutationKey = ['closePartnerSearch'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof closePartnerSearch>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  closePartnerSearch(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ClosePartnerSearchMutationResult = NonNullable<Awaited<ReturnType<typeof closePartnerSearch>>>
    
    export type ClosePartnerSearchMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Ends a search before its time.
 */
export const useClosePartnerSearch = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof closePartnerSearch>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof closePartnerSearch>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getClosePartnerSearchMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    