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
  ErrorDto,
  InvitationDto,
  InviteUserDto,
  ListUsersParams,
  RoleAssignmentDto,
  UserPageDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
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

    
export const getListUsersQueryOptions = <TData = Awaited<ReturnType<typeof listUsers>>, TError = ErrorType<ErrorDto>>(params?: ListUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListUsersQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listUsers>>> = ({ signal }) => listUsers(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListUsersQueryResult = NonNullable<Awaited<ReturnType<typeof listUsers>>>
export type ListUsersQueryError = ErrorType<ErrorDto>


export function useListUsers<TData = Awaited<ReturnType<typeof listUsers>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListUsersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listUsers>>,
          TError,
          Awaited<ReturnType<typeof listUsers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListUsers<TData = Awaited<ReturnType<typeof listUsers>>, TError = ErrorType<ErrorDto>>(
 params?: ListUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listUsers>>,
          TError,
          Awaited<ReturnType<typeof listUsers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListUsers<TData = Awaited<ReturnType<typeof listUsers>>, TError = ErrorType<ErrorDto>>(
 params?: ListUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the accounts.
 */

export function useListUsers<TData = Awaited<ReturnType<typeof listUsers>>, TError = ErrorType<ErrorDto>>(
 params?: ListUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUsers>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListUsersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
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




export const getInviteUserMutationOptions = <TError = ErrorType<ErrorDto>,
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
    export type InviteUserMutationError = ErrorType<ErrorDto>

    /**
 * @summary Creates an account, and the one-use link with which its owner sets a password.
 */
export const useInviteUser = <TError = ErrorType<ErrorDto>,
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
 * @summary Replaces the link of an invitation that has not been accepted.
 */
export const getRenewInvitationUrl = (userId: number,) => {


  

  return `/api/users/${userId}/invitation`
}

export const renewInvitation = async (userId: number, options?: RequestInit): Promise<InvitationDto> => {
  
  return apiFetch<InvitationDto>(getRenewInvitationUrl(userId),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getRenewInvitationMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof renewInvitation>>, TError,{userId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof renewInvitation>>, TError,{userId: number}, TContext> => {

const mutationKey = ['renewInvitation'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof renewInvitation>>, {userId: number}> = (props) => {
          const {userId} = props ?? {};

          return  renewInvitation(userId,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RenewInvitationMutationResult = NonNullable<Awaited<ReturnType<typeof renewInvitation>>>
    
    export type RenewInvitationMutationError = ErrorType<ErrorDto>

    /**
 * @summary Replaces the link of an invitation that has not been accepted.
 */
export const useRenewInvitation = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof renewInvitation>>, TError,{userId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof renewInvitation>>,
        TError,
        {userId: number},
        TContext
      > => {

      const mutationOptions = getRenewInvitationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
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

    
export const getListUserRolesQueryOptions = <TData = Awaited<ReturnType<typeof listUserRoles>>, TError = ErrorType<ErrorDto>>(userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListUserRolesQueryKey(userId);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listUserRoles>>> = ({ signal }) => listUserRoles(userId, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(userId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListUserRolesQueryResult = NonNullable<Awaited<ReturnType<typeof listUserRoles>>>
export type ListUserRolesQueryError = ErrorType<ErrorDto>


export function useListUserRoles<TData = Awaited<ReturnType<typeof listUserRoles>>, TError = ErrorType<ErrorDto>>(
 userId: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listUserRoles>>,
          TError,
          Awaited<ReturnType<typeof listUserRoles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListUserRoles<TData = Awaited<ReturnType<typeof listUserRoles>>, TError = ErrorType<ErrorDto>>(
 userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listUserRoles>>,
          TError,
          Awaited<ReturnType<typeof listUserRoles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListUserRoles<TData = Awaited<ReturnType<typeof listUserRoles>>, TError = ErrorType<ErrorDto>>(
 userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists a user's role assignments: one's own, or anyone's for staff.
 */

export function useListUserRoles<TData = Awaited<ReturnType<typeof listUserRoles>>, TError = ErrorType<ErrorDto>>(
 userId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listUserRoles>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListUserRolesQueryOptions(userId,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



