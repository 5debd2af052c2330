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
  AskChangeDto,
  AskChangeParams,
  BadInputResponse,
  CallExecutionDto,
  ConflictResponse,
  ExecutionDto,
  ExecutionPlanDto,
  ExportCallExecutionParams,
  ExportLedgerEntriesParams,
  ExportLedgerParams,
  ExportTreasuryParams,
  ForbiddenResponse,
  GrantChangeDto,
  GrantChangeParams,
  ImportPaymentsBody,
  ImportResultDto,
  LedgerDto,
  NotFoundResponse,
  OtherResponse,
  PaymentDto,
  PlanSettingsDto,
  ReasonDto,
  RecordPaymentParams,
  TooLargeResponse,
  TypePlanInputDto,
  UnauthenticatedResponse,
  UpdateExecutionPlanParams,
  UpdateTypePlanParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Asks for a change of team, budget, dates or owner. A move within the call's margin is made at once.
 */
export const getAskChangeUrl = (id: number,
    params: AskChangeParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/changes?${stringifiedParams}` : `/api/proyectos/${id}/changes`
}

export const askChange = async (id: number,
    askChangeDto: AskChangeDto,
    params: AskChangeParams, options?: RequestInit): Promise<ExecutionDto> => {
  
  return apiFetch<ExecutionDto>(getAskChangeUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      askChangeDto,)
  }
);}




export const getAskChangeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askChange>>, TError,{id: number;data: AskChangeDto;params: AskChangeParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof askChange>>, TError,{id: number;data: AskChangeDto;params: AskChangeParams}, TContext> => {

const mutationKey = ['askChange'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof askChange>>, {id: number;data: AskChangeDto;params: AskChangeParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  askChange(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AskChangeMutationResult = NonNullable<Awaited<ReturnType<typeof askChange>>>
    export type AskChangeMutationBody = AskChangeDto
    export type AskChangeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Asks for a change of team, budget, dates or owner. A move within the call's margin is made at once.
 */
export const useAskChange = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askChange>>, TError,{id: number;data: AskChangeDto;params: AskChangeParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof askChange>>,
        TError,
        {id: number;data: AskChangeDto;params: AskChangeParams},
        TContext
      > => {

      const mutationOptions = getAskChangeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Grants a change, if the limits still allow it and its endorsements are in.
 */
export const getGrantChangeUrl = (id: number,
    changeId: number,
    params: GrantChangeParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/changes/${changeId}/grant?${stringifiedParams}` : `/api/proyectos/${id}/changes/${changeId}/grant`
}

export const grantChange = async (id: number,
    changeId: number,
    grantChangeDto: GrantChangeDto,
    params: GrantChangeParams, options?: RequestInit): Promise<ExecutionDto> => {
  
  return apiFetch<ExecutionDto>(getGrantChangeUrl(id,changeId,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      grantChangeDto,)
  }
);}




export const getGrantChangeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof grantChange>>, TError,{id: number;changeId: number;data: GrantChangeDto;params: GrantChangeParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof grantChange>>, TError,{id: number;changeId: number;data: GrantChangeDto;params: GrantChangeParams}, TContext> => {

const mutationKey = ['grantChange'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof grantChange>>, {id: number;changeId: number;data: GrantChangeDto;params: GrantChangeParams}> = (props) => {
          const {id,changeId,data,params} = props ?? {};

          return  grantChange(id,changeId,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type GrantChangeMutationResult = NonNullable<Awaited<ReturnType<typeof grantChange>>>
    export type GrantChangeMutationBody = GrantChangeDto
    export type GrantChangeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Grants a change, if the limits still allow it and its endorsements are in.
 */
export const useGrantChange = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof grantChange>>, TError,{id: number;changeId: number;data: GrantChangeDto;params: GrantChangeParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof grantChange>>,
        TError,
        {id: number;changeId: number;data: GrantChangeDto;params: GrantChangeParams},
        TContext
      > => {

      const mutationOptions = getGrantChangeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Refuses a change, with a reason.
 */
export const getRefuseChangeUrl = (id: number,
    changeId: number,) => {


  

  return `/api/proyectos/${id}/changes/${changeId}/refuse`
}

export const refuseChange = async (id: number,
    changeId: number,
    reasonDto: ReasonDto, options?: RequestInit): Promise<ExecutionDto> => {
  
  return apiFetch<ExecutionDto>(getRefuseChangeUrl(id,changeId),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getRefuseChangeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof refuseChange>>, TError,{id: number;changeId: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof refuseChange>>, TError,{id: number;changeId: number;data: ReasonDto}, TContext> => {

const mutationKey = ['refuseChange'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof refuseChange>>, {id: number;changeId: number;data: ReasonDto}> = (props) => {
          const {id,changeId,data} = props ?? {};

          return  refuseChange(id,changeId,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RefuseChangeMutationResult = NonNullable<Awaited<ReturnType<typeof refuseChange>>>
    export type RefuseChangeMutationBody = ReasonDto
    export type RefuseChangeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Refuses a change, with a reason.
 */
export const useRefuseChange = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof refuseChange>>, TError,{id: number;changeId: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof refuseChange>>,
        TError,
        {id: number;changeId: number;data: ReasonDto},
        TContext
      > => {

      const mutationOptions = getRefuseChangeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Takes back a request that has not been decided.
 */
export const getWithdrawChangeUrl = (id: number,
    changeId: number,) => {


  

  return `/api/proyectos/${id}/changes/${changeId}/withdraw`
}

export const withdrawChange = async (id: number,
    changeId: number, options?: RequestInit): Promise<ExecutionDto> => {
  
  return apiFetch<ExecutionDto>(getWithdrawChangeUrl(id,changeId),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getWithdrawChangeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof withdrawChange>>, TError,{id: number;changeId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof withdrawChange>>, TError,{id: number;changeId: number}, TContext> => {

const mutationKey = ['withdrawChange'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof withdrawChange>>, {id: number;changeId: number}> = (props) => {
          const {id,changeId} = props ?? {};

          return  withdrawChange(id,changeId,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type WithdrawChangeMutationResult = NonNullable<Awaited<ReturnType<typeof withdrawChange>>>
    
    export type WithdrawChangeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Takes back a request that has not been decided.
 */
export const useWithdrawChange = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof withdrawChange>>, TError,{id: number;changeId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof withdrawChange>>,
        TError,
        {id: number;changeId: number},
        TContext
      > => {

      const mutationOptions = getWithdrawChangeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary A funded project's year: what is due, its team, its spending, its money and its changes.
 */
export const getGetExecutionUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/execution`
}

export const getExecution = async (id: number, options?: RequestInit): Promise<ExecutionDto> => {
  
  return apiFetch<ExecutionDto>(getGetExecutionUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetExecutionQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/execution`
    ] as const;
    }

    
export const getGetExecutionQueryOptions = <TData = Awaited<ReturnType<typeof getExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getExecution>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetExecutionQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getExecution>>> = ({ signal }) => getExecution(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getExecution>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetExecutionQueryResult = NonNullable<Awaited<ReturnType<typeof getExecution>>>
export type GetExecutionQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetExecution<TData = Awaited<ReturnType<typeof getExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getExecution>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getExecution>>,
          TError,
          Awaited<ReturnType<typeof getExecution>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetExecution<TData = Awaited<ReturnType<typeof getExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getExecution>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getExecution>>,
          TError,
          Awaited<ReturnType<typeof getExecution>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetExecution<TData = Awaited<ReturnType<typeof getExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getExecution>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A funded project's year: what is due, its team, its spending, its money and its changes.
 */

export function useGetExecution<TData = Awaited<ReturnType<typeof getExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getExecution>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetExecutionQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A call in execution: who is late, what awaits a decision, and what is to pay and to recover.
 */
export const getGetCallExecutionUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/execution`
}

export const getCallExecution = async (id: number, options?: RequestInit): Promise<CallExecutionDto> => {
  
  return apiFetch<CallExecutionDto>(getGetCallExecutionUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetCallExecutionQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/execution`
    ] as const;
    }

    
export const getGetCallExecutionQueryOptions = <TData = Awaited<ReturnType<typeof getCallExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCallExecution>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCallExecutionQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCallExecution>>> = ({ signal }) => getCallExecution(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getCallExecution>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetCallExecutionQueryResult = NonNullable<Awaited<ReturnType<typeof getCallExecution>>>
export type GetCallExecutionQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetCallExecution<TData = Awaited<ReturnType<typeof getCallExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCallExecution>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCallExecution>>,
          TError,
          Awaited<ReturnType<typeof getCallExecution>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCallExecution<TData = Awaited<ReturnType<typeof getCallExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCallExecution>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCallExecution>>,
          TError,
          Awaited<ReturnType<typeof getCallExecution>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCallExecution<TData = Awaited<ReturnType<typeof getCallExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCallExecution>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A call in execution: who is late, what awaits a decision, and what is to pay and to recover.
 */

export function useGetCallExecution<TData = Awaited<ReturnType<typeof getCallExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCallExecution>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCallExecutionQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The same, as a spreadsheet.
 */
export const getExportCallExecutionUrl = (id: number,
    params?: ExportCallExecutionParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/execution/export?${stringifiedParams}` : `/api/convocatorias/${id}/execution/export`
}

export const exportCallExecution = async (id: number,
    params?: ExportCallExecutionParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportCallExecutionUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportCallExecutionQueryKey = (id?: number,
    params?: ExportCallExecutionParams,) => {
    return [
    `/api/convocatorias/${id}/execution/export`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportCallExecutionQueryOptions = <TData = Awaited<ReturnType<typeof exportCallExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportCallExecutionParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCallExecution>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportCallExecutionQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportCallExecution>>> = ({ signal }) => exportCallExecution(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportCallExecution>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportCallExecutionQueryResult = NonNullable<Awaited<ReturnType<typeof exportCallExecution>>>
export type ExportCallExecutionQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportCallExecution<TData = Awaited<ReturnType<typeof exportCallExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportCallExecutionParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCallExecution>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCallExecution>>,
          TError,
          Awaited<ReturnType<typeof exportCallExecution>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportCallExecution<TData = Awaited<ReturnType<typeof exportCallExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportCallExecutionParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCallExecution>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCallExecution>>,
          TError,
          Awaited<ReturnType<typeof exportCallExecution>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportCallExecution<TData = Awaited<ReturnType<typeof exportCallExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportCallExecutionParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCallExecution>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The same, as a spreadsheet.
 */

export function useExportCallExecution<TData = Awaited<ReturnType<typeof exportCallExecution>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportCallExecutionParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCallExecution>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportCallExecutionQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A call's money, with a line for each centre of each funded project.
 */
export const getGetLedgerUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/ledger`
}

export const getLedger = async (id: number, options?: RequestInit): Promise<LedgerDto> => {
  
  return apiFetch<LedgerDto>(getGetLedgerUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetLedgerQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/ledger`
    ] as const;
    }

    
export const getGetLedgerQueryOptions = <TData = Awaited<ReturnType<typeof getLedger>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLedger>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetLedgerQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getLedger>>> = ({ signal }) => getLedger(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getLedger>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetLedgerQueryResult = NonNullable<Awaited<ReturnType<typeof getLedger>>>
export type GetLedgerQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetLedger<TData = Awaited<ReturnType<typeof getLedger>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLedger>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getLedger>>,
          TError,
          Awaited<ReturnType<typeof getLedger>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetLedger<TData = Awaited<ReturnType<typeof getLedger>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLedger>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getLedger>>,
          TError,
          Awaited<ReturnType<typeof getLedger>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetLedger<TData = Awaited<ReturnType<typeof getLedger>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLedger>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A call's money, with a line for each centre of each funded project.
 */

export function useGetLedger<TData = Awaited<ReturnType<typeof getLedger>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLedger>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetLedgerQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The same lines, as a spreadsheet.
 */
export const getExportLedgerUrl = (id: number,
    params?: ExportLedgerParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/ledger/export?${stringifiedParams}` : `/api/convocatorias/${id}/ledger/export`
}

export const exportLedger = async (id: number,
    params?: ExportLedgerParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportLedgerUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportLedgerQueryKey = (id?: number,
    params?: ExportLedgerParams,) => {
    return [
    `/api/convocatorias/${id}/ledger/export`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportLedgerQueryOptions = <TData = Awaited<ReturnType<typeof exportLedger>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportLedgerParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLedger>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportLedgerQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportLedger>>> = ({ signal }) => exportLedger(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportLedger>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportLedgerQueryResult = NonNullable<Awaited<ReturnType<typeof exportLedger>>>
export type ExportLedgerQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportLedger<TData = Awaited<ReturnType<typeof exportLedger>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportLedgerParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLedger>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportLedger>>,
          TError,
          Awaited<ReturnType<typeof exportLedger>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportLedger<TData = Awaited<ReturnType<typeof exportLedger>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportLedgerParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLedger>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportLedger>>,
          TError,
          Awaited<ReturnType<typeof exportLedger>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportLedger<TData = Awaited<ReturnType<typeof exportLedger>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportLedgerParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLedger>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The same lines, as a spreadsheet.
 */

export function useExportLedger<TData = Awaited<ReturnType<typeof exportLedger>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportLedgerParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLedger>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportLedgerQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary What is to pay, for the treasury. With its days filled in, the file can be imported.
 */
export const getExportTreasuryUrl = (id: number,
    params?: ExportTreasuryParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/ledger/treasury?${stringifiedParams}` : `/api/convocatorias/${id}/ledger/treasury`
}

export const exportTreasury = async (id: number,
    params?: ExportTreasuryParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportTreasuryUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportTreasuryQueryKey = (id?: number,
    params?: ExportTreasuryParams,) => {
    return [
    `/api/convocatorias/${id}/ledger/treasury`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportTreasuryQueryOptions = <TData = Awaited<ReturnType<typeof exportTreasury>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportTreasuryParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportTreasury>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportTreasuryQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportTreasury>>> = ({ signal }) => exportTreasury(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportTreasury>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportTreasuryQueryResult = NonNullable<Awaited<ReturnType<typeof exportTreasury>>>
export type ExportTreasuryQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportTreasury<TData = Awaited<ReturnType<typeof exportTreasury>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportTreasuryParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportTreasury>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportTreasury>>,
          TError,
          Awaited<ReturnType<typeof exportTreasury>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportTreasury<TData = Awaited<ReturnType<typeof exportTreasury>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportTreasuryParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportTreasury>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportTreasury>>,
          TError,
          Awaited<ReturnType<typeof exportTreasury>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportTreasury<TData = Awaited<ReturnType<typeof exportTreasury>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportTreasuryParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportTreasury>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary What is to pay, for the treasury. With its days filled in, the file can be imported.
 */

export function useExportTreasury<TData = Awaited<ReturnType<typeof exportTreasury>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportTreasuryParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportTreasury>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportTreasuryQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Every payment, refund and reversal of a call, as a spreadsheet.
 */
export const getExportLedgerEntriesUrl = (id: number,
    params?: ExportLedgerEntriesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/ledger/entries?${stringifiedParams}` : `/api/convocatorias/${id}/ledger/entries`
}

export const exportLedgerEntries = async (id: number,
    params?: ExportLedgerEntriesParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportLedgerEntriesUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportLedgerEntriesQueryKey = (id?: number,
    params?: ExportLedgerEntriesParams,) => {
    return [
    `/api/convocatorias/${id}/ledger/entries`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportLedgerEntriesQueryOptions = <TData = Awaited<ReturnType<typeof exportLedgerEntries>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportLedgerEntriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLedgerEntries>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportLedgerEntriesQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportLedgerEntries>>> = ({ signal }) => exportLedgerEntries(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportLedgerEntries>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportLedgerEntriesQueryResult = NonNullable<Awaited<ReturnType<typeof exportLedgerEntries>>>
export type ExportLedgerEntriesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportLedgerEntries<TData = Awaited<ReturnType<typeof exportLedgerEntries>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportLedgerEntriesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLedgerEntries>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportLedgerEntries>>,
          TError,
          Awaited<ReturnType<typeof exportLedgerEntries>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportLedgerEntries<TData = Awaited<ReturnType<typeof exportLedgerEntries>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportLedgerEntriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLedgerEntries>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportLedgerEntries>>,
          TError,
          Awaited<ReturnType<typeof exportLedgerEntries>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportLedgerEntries<TData = Awaited<ReturnType<typeof exportLedgerEntries>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportLedgerEntriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLedgerEntries>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Every payment, refund and reversal of a call, as a spreadsheet.
 */

export function useExportLedgerEntries<TData = Awaited<ReturnType<typeof exportLedgerEntries>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportLedgerEntriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLedgerEntries>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportLedgerEntriesQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Imports payments and refunds from a CSV or XLSX file, by registry number and centre code.
 */
export const getImportPaymentsUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/payments/import`
}

export const importPayments = async (id: number,
    importPaymentsBody: ImportPaymentsBody, options?: RequestInit): Promise<ImportResultDto> => {
    const formData = new FormData();
formData.append(`file`, importPaymentsBody.file)
if(importPaymentsBody.dryRun !== undefined) {
 formData.append(`dryRun`, importPaymentsBody.dryRun.toString())
 }
if(importPaymentsBody.skipErrors !== undefined) {
 formData.append(`skipErrors`, importPaymentsBody.skipErrors.toString())
 }
if(importPaymentsBody.mapping !== undefined) {
 formData.append(`mapping`, importPaymentsBody.mapping)
 }
if(importPaymentsBody.sheet !== undefined) {
 formData.append(`sheet`, importPaymentsBody.sheet)
 }

  return apiFetch<ImportResultDto>(getImportPaymentsUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getImportPaymentsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importPayments>>, TError,{id: number;data: ImportPaymentsBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof importPayments>>, TError,{id: number;data: ImportPaymentsBody}, TContext> => {

const mutationKey = ['importPayments'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importPayments>>, {id: number;data: ImportPaymentsBody}> = (props) => {
          const {id,data} = props ?? {};

          return  importPayments(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ImportPaymentsMutationResult = NonNullable<Awaited<ReturnType<typeof importPayments>>>
    export type ImportPaymentsMutationBody = ImportPaymentsBody
    export type ImportPaymentsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Imports payments and refunds from a CSV or XLSX file, by registry number and centre code.
 */
export const useImportPayments = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importPayments>>, TError,{id: number;data: ImportPaymentsBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importPayments>>,
        TError,
        {id: number;data: ImportPaymentsBody},
        TContext
      > => {

      const mutationOptions = getImportPaymentsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Records a payment to one of a project's centres, or a refund from it. Sent twice, it is entered once.
 */
export const getRecordPaymentUrl = (id: number,
    params: RecordPaymentParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/payments?${stringifiedParams}` : `/api/proyectos/${id}/payments`
}

export const recordPayment = async (id: number,
    paymentDto: PaymentDto,
    params: RecordPaymentParams, options?: RequestInit): Promise<ExecutionDto> => {
  
  return apiFetch<ExecutionDto>(getRecordPaymentUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      paymentDto,)
  }
);}




export const getRecordPaymentMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof recordPayment>>, TError,{id: number;data: PaymentDto;params: RecordPaymentParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof recordPayment>>, TError,{id: number;data: PaymentDto;params: RecordPaymentParams}, TContext> => {

const mutationKey = ['recordPayment'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof recordPayment>>, {id: number;data: PaymentDto;params: RecordPaymentParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  recordPayment(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RecordPaymentMutationResult = NonNullable<Awaited<ReturnType<typeof recordPayment>>>
    export type RecordPaymentMutationBody = PaymentDto
    export type RecordPaymentMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Records a payment to one of a project's centres, or a refund from it. Sent twice, it is entered once.
 */
export const useRecordPayment = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof recordPayment>>, TError,{id: number;data: PaymentDto;params: RecordPaymentParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof recordPayment>>,
        TError,
        {id: number;data: PaymentDto;params: RecordPaymentParams},
        TContext
      > => {

      const mutationOptions = getRecordPaymentMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Cancels an entry with another. No entry is ever edited.
 */
export const getReversePaymentUrl = (id: number,
    entryId: number,) => {


  

  return `/api/proyectos/${id}/payments/${entryId}/reverse`
}

export const reversePayment = async (id: number,
    entryId: number,
    reasonDto: ReasonDto, options?: RequestInit): Promise<ExecutionDto> => {
  
  return apiFetch<ExecutionDto>(getReversePaymentUrl(id,entryId),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getReversePaymentMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reversePayment>>, TError,{id: number;entryId: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof reversePayment>>, TError,{id: number;entryId: number;data: ReasonDto}, TContext> => {

const mutationKey = ['reversePayment'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof reversePayment>>, {id: number;entryId: number;data: ReasonDto}> = (props) => {
          const {id,entryId,data} = props ?? {};

          return  reversePayment(id,entryId,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ReversePaymentMutationResult = NonNullable<Awaited<ReturnType<typeof reversePayment>>>
    export type ReversePaymentMutationBody = ReasonDto
    export type ReversePaymentMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Cancels an entry with another. No entry is ever edited.
 */
export const useReversePayment = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reversePayment>>, TError,{id: number;entryId: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof reversePayment>>,
        TError,
        {id: number;entryId: number;data: ReasonDto},
        TContext
      > => {

      const mutationOptions = getReversePaymentMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Reads a call's advance, its rules on changes, and what each type delivers and certifies.
 */
export const getGetExecutionPlanUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/execution-plan`
}

export const getExecutionPlan = async (id: number, options?: RequestInit): Promise<ExecutionPlanDto> => {
  
  return apiFetch<ExecutionPlanDto>(getGetExecutionPlanUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetExecutionPlanQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/execution-plan`
    ] as const;
    }

    
export const getGetExecutionPlanQueryOptions = <TData = Awaited<ReturnType<typeof getExecutionPlan>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getExecutionPlan>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetExecutionPlanQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getExecutionPlan>>> = ({ signal }) => getExecutionPlan(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getExecutionPlan>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetExecutionPlanQueryResult = NonNullable<Awaited<ReturnType<typeof getExecutionPlan>>>
export type GetExecutionPlanQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetExecutionPlan<TData = Awaited<ReturnType<typeof getExecutionPlan>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getExecutionPlan>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getExecutionPlan>>,
          TError,
          Awaited<ReturnType<typeof getExecutionPlan>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetExecutionPlan<TData = Awaited<ReturnType<typeof getExecutionPlan>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getExecutionPlan>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getExecutionPlan>>,
          TError,
          Awaited<ReturnType<typeof getExecutionPlan>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetExecutionPlan<TData = Awaited<ReturnType<typeof getExecutionPlan>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getExecutionPlan>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads a call's advance, its rules on changes, and what each type delivers and certifies.
 */

export function useGetExecutionPlan<TData = Awaited<ReturnType<typeof getExecutionPlan>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getExecutionPlan>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetExecutionPlanQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Sets a call's advance and its rules on payments, changes and certificates.
 */
export const getUpdateExecutionPlanUrl = (id: number,
    params: UpdateExecutionPlanParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/execution-plan?${stringifiedParams}` : `/api/convocatorias/${id}/execution-plan`
}

export const updateExecutionPlan = async (id: number,
    planSettingsDto: PlanSettingsDto,
    params: UpdateExecutionPlanParams, options?: RequestInit): Promise<ExecutionPlanDto> => {
  
  return apiFetch<ExecutionPlanDto>(getUpdateExecutionPlanUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      planSettingsDto,)
  }
);}




export const getUpdateExecutionPlanMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateExecutionPlan>>, TError,{id: number;data: PlanSettingsDto;params: UpdateExecutionPlanParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateExecutionPlan>>, TError,{id: number;data: PlanSettingsDto;params: UpdateExecutionPlanParams}, TContext> => {

const mutationKey = ['updateExecutionPlan'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateExecutionPlan>>, {id: number;data: PlanSettingsDto;params: UpdateExecutionPlanParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateExecutionPlan(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateExecutionPlanMutationResult = NonNullable<Awaited<ReturnType<typeof updateExecutionPlan>>>
    export type UpdateExecutionPlanMutationBody = PlanSettingsDto
    export type UpdateExecutionPlanMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sets a call's advance and its rules on payments, changes and certificates.
 */
export const useUpdateExecutionPlan = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateExecutionPlan>>, TError,{id: number;data: PlanSettingsDto;params: UpdateExecutionPlanParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateExecutionPlan>>,
        TError,
        {id: number;data: PlanSettingsDto;params: UpdateExecutionPlanParams},
        TContext
      > => {

      const mutationOptions = getUpdateExecutionPlanMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Sets a type's deliveries, the questions of its justification and the hours that it certifies.
 */
export const getUpdateTypePlanUrl = (id: number,
    typeId: number,
    params: UpdateTypePlanParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/execution-plan/types/${typeId}?${stringifiedParams}` : `/api/convocatorias/${id}/execution-plan/types/${typeId}`
}

export const updateTypePlan = async (id: number,
    typeId: number,
    typePlanInputDto: TypePlanInputDto,
    params: UpdateTypePlanParams, options?: RequestInit): Promise<ExecutionPlanDto> => {
  
  return apiFetch<ExecutionPlanDto>(getUpdateTypePlanUrl(id,typeId,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      typePlanInputDto,)
  }
);}




export const getUpdateTypePlanMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateTypePlan>>, TError,{id: number;typeId: number;data: TypePlanInputDto;params: UpdateTypePlanParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateTypePlan>>, TError,{id: number;typeId: number;data: TypePlanInputDto;params: UpdateTypePlanParams}, TContext> => {

const mutationKey = ['updateTypePlan'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateTypePlan>>, {id: number;typeId: number;data: TypePlanInputDto;params: UpdateTypePlanParams}> = (props) => {
          const {id,typeId,data,params} = props ?? {};

          return  updateTypePlan(id,typeId,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateTypePlanMutationResult = NonNullable<Awaited<ReturnType<typeof updateTypePlan>>>
    export type UpdateTypePlanMutationBody = TypePlanInputDto
    export type UpdateTypePlanMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sets a type's deliveries, the questions of its justification and the hours that it certifies.
 */
export const useUpdateTypePlan = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateTypePlan>>, TError,{id: number;typeId: number;data: TypePlanInputDto;params: UpdateTypePlanParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateTypePlan>>,
        TError,
        {id: number;typeId: number;data: TypePlanInputDto;params: UpdateTypePlanParams},
        TContext
      > => {

      const mutationOptions = getUpdateTypePlanMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    