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
  AcceptAwardParams,
  AskReformulationParams,
  BadInputResponse,
  CallAwardsDto,
  CallHoursDto,
  CloseReserveParams,
  ConflictResponse,
  DownloadHoursParams,
  ExportHoursParams,
  ExtendJustificationDto,
  ForbiddenResponse,
  LapseAwardParams,
  ListAwardsParams,
  MakeOffersDto,
  NotFoundResponse,
  OtherResponse,
  ProjectResultDto,
  ReasonDto,
  RectifyAwardParams,
  RectifyDto,
  RenounceAwardParams,
  TooLargeResponse,
  UnauthenticatedResponse,
  WithdrawProjectDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Reads a project's published scores and comments, its alegaciones and its award.
 */
export const getGetProjectResultUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/result`
}

export const getProjectResult = async (id: number, options?: RequestInit): Promise<ProjectResultDto> => {
  
  return apiFetch<ProjectResultDto>(getGetProjectResultUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetProjectResultQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/result`
    ] as const;
    }

    
export const getGetProjectResultQueryOptions = <TData = Awaited<ReturnType<typeof getProjectResult>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectResult>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProjectResultQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProjectResult>>> = ({ signal }) => getProjectResult(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProjectResult>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProjectResultQueryResult = NonNullable<Awaited<ReturnType<typeof getProjectResult>>>
export type GetProjectResultQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetProjectResult<TData = Awaited<ReturnType<typeof getProjectResult>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectResult>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectResult>>,
          TError,
          Awaited<ReturnType<typeof getProjectResult>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectResult<TData = Awaited<ReturnType<typeof getProjectResult>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectResult>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectResult>>,
          TError,
          Awaited<ReturnType<typeof getProjectResult>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectResult<TData = Awaited<ReturnType<typeof getProjectResult>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectResult>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads a project's published scores and comments, its alegaciones and its award.
 */

export function useGetProjectResult<TData = Awaited<ReturnType<typeof getProjectResult>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectResult>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProjectResultQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Accepts an award. A partial one opens a subsanación to reformulate the budget.
 */
export const getAcceptAwardUrl = (id: number,
    params: AcceptAwardParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/accept?${stringifiedParams}` : `/api/proyectos/${id}/accept`
}

export const acceptAward = async (id: number,
    params: AcceptAwardParams, options?: RequestInit): Promise<ProjectResultDto> => {
  
  return apiFetch<ProjectResultDto>(getAcceptAwardUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getAcceptAwardMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof acceptAward>>, TError,{id: number;params: AcceptAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof acceptAward>>, TError,{id: number;params: AcceptAwardParams}, TContext> => {

const mutationKey = ['acceptAward'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof acceptAward>>, {id: number;params: AcceptAwardParams}> = (props) => {
          const {id,params} = props ?? {};

          return  acceptAward(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AcceptAwardMutationResult = NonNullable<Awaited<ReturnType<typeof acceptAward>>>
    
    export type AcceptAwardMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Accepts an award. A partial one opens a subsanación to reformulate the budget.
 */
export const useAcceptAward = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof acceptAward>>, TError,{id: number;params: AcceptAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof acceptAward>>,
        TError,
        {id: number;params: AcceptAwardParams},
        TContext
      > => {

      const mutationOptions = getAcceptAwardMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Gives up an award, or a place in the reserve.
 */
export const getRenounceAwardUrl = (id: number,
    params: RenounceAwardParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/renounce?${stringifiedParams}` : `/api/proyectos/${id}/renounce`
}

export const renounceAward = async (id: number,
    withdrawProjectDto: WithdrawProjectDto,
    params: RenounceAwardParams, options?: RequestInit): Promise<ProjectResultDto> => {
  
  return apiFetch<ProjectResultDto>(getRenounceAwardUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      withdrawProjectDto,)
  }
);}




export const getRenounceAwardMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof renounceAward>>, TError,{id: number;data: WithdrawProjectDto;params: RenounceAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof renounceAward>>, TError,{id: number;data: WithdrawProjectDto;params: RenounceAwardParams}, TContext> => {

const mutationKey = ['renounceAward'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof renounceAward>>, {id: number;data: WithdrawProjectDto;params: RenounceAwardParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  renounceAward(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RenounceAwardMutationResult = NonNullable<Awaited<ReturnType<typeof renounceAward>>>
    export type RenounceAwardMutationBody = WithdrawProjectDto
    export type RenounceAwardMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Gives up an award, or a place in the reserve.
 */
export const useRenounceAward = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof renounceAward>>, TError,{id: number;data: WithdrawProjectDto;params: RenounceAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof renounceAward>>,
        TError,
        {id: number;data: WithdrawProjectDto;params: RenounceAwardParams},
        TContext
      > => {

      const mutationOptions = getRenounceAwardMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Declares that an award was not accepted in time, which frees its credit.
 */
export const getLapseAwardUrl = (id: number,
    params: LapseAwardParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/lapse?${stringifiedParams}` : `/api/proyectos/${id}/lapse`
}

export const lapseAward = async (id: number,
    params: LapseAwardParams, options?: RequestInit): Promise<ProjectResultDto> => {
  
  return apiFetch<ProjectResultDto>(getLapseAwardUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getLapseAwardMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof lapseAward>>, TError,{id: number;params: LapseAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof lapseAward>>, TError,{id: number;params: LapseAwardParams}, TContext> => {

const mutationKey = ['lapseAward'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof lapseAward>>, {id: number;params: LapseAwardParams}> = (props) => {
          const {id,params} = props ?? {};

          return  lapseAward(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type LapseAwardMutationResult = NonNullable<Awaited<ReturnType<typeof lapseAward>>>
    
    export type LapseAwardMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Declares that an award was not accepted in time, which frees its credit.
 */
export const useLapseAward = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof lapseAward>>, TError,{id: number;params: LapseAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof lapseAward>>,
        TError,
        {id: number;params: LapseAwardParams},
        TContext
      > => {

      const mutationOptions = getLapseAwardMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Asks again for a budget that fits a partial award.
 */
export const getAskReformulationUrl = (id: number,
    params: AskReformulationParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/reformulation?${stringifiedParams}` : `/api/proyectos/${id}/reformulation`
}

export const askReformulation = async (id: number,
    params: AskReformulationParams, options?: RequestInit): Promise<ProjectResultDto> => {
  
  return apiFetch<ProjectResultDto>(getAskReformulationUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getAskReformulationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askReformulation>>, TError,{id: number;params: AskReformulationParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof askReformulation>>, TError,{id: number;params: AskReformulationParams}, TContext> => {

const mutationKey = ['askReformulation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof askReformulation>>, {id: number;params: AskReformulationParams}> = (props) => {
          const {id,params} = props ?? {};

          return  askReformulation(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AskReformulationMutationResult = NonNullable<Awaited<ReturnType<typeof askReformulation>>>
    
    export type AskReformulationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Asks again for a budget that fits a partial award.
 */
export const useAskReformulation = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askReformulation>>, TError,{id: number;params: AskReformulationParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof askReformulation>>,
        TError,
        {id: number;params: AskReformulationParams},
        TContext
      > => {

      const mutationOptions = getAskReformulationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Changes a decided project's outcome, within the credit, and publishes a new final list.
 */
export const getRectifyAwardUrl = (id: number,
    params: RectifyAwardParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/rectify?${stringifiedParams}` : `/api/proyectos/${id}/rectify`
}

export const rectifyAward = async (id: number,
    rectifyDto: RectifyDto,
    params: RectifyAwardParams, options?: RequestInit): Promise<ProjectResultDto> => {
  
  return apiFetch<ProjectResultDto>(getRectifyAwardUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      rectifyDto,)
  }
);}




export const getRectifyAwardMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof rectifyAward>>, TError,{id: number;data: RectifyDto;params: RectifyAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof rectifyAward>>, TError,{id: number;data: RectifyDto;params: RectifyAwardParams}, TContext> => {

const mutationKey = ['rectifyAward'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof rectifyAward>>, {id: number;data: RectifyDto;params: RectifyAwardParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  rectifyAward(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RectifyAwardMutationResult = NonNullable<Awaited<ReturnType<typeof rectifyAward>>>
    export type RectifyAwardMutationBody = RectifyDto
    export type RectifyAwardMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes a decided project's outcome, within the credit, and publishes a new final list.
 */
export const useRectifyAward = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof rectifyAward>>, TError,{id: number;data: RectifyDto;params: RectifyAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof rectifyAward>>,
        TError,
        {id: number;data: RectifyDto;params: RectifyAwardParams},
        TContext
      > => {

      const mutationOptions = getRectifyAwardMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Lists a resolved call's awards and reserve, and what its free credit would give.
 */
export const getListAwardsUrl = (id: number,
    params?: ListAwardsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/awards?${stringifiedParams}` : `/api/convocatorias/${id}/awards`
}

export const listAwards = async (id: number,
    params?: ListAwardsParams, options?: RequestInit): Promise<CallAwardsDto> => {
  
  return apiFetch<CallAwardsDto>(getListAwardsUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListAwardsQueryKey = (id?: number,
    params?: ListAwardsParams,) => {
    return [
    `/api/convocatorias/${id}/awards`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListAwardsQueryOptions = <TData = Awaited<ReturnType<typeof listAwards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ListAwardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAwards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListAwardsQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listAwards>>> = ({ signal }) => listAwards(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listAwards>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListAwardsQueryResult = NonNullable<Awaited<ReturnType<typeof listAwards>>>
export type ListAwardsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListAwards<TData = Awaited<ReturnType<typeof listAwards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ListAwardsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAwards>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAwards>>,
          TError,
          Awaited<ReturnType<typeof listAwards>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAwards<TData = Awaited<ReturnType<typeof listAwards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ListAwardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAwards>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAwards>>,
          TError,
          Awaited<ReturnType<typeof listAwards>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAwards<TData = Awaited<ReturnType<typeof listAwards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ListAwardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAwards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists a resolved call's awards and reserve, and what its free credit would give.
 */

export function useListAwards<TData = Awaited<ReturnType<typeof listAwards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ListAwardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAwards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListAwardsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Hands out the free credit: first to partial awards, then down the reserve.
 */
export const getMakeOffersUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/awards/offer`
}

export const makeOffers = async (id: number,
    makeOffersDto: MakeOffersDto, options?: RequestInit): Promise<CallAwardsDto> => {
  
  return apiFetch<CallAwardsDto>(getMakeOffersUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      makeOffersDto,)
  }
);}




export const getMakeOffersMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof makeOffers>>, TError,{id: number;data: MakeOffersDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof makeOffers>>, TError,{id: number;data: MakeOffersDto}, TContext> => {

const mutationKey = ['makeOffers'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof makeOffers>>, {id: number;data: MakeOffersDto}> = (props) => {
          const {id,data} = props ?? {};

          return  makeOffers(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type MakeOffersMutationResult = NonNullable<Awaited<ReturnType<typeof makeOffers>>>
    export type MakeOffersMutationBody = MakeOffersDto
    export type MakeOffersMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Hands out the free credit: first to partial awards, then down the reserve.
 */
export const useMakeOffers = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof makeOffers>>, TError,{id: number;data: MakeOffersDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof makeOffers>>,
        TError,
        {id: number;data: MakeOffersDto},
        TContext
      > => {

      const mutationOptions = getMakeOffersMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Denies every project that is still in the reserve.
 */
export const getCloseReserveUrl = (id: number,
    params: CloseReserveParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/awards/close-reserve?${stringifiedParams}` : `/api/convocatorias/${id}/awards/close-reserve`
}

export const closeReserve = async (id: number,
    reasonDto: ReasonDto,
    params: CloseReserveParams, options?: RequestInit): Promise<CallAwardsDto> => {
  
  return apiFetch<CallAwardsDto>(getCloseReserveUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getCloseReserveMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof closeReserve>>, TError,{id: number;data: ReasonDto;params: CloseReserveParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof closeReserve>>, TError,{id: number;data: ReasonDto;params: CloseReserveParams}, TContext> => {

const mutationKey = ['closeReserve'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof closeReserve>>, {id: number;data: ReasonDto;params: CloseReserveParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  closeReserve(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CloseReserveMutationResult = NonNullable<Awaited<ReturnType<typeof closeReserve>>>
    export type CloseReserveMutationBody = ReasonDto
    export type CloseReserveMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Denies every project that is still in the reserve.
 */
export const useCloseReserve = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof closeReserve>>, TError,{id: number;data: ReasonDto;params: CloseReserveParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof closeReserve>>,
        TError,
        {id: number;data: ReasonDto;params: CloseReserveParams},
        TContext
      > => {

      const mutationOptions = getCloseReserveMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Sets or puts off the day to justify, for every award of the call.
 */
export const getExtendCallJustificationUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/awards/extend-justification`
}

export const extendCallJustification = async (id: number,
    extendJustificationDto: ExtendJustificationDto, options?: RequestInit): Promise<CallAwardsDto> => {
  
  return apiFetch<CallAwardsDto>(getExtendCallJustificationUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      extendJustificationDto,)
  }
);}




export const getExtendCallJustificationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof extendCallJustification>>, TError,{id: number;data: ExtendJustificationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof extendCallJustification>>, TError,{id: number;data: ExtendJustificationDto}, TContext> => {

const mutationKey = ['extendCallJustification'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof extendCallJustification>>, {id: number;data: ExtendJustificationDto}> = (props) => {
          const {id,data} = props ?? {};

          return  extendCallJustification(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ExtendCallJustificationMutationResult = NonNullable<Awaited<ReturnType<typeof extendCallJustification>>>
    export type ExtendCallJustificationMutationBody = ExtendJustificationDto
    export type ExtendCallJustificationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sets or puts off the day to justify, for every award of the call.
 */
export const useExtendCallJustification = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof extendCallJustification>>, TError,{id: number;data: ExtendJustificationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof extendCallJustification>>,
        TError,
        {id: number;data: ExtendJustificationDto},
        TContext
      > => {

      const mutationOptions = getExtendCallJustificationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Lists the weekly hours that a call's awards grant, by centre and person.
 */
export const getGetHoursUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/hours`
}

export const getHours = async (id: number, options?: RequestInit): Promise<CallHoursDto> => {
  
  return apiFetch<CallHoursDto>(getGetHoursUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetHoursQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/hours`
    ] as const;
    }

    
export const getGetHoursQueryOptions = <TData = Awaited<ReturnType<typeof getHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getHours>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetHoursQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getHours>>> = ({ signal }) => getHours(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getHours>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetHoursQueryResult = NonNullable<Awaited<ReturnType<typeof getHours>>>
export type GetHoursQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetHours<TData = Awaited<ReturnType<typeof getHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getHours>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getHours>>,
          TError,
          Awaited<ReturnType<typeof getHours>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetHours<TData = Awaited<ReturnType<typeof getHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getHours>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getHours>>,
          TError,
          Awaited<ReturnType<typeof getHours>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetHours<TData = Awaited<ReturnType<typeof getHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getHours>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the weekly hours that a call's awards grant, by centre and person.
 */

export function useGetHours<TData = Awaited<ReturnType<typeof getHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getHours>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetHoursQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The hours that a call's awards grant, as a PDF.
 */
export const getDownloadHoursUrl = (id: number,
    params?: DownloadHoursParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/hours/pdf?${stringifiedParams}` : `/api/convocatorias/${id}/hours/pdf`
}

export const downloadHours = async (id: number,
    params?: DownloadHoursParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadHoursUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadHoursQueryKey = (id?: number,
    params?: DownloadHoursParams,) => {
    return [
    `/api/convocatorias/${id}/hours/pdf`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadHoursQueryOptions = <TData = Awaited<ReturnType<typeof downloadHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: DownloadHoursParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadHours>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadHoursQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadHours>>> = ({ signal }) => downloadHours(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadHours>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadHoursQueryResult = NonNullable<Awaited<ReturnType<typeof downloadHours>>>
export type DownloadHoursQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadHours<TData = Awaited<ReturnType<typeof downloadHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  DownloadHoursParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadHours>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadHours>>,
          TError,
          Awaited<ReturnType<typeof downloadHours>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadHours<TData = Awaited<ReturnType<typeof downloadHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadHoursParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadHours>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadHours>>,
          TError,
          Awaited<ReturnType<typeof downloadHours>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadHours<TData = Awaited<ReturnType<typeof downloadHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadHoursParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadHours>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The hours that a call's awards grant, as a PDF.
 */

export function useDownloadHours<TData = Awaited<ReturnType<typeof downloadHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadHoursParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadHours>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadHoursQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The hours that a call's awards grant, as a spreadsheet. It is XLSX by default.
 */
export const getExportHoursUrl = (id: number,
    params?: ExportHoursParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/hours/export?${stringifiedParams}` : `/api/convocatorias/${id}/hours/export`
}

export const exportHours = async (id: number,
    params?: ExportHoursParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportHoursUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportHoursQueryKey = (id?: number,
    params?: ExportHoursParams,) => {
    return [
    `/api/convocatorias/${id}/hours/export`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportHoursQueryOptions = <TData = Awaited<ReturnType<typeof exportHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportHoursParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHours>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportHoursQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportHours>>> = ({ signal }) => exportHours(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportHours>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportHoursQueryResult = NonNullable<Awaited<ReturnType<typeof exportHours>>>
export type ExportHoursQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportHours<TData = Awaited<ReturnType<typeof exportHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportHoursParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHours>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportHours>>,
          TError,
          Awaited<ReturnType<typeof exportHours>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportHours<TData = Awaited<ReturnType<typeof exportHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportHoursParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHours>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportHours>>,
          TError,
          Awaited<ReturnType<typeof exportHours>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportHours<TData = Awaited<ReturnType<typeof exportHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportHoursParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHours>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The hours that a call's awards grant, as a spreadsheet. It is XLSX by default.
 */

export function useExportHours<TData = Awaited<ReturnType<typeof exportHours>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportHoursParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHours>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportHoursQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



