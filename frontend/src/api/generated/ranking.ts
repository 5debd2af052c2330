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
  CreditTransferDto,
  ForbiddenResponse,
  GetRankingParams,
  NotFoundResponse,
  OtherResponse,
  RankingDto,
  ReviewedLineDto,
  StrikeLinesParams,
  StrikesDto,
  TooLargeResponse,
  TransferCreditParams,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador.
 * @summary Ranks a call's projects as they stand, and hands its credit, or a trial one, down the ranking.
 */
export const getGetRankingUrl = (id: number,
    params?: GetRankingParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/ranking?${stringifiedParams}` : `/api/convocatorias/${id}/ranking`
}

export const getRanking = async (id: number,
    params?: GetRankingParams, options?: RequestInit): Promise<RankingDto> => {
  
  return apiFetch<RankingDto>(getGetRankingUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetRankingQueryKey = (id?: number,
    params?: GetRankingParams,) => {
    return [
    `/api/convocatorias/${id}/ranking`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getGetRankingQueryOptions = <TData = Awaited<ReturnType<typeof getRanking>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: GetRankingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getRanking>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetRankingQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getRanking>>> = ({ signal }) => getRanking(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getRanking>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetRankingQueryResult = NonNullable<Awaited<ReturnType<typeof getRanking>>>
export type GetRankingQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetRanking<TData = Awaited<ReturnType<typeof getRanking>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  GetRankingParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getRanking>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getRanking>>,
          TError,
          Awaited<ReturnType<typeof getRanking>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetRanking<TData = Awaited<ReturnType<typeof getRanking>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: GetRankingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getRanking>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getRanking>>,
          TError,
          Awaited<ReturnType<typeof getRanking>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetRanking<TData = Awaited<ReturnType<typeof getRanking>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: GetRankingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getRanking>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Ranks a call's projects as they stand, and hands its credit, or a trial one, down the ranking.
 */

export function useGetRanking<TData = Awaited<ReturnType<typeof getRanking>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: GetRankingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getRanking>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetRankingQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Moves unused credit from one pool to another, with a reason.
 */
export const getTransferCreditUrl = (id: number,
    params: TransferCreditParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/credit-transfers?${stringifiedParams}` : `/api/convocatorias/${id}/credit-transfers`
}

export const transferCredit = async (id: number,
    creditTransferDto: CreditTransferDto,
    params: TransferCreditParams, options?: RequestInit): Promise<RankingDto> => {
  
  return apiFetch<RankingDto>(getTransferCreditUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      creditTransferDto,)
  }
);}




export const getTransferCreditMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof transferCredit>>, TError,{id: number;data: CreditTransferDto;params: TransferCreditParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof transferCredit>>, TError,{id: number;data: CreditTransferDto;params: TransferCreditParams}, TContext> => {

const mutationKey = ['transferCredit'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof transferCredit>>, {id: number;data: CreditTransferDto;params: TransferCreditParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  transferCredit(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type TransferCreditMutationResult = NonNullable<Awaited<ReturnType<typeof transferCredit>>>
    export type TransferCreditMutationBody = CreditTransferDto
    export type TransferCreditMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Moves unused credit from one pool to another, with a reason.
 */
export const useTransferCredit = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof transferCredit>>, TError,{id: number;data: CreditTransferDto;params: TransferCreditParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof transferCredit>>,
        TError,
        {id: number;data: CreditTransferDto;params: TransferCreditParams},
        TContext
      > => {

      const mutationOptions = getTransferCreditMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Lists an admitted project's budget lines, with the reason for each that is not eligible.
 */
export const getListStruckLinesUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/struck-lines`
}

export const listStruckLines = async (id: number, options?: RequestInit): Promise<ReviewedLineDto[]> => {
  
  return apiFetch<ReviewedLineDto[]>(getListStruckLinesUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListStruckLinesQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/struck-lines`
    ] as const;
    }

    
export const getListStruckLinesQueryOptions = <TData = Awaited<ReturnType<typeof listStruckLines>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listStruckLines>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListStruckLinesQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listStruckLines>>> = ({ signal }) => listStruckLines(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listStruckLines>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListStruckLinesQueryResult = NonNullable<Awaited<ReturnType<typeof listStruckLines>>>
export type ListStruckLinesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListStruckLines<TData = Awaited<ReturnType<typeof listStruckLines>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listStruckLines>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listStruckLines>>,
          TError,
          Awaited<ReturnType<typeof listStruckLines>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListStruckLines<TData = Awaited<ReturnType<typeof listStruckLines>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listStruckLines>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listStruckLines>>,
          TError,
          Awaited<ReturnType<typeof listStruckLines>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListStruckLines<TData = Awaited<ReturnType<typeof listStruckLines>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listStruckLines>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists an admitted project's budget lines, with the reason for each that is not eligible.
 */

export function useListStruckLines<TData = Awaited<ReturnType<typeof listStruckLines>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listStruckLines>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListStruckLinesQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Sets which of an admitted project's budget lines are not eligible.
 */
export const getStrikeLinesUrl = (id: number,
    params: StrikeLinesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/struck-lines?${stringifiedParams}` : `/api/proyectos/${id}/struck-lines`
}

export const strikeLines = async (id: number,
    strikesDto: StrikesDto,
    params: StrikeLinesParams, options?: RequestInit): Promise<ReviewedLineDto[]> => {
  
  return apiFetch<ReviewedLineDto[]>(getStrikeLinesUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      strikesDto,)
  }
);}




export const getStrikeLinesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof strikeLines>>, TError,{id: number;data: StrikesDto;params: StrikeLinesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof strikeLines>>, TError,{id: number;data: StrikesDto;params: StrikeLinesParams}, TContext> => {

const mutationKey = ['strikeLines'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof strikeLines>>, {id: number;data: StrikesDto;params: StrikeLinesParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  strikeLines(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type StrikeLinesMutationResult = NonNullable<Awaited<ReturnType<typeof strikeLines>>>
    export type StrikeLinesMutationBody = StrikesDto
    export type StrikeLinesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sets which of an admitted project's budget lines are not eligible.
 */
export const useStrikeLines = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof strikeLines>>, TError,{id: number;data: StrikesDto;params: StrikeLinesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof strikeLines>>,
        TError,
        {id: number;data: StrikesDto;params: StrikeLinesParams},
        TContext
      > => {

      const mutationOptions = getStrikeLinesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    