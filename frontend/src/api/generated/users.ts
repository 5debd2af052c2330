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
  AddressDto,
  BadInputResponse,
  BulkResultDto,
  BulkUserChangesDto,
  ChangedUserDto,
  CodePageDto,
  ConflictResponse,
  CreateCodeDto,
  ForbiddenResponse,
  ImportUsersBody,
  InvitationDto,
  InviteUserDto,
  IssueResetLinkParams,
  IssuedCodeDto,
  ListCodesParams,
  ListUsersParams,
  ManagedUserDto,
  NotFoundResponse,
  OtherResponse,
  RemoveUserTotpParams,
  RenewInvitationParams,
  RoleAssignmentDto,
  SetUserEmailParams,
  SettleTwinsParams,
  TooLargeResponse,
  TwinsDto,
  UnauthenticatedResponse,
  UpdateUserParams,
  UserChangesDto,
  UserImportResultDto,
  UserPageDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador.
 * @summary Lists the accounts that turned out to have one address, and that nobody has settled.
 */
export const getListTwinsUrl = () => {


  

  return `/api/users/twins`
}

export const listTwins = async ( options?: RequestInit): Promise<TwinsDto[]> => {
  
  return apiFetch<TwinsDto[]>(getListTwinsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListTwinsQueryKey = () => {
    return [
    `/api/users/twins`
    ] as const;
    }

    
export const getListTwinsQueryOptions = <TData = Awaited<ReturnType<typeof listTwins>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listTwins>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListTwinsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listTwins>>> = ({ signal }) => listTwins({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listTwins>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListTwinsQueryResult = NonNullable<Awaited<ReturnType<typeof listTwins>>>
export type ListTwinsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListTwins<TData = Awaited<ReturnType<typeof listTwins>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listTwins>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listTwins>>,
          TError,
          Awaited<ReturnType<typeof listTwins>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListTwins<TData = Awaited<ReturnType<typeof listTwins>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listTwins>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listTwins>>,
          TError,
          Awaited<ReturnType<typeof listTwins>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListTwins<TData = Awaited<ReturnType<typeof listTwins>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listTwins>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the accounts that turned out to have one address, and that nobody has settled.
 */

export function useListTwins<TData = Awaited<ReturnType<typeof listTwins>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listTwins>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListTwinsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Gives this account the address that it shares with its twins. Nothing is merged.
 */
export const getSettleTwinsUrl = (userId: number,
    params: SettleTwinsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/users/twins/${userId}/keep-address?${stringifiedParams}` : `/api/users/twins/${userId}/keep-address`
}

export const settleTwins = async (userId: number,
    params: SettleTwinsParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getSettleTwinsUrl(userId,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getSettleTwinsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof settleTwins>>, TError,{userId: number;params: SettleTwinsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof settleTwins>>, TError,{userId: number;params: SettleTwinsParams}, TContext> => {

const mutationKey = ['settleTwins'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof settleTwins>>, {userId: number;params: SettleTwinsParams}> = (props) => {
          const {userId,params} = props ?? {};

          return  settleTwins(userId,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SettleTwinsMutationResult = NonNullable<Awaited<ReturnType<typeof settleTwins>>>
    
    export type SettleTwinsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Gives this account the address that it shares with its twins. Nothing is merged.
 */
export const useSettleTwins = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof settleTwins>>, TError,{userId: number;params: SettleTwinsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof settleTwins>>,
        TError,
        {userId: number;params: SettleTwinsParams},
        TContext
      > => {

      const mutationOptions = getSettleTwinsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Searches the accounts.
 */
export const getListUsersUrl = (params?: ListUsersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/users?${stringifiedParams}` : `/api/users`
}

export const listUsers = async (params?: ListUsersParams, options?: RequestInit): Promise<UserPageDto> => {
  
  return apiFetch<UserPageDto>(getListUsersUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListUsersQueryKey = (params?: ListUsersParams,) => {
    return [
    `/api/users`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListUsersQueryOptions = <TData = Awaited<ReturnType<typeof listUsers>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListUsersQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listUsers>>> = ({ signal }) => listUsers(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListUsersQueryResult = NonNullable<Awaited<ReturnType<typeof listUsers>>>
export type ListUsersQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListUsers<TData = Awaited<ReturnType<typeof listUsers>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListUsersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listUsers>>,
          TError,
          Awaited<ReturnType<typeof listUsers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListUsers<TData = Awaited<ReturnType<typeof listUsers>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listUsers>>,
          TError,
          Awaited<ReturnType<typeof listUsers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListUsers<TData = Awaited<ReturnType<typeof listUsers>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the accounts.
 */

export function useListUsers<TData = Awaited<ReturnType<typeof listUsers>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListUsersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Creates an account, and the one-use link with which its owner sets a password.
 */
export const getInviteUserUrl = () => {


  

  return `/api/users/invitations`
}

export const inviteUser = async (inviteUserDto: InviteUserDto, options?: RequestInit): Promise<InvitationDto> => {
  
  return apiFetch<InvitationDto>(getInviteUserUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      inviteUserDto,)
  }
);}




export const getInviteUserMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof inviteUser>>, TError,{data: InviteUserDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof inviteUser>>, TError,{data: InviteUserDto}, TContext> => {

const mutationKey = ['inviteUser'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof inviteUser>>, {data: InviteUserDto}> = (props) => {
          const {data} = props ?? {};

          return  inviteUser(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type InviteUserMutationResult = NonNullable<Awaited<ReturnType<typeof inviteUser>>>
    export type InviteUserMutationBody = InviteUserDto
    export type InviteUserMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Creates an account, and the one-use link with which its owner sets a password.
 */
export const useInviteUser = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof inviteUser>>, TError,{data: InviteUserDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof inviteUser>>,
        TError,
        {data: InviteUserDto},
        TContext
      > => {

      const mutationOptions = getInviteUserMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Replaces the link of an invitation that has not been accepted.
 */
export const getRenewInvitationUrl = (userId: number,
    params: RenewInvitationParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/users/${userId}/invitation?${stringifiedParams}` : `/api/users/${userId}/invitation`
}

export const renewInvitation = async (userId: number,
    params: RenewInvitationParams, options?: RequestInit): Promise<InvitationDto> => {
  
  return apiFetch<InvitationDto>(getRenewInvitationUrl(userId,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getRenewInvitationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof renewInvitation>>, TError,{userId: number;params: RenewInvitationParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof renewInvitation>>, TError,{userId: number;params: RenewInvitationParams}, TContext> => {

const mutationKey = ['renewInvitation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof renewInvitation>>, {userId: number;params: RenewInvitationParams}> = (props) => {
          const {userId,params} = props ?? {};

          return  renewInvitation(userId,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RenewInvitationMutationResult = NonNullable<Awaited<ReturnType<typeof renewInvitation>>>
    
    export type RenewInvitationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Replaces the link of an invitation that has not been accepted.
 */
export const useRenewInvitation = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof renewInvitation>>, TError,{userId: number;params: RenewInvitationParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof renewInvitation>>,
        TError,
        {userId: number;params: RenewInvitationParams},
        TContext
      > => {

      const mutationOptions = getRenewInvitationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Reads one account, as the list shows it.
 */
export const getGetManagedUserUrl = (userId: number,) => {


  

  return `/api/users/${userId}/account`
}

export const getManagedUser = async (userId: number, options?: RequestInit): Promise<ManagedUserDto> => {
  
  return apiFetch<ManagedUserDto>(getGetManagedUserUrl(userId),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetManagedUserQueryKey = (userId?: number,) => {
    return [
    `/api/users/${userId}/account`
    ] as const;
    }

    
export const getGetManagedUserQueryOptions = <TData = Awaited<ReturnType<typeof getManagedUser>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getManagedUser>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetManagedUserQueryKey(userId);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getManagedUser>>> = ({ signal }) => getManagedUser(userId, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(userId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getManagedUser>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetManagedUserQueryResult = NonNullable<Awaited<ReturnType<typeof getManagedUser>>>
export type GetManagedUserQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetManagedUser<TData = Awaited<ReturnType<typeof getManagedUser>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 userId: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getManagedUser>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getManagedUser>>,
          TError,
          Awaited<ReturnType<typeof getManagedUser>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetManagedUser<TData = Awaited<ReturnType<typeof getManagedUser>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getManagedUser>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getManagedUser>>,
          TError,
          Awaited<ReturnType<typeof getManagedUser>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetManagedUser<TData = Awaited<ReturnType<typeof getManagedUser>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getManagedUser>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads one account, as the list shows it.
 */

export function useGetManagedUser<TData = Awaited<ReturnType<typeof getManagedUser>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getManagedUser>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetManagedUserQueryOptions(userId,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Changes an account's roles, centre or families of expertise, or deactivates it.
 */
export const getUpdateUserUrl = (userId: number,
    params: UpdateUserParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/users/${userId}?${stringifiedParams}` : `/api/users/${userId}`
}

export const updateUser = async (userId: number,
    userChangesDto: UserChangesDto,
    params: UpdateUserParams, options?: RequestInit): Promise<ChangedUserDto> => {
  
  return apiFetch<ChangedUserDto>(getUpdateUserUrl(userId,params),
  {      
    ...options,
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      userChangesDto,)
  }
);}




export const getUpdateUserMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateUser>>, TError,{userId: number;data: UserChangesDto;params: UpdateUserParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateUser>>, TError,{userId: number;data: UserChangesDto;params: UpdateUserParams}, TContext> => {

const mutationKey = ['updateUser'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateUser>>, {userId: number;data: UserChangesDto;params: UpdateUserParams}> = (props) => {
          const {userId,data,params} = props ?? {};

          return  updateUser(userId,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateUserMutationResult = NonNullable<Awaited<ReturnType<typeof updateUser>>>
    export type UpdateUserMutationBody = UserChangesDto
    export type UpdateUserMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes an account's roles, centre or families of expertise, or deactivates it.
 */
export const useUpdateUser = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateUser>>, TError,{userId: number;data: UserChangesDto;params: UpdateUserParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateUser>>,
        TError,
        {userId: number;data: UserChangesDto;params: UpdateUserParams},
        TContext
      > => {

      const mutationOptions = getUpdateUserMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Vouches for an account's address: the one that it has, or another that replaces it.
 */
export const getSetUserEmailUrl = (userId: number,
    params: SetUserEmailParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/users/${userId}/email?${stringifiedParams}` : `/api/users/${userId}/email`
}

export const setUserEmail = async (userId: number,
    addressDto: AddressDto,
    params: SetUserEmailParams, options?: RequestInit): Promise<ChangedUserDto> => {
  
  return apiFetch<ChangedUserDto>(getSetUserEmailUrl(userId,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      addressDto,)
  }
);}




export const getSetUserEmailMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setUserEmail>>, TError,{userId: number;data: AddressDto;params: SetUserEmailParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof setUserEmail>>, TError,{userId: number;data: AddressDto;params: SetUserEmailParams}, TContext> => {

const mutationKey = ['setUserEmail'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof setUserEmail>>, {userId: number;data: AddressDto;params: SetUserEmailParams}> = (props) => {
          const {userId,data,params} = props ?? {};

          return  setUserEmail(userId,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SetUserEmailMutationResult = NonNullable<Awaited<ReturnType<typeof setUserEmail>>>
    export type SetUserEmailMutationBody = AddressDto
    export type SetUserEmailMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Vouches for an account's address: the one that it has, or another that replaces it.
 */
export const useSetUserEmail = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setUserEmail>>, TError,{userId: number;data: AddressDto;params: SetUserEmailParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof setUserEmail>>,
        TError,
        {userId: number;data: AddressDto;params: SetUserEmailParams},
        TContext
      > => {

      const mutationOptions = getSetUserEmailMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Gives several accounts a role, switches them on or off, or confirms their addresses.
 */
export const getUpdateUsersUrl = () => {


  

  return `/api/users/bulk/update`
}

export const updateUsers = async (bulkUserChangesDto: BulkUserChangesDto, options?: RequestInit): Promise<BulkResultDto> => {
  
  return apiFetch<BulkResultDto>(getUpdateUsersUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      bulkUserChangesDto,)
  }
);}




export const getUpdateUsersMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateUsers>>, TError,{data: BulkUserChangesDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateUsers>>, TError,{data: BulkUserChangesDto}, TContext> => {

const mutationKey = ['updateUsers'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateUsers>>, {data: BulkUserChangesDto}> = (props) => {
          const {data} = props ?? {};

          return  updateUsers(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateUsersMutationResult = NonNullable<Awaited<ReturnType<typeof updateUsers>>>
    export type UpdateUsersMutationBody = BulkUserChangesDto
    export type UpdateUsersMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Gives several accounts a role, switches them on or off, or confirms their addresses.
 */
export const useUpdateUsers = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateUsers>>, TError,{data: BulkUserChangesDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateUsers>>,
        TError,
        {data: BulkUserChangesDto},
        TContext
      > => {

      const mutationOptions = getUpdateUsersMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Makes a one-use link with which the account's owner chooses a new password.
 */
export const getIssueResetLinkUrl = (userId: number,
    params: IssueResetLinkParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/users/${userId}/reset-link?${stringifiedParams}` : `/api/users/${userId}/reset-link`
}

export const issueResetLink = async (userId: number,
    params: IssueResetLinkParams, options?: RequestInit): Promise<InvitationDto> => {
  
  return apiFetch<InvitationDto>(getIssueResetLinkUrl(userId,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getIssueResetLinkMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof issueResetLink>>, TError,{userId: number;params: IssueResetLinkParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof issueResetLink>>, TError,{userId: number;params: IssueResetLinkParams}, TContext> => {

const mutationKey = ['issueResetLink'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof issueResetLink>>, {userId: number;params: IssueResetLinkParams}> = (props) => {
          const {userId,params} = props ?? {};

          return  issueResetLink(userId,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type IssueResetLinkMutationResult = NonNullable<Awaited<ReturnType<typeof issueResetLink>>>
    
    export type IssueResetLinkMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Makes a one-use link with which the account's owner chooses a new password.
 */
export const useIssueResetLink = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof issueResetLink>>, TError,{userId: number;params: IssueResetLinkParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof issueResetLink>>,
        TError,
        {userId: number;params: IssueResetLinkParams},
        TContext
      > => {

      const mutationOptions = getIssueResetLinkMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Removes another account's second factor.
 */
export const getRemoveUserTotpUrl = (userId: number,
    params: RemoveUserTotpParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/users/${userId}/totp?${stringifiedParams}` : `/api/users/${userId}/totp`
}

export const removeUserTotp = async (userId: number,
    params: RemoveUserTotpParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRemoveUserTotpUrl(userId,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveUserTotpMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeUserTotp>>, TError,{userId: number;params: RemoveUserTotpParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeUserTotp>>, TError,{userId: number;params: RemoveUserTotpParams}, TContext> => {

const mutationKey = ['removeUserTotp'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeUserTotp>>, {userId: number;params: RemoveUserTotpParams}> = (props) => {
          const {userId,params} = props ?? {};

          return  removeUserTotp(userId,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveUserTotpMutationResult = NonNullable<Awaited<ReturnType<typeof removeUserTotp>>>
    
    export type RemoveUserTotpMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Removes another account's second factor.
 */
export const useRemoveUserTotp = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeUserTotp>>, TError,{userId: number;params: RemoveUserTotpParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeUserTotp>>,
        TError,
        {userId: number;params: RemoveUserTotpParams},
        TContext
      > => {

      const mutationOptions = getRemoveUserTotpMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Lists a user's role assignments: one's own, or anyone's for staff.
 */
export const getListUserRolesUrl = (userId: number,) => {


  

  return `/api/users/${userId}/roles`
}

export const listUserRoles = async (userId: number, options?: RequestInit): Promise<RoleAssignmentDto[]> => {
  
  return apiFetch<RoleAssignmentDto[]>(getListUserRolesUrl(userId),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListUserRolesQueryKey = (userId?: number,) => {
    return [
    `/api/users/${userId}/roles`
    ] as const;
    }

    
export const getListUserRolesQueryOptions = <TData = Awaited<ReturnType<typeof listUserRoles>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListUserRolesQueryKey(userId);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listUserRoles>>> = ({ signal }) => listUserRoles(userId, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(userId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListUserRolesQueryResult = NonNullable<Awaited<ReturnType<typeof listUserRoles>>>
export type ListUserRolesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListUserRoles<TData = Awaited<ReturnType<typeof listUserRoles>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 userId: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listUserRoles>>,
          TError,
          Awaited<ReturnType<typeof listUserRoles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListUserRoles<TData = Awaited<ReturnType<typeof listUserRoles>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listUserRoles>>,
          TError,
          Awaited<ReturnType<typeof listUserRoles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListUserRoles<TData = Awaited<ReturnType<typeof listUserRoles>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists a user's role assignments: one's own, or anyone's for staff.
 */

export function useListUserRoles<TData = Awaited<ReturnType<typeof listUserRoles>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListUserRolesQueryOptions(userId,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Lists the codes for the roles that the caller manages.
 */
export const getListCodesUrl = (params?: ListCodesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/registration-codes?${stringifiedParams}` : `/api/registration-codes`
}

export const listCodes = async (params?: ListCodesParams, options?: RequestInit): Promise<CodePageDto> => {
  
  return apiFetch<CodePageDto>(getListCodesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListCodesQueryKey = (params?: ListCodesParams,) => {
    return [
    `/api/registration-codes`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListCodesQueryOptions = <TData = Awaited<ReturnType<typeof listCodes>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListCodesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCodes>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCodesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCodes>>> = ({ signal }) => listCodes(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCodes>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCodesQueryResult = NonNullable<Awaited<ReturnType<typeof listCodes>>>
export type ListCodesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListCodes<TData = Awaited<ReturnType<typeof listCodes>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListCodesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCodes>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCodes>>,
          TError,
          Awaited<ReturnType<typeof listCodes>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCodes<TData = Awaited<ReturnType<typeof listCodes>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListCodesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCodes>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCodes>>,
          TError,
          Awaited<ReturnType<typeof listCodes>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCodes<TData = Awaited<ReturnType<typeof listCodes>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListCodesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCodes>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the codes for the roles that the caller manages.
 */

export function useListCodes<TData = Awaited<ReturnType<typeof listCodes>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListCodesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCodes>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCodesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Creates a code with which people register themselves.
 */
export const getCreateCodeUrl = () => {


  

  return `/api/registration-codes`
}

export const createCode = async (createCodeDto: CreateCodeDto, options?: RequestInit): Promise<IssuedCodeDto> => {
  
  return apiFetch<IssuedCodeDto>(getCreateCodeUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      createCodeDto,)
  }
);}




export const getCreateCodeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createCode>>, TError,{data: CreateCodeDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createCode>>, TError,{data: CreateCodeDto}, TContext> => {

const mutationKey = ['createCode'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createCode>>, {data: CreateCodeDto}> = (props) => {
          const {data} = props ?? {};

          return  createCode(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateCodeMutationResult = NonNullable<Awaited<ReturnType<typeof createCode>>>
    export type CreateCodeMutationBody = CreateCodeDto
    export type CreateCodeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Creates a code with which people register themselves.
 */
export const useCreateCode = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createCode>>, TError,{data: CreateCodeDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createCode>>,
        TError,
        {data: CreateCodeDto},
        TContext
      > => {

      const mutationOptions = getCreateCodeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Revokes a code. The accounts made with it stay.
 */
export const getRevokeCodeUrl = (id: number,) => {


  

  return `/api/registration-codes/${id}`
}

export const revokeCode = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRevokeCodeUrl(id),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRevokeCodeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeCode>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof revokeCode>>, TError,{id: number}, TContext> => {

const mutationKey = ['revokeCode'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof revokeCode>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  revokeCode(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RevokeCodeMutationResult = NonNullable<Awaited<ReturnType<typeof revokeCode>>>
    
    export type RevokeCodeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Revokes a code. The accounts made with it stay.
 */
export const useRevokeCode = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeCode>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof revokeCode>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getRevokeCodeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Invites the people in a CSV or XLSX file, matching them by e-mail address.
 */
export const getImportUsersUrl = () => {


  

  return `/api/users/import`
}

export const importUsers = async (importUsersBody: ImportUsersBody, options?: RequestInit): Promise<UserImportResultDto> => {
    const formData = new FormData();
formData.append(`file`, importUsersBody.file)
if(importUsersBody.dryRun !== undefined) {
 formData.append(`dryRun`, importUsersBody.dryRun.toString())
 }
if(importUsersBody.skipErrors !== undefined) {
 formData.append(`skipErrors`, importUsersBody.skipErrors.toString())
 }
if(importUsersBody.mapping !== undefined) {
 formData.append(`mapping`, importUsersBody.mapping)
 }
if(importUsersBody.sheet !== undefined) {
 formData.append(`sheet`, importUsersBody.sheet)
 }
if(importUsersBody.defaultRole !== undefined) {
 formData.append(`defaultRole`, importUsersBody.defaultRole)
 }

  return apiFetch<UserImportResultDto>(getImportUsersUrl(),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getImportUsersMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importUsers>>, TError,{data: ImportUsersBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof importUsers>>, TError,{data: ImportUsersBody}, TContext> => {

const mutationKey = ['importUsers'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importUsers>>, {data: ImportUsersBody}> = (props) => {
          const {data} = props ?? {};

          return  importUsers(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ImportUsersMutationResult = NonNullable<Awaited<ReturnType<typeof importUsers>>>
    export type ImportUsersMutationBody = ImportUsersBody
    export type ImportUsersMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Invites the people in a CSV or XLSX file, matching them by e-mail address.
 */
export const useImportUsers = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importUsers>>, TError,{data: ImportUsersBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importUsers>>,
        TError,
        {data: ImportUsersBody},
        TContext
      > => {

      const mutationOptions = getImportUsersMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    