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
  AnswerQuestionDto,
  AskQuestionDto,
  AudienceDto,
  BadInputResponse,
  CircularDto,
  CircularReachDto,
  ConflictResponse,
  DownloadMessageFileParams,
  ExportQuestionsParams,
  FileDto,
  ForbiddenResponse,
  GetCircularAudienceParams,
  NotFoundResponse,
  OtherResponse,
  PublishQuestionDto,
  PublishQuestionParams,
  QuestionsDto,
  SendMessageDto,
  SendMessageParams,
  SettleThreadParams,
  ThreadDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UnpublishQuestionParams,
  UploadMessageFileBody
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, presentador.
 * @summary A project's thread, for its authors and for the staff who have no stake in it.
 */
export const getListMessagesUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/messages`
}

export const listMessages = async (id: number, options?: RequestInit): Promise<ThreadDto> => {
  
  return apiFetch<ThreadDto>(getListMessagesUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListMessagesQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/messages`
    ] as const;
    }

    
export const getListMessagesQueryOptions = <TData = Awaited<ReturnType<typeof listMessages>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMessages>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMessagesQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMessages>>> = ({ signal }) => listMessages(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMessages>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMessagesQueryResult = NonNullable<Awaited<ReturnType<typeof listMessages>>>
export type ListMessagesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListMessages<TData = Awaited<ReturnType<typeof listMessages>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMessages>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMessages>>,
          TError,
          Awaited<ReturnType<typeof listMessages>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMessages<TData = Awaited<ReturnType<typeof listMessages>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMessages>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMessages>>,
          TError,
          Awaited<ReturnType<typeof listMessages>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMessages<TData = Awaited<ReturnType<typeof listMessages>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMessages>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A project's thread, for its authors and for the staff who have no stake in it.
 */

export function useListMessages<TData = Awaited<ReturnType<typeof listMessages>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMessages>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMessagesQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Adds a message or a staff note. With a stale `seen` it is still added, and the thread goes on waiting.
 */
export const getSendMessageUrl = (id: number,
    params: SendMessageParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/messages?${stringifiedParams}` : `/api/proyectos/${id}/messages`
}

export const sendMessage = async (id: number,
    sendMessageDto: SendMessageDto,
    params: SendMessageParams, options?: RequestInit): Promise<ThreadDto> => {
  
  return apiFetch<ThreadDto>(getSendMessageUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      sendMessageDto,)
  }
);}




export const getSendMessageMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendMessage>>, TError,{id: number;data: SendMessageDto;params: SendMessageParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof sendMessage>>, TError,{id: number;data: SendMessageDto;params: SendMessageParams}, TContext> => {

const mutationKey = ['sendMessage'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof sendMessage>>, {id: number;data: SendMessageDto;params: SendMessageParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  sendMessage(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SendMessageMutationResult = NonNullable<Awaited<ReturnType<typeof sendMessage>>>
    export type SendMessageMutationBody = SendMessageDto
    export type SendMessageMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a message or a staff note. With a stale `seen` it is still added, and the thread goes on waiting.
 */
export const useSendMessage = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendMessage>>, TError,{id: number;data: SendMessageDto;params: SendMessageParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof sendMessage>>,
        TError,
        {id: number;data: SendMessageDto;params: SendMessageParams},
        TContext
      > => {

      const mutationOptions = getSendMessageMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Says that what the other side wrote needs no answer, which ends the task.
 */
export const getSettleThreadUrl = (id: number,
    params: SettleThreadParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/messages/settle?${stringifiedParams}` : `/api/proyectos/${id}/messages/settle`
}

export const settleThread = async (id: number,
    params: SettleThreadParams, options?: RequestInit): Promise<ThreadDto> => {
  
  return apiFetch<ThreadDto>(getSettleThreadUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getSettleThreadMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof settleThread>>, TError,{id: number;params: SettleThreadParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof settleThread>>, TError,{id: number;params: SettleThreadParams}, TContext> => {

const mutationKey = ['settleThread'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof settleThread>>, {id: number;params: SettleThreadParams}> = (props) => {
          const {id,params} = props ?? {};

          return  settleThread(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SettleThreadMutationResult = NonNullable<Awaited<ReturnType<typeof settleThread>>>
    
    export type SettleThreadMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Says that what the other side wrote needs no answer, which ends the task.
 */
export const useSettleThread = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof settleThread>>, TError,{id: number;params: SettleThreadParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof settleThread>>,
        TError,
        {id: number;params: SettleThreadParams},
        TContext
      > => {

      const mutationOptions = getSettleThreadMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Uploads a file to send with a message. Until then, nobody else can read it.
 */
export const getUploadMessageFileUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/messages/files`
}

export const uploadMessageFile = async (id: number,
    uploadMessageFileBody: UploadMessageFileBody, options?: RequestInit): Promise<FileDto> => {
    const formData = new FormData();
formData.append(`file`, uploadMessageFileBody.file)

  return apiFetch<FileDto>(getUploadMessageFileUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getUploadMessageFileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadMessageFile>>, TError,{id: number;data: UploadMessageFileBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof uploadMessageFile>>, TError,{id: number;data: UploadMessageFileBody}, TContext> => {

const mutationKey = ['uploadMessageFile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof uploadMessageFile>>, {id: number;data: UploadMessageFileBody}> = (props) => {
          const {id,data} = props ?? {};

          return  uploadMessageFile(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UploadMessageFileMutationResult = NonNullable<Awaited<ReturnType<typeof uploadMessageFile>>>
    export type UploadMessageFileMutationBody = UploadMessageFileBody
    export type UploadMessageFileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Uploads a file to send with a message. Until then, nobody else can read it.
 */
export const useUploadMessageFile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadMessageFile>>, TError,{id: number;data: UploadMessageFileBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof uploadMessageFile>>,
        TError,
        {id: number;data: UploadMessageFileBody},
        TContext
      > => {

      const mutationOptions = getUploadMessageFileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary A file of a message that the caller can read.
 */
export const getDownloadMessageFileUrl = (id: number,
    fileId: number,
    params?: DownloadMessageFileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/messages/files/${fileId}?${stringifiedParams}` : `/api/proyectos/${id}/messages/files/${fileId}`
}

export const downloadMessageFile = async (id: number,
    fileId: number,
    params?: DownloadMessageFileParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadMessageFileUrl(id,fileId,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadMessageFileQueryKey = (id?: number,
    fileId?: number,
    params?: DownloadMessageFileParams,) => {
    return [
    `/api/proyectos/${id}/messages/files/${fileId}`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadMessageFileQueryOptions = <TData = Awaited<ReturnType<typeof downloadMessageFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    fileId: number,
    params?: DownloadMessageFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadMessageFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadMessageFileQueryKey(id,fileId,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadMessageFile>>> = ({ signal }) => downloadMessageFile(id,fileId,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && fileId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadMessageFile>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadMessageFileQueryResult = NonNullable<Awaited<ReturnType<typeof downloadMessageFile>>>
export type DownloadMessageFileQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadMessageFile<TData = Awaited<ReturnType<typeof downloadMessageFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params: undefined |  DownloadMessageFileParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadMessageFile>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadMessageFile>>,
          TError,
          Awaited<ReturnType<typeof downloadMessageFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadMessageFile<TData = Awaited<ReturnType<typeof downloadMessageFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadMessageFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadMessageFile>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadMessageFile>>,
          TError,
          Awaited<ReturnType<typeof downloadMessageFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadMessageFile<TData = Awaited<ReturnType<typeof downloadMessageFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadMessageFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadMessageFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A file of a message that the caller can read.
 */

export function useDownloadMessageFile<TData = Awaited<ReturnType<typeof downloadMessageFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadMessageFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadMessageFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadMessageFileQueryOptions(id,fileId,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The ids of all the projects that a search finds, to write to them.
 */
export const getGetCircularAudienceUrl = (params?: GetCircularAudienceParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/circulars/audience?${stringifiedParams}` : `/api/circulars/audience`
}

export const getCircularAudience = async (params?: GetCircularAudienceParams, options?: RequestInit): Promise<AudienceDto> => {
  
  return apiFetch<AudienceDto>(getGetCircularAudienceUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetCircularAudienceQueryKey = (params?: GetCircularAudienceParams,) => {
    return [
    `/api/circulars/audience`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getGetCircularAudienceQueryOptions = <TData = Awaited<ReturnType<typeof getCircularAudience>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: GetCircularAudienceParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCircularAudience>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCircularAudienceQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCircularAudience>>> = ({ signal }) => getCircularAudience(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getCircularAudience>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetCircularAudienceQueryResult = NonNullable<Awaited<ReturnType<typeof getCircularAudience>>>
export type GetCircularAudienceQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetCircularAudience<TData = Awaited<ReturnType<typeof getCircularAudience>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  GetCircularAudienceParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCircularAudience>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCircularAudience>>,
          TError,
          Awaited<ReturnType<typeof getCircularAudience>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCircularAudience<TData = Awaited<ReturnType<typeof getCircularAudience>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: GetCircularAudienceParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCircularAudience>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCircularAudience>>,
          TError,
          Awaited<ReturnType<typeof getCircularAudience>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCircularAudience<TData = Awaited<ReturnType<typeof getCircularAudience>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: GetCircularAudienceParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCircularAudience>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The ids of all the projects that a search finds, to write to them.
 */

export function useGetCircularAudience<TData = Awaited<ReturnType<typeof getCircularAudience>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: GetCircularAudienceParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCircularAudience>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCircularAudienceQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Says who would get a message to several projects, and how it would read. It sends nothing.
 */
export const getPreviewCircularUrl = () => {


  

  return `/api/circulars/preview`
}

export const previewCircular = async (circularDto: CircularDto, options?: RequestInit): Promise<CircularReachDto> => {
  
  return apiFetch<CircularReachDto>(getPreviewCircularUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      circularDto,)
  }
);}




export const getPreviewCircularMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof previewCircular>>, TError,{data: CircularDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof previewCircular>>, TError,{data: CircularDto}, TContext> => {

const mutationKey = ['previewCircular'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof previewCircular>>, {data: CircularDto}> = (props) => {
          const {data} = props ?? {};

          return  previewCircular(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type PreviewCircularMutationResult = NonNullable<Awaited<ReturnType<typeof previewCircular>>>
    export type PreviewCircularMutationBody = CircularDto
    export type PreviewCircularMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Says who would get a message to several projects, and how it would read. It sends nothing.
 */
export const usePreviewCircular = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof previewCircular>>, TError,{data: CircularDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof previewCircular>>,
        TError,
        {data: CircularDto},
        TContext
      > => {

      const mutationOptions = getPreviewCircularMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Keeps a message in each project's thread, and tells each of their authors once.
 */
export const getSendCircularUrl = () => {


  

  return `/api/circulars`
}

export const sendCircular = async (circularDto: CircularDto, options?: RequestInit): Promise<CircularReachDto> => {
  
  return apiFetch<CircularReachDto>(getSendCircularUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      circularDto,)
  }
);}




export const getSendCircularMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendCircular>>, TError,{data: CircularDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof sendCircular>>, TError,{data: CircularDto}, TContext> => {

const mutationKey = ['sendCircular'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof sendCircular>>, {data: CircularDto}> = (props) => {
          const {data} = props ?? {};

          return  sendCircular(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SendCircularMutationResult = NonNullable<Awaited<ReturnType<typeof sendCircular>>>
    export type SendCircularMutationBody = CircularDto
    export type SendCircularMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Keeps a message in each project's thread, and tells each of their authors once.
 */
export const useSendCircular = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendCircular>>, TError,{data: CircularDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof sendCircular>>,
        TError,
        {data: CircularDto},
        TContext
      > => {

      const mutationOptions = getSendCircularMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary A call's published questions and answers, and the private ones that the caller may read.
 */
export const getListQuestionsUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/questions`
}

export const listQuestions = async (id: number, options?: RequestInit): Promise<QuestionsDto> => {
  
  return apiFetch<QuestionsDto>(getListQuestionsUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListQuestionsQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/questions`
    ] as const;
    }

    
export const getListQuestionsQueryOptions = <TData = Awaited<ReturnType<typeof listQuestions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listQuestions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListQuestionsQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listQuestions>>> = ({ signal }) => listQuestions(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listQuestions>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListQuestionsQueryResult = NonNullable<Awaited<ReturnType<typeof listQuestions>>>
export type ListQuestionsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListQuestions<TData = Awaited<ReturnType<typeof listQuestions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listQuestions>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listQuestions>>,
          TError,
          Awaited<ReturnType<typeof listQuestions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListQuestions<TData = Awaited<ReturnType<typeof listQuestions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listQuestions>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listQuestions>>,
          TError,
          Awaited<ReturnType<typeof listQuestions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListQuestions<TData = Awaited<ReturnType<typeof listQuestions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listQuestions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A call's published questions and answers, and the private ones that the caller may read.
 */

export function useListQuestions<TData = Awaited<ReturnType<typeof listQuestions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listQuestions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListQuestionsQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: presentador.
 * @summary Asks the staff a question. Nobody else reads it.
 */
export const getAskQuestionUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/questions`
}

export const askQuestion = async (id: number,
    askQuestionDto: AskQuestionDto, options?: RequestInit): Promise<QuestionsDto> => {
  
  return apiFetch<QuestionsDto>(getAskQuestionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      askQuestionDto,)
  }
);}




export const getAskQuestionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askQuestion>>, TError,{id: number;data: AskQuestionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof askQuestion>>, TError,{id: number;data: AskQuestionDto}, TContext> => {

const mutationKey = ['askQuestion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof askQuestion>>, {id: number;data: AskQuestionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  askQuestion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AskQuestionMutationResult = NonNullable<Awaited<ReturnType<typeof askQuestion>>>
    export type AskQuestionMutationBody = AskQuestionDto
    export type AskQuestionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Asks the staff a question. Nobody else reads it.
 */
export const useAskQuestion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askQuestion>>, TError,{id: number;data: AskQuestionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof askQuestion>>,
        TError,
        {id: number;data: AskQuestionDto},
        TContext
      > => {

      const mutationOptions = getAskQuestionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Every question on a call, as a spreadsheet.
 */
export const getExportQuestionsUrl = (id: number,
    params?: ExportQuestionsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias/${id}/questions?${stringifiedParams}` : `/api/exports/convocatorias/${id}/questions`
}

export const exportQuestions = async (id: number,
    params?: ExportQuestionsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportQuestionsUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportQuestionsQueryKey = (id?: number,
    params?: ExportQuestionsParams,) => {
    return [
    `/api/exports/convocatorias/${id}/questions`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportQuestionsQueryOptions = <TData = Awaited<ReturnType<typeof exportQuestions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportQuestionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportQuestions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportQuestionsQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportQuestions>>> = ({ signal }) => exportQuestions(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportQuestions>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportQuestionsQueryResult = NonNullable<Awaited<ReturnType<typeof exportQuestions>>>
export type ExportQuestionsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportQuestions<TData = Awaited<ReturnType<typeof exportQuestions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportQuestionsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportQuestions>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportQuestions>>,
          TError,
          Awaited<ReturnType<typeof exportQuestions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportQuestions<TData = Awaited<ReturnType<typeof exportQuestions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportQuestionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportQuestions>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportQuestions>>,
          TError,
          Awaited<ReturnType<typeof exportQuestions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportQuestions<TData = Awaited<ReturnType<typeof exportQuestions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportQuestionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportQuestions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Every question on a call, as a spreadsheet.
 */

export function useExportQuestions<TData = Awaited<ReturnType<typeof exportQuestions>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportQuestionsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportQuestions>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportQuestionsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Publishes a question that nobody has asked in the portal, with its answer.
 */
export const getAddPublishedQuestionUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/questions/published`
}

export const addPublishedQuestion = async (id: number,
    publishQuestionDto: PublishQuestionDto, options?: RequestInit): Promise<QuestionsDto> => {
  
  return apiFetch<QuestionsDto>(getAddPublishedQuestionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      publishQuestionDto,)
  }
);}




export const getAddPublishedQuestionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof addPublishedQuestion>>, TError,{id: number;data: PublishQuestionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof addPublishedQuestion>>, TError,{id: number;data: PublishQuestionDto}, TContext> => {

const mutationKey = ['addPublishedQuestion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof addPublishedQuestion>>, {id: number;data: PublishQuestionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  addPublishedQuestion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AddPublishedQuestionMutationResult = NonNullable<Awaited<ReturnType<typeof addPublishedQuestion>>>
    export type AddPublishedQuestionMutationBody = PublishQuestionDto
    export type AddPublishedQuestionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Publishes a question that nobody has asked in the portal, with its answer.
 */
export const useAddPublishedQuestion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof addPublishedQuestion>>, TError,{id: number;data: PublishQuestionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof addPublishedQuestion>>,
        TError,
        {id: number;data: PublishQuestionDto},
        TContext
      > => {

      const mutationOptions = getAddPublishedQuestionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Answers whoever asked, once, and can publish the answer too.
 */
export const getAnswerQuestionUrl = (id: number,
    questionId: number,) => {


  

  return `/api/convocatorias/${id}/questions/${questionId}/answer`
}

export const answerQuestion = async (id: number,
    questionId: number,
    answerQuestionDto: AnswerQuestionDto, options?: RequestInit): Promise<QuestionsDto> => {
  
  return apiFetch<QuestionsDto>(getAnswerQuestionUrl(id,questionId),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      answerQuestionDto,)
  }
);}




export const getAnswerQuestionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof answerQuestion>>, TError,{id: number;questionId: number;data: AnswerQuestionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof answerQuestion>>, TError,{id: number;questionId: number;data: AnswerQuestionDto}, TContext> => {

const mutationKey = ['answerQuestion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof answerQuestion>>, {id: number;questionId: number;data: AnswerQuestionDto}> = (props) => {
          const {id,questionId,data} = props ?? {};

          return  answerQuestion(id,questionId,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AnswerQuestionMutationResult = NonNullable<Awaited<ReturnType<typeof answerQuestion>>>
    export type AnswerQuestionMutationBody = AnswerQuestionDto
    export type AnswerQuestionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Answers whoever asked, once, and can publish the answer too.
 */
export const useAnswerQuestion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof answerQuestion>>, TError,{id: number;questionId: number;data: AnswerQuestionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof answerQuestion>>,
        TError,
        {id: number;questionId: number;data: AnswerQuestionDto},
        TContext
      > => {

      const mutationOptions = getAnswerQuestionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Publishes an answered question, or changes its published wording.
 */
export const getPublishQuestionUrl = (id: number,
    questionId: number,
    params: PublishQuestionParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/questions/${questionId}/publish?${stringifiedParams}` : `/api/convocatorias/${id}/questions/${questionId}/publish`
}

export const publishQuestion = async (id: number,
    questionId: number,
    publishQuestionDto: PublishQuestionDto,
    params: PublishQuestionParams, options?: RequestInit): Promise<QuestionsDto> => {
  
  return apiFetch<QuestionsDto>(getPublishQuestionUrl(id,questionId,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      publishQuestionDto,)
  }
);}




export const getPublishQuestionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof publishQuestion>>, TError,{id: number;questionId: number;data: PublishQuestionDto;params: PublishQuestionParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof publishQuestion>>, TError,{id: number;questionId: number;data: PublishQuestionDto;params: PublishQuestionParams}, TContext> => {

const mutationKey = ['publishQuestion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof publishQuestion>>, {id: number;questionId: number;data: PublishQuestionDto;params: PublishQuestionParams}> = (props) => {
          const {id,questionId,data,params} = props ?? {};

          return  publishQuestion(id,questionId,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type PublishQuestionMutationResult = NonNullable<Awaited<ReturnType<typeof publishQuestion>>>
    export type PublishQuestionMutationBody = PublishQuestionDto
    export type PublishQuestionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Publishes an answered question, or changes its published wording.
 */
export const usePublishQuestion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof publishQuestion>>, TError,{id: number;questionId: number;data: PublishQuestionDto;params: PublishQuestionParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof publishQuestion>>,
        TError,
        {id: number;questionId: number;data: PublishQuestionDto;params: PublishQuestionParams},
        TContext
      > => {

      const mutationOptions = getPublishQuestionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Takes a question out of those that everybody reads.
 */
export const getUnpublishQuestionUrl = (id: number,
    questionId: number,
    params: UnpublishQuestionParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/questions/${questionId}/unpublish?${stringifiedParams}` : `/api/convocatorias/${id}/questions/${questionId}/unpublish`
}

export const unpublishQuestion = async (id: number,
    questionId: number,
    params: UnpublishQuestionParams, options?: RequestInit): Promise<QuestionsDto> => {
  
  return apiFetch<QuestionsDto>(getUnpublishQuestionUrl(id,questionId,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getUnpublishQuestionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof unpublishQuestion>>, TError,{id: number;questionId: number;params: UnpublishQuestionParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof unpublishQuestion>>, TError,{id: number;questionId: number;params: UnpublishQuestionParams}, TContext> => {

const mutationKey = ['unpublishQuestion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof unpublishQuestion>>, {id: number;questionId: number;params: UnpublishQuestionParams}> = (props) => {
          const {id,questionId,params} = props ?? {};

          return  unpublishQuestion(id,questionId,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UnpublishQuestionMutationResult = NonNullable<Awaited<ReturnType<typeof unpublishQuestion>>>
    
    export type UnpublishQuestionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Takes a question out of those that everybody reads.
 */
export const useUnpublishQuestion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof unpublishQuestion>>, TError,{id: number;questionId: number;params: UnpublishQuestionParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof unpublishQuestion>>,
        TError,
        {id: number;questionId: number;params: UnpublishQuestionParams},
        TContext
      > => {

      const mutationOptions = getUnpublishQuestionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    