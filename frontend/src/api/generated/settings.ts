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
  BackupsDto,
  BadInputResponse,
  ConflictResponse,
  ForbiddenResponse,
  MaintenanceDto,
  OtherResponse,
  RemoveLogoParams,
  SetLogoBody,
  SetMaintenanceParams,
  SettingsChangesDto,
  SettingsDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UpdateSettingsParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador.
 * @summary Starts or ends maintenance, during which everyone but the administradores gets 503.
 */
export const getSetMaintenanceUrl = (params: SetMaintenanceParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/maintenance?${stringifiedParams}` : `/api/maintenance`
}

export const setMaintenance = async (maintenanceDto: MaintenanceDto,
    params: SetMaintenanceParams, options?: RequestInit): Promise<MaintenanceDto> => {
  
  return apiFetch<MaintenanceDto>(getSetMaintenanceUrl(params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      maintenanceDto,)
  }
);}




export const getSetMaintenanceMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setMaintenance>>, TError,{data: MaintenanceDto;params: SetMaintenanceParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof setMaintenance>>, TError,{data: MaintenanceDto;params: SetMaintenanceParams}, TContext> => {

const mutationKey = ['setMaintenance'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof setMaintenance>>, {data: MaintenanceDto;params: SetMaintenanceParams}> = (props) => {
          const {data,params} = props ?? {};

          return  setMaintenance(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SetMaintenanceMutationResult = NonNullable<Awaited<ReturnType<typeof setMaintenance>>>
    export type SetMaintenanceMutationBody = MaintenanceDto
    export type SetMaintenanceMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Starts or ends maintenance, during which everyone but the administradores gets 503.
 */
export const useSetMaintenance = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setMaintenance>>, TError,{data: MaintenanceDto;params: SetMaintenanceParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof setMaintenance>>,
        TError,
        {data: MaintenanceDto;params: SetMaintenanceParams},
        TContext
      > => {

      const mutationOptions = getSetMaintenanceMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Reads the portal's settings.
 */
export const getGetSettingsUrl = () => {


  

  return `/api/settings`
}

export const getSettings = async ( options?: RequestInit): Promise<SettingsDto> => {
  
  return apiFetch<SettingsDto>(getGetSettingsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetSettingsQueryKey = () => {
    return [
    `/api/settings`
    ] as const;
    }

    
export const getGetSettingsQueryOptions = <TData = Awaited<ReturnType<typeof getSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSettings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSettingsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSettings>>> = ({ signal }) => getSettings({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSettings>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSettingsQueryResult = NonNullable<Awaited<ReturnType<typeof getSettings>>>
export type GetSettingsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetSettings<TData = Awaited<ReturnType<typeof getSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSettings>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSettings>>,
          TError,
          Awaited<ReturnType<typeof getSettings>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetSettings<TData = Awaited<ReturnType<typeof getSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSettings>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSettings>>,
          TError,
          Awaited<ReturnType<typeof getSettings>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetSettings<TData = Awaited<ReturnType<typeof getSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSettings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads the portal's settings.
 */

export function useGetSettings<TData = Awaited<ReturnType<typeof getSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSettings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSettingsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Changes some of the portal's settings. The zone cannot change while a term is running.
 */
export const getUpdateSettingsUrl = (params: UpdateSettingsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/settings?${stringifiedParams}` : `/api/settings`
}

export const updateSettings = async (settingsChangesDto: SettingsChangesDto,
    params: UpdateSettingsParams, options?: RequestInit): Promise<SettingsDto> => {
  
  return apiFetch<SettingsDto>(getUpdateSettingsUrl(params),
  {      
    ...options,
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      settingsChangesDto,)
  }
);}




export const getUpdateSettingsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateSettings>>, TError,{data: SettingsChangesDto;params: UpdateSettingsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateSettings>>, TError,{data: SettingsChangesDto;params: UpdateSettingsParams}, TContext> => {

const mutationKey = ['updateSettings'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateSettings>>, {data: SettingsChangesDto;params: UpdateSettingsParams}> = (props) => {
          const {data,params} = props ?? {};

          return  updateSettings(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateSettingsMutationResult = NonNullable<Awaited<ReturnType<typeof updateSettings>>>
    export type UpdateSettingsMutationBody = SettingsChangesDto
    export type UpdateSettingsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes some of the portal's settings. The zone cannot change while a term is running.
 */
export const useUpdateSettings = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateSettings>>, TError,{data: SettingsChangesDto;params: UpdateSettingsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateSettings>>,
        TError,
        {data: SettingsChangesDto;params: UpdateSettingsParams},
        TContext
      > => {

      const mutationOptions = getUpdateSettingsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Replaces the logo.
 */
export const getSetLogoUrl = () => {


  

  return `/api/settings/logo`
}

export const setLogo = async (setLogoBody: SetLogoBody, options?: RequestInit): Promise<void> => {
    const formData = new FormData();
formData.append(`file`, setLogoBody.file)

  return apiFetch<void>(getSetLogoUrl(),
  {      
    ...options,
    method: 'PUT'
    ,
    body: 
      formData,
  }
);}




export const getSetLogoMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setLogo>>, TError,{data: SetLogoBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof setLogo>>, TError,{data: SetLogoBody}, TContext> => {

const mutationKey = ['setLogo'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof setLogo>>, {data: SetLogoBody}> = (props) => {
          const {data} = props ?? {};

          return  setLogo(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SetLogoMutationResult = NonNullable<Awaited<ReturnType<typeof setLogo>>>
    export type SetLogoMutationBody = SetLogoBody
    export type SetLogoMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Replaces the logo.
 */
export const useSetLogo = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setLogo>>, TError,{data: SetLogoBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof setLogo>>,
        TError,
        {data: SetLogoBody},
        TContext
      > => {

      const mutationOptions = getSetLogoMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Goes back to the portal's own logo. Its `seen` is the portal's `logoId`.
 */
export const getRemoveLogoUrl = (params: RemoveLogoParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/settings/logo?${stringifiedParams}` : `/api/settings/logo`
}

export const removeLogo = async (params: RemoveLogoParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRemoveLogoUrl(params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveLogoMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeLogo>>, TError,{params: RemoveLogoParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeLogo>>, TError,{params: RemoveLogoParams}, TContext> => {

const mutationKey = ['removeLogo'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeLogo>>, {params: RemoveLogoParams}> = (props) => {
          const {params} = props ?? {};

          return  removeLogo(params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveLogoMutationResult = NonNullable<Awaited<ReturnType<typeof removeLogo>>>
    
    export type RemoveLogoMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Goes back to the portal's own logo. Its `seen` is the portal's `logoId`.
 */
export const useRemoveLogo = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeLogo>>, TError,{params: RemoveLogoParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeLogo>>,
        TError,
        {params: RemoveLogoParams},
        TContext
      > => {

      const mutationOptions = getRemoveLogoMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary The daily copies that are kept, and when the last good one was made.
 */
export const getGetBackupsUrl = () => {


  

  return `/api/backups`
}

export const getBackups = async ( options?: RequestInit): Promise<BackupsDto> => {
  
  return apiFetch<BackupsDto>(getGetBackupsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetBackupsQueryKey = () => {
    return [
    `/api/backups`
    ] as const;
    }

    
export const getGetBackupsQueryOptions = <TData = Awaited<ReturnType<typeof getBackups>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getBackups>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetBackupsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getBackups>>> = ({ signal }) => getBackups({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getBackups>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetBackupsQueryResult = NonNullable<Awaited<ReturnType<typeof getBackups>>>
export type GetBackupsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetBackups<TData = Awaited<ReturnType<typeof getBackups>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getBackups>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getBackups>>,
          TError,
          Awaited<ReturnType<typeof getBackups>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetBackups<TData = Awaited<ReturnType<typeof getBackups>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getBackups>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getBackups>>,
          TError,
          Awaited<ReturnType<typeof getBackups>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetBackups<TData = Awaited<ReturnType<typeof getBackups>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getBackups>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The daily copies that are kept, and when the last good one was made.
 */

export function useGetBackups<TData = Awaited<ReturnType<typeof getBackups>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getBackups>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetBackupsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Starts a copy out of its hour, unless one is under way.
 */
export const getStartBackupUrl = () => {


  

  return `/api/backups`
}

export const startBackup = async ( options?: RequestInit): Promise<BackupsDto> => {
  
  return apiFetch<BackupsDto>(getStartBackupUrl(),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getStartBackupMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof startBackup>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof startBackup>>, TError,void, TContext> => {

const mutationKey = ['startBackup'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof startBackup>>, void> = () => {
          

          return  startBackup(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type StartBackupMutationResult = NonNullable<Awaited<ReturnType<typeof startBackup>>>
    
    export type StartBackupMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Starts a copy out of its hour, unless one is under way.
 */
export const useStartBackup = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof startBackup>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof startBackup>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getStartBackupMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    