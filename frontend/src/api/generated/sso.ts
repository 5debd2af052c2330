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
  OtherResponse,
  SignedInDto,
  SsoLoginDto,
  StartSsoParams,
  TooLargeResponse,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Public.
 * @summary Sends the browser to the provider.
 */
export const getStartSsoUrl = (params?: StartSsoParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/sso/start?${stringifiedParams}` : `/api/sso/start`
}

export const startSso = async (params?: StartSsoParams, options?: RequestInit): Promise<OtherResponse> => {
  
  return apiFetch<OtherResponse>(getStartSsoUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getStartSsoQueryKey = (params?: StartSsoParams,) => {
    return [
    `/api/sso/start`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getStartSsoQueryOptions = <TData = Awaited<ReturnType<typeof startSso>>, TError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>>(params?: StartSsoParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof startSso>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getStartSsoQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof startSso>>> = ({ signal }) => startSso(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof startSso>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type StartSsoQueryResult = NonNullable<Awaited<ReturnType<typeof startSso>>>
export type StartSsoQueryError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>


export function useStartSso<TData = Awaited<ReturnType<typeof startSso>>, TError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: undefined |  StartSsoParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof startSso>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof startSso>>,
          TError,
          Awaited<ReturnType<typeof startSso>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useStartSso<TData = Awaited<ReturnType<typeof startSso>>, TError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params?: StartSsoParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof startSso>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof startSso>>,
          TError,
          Awaited<ReturnType<typeof startSso>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useStartSso<TData = Awaited<ReturnType<typeof startSso>>, TError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params?: StartSsoParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof startSso>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Sends the browser to the provider.
 */

export function useStartSso<TData = Awaited<ReturnType<typeof startSso>>, TError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params?: StartSsoParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof startSso>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getStartSsoQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary Takes the provider's reply, keeps its proof in the session, and sends the browser to the portal.
 */
export const getFinishSsoUrl = () => {


  

  return `/api/sso/callback`
}

export const finishSso = async ( options?: RequestInit): Promise<OtherResponse> => {
  
  return apiFetch<OtherResponse>(getFinishSsoUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getFinishSsoQueryKey = () => {
    return [
    `/api/sso/callback`
    ] as const;
    }

    
export const getFinishSsoQueryOptions = <TData = Awaited<ReturnType<typeof finishSso>>, TError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof finishSso>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getFinishSsoQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof finishSso>>> = ({ signal }) => finishSso({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof finishSso>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type FinishSsoQueryResult = NonNullable<Awaited<ReturnType<typeof finishSso>>>
export type FinishSsoQueryError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>


export function useFinishSso<TData = Awaited<ReturnType<typeof finishSso>>, TError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof finishSso>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof finishSso>>,
          TError,
          Awaited<ReturnType<typeof finishSso>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useFinishSso<TData = Awaited<ReturnType<typeof finishSso>>, TError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof finishSso>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof finishSso>>,
          TError,
          Awaited<ReturnType<typeof finishSso>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useFinishSso<TData = Awaited<ReturnType<typeof finishSso>>, TError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof finishSso>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Takes the provider's reply, keeps its proof in the session, and sends the browser to the portal.
 */

export function useFinishSso<TData = Awaited<ReturnType<typeof finishSso>>, TError = ErrorType<void | BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof finishSso>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getFinishSsoQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary Signs in with the session's proof.
 */
export const getLoginWithSsoUrl = () => {


  

  return `/api/sso/login`
}

export const loginWithSso = async (ssoLoginDto: SsoLoginDto, options?: RequestInit): Promise<SignedInDto> => {
  
  return apiFetch<SignedInDto>(getLoginWithSsoUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      ssoLoginDto,)
  }
);}




export const getLoginWithSsoMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof loginWithSso>>, TError,{data: SsoLoginDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof loginWithSso>>, TError,{data: SsoLoginDto}, TContext> => {

const mutationKey = ['loginWithSso'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof loginWithSso>>, {data: SsoLoginDto}> = (props) => {
          const {data} = props ?? {};

          return  loginWithSso(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type LoginWithSsoMutationResult = NonNullable<Awaited<ReturnType<typeof loginWithSso>>>
    export type LoginWithSsoMutationBody = SsoLoginDto
    export type LoginWithSsoMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Signs in with the session's proof.
 */
export const useLoginWithSso = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof loginWithSso>>, TError,{data: SsoLoginDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof loginWithSso>>,
        TError,
        {data: SsoLoginDto},
        TContext
      > => {

      const mutationOptions = getLoginWithSsoMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Makes the caller's sign-in recent, with a proof for which the provider asked again.
 */
export const getConfirmWithSsoUrl = () => {


  

  return `/api/sso/confirmation`
}

export const confirmWithSso = async ( options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getConfirmWithSsoUrl(),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getConfirmWithSsoMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof confirmWithSso>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof confirmWithSso>>, TError,void, TContext> => {

const mutationKey = ['confirmWithSso'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof confirmWithSso>>, void> = () => {
          

          return  confirmWithSso(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ConfirmWithSsoMutationResult = NonNullable<Awaited<ReturnType<typeof confirmWithSso>>>
    
    export type ConfirmWithSsoMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Makes the caller's sign-in recent, with a proof for which the provider asked again.
 */
export const useConfirmWithSso = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof confirmWithSso>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof confirmWithSso>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getConfirmWithSsoMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Links the identity of the session's proof to the caller's account. It needs a recent sign-in.
 */
export const getLinkSsoUrl = () => {


  

  return `/api/sso/link`
}

export const linkSso = async ( options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getLinkSsoUrl(),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getLinkSsoMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof linkSso>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof linkSso>>, TError,void, TContext> => {

const mutationKey = ['linkSso'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof linkSso>>, void> = () => {
          

          return  linkSso(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type LinkSsoMutationResult = NonNullable<Awaited<ReturnType<typeof linkSso>>>
    
    export type LinkSsoMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Links the identity of the session's proof to the caller's account. It needs a recent sign-in.
 */
export const useLinkSso = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof linkSso>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof linkSso>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getLinkSsoMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Unlinks the caller's identity, if they have a password. It needs a recent sign-in.
 */
export const getUnlinkSsoUrl = () => {


  

  return `/api/sso/link`
}

export const unlinkSso = async ( options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getUnlinkSsoUrl(),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getUnlinkSsoMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof unlinkSso>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof unlinkSso>>, TError,void, TContext> => {

const mutationKey = ['unlinkSso'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof unlinkSso>>, void> = () => {
          

          return  unlinkSso(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UnlinkSsoMutationResult = NonNullable<Awaited<ReturnType<typeof unlinkSso>>>
    
    export type UnlinkSsoMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Unlinks the caller's identity, if they have a password. It needs a recent sign-in.
 */
export const useUnlinkSso = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof unlinkSso>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof unlinkSso>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getUnlinkSsoMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    