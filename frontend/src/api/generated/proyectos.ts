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
  AddCoauthorDto,
  AddedCoauthorDto,
  AdmitProjectDto,
  AdmitProjectParams,
  AnonymityDto,
  BadInputResponse,
  BulkExcludeDto,
  BulkResultDto,
  BulkTransferDto,
  ConflictResponse,
  CreateProjectDto,
  DeleteProjectParams,
  DiscardProjectChangesParams,
  DismissFormChangesParams,
  DownloadApplicationParams,
  DownloadProjectFileParams,
  DownloadReceiptParams,
  DraftHistoryDto,
  ExcludeProjectDto,
  ExcludeProjectParams,
  ExportProjectsParams,
  FileDto,
  ForbiddenResponse,
  FormTrialDto,
  GetDraftHistoryParams,
  HistoryEntryDto,
  ListProjectsParams,
  NotFoundResponse,
  OtherResponse,
  OwnProjectDto,
  PasteDto,
  PastedRowsDto,
  PresenceDto,
  PresenceInputDto,
  ProjectDto,
  ProjectPageDto,
  ProjectPeopleDto,
  ReadmitProjectParams,
  ReasonDto,
  ReviewedVersionDto,
  SaveProjectDto,
  SeenProjectsDto,
  SetAsideDto,
  ShowToReadersDto,
  SubmittedVersionDto,
  TeamMembershipDto,
  TooLargeResponse,
  TransferProjectDto,
  TransferProjectParams,
  TrialResultDto,
  UnauthenticatedResponse,
  UploadProjectFileBody,
  VersionSummaryDto,
  WithdrawProjectDto,
  WithdrawProjectParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Searches the projects that the caller may see.
 */
export const getListProjectsUrl = (params?: ListProjectsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos?${stringifiedParams}` : `/api/proyectos`
}

export const listProjects = async (params?: ListProjectsParams, options?: RequestInit): Promise<ProjectPageDto> => {
  
  return apiFetch<ProjectPageDto>(getListProjectsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListProjectsQueryKey = (params?: ListProjectsParams,) => {
    return [
    `/api/proyectos`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListProjectsQueryOptions = <TData = Awaited<ReturnType<typeof listProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListProjectsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listProjects>>> = ({ signal }) => listProjects(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListProjectsQueryResult = NonNullable<Awaited<ReturnType<typeof listProjects>>>
export type ListProjectsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListProjects<TData = Awaited<ReturnType<typeof listProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListProjectsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProjects>>,
          TError,
          Awaited<ReturnType<typeof listProjects>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListProjects<TData = Awaited<ReturnType<typeof listProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProjects>>,
          TError,
          Awaited<ReturnType<typeof listProjects>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListProjects<TData = Awaited<ReturnType<typeof listProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the projects that the caller may see.
 */

export function useListProjects<TData = Awaited<ReturnType<typeof listProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListProjectsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Starts a draft in an open call.
 */
export const getCreateProjectUrl = () => {


  

  return `/api/proyectos`
}

export const createProject = async (createProjectDto: CreateProjectDto, options?: RequestInit): Promise<ProjectDto> => {
  
  return apiFetch<ProjectDto>(getCreateProjectUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      createProjectDto,)
  }
);}




export const getCreateProjectMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createProject>>, TError,{data: CreateProjectDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createProject>>, TError,{data: CreateProjectDto}, TContext> => {

const mutationKey = ['createProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createProject>>, {data: CreateProjectDto}> = (props) => {
          const {data} = props ?? {};

          return  createProject(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateProjectMutationResult = NonNullable<Awaited<ReturnType<typeof createProject>>>
    export type CreateProjectMutationBody = CreateProjectDto
    export type CreateProjectMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Starts a draft in an open call.
 */
export const useCreateProject = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createProject>>, TError,{data: CreateProjectDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createProject>>,
        TError,
        {data: CreateProjectDto},
        TContext
      > => {

      const mutationOptions = getCreateProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The same search, whole, as a spreadsheet.
 */
export const getExportProjectsUrl = (params?: ExportProjectsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/export?${stringifiedParams}` : `/api/proyectos/export`
}

export const exportProjects = async (params?: ExportProjectsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportProjectsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportProjectsQueryKey = (params?: ExportProjectsParams,) => {
    return [
    `/api/proyectos/export`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportProjectsQueryOptions = <TData = Awaited<ReturnType<typeof exportProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportProjectsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportProjects>>> = ({ signal }) => exportProjects(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportProjects>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportProjectsQueryResult = NonNullable<Awaited<ReturnType<typeof exportProjects>>>
export type ExportProjectsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportProjects<TData = Awaited<ReturnType<typeof exportProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportProjectsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProjects>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportProjects>>,
          TError,
          Awaited<ReturnType<typeof exportProjects>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportProjects<TData = Awaited<ReturnType<typeof exportProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProjects>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportProjects>>,
          TError,
          Awaited<ReturnType<typeof exportProjects>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportProjects<TData = Awaited<ReturnType<typeof exportProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The same search, whole, as a spreadsheet.
 */

export function useExportProjects<TData = Awaited<ReturnType<typeof exportProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportProjectsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Admits several projects, and says why it could not admit the others.
 */
export const getAdmitProjectsUrl = () => {


  

  return `/api/proyectos/bulk/admit`
}

export const admitProjects = async (seenProjectsDto: SeenProjectsDto, options?: RequestInit): Promise<BulkResultDto> => {
  
  return apiFetch<BulkResultDto>(getAdmitProjectsUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      seenProjectsDto,)
  }
);}




export const getAdmitProjectsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof admitProjects>>, TError,{data: SeenProjectsDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof admitProjects>>, TError,{data: SeenProjectsDto}, TContext> => {

const mutationKey = ['admitProjects'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof admitProjects>>, {data: SeenProjectsDto}> = (props) => {
          const {data} = props ?? {};

          return  admitProjects(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AdmitProjectsMutationResult = NonNullable<Awaited<ReturnType<typeof admitProjects>>>
    export type AdmitProjectsMutationBody = SeenProjectsDto
    export type AdmitProjectsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Admits several projects, and says why it could not admit the others.
 */
export const useAdmitProjects = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof admitProjects>>, TError,{data: SeenProjectsDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof admitProjects>>,
        TError,
        {data: SeenProjectsDto},
        TContext
      > => {

      const mutationOptions = getAdmitProjectsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Excludes several projects for the same reasons.
 */
export const getExcludeProjectsUrl = () => {


  

  return `/api/proyectos/bulk/exclude`
}

export const excludeProjects = async (bulkExcludeDto: BulkExcludeDto, options?: RequestInit): Promise<BulkResultDto> => {
  
  return apiFetch<BulkResultDto>(getExcludeProjectsUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      bulkExcludeDto,)
  }
);}




export const getExcludeProjectsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof excludeProjects>>, TError,{data: BulkExcludeDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof excludeProjects>>, TError,{data: BulkExcludeDto}, TContext> => {

const mutationKey = ['excludeProjects'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof excludeProjects>>, {data: BulkExcludeDto}> = (props) => {
          const {data} = props ?? {};

          return  excludeProjects(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ExcludeProjectsMutationResult = NonNullable<Awaited<ReturnType<typeof excludeProjects>>>
    export type ExcludeProjectsMutationBody = BulkExcludeDto
    export type ExcludeProjectsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Excludes several projects for the same reasons.
 */
export const useExcludeProjects = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof excludeProjects>>, TError,{data: BulkExcludeDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof excludeProjects>>,
        TError,
        {data: BulkExcludeDto},
        TContext
      > => {

      const mutationOptions = getExcludeProjectsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Gives several projects the same new owner.
 */
export const getTransferProjectsUrl = () => {


  

  return `/api/proyectos/bulk/transfer`
}

export const transferProjects = async (bulkTransferDto: BulkTransferDto, options?: RequestInit): Promise<BulkResultDto> => {
  
  return apiFetch<BulkResultDto>(getTransferProjectsUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      bulkTransferDto,)
  }
);}




export const getTransferProjectsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof transferProjects>>, TError,{data: BulkTransferDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof transferProjects>>, TError,{data: BulkTransferDto}, TContext> => {

const mutationKey = ['transferProjects'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof transferProjects>>, {data: BulkTransferDto}> = (props) => {
          const {data} = props ?? {};

          return  transferProjects(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type TransferProjectsMutationResult = NonNullable<Awaited<ReturnType<typeof transferProjects>>>
    export type TransferProjectsMutationBody = BulkTransferDto
    export type TransferProjectsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Gives several projects the same new owner.
 */
export const useTransferProjects = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof transferProjects>>, TError,{data: BulkTransferDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof transferProjects>>,
        TError,
        {data: BulkTransferDto},
        TContext
      > => {

      const mutationOptions = getTransferProjectsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Reads a project: its version in force and, for its authors, the working copy.
 */
export const getGetProjectUrl = (id: number,) => {


  

  return `/api/proyectos/${id}`
}

export const getProject = async (id: number, options?: RequestInit): Promise<ProjectDto> => {
  
  return apiFetch<ProjectDto>(getGetProjectUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetProjectQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}`
    ] as const;
    }

    
export const getGetProjectQueryOptions = <TData = Awaited<ReturnType<typeof getProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProjectQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProject>>> = ({ signal }) => getProject(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProjectQueryResult = NonNullable<Awaited<ReturnType<typeof getProject>>>
export type GetProjectQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetProject<TData = Awaited<ReturnType<typeof getProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProject>>,
          TError,
          Awaited<ReturnType<typeof getProject>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProject<TData = Awaited<ReturnType<typeof getProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProject>>,
          TError,
          Awaited<ReturnType<typeof getProject>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProject<TData = Awaited<ReturnType<typeof getProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads a project: its version in force and, for its authors, the working copy.
 */

export function useGetProject<TData = Awaited<ReturnType<typeof getProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProjectQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Saves changes to the working copy. Repeating the last save is no conflict.
 */
export const getSaveProjectUrl = (id: number,) => {


  

  return `/api/proyectos/${id}`
}

export const saveProject = async (id: number,
    saveProjectDto: SaveProjectDto, options?: RequestInit): Promise<ProjectDto> => {
  
  return apiFetch<ProjectDto>(getSaveProjectUrl(id),
  {      
    ...options,
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      saveProjectDto,)
  }
);}




export const getSaveProjectMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveProject>>, TError,{id: number;data: SaveProjectDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof saveProject>>, TError,{id: number;data: SaveProjectDto}, TContext> => {

const mutationKey = ['saveProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof saveProject>>, {id: number;data: SaveProjectDto}> = (props) => {
          const {id,data} = props ?? {};

          return  saveProject(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SaveProjectMutationResult = NonNullable<Awaited<ReturnType<typeof saveProject>>>
    export type SaveProjectMutationBody = SaveProjectDto
    export type SaveProjectMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Saves changes to the working copy. Repeating the last save is no conflict.
 */
export const useSaveProject = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveProject>>, TError,{id: number;data: SaveProjectDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof saveProject>>,
        TError,
        {id: number;data: SaveProjectDto},
        TContext
      > => {

      const mutationOptions = getSaveProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Deletes a draft. Its `seen` is the working copy's stamp.
 */
export const getDeleteProjectUrl = (id: number,
    params: DeleteProjectParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}?${stringifiedParams}` : `/api/proyectos/${id}`
}

export const deleteProject = async (id: number,
    params: DeleteProjectParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeleteProjectUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDeleteProjectMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProject>>, TError,{id: number;params: DeleteProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteProject>>, TError,{id: number;params: DeleteProjectParams}, TContext> => {

const mutationKey = ['deleteProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteProject>>, {id: number;params: DeleteProjectParams}> = (props) => {
          const {id,params} = props ?? {};

          return  deleteProject(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeleteProjectMutationResult = NonNullable<Awaited<ReturnType<typeof deleteProject>>>
    
    export type DeleteProjectMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a draft. Its `seen` is the working copy's stamp.
 */
export const useDeleteProject = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProject>>, TError,{id: number;params: DeleteProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteProject>>,
        TError,
        {id: number;params: DeleteProjectParams},
        TContext
      > => {

      const mutationOptions = getDeleteProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Submits the working copy. The same content again changes nothing.
 */
export const getSubmitProjectUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/submit`
}

export const submitProject = async (id: number,
    reviewedVersionDto: ReviewedVersionDto, options?: RequestInit): Promise<ProjectDto> => {
  
  return apiFetch<ProjectDto>(getSubmitProjectUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reviewedVersionDto,)
  }
);}




export const getSubmitProjectMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof submitProject>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof submitProject>>, TError,{id: number;data: ReviewedVersionDto}, TContext> => {

const mutationKey = ['submitProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof submitProject>>, {id: number;data: ReviewedVersionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  submitProject(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SubmitProjectMutationResult = NonNullable<Awaited<ReturnType<typeof submitProject>>>
    export type SubmitProjectMutationBody = ReviewedVersionDto
    export type SubmitProjectMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Submits the working copy. The same content again changes nothing.
 */
export const useSubmitProject = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof submitProject>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof submitProject>>,
        TError,
        {id: number;data: ReviewedVersionDto},
        TContext
      > => {

      const mutationOptions = getSubmitProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Takes a submitted project out of its call, for good.
 */
export const getWithdrawProjectUrl = (id: number,
    params: WithdrawProjectParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/withdraw?${stringifiedParams}` : `/api/proyectos/${id}/withdraw`
}

export const withdrawProject = async (id: number,
    withdrawProjectDto: WithdrawProjectDto,
    params: WithdrawProjectParams, options?: RequestInit): Promise<ProjectDto> => {
  
  return apiFetch<ProjectDto>(getWithdrawProjectUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      withdrawProjectDto,)
  }
);}




export const getWithdrawProjectMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof withdrawProject>>, TError,{id: number;data: WithdrawProjectDto;params: WithdrawProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof withdrawProject>>, TError,{id: number;data: WithdrawProjectDto;params: WithdrawProjectParams}, TContext> => {

const mutationKey = ['withdrawProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof withdrawProject>>, {id: number;data: WithdrawProjectDto;params: WithdrawProjectParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  withdrawProject(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type WithdrawProjectMutationResult = NonNullable<Awaited<ReturnType<typeof withdrawProject>>>
    export type WithdrawProjectMutationBody = WithdrawProjectDto
    export type WithdrawProjectMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Takes a submitted project out of its call, for good.
 */
export const useWithdrawProject = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof withdrawProject>>, TError,{id: number;data: WithdrawProjectDto;params: WithdrawProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof withdrawProject>>,
        TError,
        {id: number;data: WithdrawProjectDto;params: WithdrawProjectParams},
        TContext
      > => {

      const mutationOptions = getWithdrawProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Puts the working copy back as the version in force. Its `seen` is the working copy's stamp.
 */
export const getDiscardProjectChangesUrl = (id: number,
    params: DiscardProjectChangesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/discard-changes?${stringifiedParams}` : `/api/proyectos/${id}/discard-changes`
}

export const discardProjectChanges = async (id: number,
    params: DiscardProjectChangesParams, options?: RequestInit): Promise<ProjectDto> => {
  
  return apiFetch<ProjectDto>(getDiscardProjectChangesUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getDiscardProjectChangesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof discardProjectChanges>>, TError,{id: number;params: DiscardProjectChangesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof discardProjectChanges>>, TError,{id: number;params: DiscardProjectChangesParams}, TContext> => {

const mutationKey = ['discardProjectChanges'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof discardProjectChanges>>, {id: number;params: DiscardProjectChangesParams}> = (props) => {
          const {id,params} = props ?? {};

          return  discardProjectChanges(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DiscardProjectChangesMutationResult = NonNullable<Awaited<ReturnType<typeof discardProjectChanges>>>
    
    export type DiscardProjectChangesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Puts the working copy back as the version in force. Its `seen` is the working copy's stamp.
 */
export const useDiscardProjectChanges = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof discardProjectChanges>>, TError,{id: number;params: DiscardProjectChangesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof discardProjectChanges>>,
        TError,
        {id: number;params: DiscardProjectChangesParams},
        TContext
      > => {

      const mutationOptions = getDiscardProjectChangesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Dismisses the list of what changed in a draft's form. With `formChangesStamp` as `seen`, newer changes stay.
 */
export const getDismissFormChangesUrl = (id: number,
    params: DismissFormChangesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/form-changes?${stringifiedParams}` : `/api/proyectos/${id}/form-changes`
}

export const dismissFormChanges = async (id: number,
    params: DismissFormChangesParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDismissFormChangesUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDismissFormChangesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof dismissFormChanges>>, TError,{id: number;params: DismissFormChangesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof dismissFormChanges>>, TError,{id: number;params: DismissFormChangesParams}, TContext> => {

const mutationKey = ['dismissFormChanges'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof dismissFormChanges>>, {id: number;params: DismissFormChangesParams}> = (props) => {
          const {id,params} = props ?? {};

          return  dismissFormChanges(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DismissFormChangesMutationResult = NonNullable<Awaited<ReturnType<typeof dismissFormChanges>>>
    
    export type DismissFormChangesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Dismisses the list of what changed in a draft's form. With `formChangesStamp` as `seen`, newer changes stay.
 */
export const useDismissFormChanges = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof dismissFormChanges>>, TError,{id: number;params: DismissFormChangesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof dismissFormChanges>>,
        TError,
        {id: number;params: DismissFormChangesParams},
        TContext
      > => {

      const mutationOptions = getDismissFormChangesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Admits a submitted project. With `submittedVersion`, only if that is still the one in force.
 */
export const getAdmitProjectUrl = (id: number,
    params: AdmitProjectParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/admit?${stringifiedParams}` : `/api/proyectos/${id}/admit`
}

export const admitProject = async (id: number,
    admitProjectDto: AdmitProjectDto,
    params: AdmitProjectParams, options?: RequestInit): Promise<ProjectDto> => {
  
  return apiFetch<ProjectDto>(getAdmitProjectUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      admitProjectDto,)
  }
);}




export const getAdmitProjectMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof admitProject>>, TError,{id: number;data: AdmitProjectDto;params: AdmitProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof admitProject>>, TError,{id: number;data: AdmitProjectDto;params: AdmitProjectParams}, TContext> => {

const mutationKey = ['admitProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof admitProject>>, {id: number;data: AdmitProjectDto;params: AdmitProjectParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  admitProject(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AdmitProjectMutationResult = NonNullable<Awaited<ReturnType<typeof admitProject>>>
    export type AdmitProjectMutationBody = AdmitProjectDto
    export type AdmitProjectMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Admits a submitted project. With `submittedVersion`, only if that is still the one in force.
 */
export const useAdmitProject = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof admitProject>>, TError,{id: number;data: AdmitProjectDto;params: AdmitProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof admitProject>>,
        TError,
        {id: number;data: AdmitProjectDto;params: AdmitProjectParams},
        TContext
      > => {

      const mutationOptions = getAdmitProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Excludes a project, with coded reasons. It cancels its open subsanación and readings.
 */
export const getExcludeProjectUrl = (id: number,
    params: ExcludeProjectParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/exclude?${stringifiedParams}` : `/api/proyectos/${id}/exclude`
}

export const excludeProject = async (id: number,
    excludeProjectDto: ExcludeProjectDto,
    params: ExcludeProjectParams, options?: RequestInit): Promise<ProjectDto> => {
  
  return apiFetch<ProjectDto>(getExcludeProjectUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      excludeProjectDto,)
  }
);}




export const getExcludeProjectMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof excludeProject>>, TError,{id: number;data: ExcludeProjectDto;params: ExcludeProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof excludeProject>>, TError,{id: number;data: ExcludeProjectDto;params: ExcludeProjectParams}, TContext> => {

const mutationKey = ['excludeProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof excludeProject>>, {id: number;data: ExcludeProjectDto;params: ExcludeProjectParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  excludeProject(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ExcludeProjectMutationResult = NonNullable<Awaited<ReturnType<typeof excludeProject>>>
    export type ExcludeProjectMutationBody = ExcludeProjectDto
    export type ExcludeProjectMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Excludes a project, with coded reasons. It cancels its open subsanación and readings.
 */
export const useExcludeProject = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof excludeProject>>, TError,{id: number;data: ExcludeProjectDto;params: ExcludeProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof excludeProject>>,
        TError,
        {id: number;data: ExcludeProjectDto;params: ExcludeProjectParams},
        TContext
      > => {

      const mutationOptions = getExcludeProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Brings back an excluded or desistido project: as admitted, unless it lacks an endorsement.
 */
export const getReadmitProjectUrl = (id: number,
    params: ReadmitProjectParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/readmit?${stringifiedParams}` : `/api/proyectos/${id}/readmit`
}

export const readmitProject = async (id: number,
    reasonDto: ReasonDto,
    params: ReadmitProjectParams, options?: RequestInit): Promise<ProjectDto> => {
  
  return apiFetch<ProjectDto>(getReadmitProjectUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getReadmitProjectMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof readmitProject>>, TError,{id: number;data: ReasonDto;params: ReadmitProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof readmitProject>>, TError,{id: number;data: ReasonDto;params: ReadmitProjectParams}, TContext> => {

const mutationKey = ['readmitProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof readmitProject>>, {id: number;data: ReasonDto;params: ReadmitProjectParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  readmitProject(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ReadmitProjectMutationResult = NonNullable<Awaited<ReturnType<typeof readmitProject>>>
    export type ReadmitProjectMutationBody = ReasonDto
    export type ReadmitProjectMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Brings back an excluded or desistido project: as admitted, unless it lacks an endorsement.
 */
export const useReadmitProject = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof readmitProject>>, TError,{id: number;data: ReasonDto;params: ReadmitProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof readmitProject>>,
        TError,
        {id: number;data: ReasonDto;params: ReadmitProjectParams},
        TContext
      > => {

      const mutationOptions = getReadmitProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Lists the projects that the caller owns or co-authors, whatever role they act as.
 */
export const getListOwnProjectsUrl = () => {


  

  return `/api/user/projects`
}

export const listOwnProjects = async ( options?: RequestInit): Promise<OwnProjectDto[]> => {
  
  return apiFetch<OwnProjectDto[]>(getListOwnProjectsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListOwnProjectsQueryKey = () => {
    return [
    `/api/user/projects`
    ] as const;
    }

    
export const getListOwnProjectsQueryOptions = <TData = Awaited<ReturnType<typeof listOwnProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOwnProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListOwnProjectsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listOwnProjects>>> = ({ signal }) => listOwnProjects({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listOwnProjects>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListOwnProjectsQueryResult = NonNullable<Awaited<ReturnType<typeof listOwnProjects>>>
export type ListOwnProjectsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListOwnProjects<TData = Awaited<ReturnType<typeof listOwnProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOwnProjects>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOwnProjects>>,
          TError,
          Awaited<ReturnType<typeof listOwnProjects>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListOwnProjects<TData = Awaited<ReturnType<typeof listOwnProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOwnProjects>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOwnProjects>>,
          TError,
          Awaited<ReturnType<typeof listOwnProjects>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListOwnProjects<TData = Awaited<ReturnType<typeof listOwnProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOwnProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the projects that the caller owns or co-authors, whatever role they act as.
 */

export function useListOwnProjects<TData = Awaited<ReturnType<typeof listOwnProjects>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOwnProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListOwnProjectsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary What has happened to a project, newest first.
 */
export const getGetProjectHistoryUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/history`
}

export const getProjectHistory = async (id: number, options?: RequestInit): Promise<HistoryEntryDto[]> => {
  
  return apiFetch<HistoryEntryDto[]>(getGetProjectHistoryUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetProjectHistoryQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/history`
    ] as const;
    }

    
export const getGetProjectHistoryQueryOptions = <TData = Awaited<ReturnType<typeof getProjectHistory>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProjectHistoryQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProjectHistory>>> = ({ signal }) => getProjectHistory(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProjectHistoryQueryResult = NonNullable<Awaited<ReturnType<typeof getProjectHistory>>>
export type GetProjectHistoryQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetProjectHistory<TData = Awaited<ReturnType<typeof getProjectHistory>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectHistory>>,
          TError,
          Awaited<ReturnType<typeof getProjectHistory>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectHistory<TData = Awaited<ReturnType<typeof getProjectHistory>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectHistory>>,
          TError,
          Awaited<ReturnType<typeof getProjectHistory>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectHistory<TData = Awaited<ReturnType<typeof getProjectHistory>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary What has happened to a project, newest first.
 */

export function useGetProjectHistory<TData = Awaited<ReturnType<typeof getProjectHistory>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProjectHistoryQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Lists a project's submitted versions, newest first.
 */
export const getListProjectVersionsUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/versions`
}

export const listProjectVersions = async (id: number, options?: RequestInit): Promise<VersionSummaryDto[]> => {
  
  return apiFetch<VersionSummaryDto[]>(getListProjectVersionsUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListProjectVersionsQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/versions`
    ] as const;
    }

    
export const getListProjectVersionsQueryOptions = <TData = Awaited<ReturnType<typeof listProjectVersions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjectVersions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListProjectVersionsQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listProjectVersions>>> = ({ signal }) => listProjectVersions(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listProjectVersions>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListProjectVersionsQueryResult = NonNullable<Awaited<ReturnType<typeof listProjectVersions>>>
export type ListProjectVersionsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListProjectVersions<TData = Awaited<ReturnType<typeof listProjectVersions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjectVersions>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProjectVersions>>,
          TError,
          Awaited<ReturnType<typeof listProjectVersions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListProjectVersions<TData = Awaited<ReturnType<typeof listProjectVersions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjectVersions>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProjectVersions>>,
          TError,
          Awaited<ReturnType<typeof listProjectVersions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListProjectVersions<TData = Awaited<ReturnType<typeof listProjectVersions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjectVersions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists a project's submitted versions, newest first.
 */

export function useListProjectVersions<TData = Awaited<ReturnType<typeof listProjectVersions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjectVersions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListProjectVersionsQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Reads one submitted version.
 */
export const getGetProjectVersionUrl = (id: number,
    number: number,) => {


  

  return `/api/proyectos/${id}/versions/${number}`
}

export const getProjectVersion = async (id: number,
    number: number, options?: RequestInit): Promise<SubmittedVersionDto> => {
  
  return apiFetch<SubmittedVersionDto>(getGetProjectVersionUrl(id,number),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetProjectVersionQueryKey = (id?: number,
    number?: number,) => {
    return [
    `/api/proyectos/${id}/versions/${number}`
    ] as const;
    }

    
export const getGetProjectVersionQueryOptions = <TData = Awaited<ReturnType<typeof getProjectVersion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    number: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectVersion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProjectVersionQueryKey(id,number);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProjectVersion>>> = ({ signal }) => getProjectVersion(id,number, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && number), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProjectVersion>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProjectVersionQueryResult = NonNullable<Awaited<ReturnType<typeof getProjectVersion>>>
export type GetProjectVersionQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetProjectVersion<TData = Awaited<ReturnType<typeof getProjectVersion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectVersion>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectVersion>>,
          TError,
          Awaited<ReturnType<typeof getProjectVersion>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectVersion<TData = Awaited<ReturnType<typeof getProjectVersion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectVersion>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectVersion>>,
          TError,
          Awaited<ReturnType<typeof getProjectVersion>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectVersion<TData = Awaited<ReturnType<typeof getProjectVersion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectVersion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads one submitted version.
 */

export function useGetProjectVersion<TData = Awaited<ReturnType<typeof getProjectVersion>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectVersion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProjectVersionQueryOptions(id,number,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Lists the working copy's earlier texts for its authors, newest first. Save one to recover it.
 */
export const getGetDraftHistoryUrl = (id: number,
    params?: GetDraftHistoryParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/draft-history?${stringifiedParams}` : `/api/proyectos/${id}/draft-history`
}

export const getDraftHistory = async (id: number,
    params?: GetDraftHistoryParams, options?: RequestInit): Promise<DraftHistoryDto> => {
  
  return apiFetch<DraftHistoryDto>(getGetDraftHistoryUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetDraftHistoryQueryKey = (id?: number,
    params?: GetDraftHistoryParams,) => {
    return [
    `/api/proyectos/${id}/draft-history`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getGetDraftHistoryQueryOptions = <TData = Awaited<ReturnType<typeof getDraftHistory>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: GetDraftHistoryParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDraftHistory>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetDraftHistoryQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getDraftHistory>>> = ({ signal }) => getDraftHistory(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getDraftHistory>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetDraftHistoryQueryResult = NonNullable<Awaited<ReturnType<typeof getDraftHistory>>>
export type GetDraftHistoryQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetDraftHistory<TData = Awaited<ReturnType<typeof getDraftHistory>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  GetDraftHistoryParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDraftHistory>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDraftHistory>>,
          TError,
          Awaited<ReturnType<typeof getDraftHistory>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetDraftHistory<TData = Awaited<ReturnType<typeof getDraftHistory>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: GetDraftHistoryParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDraftHistory>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDraftHistory>>,
          TError,
          Awaited<ReturnType<typeof getDraftHistory>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetDraftHistory<TData = Awaited<ReturnType<typeof getDraftHistory>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: GetDraftHistoryParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDraftHistory>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the working copy's earlier texts for its authors, newest first. Save one to recover it.
 */

export function useGetDraftHistory<TData = Awaited<ReturnType<typeof getDraftHistory>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: GetDraftHistoryParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDraftHistory>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetDraftHistoryQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Adds texts to the history and leaves the working copy as it is, even when that is locked.
 */
export const getSetTextsAsideUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/draft-history`
}

export const setTextsAside = async (id: number,
    setAsideDto: SetAsideDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getSetTextsAsideUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      setAsideDto,)
  }
);}




export const getSetTextsAsideMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setTextsAside>>, TError,{id: number;data: SetAsideDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof setTextsAside>>, TError,{id: number;data: SetAsideDto}, TContext> => {

const mutationKey = ['setTextsAside'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof setTextsAside>>, {id: number;data: SetAsideDto}> = (props) => {
          const {id,data} = props ?? {};

          return  setTextsAside(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SetTextsAsideMutationResult = NonNullable<Awaited<ReturnType<typeof setTextsAside>>>
    export type SetTextsAsideMutationBody = SetAsideDto
    export type SetTextsAsideMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds texts to the history and leaves the working copy as it is, even when that is locked.
 */
export const useSetTextsAside = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setTextsAside>>, TError,{id: number;data: SetAsideDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof setTextsAside>>,
        TError,
        {id: number;data: SetAsideDto},
        TContext
      > => {

      const mutationOptions = getSetTextsAsideMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Says that an author has the form open. It returns who else has, and the working copy's version.
 */
export const getAnnouncePresenceUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/presence`
}

export const announcePresence = async (id: number,
    presenceInputDto: PresenceInputDto, options?: RequestInit): Promise<PresenceDto> => {
  
  return apiFetch<PresenceDto>(getAnnouncePresenceUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      presenceInputDto,)
  }
);}




export const getAnnouncePresenceMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof announcePresence>>, TError,{id: number;data: PresenceInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof announcePresence>>, TError,{id: number;data: PresenceInputDto}, TContext> => {

const mutationKey = ['announcePresence'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof announcePresence>>, {id: number;data: PresenceInputDto}> = (props) => {
          const {id,data} = props ?? {};

          return  announcePresence(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AnnouncePresenceMutationResult = NonNullable<Awaited<ReturnType<typeof announcePresence>>>
    export type AnnouncePresenceMutationBody = PresenceInputDto
    export type AnnouncePresenceMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Says that an author has the form open. It returns who else has, and the working copy's version.
 */
export const useAnnouncePresence = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof announcePresence>>, TError,{id: number;data: PresenceInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof announcePresence>>,
        TError,
        {id: number;data: PresenceInputDto},
        TContext
      > => {

      const mutationOptions = getAnnouncePresenceMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary For its authors: where the working copy's texts and documents name them. It is empty unless the review is blind.
 */
export const getCheckAnonymityUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/anonymity`
}

export const checkAnonymity = async (id: number, options?: RequestInit): Promise<AnonymityDto> => {
  
  return apiFetch<AnonymityDto>(getCheckAnonymityUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getCheckAnonymityQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/anonymity`
    ] as const;
    }

    
export const getCheckAnonymityQueryOptions = <TData = Awaited<ReturnType<typeof checkAnonymity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkAnonymity>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getCheckAnonymityQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof checkAnonymity>>> = ({ signal }) => checkAnonymity(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof checkAnonymity>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type CheckAnonymityQueryResult = NonNullable<Awaited<ReturnType<typeof checkAnonymity>>>
export type CheckAnonymityQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useCheckAnonymity<TData = Awaited<ReturnType<typeof checkAnonymity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkAnonymity>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof checkAnonymity>>,
          TError,
          Awaited<ReturnType<typeof checkAnonymity>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useCheckAnonymity<TData = Awaited<ReturnType<typeof checkAnonymity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkAnonymity>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof checkAnonymity>>,
          TError,
          Awaited<ReturnType<typeof checkAnonymity>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useCheckAnonymity<TData = Awaited<ReturnType<typeof checkAnonymity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkAnonymity>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary For its authors: where the working copy's texts and documents name them. It is empty unless the review is blind.
 */

export function useCheckAnonymity<TData = Awaited<ReturnType<typeof checkAnonymity>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkAnonymity>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getCheckAnonymityQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Uploads a file. Save its id in an answer or a document to make it part of the project.
 */
export const getUploadProjectFileUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/files`
}

export const uploadProjectFile = async (id: number,
    uploadProjectFileBody: UploadProjectFileBody, options?: RequestInit): Promise<FileDto> => {
    const formData = new FormData();
formData.append(`file`, uploadProjectFileBody.file)

  return apiFetch<FileDto>(getUploadProjectFileUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getUploadProjectFileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadProjectFile>>, TError,{id: number;data: UploadProjectFileBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof uploadProjectFile>>, TError,{id: number;data: UploadProjectFileBody}, TContext> => {

const mutationKey = ['uploadProjectFile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof uploadProjectFile>>, {id: number;data: UploadProjectFileBody}> = (props) => {
          const {id,data} = props ?? {};

          return  uploadProjectFile(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UploadProjectFileMutationResult = NonNullable<Awaited<ReturnType<typeof uploadProjectFile>>>
    export type UploadProjectFileMutationBody = UploadProjectFileBody
    export type UploadProjectFileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Uploads a file. Save its id in an answer or a document to make it part of the project.
 */
export const useUploadProjectFile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadProjectFile>>, TError,{id: number;data: UploadProjectFileBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof uploadProjectFile>>,
        TError,
        {id: number;data: UploadProjectFileBody},
        TContext
      > => {

      const mutationOptions = getUploadProjectFileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Downloads a project's file. A blind reader gets a copy with no metadata, or 409.
 */
export const getDownloadProjectFileUrl = (id: number,
    fileId: number,
    params?: DownloadProjectFileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/files/${fileId}?${stringifiedParams}` : `/api/proyectos/${id}/files/${fileId}`
}

export const downloadProjectFile = async (id: number,
    fileId: number,
    params?: DownloadProjectFileParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadProjectFileUrl(id,fileId,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadProjectFileQueryKey = (id?: number,
    fileId?: number,
    params?: DownloadProjectFileParams,) => {
    return [
    `/api/proyectos/${id}/files/${fileId}`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadProjectFileQueryOptions = <TData = Awaited<ReturnType<typeof downloadProjectFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    fileId: number,
    params?: DownloadProjectFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadProjectFileQueryKey(id,fileId,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadProjectFile>>> = ({ signal }) => downloadProjectFile(id,fileId,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && fileId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadProjectFile>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadProjectFileQueryResult = NonNullable<Awaited<ReturnType<typeof downloadProjectFile>>>
export type DownloadProjectFileQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadProjectFile<TData = Awaited<ReturnType<typeof downloadProjectFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params: undefined |  DownloadProjectFileParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectFile>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadProjectFile>>,
          TError,
          Awaited<ReturnType<typeof downloadProjectFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadProjectFile<TData = Awaited<ReturnType<typeof downloadProjectFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadProjectFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectFile>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadProjectFile>>,
          TError,
          Awaited<ReturnType<typeof downloadProjectFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadProjectFile<TData = Awaited<ReturnType<typeof downloadProjectFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadProjectFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Downloads a project's file. A blind reader gets a copy with no metadata, or 409.
 */

export function useDownloadProjectFile<TData = Awaited<ReturnType<typeof downloadProjectFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadProjectFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadProjectFileQueryOptions(id,fileId,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Under blind review, lets readers have a document that a subsanación added, or hides it again.
 */
export const getShowFileToReadersUrl = (id: number,
    fileId: number,) => {


  

  return `/api/proyectos/${id}/files/${fileId}/readers`
}

export const showFileToReaders = async (id: number,
    fileId: number,
    showToReadersDto: ShowToReadersDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getShowFileToReadersUrl(id,fileId),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      showToReadersDto,)
  }
);}




export const getShowFileToReadersMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof showFileToReaders>>, TError,{id: number;fileId: number;data: ShowToReadersDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof showFileToReaders>>, TError,{id: number;fileId: number;data: ShowToReadersDto}, TContext> => {

const mutationKey = ['showFileToReaders'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof showFileToReaders>>, {id: number;fileId: number;data: ShowToReadersDto}> = (props) => {
          const {id,fileId,data} = props ?? {};

          return  showFileToReaders(id,fileId,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ShowFileToReadersMutationResult = NonNullable<Awaited<ReturnType<typeof showFileToReaders>>>
    export type ShowFileToReadersMutationBody = ShowToReadersDto
    export type ShowFileToReadersMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Under blind review, lets readers have a document that a subsanación added, or hides it again.
 */
export const useShowFileToReaders = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof showFileToReaders>>, TError,{id: number;fileId: number;data: ShowToReadersDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof showFileToReaders>>,
        TError,
        {id: number;fileId: number;data: ShowToReadersDto},
        TContext
      > => {

      const mutationOptions = getShowFileToReadersMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Lists who writes a project besides its owner. For its authors and for staff.
 */
export const getGetProjectPeopleUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/people`
}

export const getProjectPeople = async (id: number, options?: RequestInit): Promise<ProjectPeopleDto> => {
  
  return apiFetch<ProjectPeopleDto>(getGetProjectPeopleUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetProjectPeopleQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/people`
    ] as const;
    }

    
export const getGetProjectPeopleQueryOptions = <TData = Awaited<ReturnType<typeof getProjectPeople>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectPeople>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProjectPeopleQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProjectPeople>>> = ({ signal }) => getProjectPeople(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProjectPeople>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProjectPeopleQueryResult = NonNullable<Awaited<ReturnType<typeof getProjectPeople>>>
export type GetProjectPeopleQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetProjectPeople<TData = Awaited<ReturnType<typeof getProjectPeople>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectPeople>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectPeople>>,
          TError,
          Awaited<ReturnType<typeof getProjectPeople>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectPeople<TData = Awaited<ReturnType<typeof getProjectPeople>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectPeople>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectPeople>>,
          TError,
          Awaited<ReturnType<typeof getProjectPeople>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectPeople<TData = Awaited<ReturnType<typeof getProjectPeople>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectPeople>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists who writes a project besides its owner. For its authors and for staff.
 */

export function useGetProjectPeople<TData = Awaited<ReturnType<typeof getProjectPeople>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectPeople>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProjectPeopleQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Lets someone else edit a project. An address with no account is invited as a presentador.
 */
export const getAddCoauthorUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/coauthors`
}

export const addCoauthor = async (id: number,
    addCoauthorDto: AddCoauthorDto, options?: RequestInit): Promise<AddedCoauthorDto> => {
  
  return apiFetch<AddedCoauthorDto>(getAddCoauthorUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      addCoauthorDto,)
  }
);}




export const getAddCoauthorMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof addCoauthor>>, TError,{id: number;data: AddCoauthorDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof addCoauthor>>, TError,{id: number;data: AddCoauthorDto}, TContext> => {

const mutationKey = ['addCoauthor'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof addCoauthor>>, {id: number;data: AddCoauthorDto}> = (props) => {
          const {id,data} = props ?? {};

          return  addCoauthor(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AddCoauthorMutationResult = NonNullable<Awaited<ReturnType<typeof addCoauthor>>>
    export type AddCoauthorMutationBody = AddCoauthorDto
    export type AddCoauthorMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Lets someone else edit a project. An address with no account is invited as a presentador.
 */
export const useAddCoauthor = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof addCoauthor>>, TError,{id: number;data: AddCoauthorDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof addCoauthor>>,
        TError,
        {id: number;data: AddCoauthorDto},
        TContext
      > => {

      const mutationOptions = getAddCoauthorMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Removes a co-author, who may be the caller.
 */
export const getRemoveCoauthorUrl = (id: number,
    userId: number,) => {


  

  return `/api/proyectos/${id}/coauthors/${userId}`
}

export const removeCoauthor = async (id: number,
    userId: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRemoveCoauthorUrl(id,userId),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveCoauthorMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCoauthor>>, TError,{id: number;userId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeCoauthor>>, TError,{id: number;userId: number}, TContext> => {

const mutationKey = ['removeCoauthor'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeCoauthor>>, {id: number;userId: number}> = (props) => {
          const {id,userId} = props ?? {};

          return  removeCoauthor(id,userId,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveCoauthorMutationResult = NonNullable<Awaited<ReturnType<typeof removeCoauthor>>>
    
    export type RemoveCoauthorMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Removes a co-author, who may be the caller.
 */
export const useRemoveCoauthor = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCoauthor>>, TError,{id: number;userId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeCoauthor>>,
        TError,
        {id: number;userId: number},
        TContext
      > => {

      const mutationOptions = getRemoveCoauthorMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Withdraws an invitation to write a project that is still waiting.
 */
export const getRemoveAwaitedCoauthorUrl = (id: number,
    invitationId: number,) => {


  

  return `/api/proyectos/${id}/awaited-coauthors/${invitationId}`
}

export const removeAwaitedCoauthor = async (id: number,
    invitationId: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRemoveAwaitedCoauthorUrl(id,invitationId),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveAwaitedCoauthorMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeAwaitedCoauthor>>, TError,{id: number;invitationId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeAwaitedCoauthor>>, TError,{id: number;invitationId: number}, TContext> => {

const mutationKey = ['removeAwaitedCoauthor'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeAwaitedCoauthor>>, {id: number;invitationId: number}> = (props) => {
          const {id,invitationId} = props ?? {};

          return  removeAwaitedCoauthor(id,invitationId,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveAwaitedCoauthorMutationResult = NonNullable<Awaited<ReturnType<typeof removeAwaitedCoauthor>>>
    
    export type RemoveAwaitedCoauthorMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Withdraws an invitation to write a project that is still waiting.
 */
export const useRemoveAwaitedCoauthor = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeAwaitedCoauthor>>, TError,{id: number;invitationId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeAwaitedCoauthor>>,
        TError,
        {id: number;invitationId: number},
        TContext
      > => {

      const mutationOptions = getRemoveAwaitedCoauthorMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Gives a project another owner.
 */
export const getTransferProjectUrl = (id: number,
    params: TransferProjectParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/transfer?${stringifiedParams}` : `/api/proyectos/${id}/transfer`
}

export const transferProject = async (id: number,
    transferProjectDto: TransferProjectDto,
    params: TransferProjectParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getTransferProjectUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      transferProjectDto,)
  }
);}




export const getTransferProjectMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof transferProject>>, TError,{id: number;data: TransferProjectDto;params: TransferProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof transferProject>>, TError,{id: number;data: TransferProjectDto;params: TransferProjectParams}, TContext> => {

const mutationKey = ['transferProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof transferProject>>, {id: number;data: TransferProjectDto;params: TransferProjectParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  transferProject(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type TransferProjectMutationResult = NonNullable<Awaited<ReturnType<typeof transferProject>>>
    export type TransferProjectMutationBody = TransferProjectDto
    export type TransferProjectMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Gives a project another owner.
 */
export const useTransferProject = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof transferProject>>, TError,{id: number;data: TransferProjectDto;params: TransferProjectParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof transferProject>>,
        TError,
        {id: number;data: TransferProjectDto;params: TransferProjectParams},
        TContext
      > => {

      const mutationOptions = getTransferProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Lists other people's projects whose team names the caller.
 */
export const getListTeamMembershipsUrl = () => {


  

  return `/api/user/teams`
}

export const listTeamMemberships = async ( options?: RequestInit): Promise<TeamMembershipDto[]> => {
  
  return apiFetch<TeamMembershipDto[]>(getListTeamMembershipsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListTeamMembershipsQueryKey = () => {
    return [
    `/api/user/teams`
    ] as const;
    }

    
export const getListTeamMembershipsQueryOptions = <TData = Awaited<ReturnType<typeof listTeamMemberships>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listTeamMemberships>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListTeamMembershipsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listTeamMemberships>>> = ({ signal }) => listTeamMemberships({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listTeamMemberships>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListTeamMembershipsQueryResult = NonNullable<Awaited<ReturnType<typeof listTeamMemberships>>>
export type ListTeamMembershipsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListTeamMemberships<TData = Awaited<ReturnType<typeof listTeamMemberships>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listTeamMemberships>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listTeamMemberships>>,
          TError,
          Awaited<ReturnType<typeof listTeamMemberships>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListTeamMemberships<TData = Awaited<ReturnType<typeof listTeamMemberships>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listTeamMemberships>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listTeamMemberships>>,
          TError,
          Awaited<ReturnType<typeof listTeamMemberships>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListTeamMemberships<TData = Awaited<ReturnType<typeof listTeamMemberships>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listTeamMemberships>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists other people's projects whose team names the caller.
 */

export function useListTeamMemberships<TData = Awaited<ReturnType<typeof listTeamMemberships>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listTeamMemberships>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListTeamMembershipsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Says that the caller is not in that project's team.
 */
export const getDisownTeamUrl = (id: number,) => {


  

  return `/api/user/teams/${id}/disown`
}

export const disownTeam = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDisownTeamUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getDisownTeamMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof disownTeam>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof disownTeam>>, TError,{id: number}, TContext> => {

const mutationKey = ['disownTeam'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof disownTeam>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  disownTeam(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DisownTeamMutationResult = NonNullable<Awaited<ReturnType<typeof disownTeam>>>
    
    export type DisownTeamMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Says that the caller is not in that project's team.
 */
export const useDisownTeam = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof disownTeam>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof disownTeam>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getDisownTeamMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The receipt of a submitted version, as a PDF. By default, of the last one sent.
 */
export const getDownloadReceiptUrl = (id: number,
    params?: DownloadReceiptParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/receipt?${stringifiedParams}` : `/api/proyectos/${id}/receipt`
}

export const downloadReceipt = async (id: number,
    params?: DownloadReceiptParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadReceiptUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadReceiptQueryKey = (id?: number,
    params?: DownloadReceiptParams,) => {
    return [
    `/api/proyectos/${id}/receipt`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadReceiptQueryOptions = <TData = Awaited<ReturnType<typeof downloadReceipt>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: DownloadReceiptParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadReceipt>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadReceiptQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadReceipt>>> = ({ signal }) => downloadReceipt(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadReceipt>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadReceiptQueryResult = NonNullable<Awaited<ReturnType<typeof downloadReceipt>>>
export type DownloadReceiptQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadReceipt<TData = Awaited<ReturnType<typeof downloadReceipt>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  DownloadReceiptParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadReceipt>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadReceipt>>,
          TError,
          Awaited<ReturnType<typeof downloadReceipt>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadReceipt<TData = Awaited<ReturnType<typeof downloadReceipt>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadReceiptParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadReceipt>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadReceipt>>,
          TError,
          Awaited<ReturnType<typeof downloadReceipt>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadReceipt<TData = Awaited<ReturnType<typeof downloadReceipt>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadReceiptParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadReceipt>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The receipt of a submitted version, as a PDF. By default, of the last one sent.
 */

export function useDownloadReceipt<TData = Awaited<ReturnType<typeof downloadReceipt>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadReceiptParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadReceipt>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadReceiptQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The whole application as a PDF. By default, the version in force.
 */
export const getDownloadApplicationUrl = (id: number,
    params?: DownloadApplicationParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/pdf?${stringifiedParams}` : `/api/proyectos/${id}/pdf`
}

export const downloadApplication = async (id: number,
    params?: DownloadApplicationParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadApplicationUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadApplicationQueryKey = (id?: number,
    params?: DownloadApplicationParams,) => {
    return [
    `/api/proyectos/${id}/pdf`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadApplicationQueryOptions = <TData = Awaited<ReturnType<typeof downloadApplication>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: DownloadApplicationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadApplication>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadApplicationQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadApplication>>> = ({ signal }) => downloadApplication(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadApplication>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadApplicationQueryResult = NonNullable<Awaited<ReturnType<typeof downloadApplication>>>
export type DownloadApplicationQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadApplication<TData = Awaited<ReturnType<typeof downloadApplication>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  DownloadApplicationParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadApplication>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadApplication>>,
          TError,
          Awaited<ReturnType<typeof downloadApplication>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadApplication<TData = Awaited<ReturnType<typeof downloadApplication>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadApplicationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadApplication>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadApplication>>,
          TError,
          Awaited<ReturnType<typeof downloadApplication>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadApplication<TData = Awaited<ReturnType<typeof downloadApplication>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadApplicationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadApplication>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The whole application as a PDF. By default, the version in force.
 */

export function useDownloadApplication<TData = Awaited<ReturnType<typeof downloadApplication>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadApplicationParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadApplication>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadApplicationQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Checks a content against a form as a save would, and stores nothing.
 */
export const getTryFormUrl = () => {


  

  return `/api/forms/trial`
}

export const tryForm = async (formTrialDto: FormTrialDto, options?: RequestInit): Promise<TrialResultDto> => {
  
  return apiFetch<TrialResultDto>(getTryFormUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      formTrialDto,)
  }
);}




export const getTryFormMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof tryForm>>, TError,{data: FormTrialDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof tryForm>>, TError,{data: FormTrialDto}, TContext> => {

const mutationKey = ['tryForm'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof tryForm>>, {data: FormTrialDto}> = (props) => {
          const {data} = props ?? {};

          return  tryForm(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type TryFormMutationResult = NonNullable<Awaited<ReturnType<typeof tryForm>>>
    export type TryFormMutationBody = FormTrialDto
    export type TryFormMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Checks a content against a form as a save would, and stores nothing.
 */
export const useTryForm = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof tryForm>>, TError,{data: FormTrialDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof tryForm>>,
        TError,
        {data: FormTrialDto},
        TContext
      > => {

      const mutationOptions = getTryFormMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Reads rows that were copied from a spreadsheet for a budget, a team or a table, and stores nothing.
 */
export const getPreviewPastedRowsUrl = () => {


  

  return `/api/forms/pasted-rows`
}

export const previewPastedRows = async (pasteDto: PasteDto, options?: RequestInit): Promise<PastedRowsDto> => {
  
  return apiFetch<PastedRowsDto>(getPreviewPastedRowsUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      pasteDto,)
  }
);}




export const getPreviewPastedRowsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof previewPastedRows>>, TError,{data: PasteDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof previewPastedRows>>, TError,{data: PasteDto}, TContext> => {

const mutationKey = ['previewPastedRows'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof previewPastedRows>>, {data: PasteDto}> = (props) => {
          const {data} = props ?? {};

          return  previewPastedRows(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type PreviewPastedRowsMutationResult = NonNullable<Awaited<ReturnType<typeof previewPastedRows>>>
    export type PreviewPastedRowsMutationBody = PasteDto
    export type PreviewPastedRowsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Reads rows that were copied from a spreadsheet for a budget, a team or a table, and stores nothing.
 */
export const usePreviewPastedRows = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof previewPastedRows>>, TError,{data: PasteDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof previewPastedRows>>,
        TError,
        {data: PasteDto},
        TContext
      > => {

      const mutationOptions = getPreviewPastedRowsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    