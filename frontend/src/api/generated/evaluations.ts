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
  AbstainDto,
  AnnulEvaluationParams,
  AssignDto,
  AssignEvaluatorsParams,
  AssignmentOverviewDto,
  BadInputResponse,
  CallDeclarationDto,
  CandidateDto,
  CheckIntegrityParams,
  ConflictResponse,
  DeclarationDto,
  DiscardAssignmentParams,
  DownloadEvaluationParams,
  EvaluationDto,
  EvaluationPageDto,
  EvaluationTrialDto,
  EvaluationTrialResultDto,
  ForbiddenResponse,
  GetAssignmentParams,
  IntegrityDto,
  ListEvaluationsParams,
  ListSeatsParams,
  LoadLimitsDto,
  NamesakeDto,
  NotFoundResponse,
  OtherResponse,
  ProjectReadingsDto,
  ProposeAssignmentParams,
  PublishAssignmentParams,
  ReasonDto,
  RecuseDto,
  ReopenEvaluationParams,
  ReviewedVersionDto,
  SaveEvaluationDto,
  SeatsPageDto,
  SetLoadLimitsParams,
  TooLargeResponse,
  UnauthenticatedResponse,
  WaiveDto,
  WaiveReadingsParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, corrector, visitante.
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

    
export const getListEvaluationsQueryOptions = <TData = Awaited<ReturnType<typeof listEvaluations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListEvaluationsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listEvaluations>>> = ({ signal }) => listEvaluations(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListEvaluationsQueryResult = NonNullable<Awaited<ReturnType<typeof listEvaluations>>>
export type ListEvaluationsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListEvaluations<TData = Awaited<ReturnType<typeof listEvaluations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListEvaluationsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listEvaluations>>,
          TError,
          Awaited<ReturnType<typeof listEvaluations>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListEvaluations<TData = Awaited<ReturnType<typeof listEvaluations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listEvaluations>>,
          TError,
          Awaited<ReturnType<typeof listEvaluations>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListEvaluations<TData = Awaited<ReturnType<typeof listEvaluations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the evaluations: all for staff, and their own for an evaluator.
 */

export function useListEvaluations<TData = Awaited<ReturnType<typeof listEvaluations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListEvaluationsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEvaluations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListEvaluationsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, corrector, visitante.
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

    
export const getGetEvaluationQueryOptions = <TData = Awaited<ReturnType<typeof getEvaluation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetEvaluationQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getEvaluation>>> = ({ signal }) => getEvaluation(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetEvaluationQueryResult = NonNullable<Awaited<ReturnType<typeof getEvaluation>>>
export type GetEvaluationQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetEvaluation<TData = Awaited<ReturnType<typeof getEvaluation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getEvaluation>>,
          TError,
          Awaited<ReturnType<typeof getEvaluation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetEvaluation<TData = Awaited<ReturnType<typeof getEvaluation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getEvaluation>>,
          TError,
          Awaited<ReturnType<typeof getEvaluation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetEvaluation<TData = Awaited<ReturnType<typeof getEvaluation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads an evaluation, with its rubric and the version of the project that it scores.
 */

export function useGetEvaluation<TData = Awaited<ReturnType<typeof getEvaluation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEvaluation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetEvaluationQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: evaluador, corrector.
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




export const getSaveEvaluationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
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
    export type SaveEvaluationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Saves scores and comments. Repeating the last save is no conflict.
 */
export const useSaveEvaluation = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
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
 * Roles: administrador, coordinador, evaluador, corrector, visitante.
 * @summary A sent evaluation as a PDF.
 */
export const getDownloadEvaluationUrl = (id: number,
    params?: DownloadEvaluationParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/evaluations/${id}/pdf?${stringifiedParams}` : `/api/evaluations/${id}/pdf`
}

export const downloadEvaluation = async (id: number,
    params?: DownloadEvaluationParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadEvaluationUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadEvaluationQueryKey = (id?: number,
    params?: DownloadEvaluationParams,) => {
    return [
    `/api/evaluations/${id}/pdf`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadEvaluationQueryOptions = <TData = Awaited<ReturnType<typeof downloadEvaluation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: DownloadEvaluationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadEvaluation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadEvaluationQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadEvaluation>>> = ({ signal }) => downloadEvaluation(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadEvaluation>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadEvaluationQueryResult = NonNullable<Awaited<ReturnType<typeof downloadEvaluation>>>
export type DownloadEvaluationQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadEvaluation<TData = Awaited<ReturnType<typeof downloadEvaluation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  DownloadEvaluationParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadEvaluation>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadEvaluation>>,
          TError,
          Awaited<ReturnType<typeof downloadEvaluation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadEvaluation<TData = Awaited<ReturnType<typeof downloadEvaluation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadEvaluationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadEvaluation>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadEvaluation>>,
          TError,
          Awaited<ReturnType<typeof downloadEvaluation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadEvaluation<TData = Awaited<ReturnType<typeof downloadEvaluation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadEvaluationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadEvaluation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A sent evaluation as a PDF.
 */

export function useDownloadEvaluation<TData = Awaited<ReturnType<typeof downloadEvaluation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadEvaluationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadEvaluation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadEvaluationQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: evaluador, corrector.
 * @summary Confirms having no conflict of interest, which opens the project.
 */
export const getConfirmNoConflictUrl = (id: number,) => {


  

  return `/api/evaluations/${id}/confirm`
}

export const confirmNoConflict = async (id: number, options?: RequestInit): Promise<EvaluationDto> => {
  
  return apiFetch<EvaluationDto>(getConfirmNoConflictUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getConfirmNoConflictMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof confirmNoConflict>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof confirmNoConflict>>, TError,{id: number}, TContext> => {

const mutationKey = ['confirmNoConflict'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof confirmNoConflict>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  confirmNoConflict(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ConfirmNoConflictMutationResult = NonNullable<Awaited<ReturnType<typeof confirmNoConflict>>>
    
    export type ConfirmNoConflictMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Confirms having no conflict of interest, which opens the project.
 */
export const useConfirmNoConflict = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof confirmNoConflict>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof confirmNoConflict>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getConfirmNoConflictMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: evaluador, corrector.
 * @summary Abstains, which frees the seat for good.
 */
export const getAbstainUrl = (id: number,) => {


  

  return `/api/evaluations/${id}/abstain`
}

export const abstain = async (id: number,
    abstainDto: AbstainDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getAbstainUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      abstainDto,)
  }
);}




export const getAbstainMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof abstain>>, TError,{id: number;data: AbstainDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof abstain>>, TError,{id: number;data: AbstainDto}, TContext> => {

const mutationKey = ['abstain'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof abstain>>, {id: number;data: AbstainDto}> = (props) => {
          const {id,data} = props ?? {};

          return  abstain(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AbstainMutationResult = NonNullable<Awaited<ReturnType<typeof abstain>>>
    export type AbstainMutationBody = AbstainDto
    export type AbstainMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Abstains, which frees the seat for good.
 */
export const useAbstain = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof abstain>>, TError,{id: number;data: AbstainDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof abstain>>,
        TError,
        {id: number;data: AbstainDto},
        TContext
      > => {

      const mutationOptions = getAbstainMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: evaluador, corrector.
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




export const getSendEvaluationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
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
    export type SendEvaluationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sends a complete evaluation, which locks it.
 */
export const useSendEvaluation = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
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
 * Roles: evaluador, corrector.
 * @summary After the project has changed, keeps the scores for its new version.
 */
export const getUpholdEvaluationUrl = (id: number,) => {


  

  return `/api/evaluations/${id}/uphold`
}

export const upholdEvaluation = async (id: number,
    reviewedVersionDto: ReviewedVersionDto, options?: RequestInit): Promise<EvaluationDto> => {
  
  return apiFetch<EvaluationDto>(getUpholdEvaluationUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reviewedVersionDto,)
  }
);}




export const getUpholdEvaluationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof upholdEvaluation>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof upholdEvaluation>>, TError,{id: number;data: ReviewedVersionDto}, TContext> => {

const mutationKey = ['upholdEvaluation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof upholdEvaluation>>, {id: number;data: ReviewedVersionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  upholdEvaluation(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpholdEvaluationMutationResult = NonNullable<Awaited<ReturnType<typeof upholdEvaluation>>>
    export type UpholdEvaluationMutationBody = ReviewedVersionDto
    export type UpholdEvaluationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary After the project has changed, keeps the scores for its new version.
 */
export const useUpholdEvaluation = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof upholdEvaluation>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof upholdEvaluation>>,
        TError,
        {id: number;data: ReviewedVersionDto},
        TContext
      > => {

      const mutationOptions = getUpholdEvaluationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: evaluador, corrector.
 * @summary After the project has changed, unlocks the evaluation to score its new version.
 */
export const getReviseEvaluationUrl = (id: number,) => {


  

  return `/api/evaluations/${id}/revise`
}

export const reviseEvaluation = async (id: number, options?: RequestInit): Promise<EvaluationDto> => {
  
  return apiFetch<EvaluationDto>(getReviseEvaluationUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getReviseEvaluationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reviseEvaluation>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof reviseEvaluation>>, TError,{id: number}, TContext> => {

const mutationKey = ['reviseEvaluation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof reviseEvaluation>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  reviseEvaluation(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ReviseEvaluationMutationResult = NonNullable<Awaited<ReturnType<typeof reviseEvaluation>>>
    
    export type ReviseEvaluationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary After the project has changed, unlocks the evaluation to score its new version.
 */
export const useReviseEvaluation = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reviseEvaluation>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof reviseEvaluation>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getReviseEvaluationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Gives a sent evaluation back to its evaluator. Both sendings are kept.
 */
export const getReopenEvaluationUrl = (id: number,
    params: ReopenEvaluationParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/evaluations/${id}/reopen?${stringifiedParams}` : `/api/evaluations/${id}/reopen`
}

export const reopenEvaluation = async (id: number,
    reasonDto: ReasonDto,
    params: ReopenEvaluationParams, options?: RequestInit): Promise<EvaluationDto> => {
  
  return apiFetch<EvaluationDto>(getReopenEvaluationUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getReopenEvaluationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reopenEvaluation>>, TError,{id: number;data: ReasonDto;params: ReopenEvaluationParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof reopenEvaluation>>, TError,{id: number;data: ReasonDto;params: ReopenEvaluationParams}, TContext> => {

const mutationKey = ['reopenEvaluation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof reopenEvaluation>>, {id: number;data: ReasonDto;params: ReopenEvaluationParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  reopenEvaluation(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ReopenEvaluationMutationResult = NonNullable<Awaited<ReturnType<typeof reopenEvaluation>>>
    export type ReopenEvaluationMutationBody = ReasonDto
    export type ReopenEvaluationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Gives a sent evaluation back to its evaluator. Both sendings are kept.
 */
export const useReopenEvaluation = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reopenEvaluation>>, TError,{id: number;data: ReasonDto;params: ReopenEvaluationParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof reopenEvaluation>>,
        TError,
        {id: number;data: ReasonDto;params: ReopenEvaluationParams},
        TContext
      > => {

      const mutationOptions = getReopenEvaluationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Annuls an evaluation, which frees its seat.
 */
export const getAnnulEvaluationUrl = (id: number,
    params: AnnulEvaluationParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/evaluations/${id}/annul?${stringifiedParams}` : `/api/evaluations/${id}/annul`
}

export const annulEvaluation = async (id: number,
    reasonDto: ReasonDto,
    params: AnnulEvaluationParams, options?: RequestInit): Promise<EvaluationDto> => {
  
  return apiFetch<EvaluationDto>(getAnnulEvaluationUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getAnnulEvaluationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof annulEvaluation>>, TError,{id: number;data: ReasonDto;params: AnnulEvaluationParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof annulEvaluation>>, TError,{id: number;data: ReasonDto;params: AnnulEvaluationParams}, TContext> => {

const mutationKey = ['annulEvaluation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof annulEvaluation>>, {id: number;data: ReasonDto;params: AnnulEvaluationParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  annulEvaluation(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AnnulEvaluationMutationResult = NonNullable<Awaited<ReturnType<typeof annulEvaluation>>>
    export type AnnulEvaluationMutationBody = ReasonDto
    export type AnnulEvaluationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Annuls an evaluation, which frees its seat.
 */
export const useAnnulEvaluation = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof annulEvaluation>>, TError,{id: number;data: ReasonDto;params: AnnulEvaluationParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof annulEvaluation>>,
        TError,
        {id: number;data: ReasonDto;params: AnnulEvaluationParams},
        TContext
      > => {

      const mutationOptions = getAnnulEvaluationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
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

    
export const getListSeatsQueryOptions = <TData = Awaited<ReturnType<typeof listSeats>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListSeatsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListSeatsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listSeats>>> = ({ signal }) => listSeats(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListSeatsQueryResult = NonNullable<Awaited<ReturnType<typeof listSeats>>>
export type ListSeatsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListSeats<TData = Awaited<ReturnType<typeof listSeats>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListSeatsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSeats>>,
          TError,
          Awaited<ReturnType<typeof listSeats>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListSeats<TData = Awaited<ReturnType<typeof listSeats>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListSeatsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSeats>>,
          TError,
          Awaited<ReturnType<typeof listSeats>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListSeats<TData = Awaited<ReturnType<typeof listSeats>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListSeatsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the admitted projects with their evaluators, those with empty seats first.
 */

export function useListSeats<TData = Awaited<ReturnType<typeof listSeats>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListSeatsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeats>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListSeatsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Assigns evaluators to an admitted project, and returns all of its evaluations.
 */
export const getAssignEvaluatorsUrl = (params: AssignEvaluatorsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/assignments?${stringifiedParams}` : `/api/assignments`
}

export const assignEvaluators = async (assignDto: AssignDto,
    params: AssignEvaluatorsParams, options?: RequestInit): Promise<EvaluationPageDto> => {
  
  return apiFetch<EvaluationPageDto>(getAssignEvaluatorsUrl(params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      assignDto,)
  }
);}




export const getAssignEvaluatorsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof assignEvaluators>>, TError,{data: AssignDto;params: AssignEvaluatorsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof assignEvaluators>>, TError,{data: AssignDto;params: AssignEvaluatorsParams}, TContext> => {

const mutationKey = ['assignEvaluators'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof assignEvaluators>>, {data: AssignDto;params: AssignEvaluatorsParams}> = (props) => {
          const {data,params} = props ?? {};

          return  assignEvaluators(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AssignEvaluatorsMutationResult = NonNullable<Awaited<ReturnType<typeof assignEvaluators>>>
    export type AssignEvaluatorsMutationBody = AssignDto
    export type AssignEvaluatorsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Assigns evaluators to an admitted project, and returns all of its evaluations.
 */
export const useAssignEvaluators = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof assignEvaluators>>, TError,{data: AssignDto;params: AssignEvaluatorsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof assignEvaluators>>,
        TError,
        {data: AssignDto;params: AssignEvaluatorsParams},
        TContext
      > => {

      const mutationOptions = getAssignEvaluatorsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Lists who could evaluate a project, with their loads and conflicts.
 */
export const getListCandidatesUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/candidates`
}

export const listCandidates = async (id: number, options?: RequestInit): Promise<CandidateDto[]> => {
  
  return apiFetch<CandidateDto[]>(getListCandidatesUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListCandidatesQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/candidates`
    ] as const;
    }

    
export const getListCandidatesQueryOptions = <TData = Awaited<ReturnType<typeof listCandidates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCandidatesQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCandidates>>> = ({ signal }) => listCandidates(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCandidatesQueryResult = NonNullable<Awaited<ReturnType<typeof listCandidates>>>
export type ListCandidatesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListCandidates<TData = Awaited<ReturnType<typeof listCandidates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCandidates>>,
          TError,
          Awaited<ReturnType<typeof listCandidates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCandidates<TData = Awaited<ReturnType<typeof listCandidates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCandidates>>,
          TError,
          Awaited<ReturnType<typeof listCandidates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCandidates<TData = Awaited<ReturnType<typeof listCandidates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists who could evaluate a project, with their loads and conflicts.
 */

export function useListCandidates<TData = Awaited<ReturnType<typeof listCandidates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCandidates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCandidatesQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Removes a seat that has not been published.
 */
export const getRemoveSeatUrl = (id: number,) => {


  

  return `/api/assignments/${id}`
}

export const removeSeat = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRemoveSeatUrl(id),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveSeatMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeSeat>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeSeat>>, TError,{id: number}, TContext> => {

const mutationKey = ['removeSeat'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeSeat>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  removeSeat(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveSeatMutationResult = NonNullable<Awaited<ReturnType<typeof removeSeat>>>
    
    export type RemoveSeatMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Removes a seat that has not been published.
 */
export const useRemoveSeat = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeSeat>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeSeat>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getRemoveSeatMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Bars someone from reading a project, and annuls their reading of it.
 */
export const getRecuseEvaluatorUrl = () => {


  

  return `/api/assignments/recusals`
}

export const recuseEvaluator = async (recuseDto: RecuseDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRecuseEvaluatorUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      recuseDto,)
  }
);}




export const getRecuseEvaluatorMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof recuseEvaluator>>, TError,{data: RecuseDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof recuseEvaluator>>, TError,{data: RecuseDto}, TContext> => {

const mutationKey = ['recuseEvaluator'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof recuseEvaluator>>, {data: RecuseDto}> = (props) => {
          const {data} = props ?? {};

          return  recuseEvaluator(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RecuseEvaluatorMutationResult = NonNullable<Awaited<ReturnType<typeof recuseEvaluator>>>
    export type RecuseEvaluatorMutationBody = RecuseDto
    export type RecuseEvaluatorMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Bars someone from reading a project, and annuls their reading of it.
 */
export const useRecuseEvaluator = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof recuseEvaluator>>, TError,{data: RecuseDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof recuseEvaluator>>,
        TError,
        {data: RecuseDto},
        TContext
      > => {

      const mutationOptions = getRecuseEvaluatorMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Records that someone in a project only shares a reader's name, so that the reader may take it.
 */
export const getLiftNamesakeUrl = () => {


  

  return `/api/assignments/namesakes`
}

export const liftNamesake = async (namesakeDto: NamesakeDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getLiftNamesakeUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      namesakeDto,)
  }
);}




export const getLiftNamesakeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof liftNamesake>>, TError,{data: NamesakeDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof liftNamesake>>, TError,{data: NamesakeDto}, TContext> => {

const mutationKey = ['liftNamesake'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof liftNamesake>>, {data: NamesakeDto}> = (props) => {
          const {data} = props ?? {};

          return  liftNamesake(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type LiftNamesakeMutationResult = NonNullable<Awaited<ReturnType<typeof liftNamesake>>>
    export type LiftNamesakeMutationBody = NamesakeDto
    export type LiftNamesakeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Records that someone in a project only shares a reader's name, so that the reader may take it.
 */
export const useLiftNamesake = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof liftNamesake>>, TError,{data: NamesakeDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof liftNamesake>>,
        TError,
        {data: NamesakeDto},
        TContext
      > => {

      const mutationOptions = getLiftNamesakeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Lets a project stand on the readings that it has.
 */
export const getWaiveReadingsUrl = (params: WaiveReadingsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/assignments/waivers?${stringifiedParams}` : `/api/assignments/waivers`
}

export const waiveReadings = async (waiveDto: WaiveDto,
    params: WaiveReadingsParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getWaiveReadingsUrl(params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      waiveDto,)
  }
);}




export const getWaiveReadingsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof waiveReadings>>, TError,{data: WaiveDto;params: WaiveReadingsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof waiveReadings>>, TError,{data: WaiveDto;params: WaiveReadingsParams}, TContext> => {

const mutationKey = ['waiveReadings'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof waiveReadings>>, {data: WaiveDto;params: WaiveReadingsParams}> = (props) => {
          const {data,params} = props ?? {};

          return  waiveReadings(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type WaiveReadingsMutationResult = NonNullable<Awaited<ReturnType<typeof waiveReadings>>>
    export type WaiveReadingsMutationBody = WaiveDto
    export type WaiveReadingsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Lets a project stand on the readings that it has.
 */
export const useWaiveReadings = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof waiveReadings>>, TError,{data: WaiveDto;params: WaiveReadingsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof waiveReadings>>,
        TError,
        {data: WaiveDto;params: WaiveReadingsParams},
        TContext
      > => {

      const mutationOptions = getWaiveReadingsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary A call's loads and progress, and why each empty seat is empty. With no page, every row is sent.
 */
export const getGetAssignmentUrl = (id: number,
    params?: GetAssignmentParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/assignment?${stringifiedParams}` : `/api/convocatorias/${id}/assignment`
}

export const getAssignment = async (id: number,
    params?: GetAssignmentParams, options?: RequestInit): Promise<AssignmentOverviewDto> => {
  
  return apiFetch<AssignmentOverviewDto>(getGetAssignmentUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetAssignmentQueryKey = (id?: number,
    params?: GetAssignmentParams,) => {
    return [
    `/api/convocatorias/${id}/assignment`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getGetAssignmentQueryOptions = <TData = Awaited<ReturnType<typeof getAssignment>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: GetAssignmentParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAssignment>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetAssignmentQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getAssignment>>> = ({ signal }) => getAssignment(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getAssignment>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetAssignmentQueryResult = NonNullable<Awaited<ReturnType<typeof getAssignment>>>
export type GetAssignmentQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetAssignment<TData = Awaited<ReturnType<typeof getAssignment>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  GetAssignmentParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAssignment>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getAssignment>>,
          TError,
          Awaited<ReturnType<typeof getAssignment>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetAssignment<TData = Awaited<ReturnType<typeof getAssignment>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: GetAssignmentParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAssignment>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getAssignment>>,
          TError,
          Awaited<ReturnType<typeof getAssignment>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetAssignment<TData = Awaited<ReturnType<typeof getAssignment>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: GetAssignmentParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAssignment>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A call's loads and progress, and why each empty seat is empty. With no page, every row is sent.
 */

export function useGetAssignment<TData = Awaited<ReturnType<typeof getAssignment>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: GetAssignmentParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAssignment>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetAssignmentQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Fills every seat that can be filled, with the greatest affinity. Evaluators see nothing yet.
 */
export const getProposeAssignmentUrl = (id: number,
    params: ProposeAssignmentParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/assignment/proposal?${stringifiedParams}` : `/api/convocatorias/${id}/assignment/proposal`
}

export const proposeAssignment = async (id: number,
    params: ProposeAssignmentParams, options?: RequestInit): Promise<AssignmentOverviewDto> => {
  
  return apiFetch<AssignmentOverviewDto>(getProposeAssignmentUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getProposeAssignmentMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof proposeAssignment>>, TError,{id: number;params: ProposeAssignmentParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof proposeAssignment>>, TError,{id: number;params: ProposeAssignmentParams}, TContext> => {

const mutationKey = ['proposeAssignment'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof proposeAssignment>>, {id: number;params: ProposeAssignmentParams}> = (props) => {
          const {id,params} = props ?? {};

          return  proposeAssignment(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ProposeAssignmentMutationResult = NonNullable<Awaited<ReturnType<typeof proposeAssignment>>>
    
    export type ProposeAssignmentMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Fills every seat that can be filled, with the greatest affinity. Evaluators see nothing yet.
 */
export const useProposeAssignment = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof proposeAssignment>>, TError,{id: number;params: ProposeAssignmentParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof proposeAssignment>>,
        TError,
        {id: number;params: ProposeAssignmentParams},
        TContext
      > => {

      const mutationOptions = getProposeAssignmentMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Removes every seat that has not been published.
 */
export const getDiscardAssignmentUrl = (id: number,
    params: DiscardAssignmentParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/assignment/proposal?${stringifiedParams}` : `/api/convocatorias/${id}/assignment/proposal`
}

export const discardAssignment = async (id: number,
    params: DiscardAssignmentParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDiscardAssignmentUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDiscardAssignmentMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof discardAssignment>>, TError,{id: number;params: DiscardAssignmentParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof discardAssignment>>, TError,{id: number;params: DiscardAssignmentParams}, TContext> => {

const mutationKey = ['discardAssignment'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof discardAssignment>>, {id: number;params: DiscardAssignmentParams}> = (props) => {
          const {id,params} = props ?? {};

          return  discardAssignment(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DiscardAssignmentMutationResult = NonNullable<Awaited<ReturnType<typeof discardAssignment>>>
    
    export type DiscardAssignmentMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Removes every seat that has not been published.
 */
export const useDiscardAssignment = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof discardAssignment>>, TError,{id: number;params: DiscardAssignmentParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof discardAssignment>>,
        TError,
        {id: number;params: DiscardAssignmentParams},
        TContext
      > => {

      const mutationOptions = getDiscardAssignmentMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Publishes the seats that are waiting, and tells each evaluator once.
 */
export const getPublishAssignmentUrl = (id: number,
    params: PublishAssignmentParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/assignment/publish?${stringifiedParams}` : `/api/convocatorias/${id}/assignment/publish`
}

export const publishAssignment = async (id: number,
    params: PublishAssignmentParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getPublishAssignmentUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getPublishAssignmentMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof publishAssignment>>, TError,{id: number;params: PublishAssignmentParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof publishAssignment>>, TError,{id: number;params: PublishAssignmentParams}, TContext> => {

const mutationKey = ['publishAssignment'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof publishAssignment>>, {id: number;params: PublishAssignmentParams}> = (props) => {
          const {id,params} = props ?? {};

          return  publishAssignment(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type PublishAssignmentMutationResult = NonNullable<Awaited<ReturnType<typeof publishAssignment>>>
    
    export type PublishAssignmentMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Publishes the seats that are waiting, and tells each evaluator once.
 */
export const usePublishAssignment = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof publishAssignment>>, TError,{id: number;params: PublishAssignmentParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof publishAssignment>>,
        TError,
        {id: number;params: PublishAssignmentParams},
        TContext
      > => {

      const mutationOptions = getPublishAssignmentMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Sets an evaluator's minimum and maximum load in a call.
 */
export const getSetLoadLimitsUrl = (id: number,
    userId: number,
    params: SetLoadLimitsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/assignment/loads/${userId}?${stringifiedParams}` : `/api/convocatorias/${id}/assignment/loads/${userId}`
}

export const setLoadLimits = async (id: number,
    userId: number,
    loadLimitsDto: LoadLimitsDto,
    params: SetLoadLimitsParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getSetLoadLimitsUrl(id,userId,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      loadLimitsDto,)
  }
);}




export const getSetLoadLimitsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setLoadLimits>>, TError,{id: number;userId: number;data: LoadLimitsDto;params: SetLoadLimitsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof setLoadLimits>>, TError,{id: number;userId: number;data: LoadLimitsDto;params: SetLoadLimitsParams}, TContext> => {

const mutationKey = ['setLoadLimits'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof setLoadLimits>>, {id: number;userId: number;data: LoadLimitsDto;params: SetLoadLimitsParams}> = (props) => {
          const {id,userId,data,params} = props ?? {};

          return  setLoadLimits(id,userId,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SetLoadLimitsMutationResult = NonNullable<Awaited<ReturnType<typeof setLoadLimits>>>
    export type SetLoadLimitsMutationBody = LoadLimitsDto
    export type SetLoadLimitsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sets an evaluator's minimum and maximum load in a call.
 */
export const useSetLoadLimits = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setLoadLimits>>, TError,{id: number;userId: number;data: LoadLimitsDto;params: SetLoadLimitsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof setLoadLimits>>,
        TError,
        {id: number;userId: number;data: LoadLimitsDto;params: SetLoadLimitsParams},
        TContext
      > => {

      const mutationOptions = getSetLoadLimitsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: evaluador, corrector.
 * @summary Lists the caller's declaration of conflicts in each call that is still to be evaluated.
 */
export const getListDeclarationsUrl = () => {


  

  return `/api/assignments/declarations`
}

export const listDeclarations = async ( options?: RequestInit): Promise<CallDeclarationDto[]> => {
  
  return apiFetch<CallDeclarationDto[]>(getListDeclarationsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListDeclarationsQueryKey = () => {
    return [
    `/api/assignments/declarations`
    ] as const;
    }

    
export const getListDeclarationsQueryOptions = <TData = Awaited<ReturnType<typeof listDeclarations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeclarations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListDeclarationsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listDeclarations>>> = ({ signal }) => listDeclarations({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listDeclarations>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListDeclarationsQueryResult = NonNullable<Awaited<ReturnType<typeof listDeclarations>>>
export type ListDeclarationsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListDeclarations<TData = Awaited<ReturnType<typeof listDeclarations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeclarations>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listDeclarations>>,
          TError,
          Awaited<ReturnType<typeof listDeclarations>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListDeclarations<TData = Awaited<ReturnType<typeof listDeclarations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeclarations>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listDeclarations>>,
          TError,
          Awaited<ReturnType<typeof listDeclarations>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListDeclarations<TData = Awaited<ReturnType<typeof listDeclarations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeclarations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the caller's declaration of conflicts in each call that is still to be evaluated.
 */

export function useListDeclarations<TData = Awaited<ReturnType<typeof listDeclarations>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeclarations>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListDeclarationsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: evaluador, corrector.
 * @summary Declares, once per call, the people and centres whose projects the caller must not read.
 */
export const getDeclareConflictsUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/assignment/declaration`
}

export const declareConflicts = async (id: number,
    declarationDto: DeclarationDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeclareConflictsUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      declarationDto,)
  }
);}




export const getDeclareConflictsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof declareConflicts>>, TError,{id: number;data: DeclarationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof declareConflicts>>, TError,{id: number;data: DeclarationDto}, TContext> => {

const mutationKey = ['declareConflicts'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof declareConflicts>>, {id: number;data: DeclarationDto}> = (props) => {
          const {id,data} = props ?? {};

          return  declareConflicts(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeclareConflictsMutationResult = NonNullable<Awaited<ReturnType<typeof declareConflicts>>>
    export type DeclareConflictsMutationBody = DeclarationDto
    export type DeclareConflictsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Declares, once per call, the people and centres whose projects the caller must not read.
 */
export const useDeclareConflicts = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof declareConflicts>>, TError,{id: number;data: DeclarationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof declareConflicts>>,
        TError,
        {id: number;data: DeclarationDto},
        TContext
      > => {

      const mutationOptions = getDeclareConflictsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary A project's sent readings side by side, with its score.
 */
export const getGetProjectReadingsUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/readings`
}

export const getProjectReadings = async (id: number, options?: RequestInit): Promise<ProjectReadingsDto> => {
  
  return apiFetch<ProjectReadingsDto>(getGetProjectReadingsUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetProjectReadingsQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/readings`
    ] as const;
    }

    
export const getGetProjectReadingsQueryOptions = <TData = Awaited<ReturnType<typeof getProjectReadings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectReadings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProjectReadingsQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProjectReadings>>> = ({ signal }) => getProjectReadings(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProjectReadings>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProjectReadingsQueryResult = NonNullable<Awaited<ReturnType<typeof getProjectReadings>>>
export type GetProjectReadingsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetProjectReadings<TData = Awaited<ReturnType<typeof getProjectReadings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectReadings>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectReadings>>,
          TError,
          Awaited<ReturnType<typeof getProjectReadings>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectReadings<TData = Awaited<ReturnType<typeof getProjectReadings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectReadings>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectReadings>>,
          TError,
          Awaited<ReturnType<typeof getProjectReadings>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectReadings<TData = Awaited<ReturnType<typeof getProjectReadings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectReadings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A project's sent readings side by side, with its score.
 */

export function useGetProjectReadings<TData = Awaited<ReturnType<typeof getProjectReadings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectReadings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProjectReadingsQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Works a call's seals and totals out again, and lists what is wrong or unfinished in its evaluation. With no page, every finding is sent.
 */
export const getCheckIntegrityUrl = (id: number,
    params?: CheckIntegrityParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/integrity?${stringifiedParams}` : `/api/convocatorias/${id}/integrity`
}

export const checkIntegrity = async (id: number,
    params?: CheckIntegrityParams, options?: RequestInit): Promise<IntegrityDto> => {
  
  return apiFetch<IntegrityDto>(getCheckIntegrityUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getCheckIntegrityQueryKey = (id?: number,
    params?: CheckIntegrityParams,) => {
    return [
    `/api/convocatorias/${id}/integrity`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getCheckIntegrityQueryOptions = <TData = Awaited<ReturnType<typeof checkIntegrity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: CheckIntegrityParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkIntegrity>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getCheckIntegrityQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof checkIntegrity>>> = ({ signal }) => checkIntegrity(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof checkIntegrity>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type CheckIntegrityQueryResult = NonNullable<Awaited<ReturnType<typeof checkIntegrity>>>
export type CheckIntegrityQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useCheckIntegrity<TData = Awaited<ReturnType<typeof checkIntegrity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  CheckIntegrityParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkIntegrity>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof checkIntegrity>>,
          TError,
          Awaited<ReturnType<typeof checkIntegrity>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useCheckIntegrity<TData = Awaited<ReturnType<typeof checkIntegrity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: CheckIntegrityParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkIntegrity>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof checkIntegrity>>,
          TError,
          Awaited<ReturnType<typeof checkIntegrity>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useCheckIntegrity<TData = Awaited<ReturnType<typeof checkIntegrity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: CheckIntegrityParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkIntegrity>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Works a call's seals and totals out again, and lists what is wrong or unfinished in its evaluation. With no page, every finding is sent.
 */

export function useCheckIntegrity<TData = Awaited<ReturnType<typeof checkIntegrity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: CheckIntegrityParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkIntegrity>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getCheckIntegrityQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, corrector.
 * @summary Scores some readings with a rubric, and stores nothing.
 */
export const getTryEvaluationUrl = () => {


  

  return `/api/evaluations/trial`
}

export const tryEvaluation = async (evaluationTrialDto: EvaluationTrialDto, options?: RequestInit): Promise<EvaluationTrialResultDto> => {
  
  return apiFetch<EvaluationTrialResultDto>(getTryEvaluationUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      evaluationTrialDto,)
  }
);}




export const getTryEvaluationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof tryEvaluation>>, TError,{data: EvaluationTrialDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof tryEvaluation>>, TError,{data: EvaluationTrialDto}, TContext> => {

const mutationKey = ['tryEvaluation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof tryEvaluation>>, {data: EvaluationTrialDto}> = (props) => {
          const {data} = props ?? {};

          return  tryEvaluation(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type TryEvaluationMutationResult = NonNullable<Awaited<ReturnType<typeof tryEvaluation>>>
    export type TryEvaluationMutationBody = EvaluationTrialDto
    export type TryEvaluationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Scores some readings with a rubric, and stores nothing.
 */
export const useTryEvaluation = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof tryEvaluation>>, TError,{data: EvaluationTrialDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof tryEvaluation>>,
        TError,
        {data: EvaluationTrialDto},
        TContext
      > => {

      const mutationOptions = getTryEvaluationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    