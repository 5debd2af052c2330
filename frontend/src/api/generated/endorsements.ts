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
  AnswerEndorsementDto,
  AnswerEndorsementLinkParams,
  AnswerEndorsementParams,
  AttachEndorsementDocumentBody,
  BadInputResponse,
  ConflictResponse,
  DispenseEndorsementParams,
  DownloadEndorsementDocumentParams,
  EndorsementDto,
  EndorsementPageDto,
  EndorsementRequestDto,
  EndorsementTokenDto,
  ExportEndorsementsParams,
  ForbiddenResponse,
  LinkAnswerDto,
  ListEndorsementsParams,
  NotFoundResponse,
  OtherResponse,
  ReasonDto,
  RecordEndorsementDto,
  RecordEndorsementParams,
  ReopenEndorsementParams,
  TooLargeResponse,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Lists who has been asked to endorse a project, and what each has answered.
 */
export const getListProjectEndorsementsUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/endorsements`
}

export const listProjectEndorsements = async (id: number, options?: RequestInit): Promise<EndorsementDto[]> => {
  
  return apiFetch<EndorsementDto[]>(getListProjectEndorsementsUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListProjectEndorsementsQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/endorsements`
    ] as const;
    }

    
export const getListProjectEndorsementsQueryOptions = <TData = Awaited<ReturnType<typeof listProjectEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjectEndorsements>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListProjectEndorsementsQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listProjectEndorsements>>> = ({ signal }) => listProjectEndorsements(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listProjectEndorsements>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListProjectEndorsementsQueryResult = NonNullable<Awaited<ReturnType<typeof listProjectEndorsements>>>
export type ListProjectEndorsementsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListProjectEndorsements<TData = Awaited<ReturnType<typeof listProjectEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjectEndorsements>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProjectEndorsements>>,
          TError,
          Awaited<ReturnType<typeof listProjectEndorsements>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListProjectEndorsements<TData = Awaited<ReturnType<typeof listProjectEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjectEndorsements>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProjectEndorsements>>,
          TError,
          Awaited<ReturnType<typeof listProjectEndorsements>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListProjectEndorsements<TData = Awaited<ReturnType<typeof listProjectEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjectEndorsements>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists who has been asked to endorse a project, and what each has answered.
 */

export function useListProjectEndorsements<TData = Awaited<ReturnType<typeof listProjectEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProjectEndorsements>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListProjectEndorsementsQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Searches the endorsements of the projects that are in the running.
 */
export const getListEndorsementsUrl = (params?: ListEndorsementsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/endorsements?${stringifiedParams}` : `/api/endorsements`
}

export const listEndorsements = async (params?: ListEndorsementsParams, options?: RequestInit): Promise<EndorsementPageDto> => {
  
  return apiFetch<EndorsementPageDto>(getListEndorsementsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListEndorsementsQueryKey = (params?: ListEndorsementsParams,) => {
    return [
    `/api/endorsements`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListEndorsementsQueryOptions = <TData = Awaited<ReturnType<typeof listEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListEndorsementsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEndorsements>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListEndorsementsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listEndorsements>>> = ({ signal }) => listEndorsements(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listEndorsements>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListEndorsementsQueryResult = NonNullable<Awaited<ReturnType<typeof listEndorsements>>>
export type ListEndorsementsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListEndorsements<TData = Awaited<ReturnType<typeof listEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListEndorsementsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEndorsements>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listEndorsements>>,
          TError,
          Awaited<ReturnType<typeof listEndorsements>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListEndorsements<TData = Awaited<ReturnType<typeof listEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListEndorsementsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEndorsements>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listEndorsements>>,
          TError,
          Awaited<ReturnType<typeof listEndorsements>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListEndorsements<TData = Awaited<ReturnType<typeof listEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListEndorsementsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEndorsements>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the endorsements of the projects that are in the running.
 */

export function useListEndorsements<TData = Awaited<ReturnType<typeof listEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListEndorsementsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listEndorsements>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListEndorsementsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The same search, whole, as a spreadsheet.
 */
export const getExportEndorsementsUrl = (params?: ExportEndorsementsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/endorsements?${stringifiedParams}` : `/api/exports/endorsements`
}

export const exportEndorsements = async (params?: ExportEndorsementsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportEndorsementsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportEndorsementsQueryKey = (params?: ExportEndorsementsParams,) => {
    return [
    `/api/exports/endorsements`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportEndorsementsQueryOptions = <TData = Awaited<ReturnType<typeof exportEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportEndorsementsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEndorsements>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportEndorsementsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportEndorsements>>> = ({ signal }) => exportEndorsements(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportEndorsements>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportEndorsementsQueryResult = NonNullable<Awaited<ReturnType<typeof exportEndorsements>>>
export type ExportEndorsementsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportEndorsements<TData = Awaited<ReturnType<typeof exportEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportEndorsementsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEndorsements>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportEndorsements>>,
          TError,
          Awaited<ReturnType<typeof exportEndorsements>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportEndorsements<TData = Awaited<ReturnType<typeof exportEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportEndorsementsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEndorsements>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportEndorsements>>,
          TError,
          Awaited<ReturnType<typeof exportEndorsements>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportEndorsements<TData = Awaited<ReturnType<typeof exportEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportEndorsementsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEndorsements>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The same search, whole, as a spreadsheet.
 */

export function useExportEndorsements<TData = Awaited<ReturnType<typeof exportEndorsements>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportEndorsementsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportEndorsements>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportEndorsementsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Sends a reminder, with a new link. Each party gets one a day at most.
 */
export const getRemindEndorsementUrl = (id: number,) => {


  

  return `/api/endorsements/${id}/remind`
}

export const remindEndorsement = async (id: number, options?: RequestInit): Promise<EndorsementDto> => {
  
  return apiFetch<EndorsementDto>(getRemindEndorsementUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getRemindEndorsementMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof remindEndorsement>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof remindEndorsement>>, TError,{id: number}, TContext> => {

const mutationKey = ['remindEndorsement'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof remindEndorsement>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  remindEndorsement(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemindEndorsementMutationResult = NonNullable<Awaited<ReturnType<typeof remindEndorsement>>>
    
    export type RemindEndorsementMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Sends a reminder, with a new link. Each party gets one a day at most.
 */
export const useRemindEndorsement = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof remindEndorsement>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof remindEndorsement>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getRemindEndorsementMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Records an answer from a signed document. One that replaces a refusal has a new id.
 */
export const getRecordEndorsementUrl = (id: number,
    params: RecordEndorsementParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/endorsements/${id}/record?${stringifiedParams}` : `/api/endorsements/${id}/record`
}

export const recordEndorsement = async (id: number,
    recordEndorsementDto: RecordEndorsementDto,
    params: RecordEndorsementParams, options?: RequestInit): Promise<EndorsementDto> => {
  
  return apiFetch<EndorsementDto>(getRecordEndorsementUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      recordEndorsementDto,)
  }
);}




export const getRecordEndorsementMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof recordEndorsement>>, TError,{id: number;data: RecordEndorsementDto;params: RecordEndorsementParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof recordEndorsement>>, TError,{id: number;data: RecordEndorsementDto;params: RecordEndorsementParams}, TContext> => {

const mutationKey = ['recordEndorsement'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof recordEndorsement>>, {id: number;data: RecordEndorsementDto;params: RecordEndorsementParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  recordEndorsement(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RecordEndorsementMutationResult = NonNullable<Awaited<ReturnType<typeof recordEndorsement>>>
    export type RecordEndorsementMutationBody = RecordEndorsementDto
    export type RecordEndorsementMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Records an answer from a signed document. One that replaces a refusal has a new id.
 */
export const useRecordEndorsement = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof recordEndorsement>>, TError,{id: number;data: RecordEndorsementDto;params: RecordEndorsementParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof recordEndorsement>>,
        TError,
        {id: number;data: RecordEndorsementDto;params: RecordEndorsementParams},
        TContext
      > => {

      const mutationOptions = getRecordEndorsementMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Keeps the signed document beside the answer that was recorded from it.
 */
export const getAttachEndorsementDocumentUrl = (id: number,) => {


  

  return `/api/endorsements/${id}/document`
}

export const attachEndorsementDocument = async (id: number,
    attachEndorsementDocumentBody: AttachEndorsementDocumentBody, options?: RequestInit): Promise<EndorsementDto> => {
    const formData = new FormData();
formData.append(`file`, attachEndorsementDocumentBody.file)

  return apiFetch<EndorsementDto>(getAttachEndorsementDocumentUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getAttachEndorsementDocumentMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof attachEndorsementDocument>>, TError,{id: number;data: AttachEndorsementDocumentBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof attachEndorsementDocument>>, TError,{id: number;data: AttachEndorsementDocumentBody}, TContext> => {

const mutationKey = ['attachEndorsementDocument'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof attachEndorsementDocument>>, {id: number;data: AttachEndorsementDocumentBody}> = (props) => {
          const {id,data} = props ?? {};

          return  attachEndorsementDocument(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AttachEndorsementDocumentMutationResult = NonNullable<Awaited<ReturnType<typeof attachEndorsementDocument>>>
    export type AttachEndorsementDocumentMutationBody = AttachEndorsementDocumentBody
    export type AttachEndorsementDocumentMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Keeps the signed document beside the answer that was recorded from it.
 */
export const useAttachEndorsementDocument = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof attachEndorsementDocument>>, TError,{id: number;data: AttachEndorsementDocumentBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof attachEndorsementDocument>>,
        TError,
        {id: number;data: AttachEndorsementDocumentBody},
        TContext
      > => {

      const mutationOptions = getAttachEndorsementDocumentMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Downloads that document.
 */
export const getDownloadEndorsementDocumentUrl = (id: number,
    params?: DownloadEndorsementDocumentParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/endorsements/${id}/document?${stringifiedParams}` : `/api/endorsements/${id}/document`
}

export const downloadEndorsementDocument = async (id: number,
    params?: DownloadEndorsementDocumentParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadEndorsementDocumentUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadEndorsementDocumentQueryKey = (id?: number,
    params?: DownloadEndorsementDocumentParams,) => {
    return [
    `/api/endorsements/${id}/document`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadEndorsementDocumentQueryOptions = <TData = Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: DownloadEndorsementDocumentParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadEndorsementDocumentQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadEndorsementDocument>>> = ({ signal }) => downloadEndorsementDocument(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadEndorsementDocumentQueryResult = NonNullable<Awaited<ReturnType<typeof downloadEndorsementDocument>>>
export type DownloadEndorsementDocumentQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadEndorsementDocument<TData = Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  DownloadEndorsementDocumentParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadEndorsementDocument>>,
          TError,
          Awaited<ReturnType<typeof downloadEndorsementDocument>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadEndorsementDocument<TData = Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadEndorsementDocumentParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadEndorsementDocument>>,
          TError,
          Awaited<ReturnType<typeof downloadEndorsementDocument>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadEndorsementDocument<TData = Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadEndorsementDocumentParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Downloads that document.
 */

export function useDownloadEndorsementDocument<TData = Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadEndorsementDocumentParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadEndorsementDocument>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadEndorsementDocumentQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Lets the project do without it.
 */
export const getDispenseEndorsementUrl = (id: number,
    params: DispenseEndorsementParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/endorsements/${id}/dispense?${stringifiedParams}` : `/api/endorsements/${id}/dispense`
}

export const dispenseEndorsement = async (id: number,
    reasonDto: ReasonDto,
    params: DispenseEndorsementParams, options?: RequestInit): Promise<EndorsementDto> => {
  
  return apiFetch<EndorsementDto>(getDispenseEndorsementUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getDispenseEndorsementMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof dispenseEndorsement>>, TError,{id: number;data: ReasonDto;params: DispenseEndorsementParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof dispenseEndorsement>>, TError,{id: number;data: ReasonDto;params: DispenseEndorsementParams}, TContext> => {

const mutationKey = ['dispenseEndorsement'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof dispenseEndorsement>>, {id: number;data: ReasonDto;params: DispenseEndorsementParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  dispenseEndorsement(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DispenseEndorsementMutationResult = NonNullable<Awaited<ReturnType<typeof dispenseEndorsement>>>
    export type DispenseEndorsementMutationBody = ReasonDto
    export type DispenseEndorsementMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Lets the project do without it.
 */
export const useDispenseEndorsement = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof dispenseEndorsement>>, TError,{id: number;data: ReasonDto;params: DispenseEndorsementParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof dispenseEndorsement>>,
        TError,
        {id: number;data: ReasonDto;params: DispenseEndorsementParams},
        TContext
      > => {

      const mutationOptions = getDispenseEndorsementMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Sets an answer aside and asks again, under a new id.
 */
export const getReopenEndorsementUrl = (id: number,
    params: ReopenEndorsementParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/endorsements/${id}/reopen?${stringifiedParams}` : `/api/endorsements/${id}/reopen`
}

export const reopenEndorsement = async (id: number,
    reasonDto: ReasonDto,
    params: ReopenEndorsementParams, options?: RequestInit): Promise<EndorsementDto> => {
  
  return apiFetch<EndorsementDto>(getReopenEndorsementUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getReopenEndorsementMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reopenEndorsement>>, TError,{id: number;data: ReasonDto;params: ReopenEndorsementParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof reopenEndorsement>>, TError,{id: number;data: ReasonDto;params: ReopenEndorsementParams}, TContext> => {

const mutationKey = ['reopenEndorsement'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof reopenEndorsement>>, {id: number;data: ReasonDto;params: ReopenEndorsementParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  reopenEndorsement(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ReopenEndorsementMutationResult = NonNullable<Awaited<ReturnType<typeof reopenEndorsement>>>
    export type ReopenEndorsementMutationBody = ReasonDto
    export type ReopenEndorsementMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sets an answer aside and asks again, under a new id.
 */
export const useReopenEndorsement = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reopenEndorsement>>, TError,{id: number;data: ReasonDto;params: ReopenEndorsementParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof reopenEndorsement>>,
        TError,
        {id: number;data: ReasonDto;params: ReopenEndorsementParams},
        TContext
      > => {

      const mutationOptions = getReopenEndorsementMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary What the caller is asked, as a centre's head or as a member of a team.
 */
export const getGetEndorsementRequestUrl = (id: number,) => {


  

  return `/api/endorsements/${id}/request`
}

export const getEndorsementRequest = async (id: number, options?: RequestInit): Promise<EndorsementRequestDto> => {
  
  return apiFetch<EndorsementRequestDto>(getGetEndorsementRequestUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetEndorsementRequestQueryKey = (id?: number,) => {
    return [
    `/api/endorsements/${id}/request`
    ] as const;
    }

    
export const getGetEndorsementRequestQueryOptions = <TData = Awaited<ReturnType<typeof getEndorsementRequest>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEndorsementRequest>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetEndorsementRequestQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getEndorsementRequest>>> = ({ signal }) => getEndorsementRequest(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getEndorsementRequest>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetEndorsementRequestQueryResult = NonNullable<Awaited<ReturnType<typeof getEndorsementRequest>>>
export type GetEndorsementRequestQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetEndorsementRequest<TData = Awaited<ReturnType<typeof getEndorsementRequest>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEndorsementRequest>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getEndorsementRequest>>,
          TError,
          Awaited<ReturnType<typeof getEndorsementRequest>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetEndorsementRequest<TData = Awaited<ReturnType<typeof getEndorsementRequest>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEndorsementRequest>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getEndorsementRequest>>,
          TError,
          Awaited<ReturnType<typeof getEndorsementRequest>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetEndorsementRequest<TData = Awaited<ReturnType<typeof getEndorsementRequest>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEndorsementRequest>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary What the caller is asked, as a centre's head or as a member of a team.
 */

export function useGetEndorsementRequest<TData = Awaited<ReturnType<typeof getEndorsementRequest>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getEndorsementRequest>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetEndorsementRequestQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Grants or refuses it.
 */
export const getAnswerEndorsementUrl = (id: number,
    params: AnswerEndorsementParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/endorsements/${id}/answer?${stringifiedParams}` : `/api/endorsements/${id}/answer`
}

export const answerEndorsement = async (id: number,
    answerEndorsementDto: AnswerEndorsementDto,
    params: AnswerEndorsementParams, options?: RequestInit): Promise<EndorsementRequestDto> => {
  
  return apiFetch<EndorsementRequestDto>(getAnswerEndorsementUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      answerEndorsementDto,)
  }
);}




export const getAnswerEndorsementMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof answerEndorsement>>, TError,{id: number;data: AnswerEndorsementDto;params: AnswerEndorsementParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof answerEndorsement>>, TError,{id: number;data: AnswerEndorsementDto;params: AnswerEndorsementParams}, TContext> => {

const mutationKey = ['answerEndorsement'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof answerEndorsement>>, {id: number;data: AnswerEndorsementDto;params: AnswerEndorsementParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  answerEndorsement(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AnswerEndorsementMutationResult = NonNullable<Awaited<ReturnType<typeof answerEndorsement>>>
    export type AnswerEndorsementMutationBody = AnswerEndorsementDto
    export type AnswerEndorsementMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Grants or refuses it.
 */
export const useAnswerEndorsement = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof answerEndorsement>>, TError,{id: number;data: AnswerEndorsementDto;params: AnswerEndorsementParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof answerEndorsement>>,
        TError,
        {id: number;data: AnswerEndorsementDto;params: AnswerEndorsementParams},
        TContext
      > => {

      const mutationOptions = getAnswerEndorsementMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Public.
 * @summary What a mailed link asks. It changes nothing.
 */
export const getOpenEndorsementLinkUrl = () => {


  

  return `/api/endorsement-links/open`
}

export const openEndorsementLink = async (endorsementTokenDto: EndorsementTokenDto, options?: RequestInit): Promise<EndorsementRequestDto> => {
  
  return apiFetch<EndorsementRequestDto>(getOpenEndorsementLinkUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      endorsementTokenDto,)
  }
);}




export const getOpenEndorsementLinkMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof openEndorsementLink>>, TError,{data: EndorsementTokenDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof openEndorsementLink>>, TError,{data: EndorsementTokenDto}, TContext> => {

const mutationKey = ['openEndorsementLink'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof openEndorsementLink>>, {data: EndorsementTokenDto}> = (props) => {
          const {data} = props ?? {};

          return  openEndorsementLink(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type OpenEndorsementLinkMutationResult = NonNullable<Awaited<ReturnType<typeof openEndorsementLink>>>
    export type OpenEndorsementLinkMutationBody = EndorsementTokenDto
    export type OpenEndorsementLinkMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary What a mailed link asks. It changes nothing.
 */
export const useOpenEndorsementLink = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof openEndorsementLink>>, TError,{data: EndorsementTokenDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof openEndorsementLink>>,
        TError,
        {data: EndorsementTokenDto},
        TContext
      > => {

      const mutationOptions = getOpenEndorsementLinkMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Public.
 * @summary Grants or refuses it, which uses the link up.
 */
export const getAnswerEndorsementLinkUrl = (params: AnswerEndorsementLinkParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/endorsement-links/answer?${stringifiedParams}` : `/api/endorsement-links/answer`
}

export const answerEndorsementLink = async (linkAnswerDto: LinkAnswerDto,
    params: AnswerEndorsementLinkParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getAnswerEndorsementLinkUrl(params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      linkAnswerDto,)
  }
);}




export const getAnswerEndorsementLinkMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof answerEndorsementLink>>, TError,{data: LinkAnswerDto;params: AnswerEndorsementLinkParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof answerEndorsementLink>>, TError,{data: LinkAnswerDto;params: AnswerEndorsementLinkParams}, TContext> => {

const mutationKey = ['answerEndorsementLink'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof answerEndorsementLink>>, {data: LinkAnswerDto;params: AnswerEndorsementLinkParams}> = (props) => {
          const {data,params} = props ?? {};

          return  answerEndorsementLink(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AnswerEndorsementLinkMutationResult = NonNullable<Awaited<ReturnType<typeof answerEndorsementLink>>>
    export type AnswerEndorsementLinkMutationBody = LinkAnswerDto
    export type AnswerEndorsementLinkMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Grants or refuses it, which uses the link up.
 */
export const useAnswerEndorsementLink = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof answerEndorsementLink>>, TError,{data: LinkAnswerDto;params: AnswerEndorsementLinkParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof answerEndorsementLink>>,
        TError,
        {data: LinkAnswerDto;params: AnswerEndorsementLinkParams},
        TContext
      > => {

      const mutationOptions = getAnswerEndorsementLinkMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    