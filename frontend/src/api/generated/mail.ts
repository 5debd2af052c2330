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
  HeldMailChoiceDto,
  ListMailParams,
  MailPageDto,
  MailStateDto,
  MailTextDto,
  NotFoundResponse,
  OtherResponse,
  RequeueFailedMailParams,
  TestMailDto,
  TooLargeResponse,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador.
 * @summary Says whether mail is going out.
 */
export const getGetMailStateUrl = () => {


  

  return `/api/mail/state`
}

export const getMailState = async ( options?: RequestInit): Promise<MailStateDto> => {
  
  return apiFetch<MailStateDto>(getGetMailStateUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetMailStateQueryKey = () => {
    return [
    `/api/mail/state`
    ] as const;
    }

    
export const getGetMailStateQueryOptions = <TData = Awaited<ReturnType<typeof getMailState>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMailState>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetMailStateQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getMailState>>> = ({ signal }) => getMailState({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getMailState>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetMailStateQueryResult = NonNullable<Awaited<ReturnType<typeof getMailState>>>
export type GetMailStateQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetMailState<TData = Awaited<ReturnType<typeof getMailState>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMailState>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMailState>>,
          TError,
          Awaited<ReturnType<typeof getMailState>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetMailState<TData = Awaited<ReturnType<typeof getMailState>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMailState>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMailState>>,
          TError,
          Awaited<ReturnType<typeof getMailState>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetMailState<TData = Awaited<ReturnType<typeof getMailState>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMailState>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Says whether mail is going out.
 */

export function useGetMailState<TData = Awaited<ReturnType<typeof getMailState>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMailState>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetMailStateQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Sends a test mail to the caller.
 */
export const getSendTestMailUrl = () => {


  

  return `/api/mail/test`
}

export const sendTestMail = async ( options?: RequestInit): Promise<TestMailDto> => {
  
  return apiFetch<TestMailDto>(getSendTestMailUrl(),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getSendTestMailMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendTestMail>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof sendTestMail>>, TError,void, TContext> => {

const mutationKey = ['sendTestMail'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof sendTestMail>>, void> = () => {
          

          return  sendTestMail(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SendTestMailMutationResult = NonNullable<Awaited<ReturnType<typeof sendTestMail>>>
    
    export type SendTestMailMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Sends a test mail to the caller.
 */
export const useSendTestMail = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendTestMail>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof sendTestMail>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getSendTestMailMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Lists the mail that has been queued, newest first.
 */
export const getListMailUrl = (params?: ListMailParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/mail?${stringifiedParams}` : `/api/mail`
}

export const listMail = async (params?: ListMailParams, options?: RequestInit): Promise<MailPageDto> => {
  
  return apiFetch<MailPageDto>(getListMailUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListMailQueryKey = (params?: ListMailParams,) => {
    return [
    `/api/mail`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListMailQueryOptions = <TData = Awaited<ReturnType<typeof listMail>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListMailParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMail>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMailQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMail>>> = ({ signal }) => listMail(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMail>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMailQueryResult = NonNullable<Awaited<ReturnType<typeof listMail>>>
export type ListMailQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListMail<TData = Awaited<ReturnType<typeof listMail>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListMailParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMail>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMail>>,
          TError,
          Awaited<ReturnType<typeof listMail>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMail<TData = Awaited<ReturnType<typeof listMail>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListMailParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMail>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMail>>,
          TError,
          Awaited<ReturnType<typeof listMail>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMail<TData = Awaited<ReturnType<typeof listMail>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListMailParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMail>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the mail that has been queued, newest first.
 */

export function useListMail<TData = Awaited<ReturnType<typeof listMail>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListMailParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMail>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMailQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Reads a waiting mail, when the portal has no SMTP server. It is audited.
 */
export const getReadMailUrl = (id: number,) => {


  

  return `/api/mail/${id}/read`
}

export const readMail = async (id: number, options?: RequestInit): Promise<MailTextDto> => {
  
  return apiFetch<MailTextDto>(getReadMailUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getReadMailMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof readMail>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof readMail>>, TError,{id: number}, TContext> => {

const mutationKey = ['readMail'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof readMail>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  readMail(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ReadMailMutationResult = NonNullable<Awaited<ReturnType<typeof readMail>>>
    
    export type ReadMailMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Reads a waiting mail, when the portal has no SMTP server. It is audited.
 */
export const useReadMail = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof readMail>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof readMail>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getReadMailMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Sends or drops the mail that a restore has held back.
 */
export const getSettleHeldMailUrl = () => {


  

  return `/api/mail/held`
}

export const settleHeldMail = async (heldMailChoiceDto: HeldMailChoiceDto, options?: RequestInit): Promise<MailStateDto> => {
  
  return apiFetch<MailStateDto>(getSettleHeldMailUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      heldMailChoiceDto,)
  }
);}




export const getSettleHeldMailMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof settleHeldMail>>, TError,{data: HeldMailChoiceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof settleHeldMail>>, TError,{data: HeldMailChoiceDto}, TContext> => {

const mutationKey = ['settleHeldMail'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof settleHeldMail>>, {data: HeldMailChoiceDto}> = (props) => {
          const {data} = props ?? {};

          return  settleHeldMail(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SettleHeldMailMutationResult = NonNullable<Awaited<ReturnType<typeof settleHeldMail>>>
    export type SettleHeldMailMutationBody = HeldMailChoiceDto
    export type SettleHeldMailMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sends or drops the mail that a restore has held back.
 */
export const useSettleHeldMail = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof settleHeldMail>>, TError,{data: HeldMailChoiceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof settleHeldMail>>,
        TError,
        {data: HeldMailChoiceDto},
        TContext
      > => {

      const mutationOptions = getSettleHeldMailMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Retries now the mail that is waiting after a failure.
 */
export const getRetryMailUrl = () => {


  

  return `/api/mail/retry`
}

export const retryMail = async ( options?: RequestInit): Promise<MailStateDto> => {
  
  return apiFetch<MailStateDto>(getRetryMailUrl(),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getRetryMailMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof retryMail>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof retryMail>>, TError,void, TContext> => {

const mutationKey = ['retryMail'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof retryMail>>, void> = () => {
          

          return  retryMail(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RetryMailMutationResult = NonNullable<Awaited<ReturnType<typeof retryMail>>>
    
    export type RetryMailMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Retries now the mail that is waiting after a failure.
 */
export const useRetryMail = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof retryMail>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof retryMail>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getRetryMailMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Queues again all the failed mail that can still be sent.
 */
export const getRequeueFailedMailUrl = (params: RequeueFailedMailParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/mail/requeue?${stringifiedParams}` : `/api/mail/requeue`
}

export const requeueFailedMail = async (params: RequeueFailedMailParams, options?: RequestInit): Promise<MailStateDto> => {
  
  return apiFetch<MailStateDto>(getRequeueFailedMailUrl(params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getRequeueFailedMailMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof requeueFailedMail>>, TError,{params: RequeueFailedMailParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof requeueFailedMail>>, TError,{params: RequeueFailedMailParams}, TContext> => {

const mutationKey = ['requeueFailedMail'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof requeueFailedMail>>, {params: RequeueFailedMailParams}> = (props) => {
          const {params} = props ?? {};

          return  requeueFailedMail(params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RequeueFailedMailMutationResult = NonNullable<Awaited<ReturnType<typeof requeueFailedMail>>>
    
    export type RequeueFailedMailMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Queues again all the failed mail that can still be sent.
 */
export const useRequeueFailedMail = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof requeueFailedMail>>, TError,{params: RequeueFailedMailParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof requeueFailedMail>>,
        TError,
        {params: RequeueFailedMailParams},
        TContext
      > => {

      const mutationOptions = getRequeueFailedMailMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Queues a failed mail again, to its reader's present address.
 */
export const getRequeueMailUrl = (id: number,) => {


  

  return `/api/mail/${id}/requeue`
}

export const requeueMail = async (id: number, options?: RequestInit): Promise<MailStateDto> => {
  
  return apiFetch<MailStateDto>(getRequeueMailUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getRequeueMailMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof requeueMail>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof requeueMail>>, TError,{id: number}, TContext> => {

const mutationKey = ['requeueMail'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof requeueMail>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  requeueMail(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RequeueMailMutationResult = NonNullable<Awaited<ReturnType<typeof requeueMail>>>
    
    export type RequeueMailMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Queues a failed mail again, to its reader's present address.
 */
export const useRequeueMail = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof requeueMail>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof requeueMail>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getRequeueMailMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    