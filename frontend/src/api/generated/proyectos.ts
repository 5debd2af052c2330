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
  CreateProjectDto,
  DownloadProjectFileParams,
  ErrorDto,
  FileDto,
  HistoryEntryDto,
  ListProjectsParams,
  ProjectDto,
  ProjectPageDto,
  ReviewedVersionDto,
  SaveProjectDto,
  UploadProjectFileBody
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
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

    
export const getListProjectsQueryOptions = <TData = Awaited<ReturnType<typeof listProjects>>, TError = ErrorType<ErrorDto>>(params?: ListProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListProjectsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listProjects>>> = ({ signal }) => listProjects(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListProjectsQueryResult = NonNullable<Awaited<ReturnType<typeof listProjects>>>
export type ListProjectsQueryError = ErrorType<ErrorDto>


export function useListProjects<TData = Awaited<ReturnType<typeof listProjects>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListProjectsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProjects>>,
          TError,
          Awaited<ReturnType<typeof listProjects>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListProjects<TData = Awaited<ReturnType<typeof listProjects>>, TError = ErrorType<ErrorDto>>(
 params?: ListProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProjects>>,
          TError,
          Awaited<ReturnType<typeof listProjects>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListProjects<TData = Awaited<ReturnType<typeof listProjects>>, TError = ErrorType<ErrorDto>>(
 params?: ListProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the projects that the caller may see.
 */

export function useListProjects<TData = Awaited<ReturnType<typeof listProjects>>, TError = ErrorType<ErrorDto>>(
 params?: ListProjectsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjects>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListProjectsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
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




export const getCreateProjectMutationOptions = <TError = ErrorType<ErrorDto>,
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
    export type CreateProjectMutationError = ErrorType<ErrorDto>

    /**
 * @summary Starts a draft in an open call.
 */
export const useCreateProject = <TError = ErrorType<ErrorDto>,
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

    
export const getGetProjectQueryOptions = <TData = Awaited<ReturnType<typeof getProject>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProjectQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProject>>> = ({ signal }) => getProject(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProjectQueryResult = NonNullable<Awaited<ReturnType<typeof getProject>>>
export type GetProjectQueryError = ErrorType<ErrorDto>


export function useGetProject<TData = Awaited<ReturnType<typeof getProject>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProject>>,
          TError,
          Awaited<ReturnType<typeof getProject>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProject<TData = Awaited<ReturnType<typeof getProject>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProject>>,
          TError,
          Awaited<ReturnType<typeof getProject>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProject<TData = Awaited<ReturnType<typeof getProject>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads a project: its version in force and, for its authors, the working copy.
 */

export function useGetProject<TData = Awaited<ReturnType<typeof getProject>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProjectQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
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




export const getSaveProjectMutationOptions = <TError = ErrorType<ErrorDto>,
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
    export type SaveProjectMutationError = ErrorType<ErrorDto>

    /**
 * @summary Saves changes to the working copy. Repeating the last save is no conflict.
 */
export const useSaveProject = <TError = ErrorType<ErrorDto>,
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
 * @summary Deletes a draft.
 */
export const getDeleteProjectUrl = (id: number,) => {


  

  return `/api/proyectos/${id}`
}

export const deleteProject = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeleteProjectUrl(id),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDeleteProjectMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProject>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteProject>>, TError,{id: number}, TContext> => {

const mutationKey = ['deleteProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteProject>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  deleteProject(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeleteProjectMutationResult = NonNullable<Awaited<ReturnType<typeof deleteProject>>>
    
    export type DeleteProjectMutationError = ErrorType<ErrorDto>

    /**
 * @summary Deletes a draft.
 */
export const useDeleteProject = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProject>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteProject>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getDeleteProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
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




export const getSubmitProjectMutationOptions = <TError = ErrorType<ErrorDto>,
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
    export type SubmitProjectMutationError = ErrorType<ErrorDto>

    /**
 * @summary Submits the working copy. The same content again changes nothing.
 */
export const useSubmitProject = <TError = ErrorType<ErrorDto>,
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
 * @summary Admits a submitted project.
 */
export const getAdmitProjectUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/admit`
}

export const admitProject = async (id: number, options?: RequestInit): Promise<ProjectDto> => {
  
  return apiFetch<ProjectDto>(getAdmitProjectUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getAdmitProjectMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof admitProject>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof admitProject>>, TError,{id: number}, TContext> => {

const mutationKey = ['admitProject'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof admitProject>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  admitProject(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AdmitProjectMutationResult = NonNullable<Awaited<ReturnType<typeof admitProject>>>
    
    export type AdmitProjectMutationError = ErrorType<ErrorDto>

    /**
 * @summary Admits a submitted project.
 */
export const useAdmitProject = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof admitProject>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof admitProject>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getAdmitProjectMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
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

    
export const getGetProjectHistoryQueryOptions = <TData = Awaited<ReturnType<typeof getProjectHistory>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProjectHistoryQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProjectHistory>>> = ({ signal }) => getProjectHistory(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProjectHistoryQueryResult = NonNullable<Awaited<ReturnType<typeof getProjectHistory>>>
export type GetProjectHistoryQueryError = ErrorType<ErrorDto>


export function useGetProjectHistory<TData = Awaited<ReturnType<typeof getProjectHistory>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectHistory>>,
          TError,
          Awaited<ReturnType<typeof getProjectHistory>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectHistory<TData = Awaited<ReturnType<typeof getProjectHistory>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectHistory>>,
          TError,
          Awaited<ReturnType<typeof getProjectHistory>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectHistory<TData = Awaited<ReturnType<typeof getProjectHistory>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary What has happened to a project, newest first.
 */

export function useGetProjectHistory<TData = Awaited<ReturnType<typeof getProjectHistory>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectHistory>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProjectHistoryQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Uploads a file. Save its id as a file field's answer to make it part of the project.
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




export const getUploadProjectFileMutationOptions = <TError = ErrorType<ErrorDto>,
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
    export type UploadProjectFileMutationError = ErrorType<ErrorDto>

    /**
 * @summary Uploads a file. Save its id as a file field's answer to make it part of the project.
 */
export const useUploadProjectFile = <TError = ErrorType<ErrorDto>,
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
 * @summary Downloads a project's file.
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

    
export const getDownloadProjectFileQueryOptions = <TData = Awaited<ReturnType<typeof downloadProjectFile>>, TError = ErrorType<ErrorDto>>(id: number,
    fileId: number,
    params?: DownloadProjectFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadProjectFileQueryKey(id,fileId,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadProjectFile>>> = ({ signal }) => downloadProjectFile(id,fileId,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && fileId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadProjectFile>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadProjectFileQueryResult = NonNullable<Awaited<ReturnType<typeof downloadProjectFile>>>
export type DownloadProjectFileQueryError = ErrorType<ErrorDto>


export function useDownloadProjectFile<TData = Awaited<ReturnType<typeof downloadProjectFile>>, TError = ErrorType<ErrorDto>>(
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
export function useDownloadProjectFile<TData = Awaited<ReturnType<typeof downloadProjectFile>>, TError = ErrorType<ErrorDto>>(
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
export function useDownloadProjectFile<TData = Awaited<ReturnType<typeof downloadProjectFile>>, TError = ErrorType<ErrorDto>>(
 id: number,
    fileId: number,
    params?: DownloadProjectFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Downloads a project's file.
 */

export function useDownloadProjectFile<TData = Awaited<ReturnType<typeof downloadProjectFile>>, TError = ErrorType<ErrorDto>>(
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



