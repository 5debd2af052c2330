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
  BulkResultDto,
  ConflictResponse,
  ExportMeritsParams,
  ForbiddenResponse,
  ListMeritsParams,
  MeritsPageDto,
  NotFoundResponse,
  OtherResponse,
  ProjectMeritsDto,
  SeenProjectsDto,
  SelfScoreDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  ValidateMeritsDto,
  ValidateMeritsParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, presentador.
 * @summary For its authors: the points that the portal works out from what they have written.
 */
export const getGetSelfScoreUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/self-score`
}

export const getSelfScore = async (id: number, options?: RequestInit): Promise<SelfScoreDto> => {
  
  return apiFetch<SelfScoreDto>(getGetSelfScoreUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetSelfScoreQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/self-score`
    ] as const;
    }

    
export const getGetSelfScoreQueryOptions = <TData = Awaited<ReturnType<typeof getSelfScore>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSelfScore>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSelfScoreQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSelfScore>>> = ({ signal }) => getSelfScore(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSelfScore>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSelfScoreQueryResult = NonNullable<Awaited<ReturnType<typeof getSelfScore>>>
export type GetSelfScoreQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetSelfScore<TData = Awaited<ReturnType<typeof getSelfScore>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSelfScore>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSelfScore>>,
          TError,
          Awaited<ReturnType<typeof getSelfScore>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetSelfScore<TData = Awaited<ReturnType<typeof getSelfScore>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSelfScore>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSelfScore>>,
          TError,
          Awaited<ReturnType<typeof getSelfScore>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetSelfScore<TData = Awaited<ReturnType<typeof getSelfScore>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSelfScore>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary For its authors: the points that the portal works out from what they have written.
 */

export function useGetSelfScore<TData = Awaited<ReturnType<typeof getSelfScore>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSelfScore>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSelfScoreQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A submitted project's merits, and whether each is validated.
 */
export const getGetProjectMeritsUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/merits`
}

export const getProjectMerits = async (id: number, options?: RequestInit): Promise<ProjectMeritsDto> => {
  
  return apiFetch<ProjectMeritsDto>(getGetProjectMeritsUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetProjectMeritsQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/merits`
    ] as const;
    }

    
export const getGetProjectMeritsQueryOptions = <TData = Awaited<ReturnType<typeof getProjectMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectMerits>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProjectMeritsQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProjectMerits>>> = ({ signal }) => getProjectMerits(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProjectMerits>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProjectMeritsQueryResult = NonNullable<Awaited<ReturnType<typeof getProjectMerits>>>
export type GetProjectMeritsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetProjectMerits<TData = Awaited<ReturnType<typeof getProjectMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectMerits>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectMerits>>,
          TError,
          Awaited<ReturnType<typeof getProjectMerits>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectMerits<TData = Awaited<ReturnType<typeof getProjectMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectMerits>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectMerits>>,
          TError,
          Awaited<ReturnType<typeof getProjectMerits>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectMerits<TData = Awaited<ReturnType<typeof getProjectMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectMerits>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A submitted project's merits, and whether each is validated.
 */

export function useGetProjectMerits<TData = Awaited<ReturnType<typeof getProjectMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectMerits>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProjectMeritsQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Validates an admitted project's merits, correcting any that need it.
 */
export const getValidateMeritsUrl = (id: number,
    params: ValidateMeritsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/merits/validate?${stringifiedParams}` : `/api/proyectos/${id}/merits/validate`
}

export const validateMerits = async (id: number,
    validateMeritsDto: ValidateMeritsDto,
    params: ValidateMeritsParams, options?: RequestInit): Promise<ProjectMeritsDto> => {
  
  return apiFetch<ProjectMeritsDto>(getValidateMeritsUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      validateMeritsDto,)
  }
);}




export const getValidateMeritsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof validateMerits>>, TError,{id: number;data: ValidateMeritsDto;params: ValidateMeritsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof validateMerits>>, TError,{id: number;data: ValidateMeritsDto;params: ValidateMeritsParams}, TContext> => {

const mutationKey = ['validateMerits'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof validateMerits>>, {id: number;data: ValidateMeritsDto;params: ValidateMeritsParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  validateMerits(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ValidateMeritsMutationResult = NonNullable<Awaited<ReturnType<typeof validateMerits>>>
    export type ValidateMeritsMutationBody = ValidateMeritsDto
    export type ValidateMeritsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Validates an admitted project's merits, correcting any that need it.
 */
export const useValidateMerits = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof validateMerits>>, TError,{id: number;data: ValidateMeritsDto;params: ValidateMeritsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof validateMerits>>,
        TError,
        {id: number;data: ValidateMeritsDto;params: ValidateMeritsParams},
        TContext
      > => {

      const mutationOptions = getValidateMeritsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Validates several projects' merits as computed, and says why it could not validate the others.
 */
export const getValidateMeritsInBulkUrl = () => {


  

  return `/api/merits/bulk/validate`
}

export const validateMeritsInBulk = async (seenProjectsDto: SeenProjectsDto, options?: RequestInit): Promise<BulkResultDto> => {
  
  return apiFetch<BulkResultDto>(getValidateMeritsInBulkUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      seenProjectsDto,)
  }
);}




export const getValidateMeritsInBulkMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof validateMeritsInBulk>>, TError,{data: SeenProjectsDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof validateMeritsInBulk>>, TError,{data: SeenProjectsDto}, TContext> => {

const mutationKey = ['validateMeritsInBulk'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof validateMeritsInBulk>>, {data: SeenProjectsDto}> = (props) => {
          const {data} = props ?? {};

          return  validateMeritsInBulk(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ValidateMeritsInBulkMutationResult = NonNullable<Awaited<ReturnType<typeof validateMeritsInBulk>>>
    export type ValidateMeritsInBulkMutationBody = SeenProjectsDto
    export type ValidateMeritsInBulkMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Validates several projects' merits as computed, and says why it could not validate the others.
 */
export const useValidateMeritsInBulk = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof validateMeritsInBulk>>, TError,{data: SeenProjectsDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof validateMeritsInBulk>>,
        TError,
        {data: SeenProjectsDto},
        TContext
      > => {

      const mutationOptions = getValidateMeritsInBulkMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary The merits of a call's admitted projects.
 */
export const getListMeritsUrl = (id: number,
    params?: ListMeritsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/merits?${stringifiedParams}` : `/api/convocatorias/${id}/merits`
}

export const listMerits = async (id: number,
    params?: ListMeritsParams, options?: RequestInit): Promise<MeritsPageDto> => {
  
  return apiFetch<MeritsPageDto>(getListMeritsUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListMeritsQueryKey = (id?: number,
    params?: ListMeritsParams,) => {
    return [
    `/api/convocatorias/${id}/merits`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListMeritsQueryOptions = <TData = Awaited<ReturnType<typeof listMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ListMeritsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMerits>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMeritsQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMerits>>> = ({ signal }) => listMerits(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMerits>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMeritsQueryResult = NonNullable<Awaited<ReturnType<typeof listMerits>>>
export type ListMeritsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListMerits<TData = Awaited<ReturnType<typeof listMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ListMeritsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMerits>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMerits>>,
          TError,
          Awaited<ReturnType<typeof listMerits>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMerits<TData = Awaited<ReturnType<typeof listMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ListMeritsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMerits>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMerits>>,
          TError,
          Awaited<ReturnType<typeof listMerits>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMerits<TData = Awaited<ReturnType<typeof listMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ListMeritsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMerits>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The merits of a call's admitted projects.
 */

export function useListMerits<TData = Awaited<ReturnType<typeof listMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ListMeritsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMerits>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMeritsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The same, whole, as a spreadsheet with a row for each merit.
 */
export const getExportMeritsUrl = (id: number,
    params?: ExportMeritsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias/${id}/merits?${stringifiedParams}` : `/api/exports/convocatorias/${id}/merits`
}

export const exportMerits = async (id: number,
    params?: ExportMeritsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportMeritsUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportMeritsQueryKey = (id?: number,
    params?: ExportMeritsParams,) => {
    return [
    `/api/exports/convocatorias/${id}/merits`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportMeritsQueryOptions = <TData = Awaited<ReturnType<typeof exportMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportMeritsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMerits>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportMeritsQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportMerits>>> = ({ signal }) => exportMerits(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportMerits>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportMeritsQueryResult = NonNullable<Awaited<ReturnType<typeof exportMerits>>>
export type ExportMeritsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportMerits<TData = Awaited<ReturnType<typeof exportMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportMeritsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMerits>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportMerits>>,
          TError,
          Awaited<ReturnType<typeof exportMerits>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportMerits<TData = Awaited<ReturnType<typeof exportMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportMeritsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMerits>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportMerits>>,
          TError,
          Awaited<ReturnType<typeof exportMerits>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportMerits<TData = Awaited<ReturnType<typeof exportMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportMeritsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMerits>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The same, whole, as a spreadsheet with a row for each merit.
 */

export function useExportMerits<TData = Awaited<ReturnType<typeof exportMerits>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportMeritsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMerits>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportMeritsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



