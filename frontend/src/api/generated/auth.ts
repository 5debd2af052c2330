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
  AcceptInvitationDto,
  BadInputResponse,
  ConflictResponse,
  CredentialsDto,
  ForbiddenResponse,
  GetInstallationParams,
  GetInvitationParams,
  InstallDto,
  InstallStateDto,
  InviteeDto,
  OtherResponse,
  SignedInDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UserDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Public.
 * @summary Signs in, and sets the session cookie.
 */
export const getLoginUrl = () => {


  

  return `/api/login`
}

export const login = async (credentialsDto: CredentialsDto, options?: RequestInit): Promise<SignedInDto> => {
  
  return apiFetch<SignedInDto>(getLoginUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      credentialsDto,)
  }
);}




export const getLoginMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof login>>, TError,{data: CredentialsDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof login>>, TError,{data: CredentialsDto}, TContext> => {

const mutationKey = ['login'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof login>>, {data: CredentialsDto}> = (props) => {
          const {data} = props ?? {};

          return  login(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type LoginMutationResult = NonNullable<Awaited<ReturnType<typeof login>>>
    export type LoginMutationBody = CredentialsDto
    export type LoginMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Signs in, and sets the session cookie.
 */
export const useLogin = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof login>>, TError,{data: CredentialsDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof login>>,
        TError,
        {data: CredentialsDto},
        TContext
      > => {

      const mutationOptions = getLoginMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Public.
 * @summary Ends the session, if there is one.
 */
export const getLogoutUrl = () => {


  

  return `/api/logout`
}

export const logout = async ( options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getLogoutUrl(),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getLogoutMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof logout>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof logout>>, TError,void, TContext> => {

const mutationKey = ['logout'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof logout>>, void> = () => {
          

          return  logout(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type LogoutMutationResult = NonNullable<Awaited<ReturnType<typeof logout>>>
    
    export type LogoutMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Ends the session, if there is one.
 */
export const useLogout = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof logout>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof logout>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getLogoutMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The signed-in user.
 */
export const getGetCurrentUserUrl = () => {


  

  return `/api/user`
}

export const getCurrentUser = async ( options?: RequestInit): Promise<UserDto> => {
  
  return apiFetch<UserDto>(getGetCurrentUserUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetCurrentUserQueryKey = () => {
    return [
    `/api/user`
    ] as const;
    }

    
export const getGetCurrentUserQueryOptions = <TData = Awaited<ReturnType<typeof getCurrentUser>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCurrentUser>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCurrentUserQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCurrentUser>>> = ({ signal }) => getCurrentUser({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getCurrentUser>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetCurrentUserQueryResult = NonNullable<Awaited<ReturnType<typeof getCurrentUser>>>
export type GetCurrentUserQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetCurrentUser<TData = Awaited<ReturnType<typeof getCurrentUser>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCurrentUser>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCurrentUser>>,
          TError,
          Awaited<ReturnType<typeof getCurrentUser>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCurrentUser<TData = Awaited<ReturnType<typeof getCurrentUser>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCurrentUser>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCurrentUser>>,
          TError,
          Awaited<ReturnType<typeof getCurrentUser>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCurrentUser<TData = Awaited<ReturnType<typeof getCurrentUser>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCurrentUser>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The signed-in user.
 */

export function useGetCurrentUser<TData = Awaited<ReturnType<typeof getCurrentUser>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCurrentUser>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCurrentUserQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary Checks a link printed by the command line.
 */
export const getGetInstallationUrl = (params: GetInstallationParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/installation?${stringifiedParams}` : `/api/installation`
}

export const getInstallation = async (params: GetInstallationParams, options?: RequestInit): Promise<InstallStateDto> => {
  
  return apiFetch<InstallStateDto>(getGetInstallationUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetInstallationQueryKey = (params?: GetInstallationParams,) => {
    return [
    `/api/installation`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getGetInstallationQueryOptions = <TData = Awaited<ReturnType<typeof getInstallation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(params: GetInstallationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getInstallation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetInstallationQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getInstallation>>> = ({ signal }) => getInstallation(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getInstallation>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetInstallationQueryResult = NonNullable<Awaited<ReturnType<typeof getInstallation>>>
export type GetInstallationQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>


export function useGetInstallation<TData = Awaited<ReturnType<typeof getInstallation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: GetInstallationParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getInstallation>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getInstallation>>,
          TError,
          Awaited<ReturnType<typeof getInstallation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetInstallation<TData = Awaited<ReturnType<typeof getInstallation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: GetInstallationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getInstallation>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getInstallation>>,
          TError,
          Awaited<ReturnType<typeof getInstallation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetInstallation<TData = Awaited<ReturnType<typeof getInstallation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: GetInstallationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getInstallation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Checks a link printed by the command line.
 */

export function useGetInstallation<TData = Awaited<ReturnType<typeof getInstallation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: GetInstallationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getInstallation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetInstallationQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary Creates or recovers an administrador with such a link, and signs in.
 */
export const getInstallUrl = () => {


  

  return `/api/installation`
}

export const install = async (installDto: InstallDto, options?: RequestInit): Promise<SignedInDto> => {
  
  return apiFetch<SignedInDto>(getInstallUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      installDto,)
  }
);}




export const getInstallMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof install>>, TError,{data: InstallDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof install>>, TError,{data: InstallDto}, TContext> => {

const mutationKey = ['install'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof install>>, {data: InstallDto}> = (props) => {
          const {data} = props ?? {};

          return  install(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type InstallMutationResult = NonNullable<Awaited<ReturnType<typeof install>>>
    export type InstallMutationBody = InstallDto
    export type InstallMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Creates or recovers an administrador with such a link, and signs in.
 */
export const useInstall = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof install>>, TError,{data: InstallDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof install>>,
        TError,
        {data: InstallDto},
        TContext
      > => {

      const mutationOptions = getInstallMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Public.
 * @summary Says who an invitation is for.
 */
export const getGetInvitationUrl = (params: GetInvitationParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/invitation?${stringifiedParams}` : `/api/invitation`
}

export const getInvitation = async (params: GetInvitationParams, options?: RequestInit): Promise<InviteeDto> => {
  
  return apiFetch<InviteeDto>(getGetInvitationUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetInvitationQueryKey = (params?: GetInvitationParams,) => {
    return [
    `/api/invitation`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getGetInvitationQueryOptions = <TData = Awaited<ReturnType<typeof getInvitation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(params: GetInvitationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getInvitation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetInvitationQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getInvitation>>> = ({ signal }) => getInvitation(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getInvitation>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetInvitationQueryResult = NonNullable<Awaited<ReturnType<typeof getInvitation>>>
export type GetInvitationQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>


export function useGetInvitation<TData = Awaited<ReturnType<typeof getInvitation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: GetInvitationParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getInvitation>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getInvitation>>,
          TError,
          Awaited<ReturnType<typeof getInvitation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetInvitation<TData = Awaited<ReturnType<typeof getInvitation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: GetInvitationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getInvitation>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getInvitation>>,
          TError,
          Awaited<ReturnType<typeof getInvitation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetInvitation<TData = Awaited<ReturnType<typeof getInvitation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: GetInvitationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getInvitation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Says who an invitation is for.
 */

export function useGetInvitation<TData = Awaited<ReturnType<typeof getInvitation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: GetInvitationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getInvitation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetInvitationQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Public.
 * @summary Accepts an invitation, and signs in.
 */
export const getAcceptInvitationUrl = () => {


  

  return `/api/invitation`
}

export const acceptInvitation = async (acceptInvitationDto: AcceptInvitationDto, options?: RequestInit): Promise<SignedInDto> => {
  
  return apiFetch<SignedInDto>(getAcceptInvitationUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      acceptInvitationDto,)
  }
);}




export const getAcceptInvitationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof acceptInvitation>>, TError,{data: AcceptInvitationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof acceptInvitation>>, TError,{data: AcceptInvitationDto}, TContext> => {

const mutationKey = ['acceptInvitation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof acceptInvitation>>, {data: AcceptInvitationDto}> = (props) => {
          const {data} = props ?? {};

          return  acceptInvitation(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AcceptInvitationMutationResult = NonNullable<Awaited<ReturnType<typeof acceptInvitation>>>
    export type AcceptInvitationMutationBody = AcceptInvitationDto
    export type AcceptInvitationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Accepts an invitation, and signs in.
 */
export const useAcceptInvitation = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof acceptInvitation>>, TError,{data: AcceptInvitationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof acceptInvitation>>,
        TError,
        {data: AcceptInvitationDto},
        TContext
      > => {

      const mutationOptions = getAcceptInvitationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    