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
  ApiTokenDto,
  BadInputResponse,
  ConfirmationDto,
  ConflictResponse,
  CreateApiTokenDto,
  CreateOwnCalendarParams,
  CurrentPasswordDto,
  DeleteAccountParams,
  DepartureDto,
  FirstPasswordDto,
  ForbiddenResponse,
  IssuedApiTokenDto,
  NewOwnCalendarDto,
  NotFoundResponse,
  OtherResponse,
  OwnCalendarDto,
  OwnSessionDto,
  PasswordChangeDto,
  ProfileDto,
  ReadOwnCalendarParams,
  RecoveryCodesDto,
  RevokeOwnCalendarParams,
  TooLargeResponse,
  TotpCodeDto,
  TotpSetUpDto,
  UnauthenticatedResponse,
  UpdateProfileParams,
  UserDto,
  UserSettingsChangesDto,
  UserSettingsDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Says whether the caller's deadlines have a calendar address.
 */
export const getGetOwnCalendarUrl = () => {


  

  return `/api/user/calendar`
}

export const getOwnCalendar = async ( options?: RequestInit): Promise<OwnCalendarDto> => {
  
  return apiFetch<OwnCalendarDto>(getGetOwnCalendarUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetOwnCalendarQueryKey = () => {
    return [
    `/api/user/calendar`
    ] as const;
    }

    
export const getGetOwnCalendarQueryOptions = <TData = Awaited<ReturnType<typeof getOwnCalendar>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOwnCalendar>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetOwnCalendarQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getOwnCalendar>>> = ({ signal }) => getOwnCalendar({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getOwnCalendar>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetOwnCalendarQueryResult = NonNullable<Awaited<ReturnType<typeof getOwnCalendar>>>
export type GetOwnCalendarQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetOwnCalendar<TData = Awaited<ReturnType<typeof getOwnCalendar>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOwnCalendar>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getOwnCalendar>>,
          TError,
          Awaited<ReturnType<typeof getOwnCalendar>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetOwnCalendar<TData = Awaited<ReturnType<typeof getOwnCalendar>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOwnCalendar>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getOwnCalendar>>,
          TError,
          Awaited<ReturnType<typeof getOwnCalendar>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetOwnCalendar<TData = Awaited<ReturnType<typeof getOwnCalendar>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOwnCalendar>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Says whether the caller's deadlines have a calendar address.
 */

export function useGetOwnCalendar<TData = Awaited<ReturnType<typeof getOwnCalendar>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOwnCalendar>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetOwnCalendarQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Makes a secret address for the caller's deadlines, in place of any earlier one.
 */
export const getCreateOwnCalendarUrl = (params: CreateOwnCalendarParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/user/calendar?${stringifiedParams}` : `/api/user/calendar`
}

export const createOwnCalendar = async (params: CreateOwnCalendarParams, options?: RequestInit): Promise<NewOwnCalendarDto> => {
  
  return apiFetch<NewOwnCalendarDto>(getCreateOwnCalendarUrl(params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getCreateOwnCalendarMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createOwnCalendar>>, TError,{params: CreateOwnCalendarParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createOwnCalendar>>, TError,{params: CreateOwnCalendarParams}, TContext> => {

const mutationKey = ['createOwnCalendar'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createOwnCalendar>>, {params: CreateOwnCalendarParams}> = (props) => {
          const {params} = props ?? {};

          return  createOwnCalendar(params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateOwnCalendarMutationResult = NonNullable<Awaited<ReturnType<typeof createOwnCalendar>>>
    
    export type CreateOwnCalendarMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Makes a secret address for the caller's deadlines, in place of any earlier one.
 */
export const useCreateOwnCalendar = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createOwnCalendar>>, TError,{params: CreateOwnCalendarParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createOwnCalendar>>,
        TError,
        {params: CreateOwnCalendarParams},
        TContext
      > => {

      const mutationOptions = getCreateOwnCalendarMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Makes that address stop working.
 */
export const getRevokeOwnCalendarUrl = (params: RevokeOwnCalendarParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/user/calendar?${stringifiedParams}` : `/api/user/calendar`
}

export const revokeOwnCalendar = async (params: RevokeOwnCalendarParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRevokeOwnCalendarUrl(params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRevokeOwnCalendarMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeOwnCalendar>>, TError,{params: RevokeOwnCalendarParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof revokeOwnCalendar>>, TError,{params: RevokeOwnCalendarParams}, TContext> => {

const mutationKey = ['revokeOwnCalendar'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof revokeOwnCalendar>>, {params: RevokeOwnCalendarParams}> = (props) => {
          const {params} = props ?? {};

          return  revokeOwnCalendar(params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RevokeOwnCalendarMutationResult = NonNullable<Awaited<ReturnType<typeof revokeOwnCalendar>>>
    
    export type RevokeOwnCalendarMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Makes that address stop working.
 */
export const useRevokeOwnCalendar = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeOwnCalendar>>, TError,{params: RevokeOwnCalendarParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof revokeOwnCalendar>>,
        TError,
        {params: RevokeOwnCalendarParams},
        TContext
      > => {

      const mutationOptions = getRevokeOwnCalendarMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Public.
 * @summary One person's deadlines, for whoever has their secret address.
 */
export const getReadOwnCalendarUrl = (params: ReadOwnCalendarParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/calendar.ics?${stringifiedParams}` : `/api/calendar.ics`
}

export const readOwnCalendar = async (params: ReadOwnCalendarParams, options?: RequestInit): Promise<string> => {
  
  return apiFetch<string>(getReadOwnCalendarUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getReadOwnCalendarQueryKey = (params?: ReadOwnCalendarParams,) => {
    return [
    `/api/calendar.ics`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getReadOwnCalendarQueryOptions = <TData = Awaited<ReturnType<typeof readOwnCalendar>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(params: ReadOwnCalendarParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof readOwnCalendar>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getReadOwnCalendarQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof readOwnCalendar>>> = ({ signal }) => readOwnCalendar(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof readOwnCalendar>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ReadOwnCalendarQueryResult = NonNullable<Awaited<ReturnType<typeof readOwnCalendar>>>
export type ReadOwnCalendarQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>


export function useReadOwnCalendar<TData = Awaited<ReturnType<typeof readOwnCalendar>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: ReadOwnCalendarParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof readOwnCalendar>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof readOwnCalendar>>,
          TError,
          Awaited<ReturnType<typeof readOwnCalendar>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useReadOwnCalendar<TData = Awaited<ReturnType<typeof readOwnCalendar>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: ReadOwnCalendarParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof readOwnCalendar>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof readOwnCalendar>>,
          TError,
          Awaited<ReturnType<typeof readOwnCalendar>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useReadOwnCalendar<TData = Awaited<ReturnType<typeof readOwnCalendar>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: ReadOwnCalendarParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof readOwnCalendar>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary One person's deadlines, for whoever has their secret address.
 */

export function useReadOwnCalendar<TData = Awaited<ReturnType<typeof readOwnCalendar>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
 params: ReadOwnCalendarParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof readOwnCalendar>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getReadOwnCalendarQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Changes the caller's profile. A new address needs a recent sign-in.
 */
export const getUpdateProfileUrl = (params: UpdateProfileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/users/profile?${stringifiedParams}` : `/api/users/profile`
}

export const updateProfile = async (profileDto: ProfileDto,
    params: UpdateProfileParams, options?: RequestInit): Promise<UserDto> => {
  
  return apiFetch<UserDto>(getUpdateProfileUrl(params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      profileDto,)
  }
);}




export const getUpdateProfileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateProfile>>, TError,{data: ProfileDto;params: UpdateProfileParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateProfile>>, TError,{data: ProfileDto;params: UpdateProfileParams}, TContext> => {

const mutationKey = ['updateProfile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateProfile>>, {data: ProfileDto;params: UpdateProfileParams}> = (props) => {
          const {data,params} = props ?? {};

          return  updateProfile(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateProfileMutationResult = NonNullable<Awaited<ReturnType<typeof updateProfile>>>
    export type UpdateProfileMutationBody = ProfileDto
    export type UpdateProfileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes the caller's profile. A new address needs a recent sign-in.
 */
export const useUpdateProfile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateProfile>>, TError,{data: ProfileDto;params: UpdateProfileParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateProfile>>,
        TError,
        {data: ProfileDto;params: UpdateProfileParams},
        TContext
      > => {

      const mutationOptions = getUpdateProfileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Deletes the caller's account, unless it is the last administrador. It needs a recent sign-in.
 */
export const getDeleteAccountUrl = (params: DeleteAccountParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/users/profile?${stringifiedParams}` : `/api/users/profile`
}

export const deleteAccount = async (params: DeleteAccountParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeleteAccountUrl(params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDeleteAccountMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteAccount>>, TError,{params: DeleteAccountParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteAccount>>, TError,{params: DeleteAccountParams}, TContext> => {

const mutationKey = ['deleteAccount'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteAccount>>, {params: DeleteAccountParams}> = (props) => {
          const {params} = props ?? {};

          return  deleteAccount(params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeleteAccountMutationResult = NonNullable<Awaited<ReturnType<typeof deleteAccount>>>
    
    export type DeleteAccountMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes the caller's account, unless it is the last administrador. It needs a recent sign-in.
 */
export const useDeleteAccount = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteAccount>>, TError,{params: DeleteAccountParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteAccount>>,
        TError,
        {params: DeleteAccountParams},
        TContext
      > => {

      const mutationOptions = getDeleteAccountMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Says what deleting the caller's account would do to their projects.
 */
export const getPreviewAccountDeletionUrl = () => {


  

  return `/api/users/profile/deletion`
}

export const previewAccountDeletion = async ( options?: RequestInit): Promise<DepartureDto> => {
  
  return apiFetch<DepartureDto>(getPreviewAccountDeletionUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getPreviewAccountDeletionQueryKey = () => {
    return [
    `/api/users/profile/deletion`
    ] as const;
    }

    
export const getPreviewAccountDeletionQueryOptions = <TData = Awaited<ReturnType<typeof previewAccountDeletion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewAccountDeletion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getPreviewAccountDeletionQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof previewAccountDeletion>>> = ({ signal }) => previewAccountDeletion({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof previewAccountDeletion>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type PreviewAccountDeletionQueryResult = NonNullable<Awaited<ReturnType<typeof previewAccountDeletion>>>
export type PreviewAccountDeletionQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function usePreviewAccountDeletion<TData = Awaited<ReturnType<typeof previewAccountDeletion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewAccountDeletion>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewAccountDeletion>>,
          TError,
          Awaited<ReturnType<typeof previewAccountDeletion>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewAccountDeletion<TData = Awaited<ReturnType<typeof previewAccountDeletion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewAccountDeletion>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewAccountDeletion>>,
          TError,
          Awaited<ReturnType<typeof previewAccountDeletion>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewAccountDeletion<TData = Awaited<ReturnType<typeof previewAccountDeletion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewAccountDeletion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Says what deleting the caller's account would do to their projects.
 */

export function usePreviewAccountDeletion<TData = Awaited<ReturnType<typeof previewAccountDeletion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewAccountDeletion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getPreviewAccountDeletionQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Changes the caller's password, and ends their other sessions.
 */
export const getChangePasswordUrl = () => {


  

  return `/api/users/change-password`
}

export const changePassword = async (passwordChangeDto: PasswordChangeDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getChangePasswordUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      passwordChangeDto,)
  }
);}




export const getChangePasswordMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof changePassword>>, TError,{data: PasswordChangeDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof changePassword>>, TError,{data: PasswordChangeDto}, TContext> => {

const mutationKey = ['changePassword'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof changePassword>>, {data: PasswordChangeDto}> = (props) => {
          const {data} = props ?? {};

          return  changePassword(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ChangePasswordMutationResult = NonNullable<Awaited<ReturnType<typeof changePassword>>>
    export type ChangePasswordMutationBody = PasswordChangeDto
    export type ChangePasswordMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes the caller's password, and ends their other sessions.
 */
export const useChangePassword = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof changePassword>>, TError,{data: PasswordChangeDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof changePassword>>,
        TError,
        {data: PasswordChangeDto},
        TContext
      > => {

      const mutationOptions = getChangePasswordMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Gives a password to an account that single sign-on opened. It needs a recent sign-in.
 */
export const getCreatePasswordUrl = () => {


  

  return `/api/user/password`
}

export const createPassword = async (firstPasswordDto: FirstPasswordDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getCreatePasswordUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      firstPasswordDto,)
  }
);}




export const getCreatePasswordMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createPassword>>, TError,{data: FirstPasswordDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createPassword>>, TError,{data: FirstPasswordDto}, TContext> => {

const mutationKey = ['createPassword'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createPassword>>, {data: FirstPasswordDto}> = (props) => {
          const {data} = props ?? {};

          return  createPassword(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreatePasswordMutationResult = NonNullable<Awaited<ReturnType<typeof createPassword>>>
    export type CreatePasswordMutationBody = FirstPasswordDto
    export type CreatePasswordMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Gives a password to an account that single sign-on opened. It needs a recent sign-in.
 */
export const useCreatePassword = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createPassword>>, TError,{data: FirstPasswordDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createPassword>>,
        TError,
        {data: FirstPasswordDto},
        TContext
      > => {

      const mutationOptions = getCreatePasswordMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Says which AI keys the caller has, and their preferred model.
 */
export const getGetUserSettingsUrl = () => {


  

  return `/api/user/settings`
}

export const getUserSettings = async ( options?: RequestInit): Promise<UserSettingsDto> => {
  
  return apiFetch<UserSettingsDto>(getGetUserSettingsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetUserSettingsQueryKey = () => {
    return [
    `/api/user/settings`
    ] as const;
    }

    
export const getGetUserSettingsQueryOptions = <TData = Awaited<ReturnType<typeof getUserSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getUserSettings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetUserSettingsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getUserSettings>>> = ({ signal }) => getUserSettings({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getUserSettings>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetUserSettingsQueryResult = NonNullable<Awaited<ReturnType<typeof getUserSettings>>>
export type GetUserSettingsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetUserSettings<TData = Awaited<ReturnType<typeof getUserSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getUserSettings>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getUserSettings>>,
          TError,
          Awaited<ReturnType<typeof getUserSettings>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetUserSettings<TData = Awaited<ReturnType<typeof getUserSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getUserSettings>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getUserSettings>>,
          TError,
          Awaited<ReturnType<typeof getUserSettings>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetUserSettings<TData = Awaited<ReturnType<typeof getUserSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getUserSettings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Says which AI keys the caller has, and their preferred model.
 */

export function useGetUserSettings<TData = Awaited<ReturnType<typeof getUserSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getUserSettings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetUserSettingsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Changes the caller's AI keys. An absent or empty key is kept, and null removes it.
 */
export const getUpdateUserSettingsUrl = () => {


  

  return `/api/user/settings`
}

export const updateUserSettings = async (userSettingsChangesDto: UserSettingsChangesDto, options?: RequestInit): Promise<UserSettingsDto> => {
  
  return apiFetch<UserSettingsDto>(getUpdateUserSettingsUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      userSettingsChangesDto,)
  }
);}




export const getUpdateUserSettingsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateUserSettings>>, TError,{data: UserSettingsChangesDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateUserSettings>>, TError,{data: UserSettingsChangesDto}, TContext> => {

const mutationKey = ['updateUserSettings'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateUserSettings>>, {data: UserSettingsChangesDto}> = (props) => {
          const {data} = props ?? {};

          return  updateUserSettings(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateUserSettingsMutationResult = NonNullable<Awaited<ReturnType<typeof updateUserSettings>>>
    export type UpdateUserSettingsMutationBody = UserSettingsChangesDto
    export type UpdateUserSettingsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes the caller's AI keys. An absent or empty key is kept, and null removes it.
 */
export const useUpdateUserSettings = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateUserSettings>>, TError,{data: UserSettingsChangesDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateUserSettings>>,
        TError,
        {data: UserSettingsChangesDto},
        TContext
      > => {

      const mutationOptions = getUpdateUserSettingsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Starts setting up a second factor.
 */
export const getBeginTotpUrl = () => {


  

  return `/api/user/totp`
}

export const beginTotp = async (currentPasswordDto: CurrentPasswordDto, options?: RequestInit): Promise<TotpSetUpDto> => {
  
  return apiFetch<TotpSetUpDto>(getBeginTotpUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      currentPasswordDto,)
  }
);}




export const getBeginTotpMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof beginTotp>>, TError,{data: CurrentPasswordDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof beginTotp>>, TError,{data: CurrentPasswordDto}, TContext> => {

const mutationKey = ['beginTotp'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof beginTotp>>, {data: CurrentPasswordDto}> = (props) => {
          const {data} = props ?? {};

          return  beginTotp(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type BeginTotpMutationResult = NonNullable<Awaited<ReturnType<typeof beginTotp>>>
    export type BeginTotpMutationBody = CurrentPasswordDto
    export type BeginTotpMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Starts setting up a second factor.
 */
export const useBeginTotp = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof beginTotp>>, TError,{data: CurrentPasswordDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof beginTotp>>,
        TError,
        {data: CurrentPasswordDto},
        TContext
      > => {

      const mutationOptions = getBeginTotpMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Turns the second factor on with a first code, and returns the recovery codes.
 */
export const getConfirmTotpUrl = () => {


  

  return `/api/user/totp/confirm`
}

export const confirmTotp = async (totpCodeDto: TotpCodeDto, options?: RequestInit): Promise<RecoveryCodesDto> => {
  
  return apiFetch<RecoveryCodesDto>(getConfirmTotpUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      totpCodeDto,)
  }
);}




export const getConfirmTotpMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof confirmTotp>>, TError,{data: TotpCodeDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof confirmTotp>>, TError,{data: TotpCodeDto}, TContext> => {

const mutationKey = ['confirmTotp'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof confirmTotp>>, {data: TotpCodeDto}> = (props) => {
          const {data} = props ?? {};

          return  confirmTotp(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ConfirmTotpMutationResult = NonNullable<Awaited<ReturnType<typeof confirmTotp>>>
    export type ConfirmTotpMutationBody = TotpCodeDto
    export type ConfirmTotpMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Turns the second factor on with a first code, and returns the recovery codes.
 */
export const useConfirmTotp = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof confirmTotp>>, TError,{data: TotpCodeDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof confirmTotp>>,
        TError,
        {data: TotpCodeDto},
        TContext
      > => {

      const mutationOptions = getConfirmTotpMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Turns the second factor off, unless the caller's role requires it.
 */
export const getDisableTotpUrl = () => {


  

  return `/api/user/totp/disable`
}

export const disableTotp = async (currentPasswordDto: CurrentPasswordDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDisableTotpUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      currentPasswordDto,)
  }
);}




export const getDisableTotpMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof disableTotp>>, TError,{data: CurrentPasswordDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof disableTotp>>, TError,{data: CurrentPasswordDto}, TContext> => {

const mutationKey = ['disableTotp'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof disableTotp>>, {data: CurrentPasswordDto}> = (props) => {
          const {data} = props ?? {};

          return  disableTotp(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DisableTotpMutationResult = NonNullable<Awaited<ReturnType<typeof disableTotp>>>
    export type DisableTotpMutationBody = CurrentPasswordDto
    export type DisableTotpMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Turns the second factor off, unless the caller's role requires it.
 */
export const useDisableTotp = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof disableTotp>>, TError,{data: CurrentPasswordDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof disableTotp>>,
        TError,
        {data: CurrentPasswordDto},
        TContext
      > => {

      const mutationOptions = getDisableTotpMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Lists the caller's API tokens, without their secrets.
 */
export const getListApiTokensUrl = () => {


  

  return `/api/user/tokens`
}

export const listApiTokens = async ( options?: RequestInit): Promise<ApiTokenDto[]> => {
  
  return apiFetch<ApiTokenDto[]>(getListApiTokensUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListApiTokensQueryKey = () => {
    return [
    `/api/user/tokens`
    ] as const;
    }

    
export const getListApiTokensQueryOptions = <TData = Awaited<ReturnType<typeof listApiTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListApiTokensQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listApiTokens>>> = ({ signal }) => listApiTokens({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListApiTokensQueryResult = NonNullable<Awaited<ReturnType<typeof listApiTokens>>>
export type ListApiTokensQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListApiTokens<TData = Awaited<ReturnType<typeof listApiTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listApiTokens>>,
          TError,
          Awaited<ReturnType<typeof listApiTokens>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListApiTokens<TData = Awaited<ReturnType<typeof listApiTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listApiTokens>>,
          TError,
          Awaited<ReturnType<typeof listApiTokens>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListApiTokens<TData = Awaited<ReturnType<typeof listApiTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the caller's API tokens, without their secrets.
 */

export function useListApiTokens<TData = Awaited<ReturnType<typeof listApiTokens>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListApiTokensQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Makes an API token, and returns its secret this once.
 */
export const getCreateApiTokenUrl = () => {


  

  return `/api/user/tokens`
}

export const createApiToken = async (createApiTokenDto: CreateApiTokenDto, options?: RequestInit): Promise<IssuedApiTokenDto> => {
  
  return apiFetch<IssuedApiTokenDto>(getCreateApiTokenUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      createApiTokenDto,)
  }
);}




export const getCreateApiTokenMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createApiToken>>, TError,{data: CreateApiTokenDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createApiToken>>, TError,{data: CreateApiTokenDto}, TContext> => {

const mutationKey = ['createApiToken'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createApiToken>>, {data: CreateApiTokenDto}> = (props) => {
          const {data} = props ?? {};

          return  createApiToken(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateApiTokenMutationResult = NonNullable<Awaited<ReturnType<typeof createApiToken>>>
    export type CreateApiTokenMutationBody = CreateApiTokenDto
    export type CreateApiTokenMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Makes an API token, and returns its secret this once.
 */
export const useCreateApiToken = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createApiToken>>, TError,{data: CreateApiTokenDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createApiToken>>,
        TError,
        {data: CreateApiTokenDto},
        TContext
      > => {

      const mutationOptions = getCreateApiTokenMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Revokes one of the caller's API tokens.
 */
export const getRevokeApiTokenUrl = (id: number,) => {


  

  return `/api/user/tokens/${id}`
}

export const revokeApiToken = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRevokeApiTokenUrl(id),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRevokeApiTokenMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeApiToken>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof revokeApiToken>>, TError,{id: number}, TContext> => {

const mutationKey = ['revokeApiToken'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof revokeApiToken>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  revokeApiToken(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RevokeApiTokenMutationResult = NonNullable<Awaited<ReturnType<typeof revokeApiToken>>>
    
    export type RevokeApiTokenMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Revokes one of the caller's API tokens.
 */
export const useRevokeApiToken = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeApiToken>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof revokeApiToken>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getRevokeApiTokenMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Makes the caller's sign-in recent again, for 15 minutes.
 */
export const getConfirmWithPasswordUrl = () => {


  

  return `/api/user/confirmation`
}

export const confirmWithPassword = async (confirmationDto: ConfirmationDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getConfirmWithPasswordUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      confirmationDto,)
  }
);}




export const getConfirmWithPasswordMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof confirmWithPassword>>, TError,{data: ConfirmationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof confirmWithPassword>>, TError,{data: ConfirmationDto}, TContext> => {

const mutationKey = ['confirmWithPassword'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof confirmWithPassword>>, {data: ConfirmationDto}> = (props) => {
          const {data} = props ?? {};

          return  confirmWithPassword(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ConfirmWithPasswordMutationResult = NonNullable<Awaited<ReturnType<typeof confirmWithPassword>>>
    export type ConfirmWithPasswordMutationBody = ConfirmationDto
    export type ConfirmWithPasswordMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Makes the caller's sign-in recent again, for 15 minutes.
 */
export const useConfirmWithPassword = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof confirmWithPassword>>, TError,{data: ConfirmationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof confirmWithPassword>>,
        TError,
        {data: ConfirmationDto},
        TContext
      > => {

      const mutationOptions = getConfirmWithPasswordMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Lists the caller's open sessions, newest first.
 */
export const getListOwnSessionsUrl = () => {


  

  return `/api/user/sessions`
}

export const listOwnSessions = async ( options?: RequestInit): Promise<OwnSessionDto[]> => {
  
  return apiFetch<OwnSessionDto[]>(getListOwnSessionsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListOwnSessionsQueryKey = () => {
    return [
    `/api/user/sessions`
    ] as const;
    }

    
export const getListOwnSessionsQueryOptions = <TData = Awaited<ReturnType<typeof listOwnSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOwnSessions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListOwnSessionsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listOwnSessions>>> = ({ signal }) => listOwnSessions({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listOwnSessions>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListOwnSessionsQueryResult = NonNullable<Awaited<ReturnType<typeof listOwnSessions>>>
export type ListOwnSessionsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListOwnSessions<TData = Awaited<ReturnType<typeof listOwnSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOwnSessions>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOwnSessions>>,
          TError,
          Awaited<ReturnType<typeof listOwnSessions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListOwnSessions<TData = Awaited<ReturnType<typeof listOwnSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOwnSessions>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOwnSessions>>,
          TError,
          Awaited<ReturnType<typeof listOwnSessions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListOwnSessions<TData = Awaited<ReturnType<typeof listOwnSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOwnSessions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the caller's open sessions, newest first.
 */

export function useListOwnSessions<TData = Awaited<ReturnType<typeof listOwnSessions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOwnSessions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListOwnSessionsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Ends all the caller's sessions but this one. It needs a recent sign-in.
 */
export const getEndOtherSessionsUrl = () => {


  

  return `/api/user/sessions`
}

export const endOtherSessions = async ( options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getEndOtherSessionsUrl(),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getEndOtherSessionsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof endOtherSessions>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof endOtherSessions>>, TError,void, TContext> => {

const mutationKey = ['endOtherSessions'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof endOtherSessions>>, void> = () => {
          

          return  endOtherSessions(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type EndOtherSessionsMutationResult = NonNullable<Awaited<ReturnType<typeof endOtherSessions>>>
    
    export type EndOtherSessionsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Ends all the caller's sessions but this one. It needs a recent sign-in.
 */
export const useEndOtherSessions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof endOtherSessions>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof endOtherSessions>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getEndOtherSessionsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Ends one of the caller's other sessions. It needs a recent sign-in.
 */
export const getEndOwnSessionUrl = (id: number,) => {


  

  return `/api/user/sessions/${id}`
}

export const endOwnSession = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getEndOwnSessionUrl(id),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getEndOwnSessionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof endOwnSession>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof endOwnSession>>, TError,{id: number}, TContext> => {

const mutationKey = ['endOwnSession'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof endOwnSession>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  endOwnSession(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type EndOwnSessionMutationResult = NonNullable<Awaited<ReturnType<typeof endOwnSession>>>
    
    export type EndOwnSessionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Ends one of the caller's other sessions. It needs a recent sign-in.
 */
export const useEndOwnSession = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof endOwnSession>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof endOwnSession>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getEndOwnSessionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary All that is the caller's, as a ZIP. Its LEEME.txt names any file that could not be read.
 */
export const getDownloadOwnDataUrl = () => {


  

  return `/api/user/data`
}

export const downloadOwnData = async ( options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadOwnDataUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadOwnDataQueryKey = () => {
    return [
    `/api/user/data`
    ] as const;
    }

    
export const getDownloadOwnDataQueryOptions = <TData = Awaited<ReturnType<typeof downloadOwnData>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadOwnData>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadOwnDataQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadOwnData>>> = ({ signal }) => downloadOwnData({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadOwnData>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadOwnDataQueryResult = NonNullable<Awaited<ReturnType<typeof downloadOwnData>>>
export type DownloadOwnDataQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useDownloadOwnData<TData = Awaited<ReturnType<typeof downloadOwnData>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadOwnData>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadOwnData>>,
          TError,
          Awaited<ReturnType<typeof downloadOwnData>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadOwnData<TData = Awaited<ReturnType<typeof downloadOwnData>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadOwnData>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadOwnData>>,
          TError,
          Awaited<ReturnType<typeof downloadOwnData>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadOwnData<TData = Awaited<ReturnType<typeof downloadOwnData>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadOwnData>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary All that is the caller's, as a ZIP. Its LEEME.txt names any file that could not be read.
 */

export function useDownloadOwnData<TData = Awaited<ReturnType<typeof downloadOwnData>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadOwnData>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadOwnDataQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



