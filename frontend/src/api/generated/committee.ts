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
  CommitteeMembersDto,
  CommitteeProjectDto,
  CommitteeRefDto,
  CommitteeTableDto,
  ConflictResponse,
  DownloadCommitteeFileParams,
  ExportCommitteeTableParams,
  ForbiddenResponse,
  MeetingDto,
  MeetingKind,
  NotFoundResponse,
  OtherResponse,
  ProposeAwardParams,
  ProposedAwardDto,
  ProposedAwardInputDto,
  RecordedMeetingDto,
  RemoveProposedAwardParams,
  TooLargeResponse,
  UnauthenticatedResponse,
  UpdateCommitteeMembersParams,
  UpdateMeetingParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Lists the calls under way on whose committee the caller sits.
 */
export const getListMyCommitteesUrl = () => {


  

  return `/api/my-committees`
}

export const listMyCommittees = async ( options?: RequestInit): Promise<CommitteeRefDto[]> => {
  
  return apiFetch<CommitteeRefDto[]>(getListMyCommitteesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListMyCommitteesQueryKey = () => {
    return [
    `/api/my-committees`
    ] as const;
    }

    
export const getListMyCommitteesQueryOptions = <TData = Awaited<ReturnType<typeof listMyCommittees>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCommittees>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyCommitteesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyCommittees>>> = ({ signal }) => listMyCommittees({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMyCommittees>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMyCommitteesQueryResult = NonNullable<Awaited<ReturnType<typeof listMyCommittees>>>
export type ListMyCommitteesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListMyCommittees<TData = Awaited<ReturnType<typeof listMyCommittees>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCommittees>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyCommittees>>,
          TError,
          Awaited<ReturnType<typeof listMyCommittees>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMyCommittees<TData = Awaited<ReturnType<typeof listMyCommittees>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCommittees>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyCommittees>>,
          TError,
          Awaited<ReturnType<typeof listMyCommittees>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMyCommittees<TData = Awaited<ReturnType<typeof listMyCommittees>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCommittees>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the calls under way on whose committee the caller sits.
 */

export function useListMyCommittees<TData = Awaited<ReturnType<typeof listMyCommittees>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCommittees>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyCommitteesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The committee's table of a call, for the staff and, from its close, for its members.
 */
export const getGetCommitteeTableUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/committee`
}

export const getCommitteeTable = async (id: number, options?: RequestInit): Promise<CommitteeTableDto> => {
  
  return apiFetch<CommitteeTableDto>(getGetCommitteeTableUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetCommitteeTableQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/committee`
    ] as const;
    }

    
export const getGetCommitteeTableQueryOptions = <TData = Awaited<ReturnType<typeof getCommitteeTable>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCommitteeTable>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCommitteeTableQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCommitteeTable>>> = ({ signal }) => getCommitteeTable(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getCommitteeTable>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetCommitteeTableQueryResult = NonNullable<Awaited<ReturnType<typeof getCommitteeTable>>>
export type GetCommitteeTableQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetCommitteeTable<TData = Awaited<ReturnType<typeof getCommitteeTable>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCommitteeTable>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCommitteeTable>>,
          TError,
          Awaited<ReturnType<typeof getCommitteeTable>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCommitteeTable<TData = Awaited<ReturnType<typeof getCommitteeTable>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCommitteeTable>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCommitteeTable>>,
          TError,
          Awaited<ReturnType<typeof getCommitteeTable>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCommitteeTable<TData = Awaited<ReturnType<typeof getCommitteeTable>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCommitteeTable>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The committee's table of a call, for the staff and, from its close, for its members.
 */

export function useGetCommitteeTable<TData = Awaited<ReturnType<typeof getCommitteeTable>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCommitteeTable>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCommitteeTableQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The same table, as a spreadsheet.
 */
export const getExportCommitteeTableUrl = (id: number,
    params?: ExportCommitteeTableParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias/${id}/committee?${stringifiedParams}` : `/api/exports/convocatorias/${id}/committee`
}

export const exportCommitteeTable = async (id: number,
    params?: ExportCommitteeTableParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportCommitteeTableUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportCommitteeTableQueryKey = (id?: number,
    params?: ExportCommitteeTableParams,) => {
    return [
    `/api/exports/convocatorias/${id}/committee`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportCommitteeTableQueryOptions = <TData = Awaited<ReturnType<typeof exportCommitteeTable>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportCommitteeTableParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCommitteeTable>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportCommitteeTableQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportCommitteeTable>>> = ({ signal }) => exportCommitteeTable(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportCommitteeTable>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportCommitteeTableQueryResult = NonNullable<Awaited<ReturnType<typeof exportCommitteeTable>>>
export type ExportCommitteeTableQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportCommitteeTable<TData = Awaited<ReturnType<typeof exportCommitteeTable>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportCommitteeTableParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCommitteeTable>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCommitteeTable>>,
          TError,
          Awaited<ReturnType<typeof exportCommitteeTable>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportCommitteeTable<TData = Awaited<ReturnType<typeof exportCommitteeTable>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportCommitteeTableParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCommitteeTable>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCommitteeTable>>,
          TError,
          Awaited<ReturnType<typeof exportCommitteeTable>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportCommitteeTable<TData = Awaited<ReturnType<typeof exportCommitteeTable>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportCommitteeTableParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCommitteeTable>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The same table, as a spreadsheet.
 */

export function useExportCommitteeTable<TData = Awaited<ReturnType<typeof exportCommitteeTable>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportCommitteeTableParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCommitteeTable>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportCommitteeTableQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary One project of that table: its application, and its readings with no names.
 */
export const getGetCommitteeProjectUrl = (id: number,
    projectId: number,) => {


  

  return `/api/convocatorias/${id}/committee/proyectos/${projectId}`
}

export const getCommitteeProject = async (id: number,
    projectId: number, options?: RequestInit): Promise<CommitteeProjectDto> => {
  
  return apiFetch<CommitteeProjectDto>(getGetCommitteeProjectUrl(id,projectId),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetCommitteeProjectQueryKey = (id?: number,
    projectId?: number,) => {
    return [
    `/api/convocatorias/${id}/committee/proyectos/${projectId}`
    ] as const;
    }

    
export const getGetCommitteeProjectQueryOptions = <TData = Awaited<ReturnType<typeof getCommitteeProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCommitteeProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCommitteeProjectQueryKey(id,projectId);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCommitteeProject>>> = ({ signal }) => getCommitteeProject(id,projectId, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && projectId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getCommitteeProject>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetCommitteeProjectQueryResult = NonNullable<Awaited<ReturnType<typeof getCommitteeProject>>>
export type GetCommitteeProjectQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetCommitteeProject<TData = Awaited<ReturnType<typeof getCommitteeProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    projectId: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCommitteeProject>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCommitteeProject>>,
          TError,
          Awaited<ReturnType<typeof getCommitteeProject>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCommitteeProject<TData = Awaited<ReturnType<typeof getCommitteeProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCommitteeProject>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCommitteeProject>>,
          TError,
          Awaited<ReturnType<typeof getCommitteeProject>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCommitteeProject<TData = Awaited<ReturnType<typeof getCommitteeProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCommitteeProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary One project of that table: its application, and its readings with no names.
 */

export function useGetCommitteeProject<TData = Awaited<ReturnType<typeof getCommitteeProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCommitteeProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCommitteeProjectQueryOptions(id,projectId,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary A file of that application. Under blind review a member gets a copy with no metadata, or 409.
 */
export const getDownloadCommitteeFileUrl = (id: number,
    projectId: number,
    fileId: number,
    params?: DownloadCommitteeFileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/committee/proyectos/${projectId}/files/${fileId}?${stringifiedParams}` : `/api/convocatorias/${id}/committee/proyectos/${projectId}/files/${fileId}`
}

export const downloadCommitteeFile = async (id: number,
    projectId: number,
    fileId: number,
    params?: DownloadCommitteeFileParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadCommitteeFileUrl(id,projectId,fileId,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadCommitteeFileQueryKey = (id?: number,
    projectId?: number,
    fileId?: number,
    params?: DownloadCommitteeFileParams,) => {
    return [
    `/api/convocatorias/${id}/committee/proyectos/${projectId}/files/${fileId}`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadCommitteeFileQueryOptions = <TData = Awaited<ReturnType<typeof downloadCommitteeFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    projectId: number,
    fileId: number,
    params?: DownloadCommitteeFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCommitteeFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadCommitteeFileQueryKey(id,projectId,fileId,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadCommitteeFile>>> = ({ signal }) => downloadCommitteeFile(id,projectId,fileId,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && projectId && fileId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadCommitteeFile>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadCommitteeFileQueryResult = NonNullable<Awaited<ReturnType<typeof downloadCommitteeFile>>>
export type DownloadCommitteeFileQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadCommitteeFile<TData = Awaited<ReturnType<typeof downloadCommitteeFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    projectId: number,
    fileId: number,
    params: undefined |  DownloadCommitteeFileParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCommitteeFile>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCommitteeFile>>,
          TError,
          Awaited<ReturnType<typeof downloadCommitteeFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCommitteeFile<TData = Awaited<ReturnType<typeof downloadCommitteeFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    projectId: number,
    fileId: number,
    params?: DownloadCommitteeFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCommitteeFile>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCommitteeFile>>,
          TError,
          Awaited<ReturnType<typeof downloadCommitteeFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCommitteeFile<TData = Awaited<ReturnType<typeof downloadCommitteeFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    projectId: number,
    fileId: number,
    params?: DownloadCommitteeFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCommitteeFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A file of that application. Under blind review a member gets a copy with no metadata, or 409.
 */

export function useDownloadCommitteeFile<TData = Awaited<ReturnType<typeof downloadCommitteeFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    projectId: number,
    fileId: number,
    params?: DownloadCommitteeFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCommitteeFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadCommitteeFileQueryOptions(id,projectId,fileId,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Sets who sits on a call's committee, and with which accounts.
 */
export const getUpdateCommitteeMembersUrl = (id: number,
    params: UpdateCommitteeMembersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/committee/members?${stringifiedParams}` : `/api/convocatorias/${id}/committee/members`
}

export const updateCommitteeMembers = async (id: number,
    committeeMembersDto: CommitteeMembersDto,
    params: UpdateCommitteeMembersParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getUpdateCommitteeMembersUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      committeeMembersDto,)
  }
);}




export const getUpdateCommitteeMembersMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateCommitteeMembers>>, TError,{id: number;data: CommitteeMembersDto;params: UpdateCommitteeMembersParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateCommitteeMembers>>, TError,{id: number;data: CommitteeMembersDto;params: UpdateCommitteeMembersParams}, TContext> => {

const mutationKey = ['updateCommitteeMembers'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateCommitteeMembers>>, {id: number;data: CommitteeMembersDto;params: UpdateCommitteeMembersParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateCommitteeMembers(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateCommitteeMembersMutationResult = NonNullable<Awaited<ReturnType<typeof updateCommitteeMembers>>>
    export type UpdateCommitteeMembersMutationBody = CommitteeMembersDto
    export type UpdateCommitteeMembersMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sets who sits on a call's committee, and with which accounts.
 */
export const useUpdateCommitteeMembers = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateCommitteeMembers>>, TError,{id: number;data: CommitteeMembersDto;params: UpdateCommitteeMembersParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateCommitteeMembers>>,
        TError,
        {id: number;data: CommitteeMembersDto;params: UpdateCommitteeMembersParams},
        TContext
      > => {

      const mutationOptions = getUpdateCommitteeMembersMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Records the session that the acta of the next provisional or final list will state.
 */
export const getUpdateMeetingUrl = (id: number,
    kind: MeetingKind,
    params: UpdateMeetingParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/committee/meetings/${kind}?${stringifiedParams}` : `/api/convocatorias/${id}/committee/meetings/${kind}`
}

export const updateMeeting = async (id: number,
    kind: MeetingKind,
    meetingDto: MeetingDto,
    params: UpdateMeetingParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getUpdateMeetingUrl(id,kind,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      meetingDto,)
  }
);}




export const getUpdateMeetingMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateMeeting>>, TError,{id: number;kind: MeetingKind;data: MeetingDto;params: UpdateMeetingParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateMeeting>>, TError,{id: number;kind: MeetingKind;data: MeetingDto;params: UpdateMeetingParams}, TContext> => {

const mutationKey = ['updateMeeting'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateMeeting>>, {id: number;kind: MeetingKind;data: MeetingDto;params: UpdateMeetingParams}> = (props) => {
          const {id,kind,data,params} = props ?? {};

          return  updateMeeting(id,kind,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateMeetingMutationResult = NonNullable<Awaited<ReturnType<typeof updateMeeting>>>
    export type UpdateMeetingMutationBody = MeetingDto
    export type UpdateMeetingMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Records the session that the acta of the next provisional or final list will state.
 */
export const useUpdateMeeting = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateMeeting>>, TError,{id: number;kind: MeetingKind;data: MeetingDto;params: UpdateMeetingParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateMeeting>>,
        TError,
        {id: number;kind: MeetingKind;data: MeetingDto;params: UpdateMeetingParams},
        TContext
      > => {

      const mutationOptions = getUpdateMeetingMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Reads that session.
 */
export const getGetMeetingUrl = (id: number,
    kind: MeetingKind,) => {


  

  return `/api/convocatorias/${id}/committee/meetings/${kind}`
}

export const getMeeting = async (id: number,
    kind: MeetingKind, options?: RequestInit): Promise<RecordedMeetingDto> => {
  
  return apiFetch<RecordedMeetingDto>(getGetMeetingUrl(id,kind),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetMeetingQueryKey = (id?: number,
    kind?: MeetingKind,) => {
    return [
    `/api/convocatorias/${id}/committee/meetings/${kind}`
    ] as const;
    }

    
export const getGetMeetingQueryOptions = <TData = Awaited<ReturnType<typeof getMeeting>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    kind: MeetingKind, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMeeting>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetMeetingQueryKey(id,kind);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getMeeting>>> = ({ signal }) => getMeeting(id,kind, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && kind), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getMeeting>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetMeetingQueryResult = NonNullable<Awaited<ReturnType<typeof getMeeting>>>
export type GetMeetingQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetMeeting<TData = Awaited<ReturnType<typeof getMeeting>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    kind: MeetingKind, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMeeting>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMeeting>>,
          TError,
          Awaited<ReturnType<typeof getMeeting>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetMeeting<TData = Awaited<ReturnType<typeof getMeeting>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    kind: MeetingKind, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMeeting>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMeeting>>,
          TError,
          Awaited<ReturnType<typeof getMeeting>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetMeeting<TData = Awaited<ReturnType<typeof getMeeting>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    kind: MeetingKind, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMeeting>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads that session.
 */

export function useGetMeeting<TData = Awaited<ReturnType<typeof getMeeting>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    kind: MeetingKind, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMeeting>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetMeetingQueryOptions(id,kind,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Reads the committee's amount for an admitted project, with the most that it can be.
 */
export const getGetProposedAwardUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/proposed-award`
}

export const getProposedAward = async (id: number, options?: RequestInit): Promise<ProposedAwardDto> => {
  
  return apiFetch<ProposedAwardDto>(getGetProposedAwardUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetProposedAwardQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/proposed-award`
    ] as const;
    }

    
export const getGetProposedAwardQueryOptions = <TData = Awaited<ReturnType<typeof getProposedAward>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProposedAward>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProposedAwardQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProposedAward>>> = ({ signal }) => getProposedAward(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProposedAward>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProposedAwardQueryResult = NonNullable<Awaited<ReturnType<typeof getProposedAward>>>
export type GetProposedAwardQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetProposedAward<TData = Awaited<ReturnType<typeof getProposedAward>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProposedAward>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProposedAward>>,
          TError,
          Awaited<ReturnType<typeof getProposedAward>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProposedAward<TData = Awaited<ReturnType<typeof getProposedAward>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProposedAward>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProposedAward>>,
          TError,
          Awaited<ReturnType<typeof getProposedAward>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProposedAward<TData = Awaited<ReturnType<typeof getProposedAward>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProposedAward>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads the committee's amount for an admitted project, with the most that it can be.
 */

export function useGetProposedAward<TData = Awaited<ReturnType<typeof getProposedAward>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProposedAward>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProposedAwardQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Sets the most that an admitted project gets, with a reason and any conditions.
 */
export const getProposeAwardUrl = (id: number,
    params: ProposeAwardParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/proposed-award?${stringifiedParams}` : `/api/proyectos/${id}/proposed-award`
}

export const proposeAward = async (id: number,
    proposedAwardInputDto: ProposedAwardInputDto,
    params: ProposeAwardParams, options?: RequestInit): Promise<ProposedAwardDto> => {
  
  return apiFetch<ProposedAwardDto>(getProposeAwardUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      proposedAwardInputDto,)
  }
);}




export const getProposeAwardMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof proposeAward>>, TError,{id: number;data: ProposedAwardInputDto;params: ProposeAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof proposeAward>>, TError,{id: number;data: ProposedAwardInputDto;params: ProposeAwardParams}, TContext> => {

const mutationKey = ['proposeAward'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof proposeAward>>, {id: number;data: ProposedAwardInputDto;params: ProposeAwardParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  proposeAward(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ProposeAwardMutationResult = NonNullable<Awaited<ReturnType<typeof proposeAward>>>
    export type ProposeAwardMutationBody = ProposedAwardInputDto
    export type ProposeAwardMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sets the most that an admitted project gets, with a reason and any conditions.
 */
export const useProposeAward = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof proposeAward>>, TError,{id: number;data: ProposedAwardInputDto;params: ProposeAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof proposeAward>>,
        TError,
        {id: number;data: ProposedAwardInputDto;params: ProposeAwardParams},
        TContext
      > => {

      const mutationOptions = getProposeAwardMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Lets the project compete again for all that is eligible, with no conditions.
 */
export const getRemoveProposedAwardUrl = (id: number,
    params: RemoveProposedAwardParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/proposed-award?${stringifiedParams}` : `/api/proyectos/${id}/proposed-award`
}

export const removeProposedAward = async (id: number,
    params: RemoveProposedAwardParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRemoveProposedAwardUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveProposedAwardMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeProposedAward>>, TError,{id: number;params: RemoveProposedAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeProposedAward>>, TError,{id: number;params: RemoveProposedAwardParams}, TContext> => {

const mutationKey = ['removeProposedAward'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeProposedAward>>, {id: number;params: RemoveProposedAwardParams}> = (props) => {
          const {id,params} = props ?? {};

          return  removeProposedAward(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveProposedAwardMutationResult = NonNullable<Awaited<ReturnType<typeof removeProposedAward>>>
    
    export type RemoveProposedAwardMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Lets the project compete again for all that is eligible, with no conditions.
 */
export const useRemoveProposedAward = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeProposedAward>>, TError,{id: number;params: RemoveProposedAwardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeProposedAward>>,
        TError,
        {id: number;params: RemoveProposedAwardParams},
        TContext
      > => {

      const mutationOptions = getRemoveProposedAwardMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    