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
  AssignDto,
  CandidateDto,
  ErrorDto,
  EvaluationDto,
  EvaluationPageDto,
  ListEvaluationsParams,
  ListSeatsParams,
  ReasonDto,
  ReviewedVersionDto,
  SaveEvaluationDto,
  SeatsPageDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * @summary Searches the evaluations: all for staff, and their own for an evaluator.
 */
export const getListEvaluationsUrl = (params?: ListEvaluationsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/evaluations?${stringifiedParams}` : `/api/evaluations`
}

export const listEvaluations = async (params?: ListEvaluationsParams, options?: RequestInit): Promise<EvaluationPageDto> => {
  
  return apiFetch<EvaluationPageDto>(getListEvaluationsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListEvaluationsQueryKey = (params?: ListEvaluationsParams,) => {
    return [
    `/api/evaluations`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListEvaluationsQueryOptions = <TData = Awaited<ReturnType<typeof listEvaluations>>, TError = ErrorType<ErrorDto>>(params?: ListEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListEvaluationsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listEvaluations>>> = ({ signal }) => listEvaluations(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListEvaluationsQueryResult = NonNullable<Awaited<ReturnType<typeof listEvaluations>>>
export type ListEvaluationsQueryError = ErrorType<ErrorDto>


export function useListEvaluations<TData = Awaited<ReturnType<typeof listEvaluations>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListEvaluationsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listEvaluations>>,
          TError,
          Awaited<ReturnType<typeof listEvaluations>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListEvaluations<TData = Awaited<ReturnType<typeof listEvaluations>>, TError = ErrorType<ErrorDto>>(
 params?: ListEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listEvaluations>>,
          TError,
          Awaited<ReturnType<typeof listEvaluations>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListEvaluations<TData = Awaited<ReturnType<typeof listEvaluations>>, TError = ErrorType<ErrorDto>>(
 params?: ListEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the evaluations: all for staff, and their own for an evaluator.
 */

export function useListEvaluations<TData = Awaited<ReturnType<typeof listEvaluations>>, TError = ErrorType<ErrorDto>>(
 params?: ListEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListEvaluationsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Reads an evaluation, with its rubric and the version of the project that it scores.
 */
export const getGetEvaluationUrl = (id: number,) => {


  

  return `/api/evaluations/${id}`
}

export const getEvaluation = async (id: number, options?: RequestInit): Promise<EvaluationDto> => {
  
  return apiFetch<EvaluationDto>(getGetEvaluationUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetEvaluationQueryKey = (id?: number,) => {
    return [
    `/api/evaluations/${id}`
    ] as const;
    }

    
export const getGetEvaluationQueryOptions = <TData = Awaited<ReturnType<typeof getEvaluation>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetEvaluationQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getEvaluation>>> = ({ signal }) => getEvaluation(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetEvaluationQueryResult = NonNullable<Awaited<ReturnType<typeof getEvaluation>>>
export type GetEvaluationQueryError = ErrorType<ErrorDto>


export function useGetEvaluation<TData = Awaited<ReturnType<typeof getEvaluation>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getEvaluation>>,
          TError,
          Awaited<ReturnType<typeof getEvaluation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetEvaluation<TData = Awaited<ReturnType<typeof getEvaluation>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getEvaluation>>,
          TError,
          Awaited<ReturnType<typeof getEvaluation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetEvaluation<TData = Awaited<ReturnType<typeof getEvaluation>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads an evaluation, with its rubric and the version of the project that it scores.
 */

export function useGetEvaluation<TData = Awaited<ReturnType<typeof getEvaluation>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetEvaluationQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Saves scores and comments. Repeating the last save is no conflict.
 */
export const getSaveEvaluationUrl = (id: number,) => {


  

  return `/api/evaluations/${id}`
}

export const saveEvaluation = async (id: number,
    saveEvaluationDto: SaveEvaluationDto, options?: RequestInit): Promise<EvaluationDto> => {
  
  return apiFetch<EvaluationDto>(getSaveEvaluationUrl(id),
  {      
    ...options,
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      saveEvaluationDto,)
  }
);}




export const getSaveEvaluationMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveEvaluation>>, TError,{id: number;data: SaveEvaluationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof saveEvaluation>>, TError,{id: number;data: SaveEvaluationDto}, TContext> => {

const mutationKey = ['saveEvaluation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof saveEvaluation>>, {id: number;data: SaveEvaluationDto}> = (props) => {
          const {id,data} = props ?? {};

          return  saveEvaluation(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SaveEvaluationMutationResult = NonNullable<Awaited<ReturnType<typeof saveEvaluation>>>
    export type SaveEvaluationMutationBody = SaveEvaluationDto
    export type SaveEvaluationMutationError = ErrorType<ErrorDto>

    /**
 * @summary Saves scores and comments. Repeating the last save is no conflict.
 */
export const useSaveEvaluation = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveEvaluation>>, TError,{id: number;data: SaveEvaluationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof saveEvaluation>>,
        TError,
        {id: number;data: SaveEvaluationDto},
        TContext
      > => {

      const mutationOptions = getSaveEvaluationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Sends a complete evaluation, which locks it.
 */
export const getSendEvaluationUrl = (id: number,) => {


  

  return `/api/evaluations/${id}/send`
}

export const sendEvaluation = async (id: number,
    reviewedVersionDto: ReviewedVersionDto, options?: RequestInit): Promise<EvaluationDto> => {
  
  return apiFetch<EvaluationDto>(getSendEvaluationUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reviewedVersionDto,)
  }
);}




export const getSendEvaluationMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendEvaluation>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof sendEvaluation>>, TError,{id: number;data: ReviewedVersionDto}, TContext> => {

const mutationKey = ['sendEvaluation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof sendEvaluation>>, {id: number;data: ReviewedVersionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  sendEvaluation(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SendEvaluationMutationResult = NonNullable<Awaited<ReturnType<typeof sendEvaluation>>>
    export type SendEvaluationMutationBody = ReviewedVersionDto
    export type SendEvaluationMutationError = ErrorType<ErrorDto>

    /**
 * @summary Sends a complete evaluation, which locks it.
 */
export const useSendEvaluation = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendEvaluation>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof sendEvaluation>>,
        TError,
        {id: number;data: ReviewedVersionDto},
        TContext
      > => {

      const mutationOptions = getSendEvaluationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Annuls an evaluation, which frees its seat.
 */
export const getAnnulEvaluationUrl = (id: number,) => {


  

  return `/api/evaluations/${id}/annul`
}

export const annulEvaluation = async (id: number,
    reasonDto: ReasonDto, options?: RequestInit): Promise<EvaluationDto> => {
  
  return apiFetch<EvaluationDto>(getAnnulEvaluationUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getAnnulEvaluationMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof annulEvaluation>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof annulEvaluation>>, TError,{id: number;data: ReasonDto}, TContext> => {

const mutationKey = ['annulEvaluation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof annulEvaluation>>, {id: number;data: ReasonDto}> = (props) => {
          const {id,data} = props ?? {};

          return  annulEvaluation(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AnnulEvaluationMutationResult = NonNullable<Awaited<ReturnType<typeof annulEvaluation>>>
    export type AnnulEvaluationMutationBody = ReasonDto
    export type AnnulEvaluationMutationError = ErrorType<ErrorDto>

    /**
 * @summary Annuls an evaluation, which frees its seat.
 */
export const useAnnulEvaluation = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof annulEvaluation>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof annulEvaluation>>,
        TError,
        {id: number;data: ReasonDto},
        TContext
      > => {

      const mutationOptions = getAnnulEvaluationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Lists the admitted projects with their evaluators, those with empty seats first.
 */
export const getListSeatsUrl = (params?: ListSeatsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/assignments?${stringifiedParams}` : `/api/assignments`
}

export const listSeats = async (params?: ListSeatsParams, options?: RequestInit): Promise<SeatsPageDto> => {
  
  return apiFetch<SeatsPageDto>(getListSeatsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListSeatsQueryKey = (params?: ListSeatsParams,) => {
    return [
    `/api/assignments`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListSeatsQueryOptions = <TData = Awaited<ReturnType<typeof listSeats>>, TError = ErrorType<ErrorDto>>(params?: ListSeatsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListSeatsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listSeats>>> = ({ signal }) => listSeats(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListSeatsQueryResult = NonNullable<Awaited<ReturnType<typeof listSeats>>>
export type ListSeatsQueryError = ErrorType<ErrorDto>


export function useListSeats<TData = Awaited<ReturnType<typeof listSeats>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListSeatsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSeats>>,
          TError,
          Awaited<ReturnType<typeof listSeats>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListSeats<TData = Awaited<ReturnType<typeof listSeats>>, TError = ErrorType<ErrorDto>>(
 params?: ListSeatsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSeats>>,
          TError,
          Awaited<ReturnType<typeof listSeats>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListSeats<TData = Awaited<ReturnType<typeof listSeats>>, TError = ErrorType<ErrorDto>>(
 params?: ListSeatsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the admitted projects with their evaluators, those with empty seats first.
 */

export function useListSeats<TData = Awaited<ReturnType<typeof listSeats>>, TError = ErrorType<ErrorDto>>(
 params?: ListSeatsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListSeatsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Assigns evaluators to an admitted project, and returns all of its evaluations.
 */
export const getAssignEvaluatorsUrl = () => {


  

  return `/api/assignments`
}

export const assignEvaluators = async (assignDto: AssignDto, options?: RequestInit): Promise<EvaluationPageDto> => {
  
  return apiFetch<EvaluationPageDto>(getAssignEvaluatorsUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      assignDto,)
  }
);}




export const getAssignEvaluatorsMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof assignEvaluators>>, TError,{data: AssignDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof assignEvaluators>>, TError,{data: AssignDto}, TContext> => {

const mutationKey = ['assignEvaluators'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof assignEvaluators>>, {data: AssignDto}> = (props) => {
          const {data} = props ?? {};

          return  assignEvaluators(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AssignEvaluatorsMutationResult = NonNullable<Awaited<ReturnType<typeof assignEvaluators>>>
    export type AssignEvaluatorsMutationBody = AssignDto
    export type AssignEvaluatorsMutationError = ErrorType<ErrorDto>

    /**
 * @summary Assigns evaluators to an admitted project, and returns all of its evaluations.
 */
export const useAssignEvaluators = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof assignEvaluators>>, TError,{data: AssignDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof assignEvaluators>>,
        TError,
        {data: AssignDto},
        TContext
      > => {

      const mutationOptions = getAssignEvaluatorsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Lists who could evaluate a project, with their loads and conflicts.
 */
export const getListCandidatesUrl = (projectId: number,) => {


  

  return `/api/assignments/candidates/${projectId}`
}

export const listCandidates = async (projectId: number, options?: RequestInit): Promise<CandidateDto[]> => {
  
  return apiFetch<CandidateDto[]>(getListCandidatesUrl(projectId),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListCandidatesQueryKey = (projectId?: number,) => {
    return [
    `/api/assignments/candidates/${projectId}`
    ] as const;
    }

    
export const getListCandidatesQueryOptions = <TData = Awaited<ReturnType<typeof listCandidates>>, TError = ErrorType<ErrorDto>>(projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCandidatesQueryKey(projectId);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCandidates>>> = ({ signal }) => listCandidates(projectId, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(projectId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCandidatesQueryResult = NonNullable<Awaited<ReturnType<typeof listCandidates>>>
export type ListCandidatesQueryError = ErrorType<ErrorDto>


export function useListCandidates<TData = Awaited<ReturnType<typeof listCandidates>>, TError = ErrorType<ErrorDto>>(
 projectId: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCandidates>>,
          TError,
          Awaited<ReturnType<typeof listCandidates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCandidates<TData = Awaited<ReturnType<typeof listCandidates>>, TError = ErrorType<ErrorDto>>(
 projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCandidates>>,
          TError,
          Awaited<ReturnType<typeof listCandidates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCandidates<TData = Awaited<ReturnType<typeof listCandidates>>, TError = ErrorType<ErrorDto>>(
 projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists who could evaluate a project, with their loads and conflicts.
 */

export function useListCandidates<TData = Awaited<ReturnType<typeof listCandidates>>, TError = ErrorType<ErrorDto>>(
 projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCandidatesQueryOptions(projectId,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



