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
  AnswerAlegacionDto,
  BadInputResponse,
  CallAlegacionesDto,
  ConflictResponse,
  FileDto,
  FilingDraftDto,
  ForbiddenResponse,
  NotFoundResponse,
  OtherResponse,
  ProjectResultDto,
  ReviewedVersionDto,
  SaveFilingDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UploadAlegacionFileBody,
  WaiveAlegacionParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Reads the draft of a project's alegación.
 */
export const getGetAlegacionDraftUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/alegacion/draft`
}

export const getAlegacionDraft = async (id: number, options?: RequestInit): Promise<FilingDraftDto> => {
  
  return apiFetch<FilingDraftDto>(getGetAlegacionDraftUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetAlegacionDraftQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/alegacion/draft`
    ] as const;
    }

    
export const getGetAlegacionDraftQueryOptions = <TData = Awaited<ReturnType<typeof getAlegacionDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAlegacionDraft>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetAlegacionDraftQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getAlegacionDraft>>> = ({ signal }) => getAlegacionDraft(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getAlegacionDraft>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetAlegacionDraftQueryResult = NonNullable<Awaited<ReturnType<typeof getAlegacionDraft>>>
export type GetAlegacionDraftQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetAlegacionDraft<TData = Awaited<ReturnType<typeof getAlegacionDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAlegacionDraft>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getAlegacionDraft>>,
          TError,
          Awaited<ReturnType<typeof getAlegacionDraft>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetAlegacionDraft<TData = Awaited<ReturnType<typeof getAlegacionDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAlegacionDraft>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getAlegacionDraft>>,
          TError,
          Awaited<ReturnType<typeof getAlegacionDraft>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetAlegacionDraft<TData = Awaited<ReturnType<typeof getAlegacionDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAlegacionDraft>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads the draft of a project's alegación.
 */

export function useGetAlegacionDraft<TData = Awaited<ReturnType<typeof getAlegacionDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAlegacionDraft>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetAlegacionDraftQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Saves changes to that draft.
 */
export const getSaveAlegacionUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/alegacion/draft`
}

export const saveAlegacion = async (id: number,
    saveFilingDto: SaveFilingDto, options?: RequestInit): Promise<FilingDraftDto> => {
  
  return apiFetch<FilingDraftDto>(getSaveAlegacionUrl(id),
  {      
    ...options,
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      saveFilingDto,)
  }
);}




export const getSaveAlegacionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveAlegacion>>, TError,{id: number;data: SaveFilingDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof saveAlegacion>>, TError,{id: number;data: SaveFilingDto}, TContext> => {

const mutationKey = ['saveAlegacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof saveAlegacion>>, {id: number;data: SaveFilingDto}> = (props) => {
          const {id,data} = props ?? {};

          return  saveAlegacion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SaveAlegacionMutationResult = NonNullable<Awaited<ReturnType<typeof saveAlegacion>>>
    export type SaveAlegacionMutationBody = SaveFilingDto
    export type SaveAlegacionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Saves changes to that draft.
 */
export const useSaveAlegacion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveAlegacion>>, TError,{id: number;data: SaveFilingDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof saveAlegacion>>,
        TError,
        {id: number;data: SaveFilingDto},
        TContext
      > => {

      const mutationOptions = getSaveAlegacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Uploads a file. Save its id in an answer to make it part of the alegación.
 */
export const getUploadAlegacionFileUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/alegacion/files`
}

export const uploadAlegacionFile = async (id: number,
    uploadAlegacionFileBody: UploadAlegacionFileBody, options?: RequestInit): Promise<FileDto> => {
    const formData = new FormData();
formData.append(`file`, uploadAlegacionFileBody.file)

  return apiFetch<FileDto>(getUploadAlegacionFileUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getUploadAlegacionFileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadAlegacionFile>>, TError,{id: number;data: UploadAlegacionFileBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof uploadAlegacionFile>>, TError,{id: number;data: UploadAlegacionFileBody}, TContext> => {

const mutationKey = ['uploadAlegacionFile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof uploadAlegacionFile>>, {id: number;data: UploadAlegacionFileBody}> = (props) => {
          const {id,data} = props ?? {};

          return  uploadAlegacionFile(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UploadAlegacionFileMutationResult = NonNullable<Awaited<ReturnType<typeof uploadAlegacionFile>>>
    export type UploadAlegacionFileMutationBody = UploadAlegacionFileBody
    export type UploadAlegacionFileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Uploads a file. Save its id in an answer to make it part of the alegación.
 */
export const useUploadAlegacionFile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadAlegacionFile>>, TError,{id: number;data: UploadAlegacionFileBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof uploadAlegacionFile>>,
        TError,
        {id: number;data: UploadAlegacionFileBody},
        TContext
      > => {

      const mutationOptions = getUploadAlegacionFileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Sends the alegación, within its term.
 */
export const getSendAlegacionUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/alegacion/send`
}

export const sendAlegacion = async (id: number,
    reviewedVersionDto: ReviewedVersionDto, options?: RequestInit): Promise<ProjectResultDto> => {
  
  return apiFetch<ProjectResultDto>(getSendAlegacionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reviewedVersionDto,)
  }
);}




export const getSendAlegacionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendAlegacion>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof sendAlegacion>>, TError,{id: number;data: ReviewedVersionDto}, TContext> => {

const mutationKey = ['sendAlegacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof sendAlegacion>>, {id: number;data: ReviewedVersionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  sendAlegacion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SendAlegacionMutationResult = NonNullable<Awaited<ReturnType<typeof sendAlegacion>>>
    export type SendAlegacionMutationBody = ReviewedVersionDto
    export type SendAlegacionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sends the alegación, within its term.
 */
export const useSendAlegacion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendAlegacion>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof sendAlegacion>>,
        TError,
        {id: number;data: ReviewedVersionDto},
        TContext
      > => {

      const mutationOptions = getSendAlegacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Gives up the right to object to the provisional list.
 */
export const getWaiveAlegacionUrl = (id: number,
    params: WaiveAlegacionParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/alegacion/waive?${stringifiedParams}` : `/api/proyectos/${id}/alegacion/waive`
}

export const waiveAlegacion = async (id: number,
    params: WaiveAlegacionParams, options?: RequestInit): Promise<ProjectResultDto> => {
  
  return apiFetch<ProjectResultDto>(getWaiveAlegacionUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getWaiveAlegacionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof waiveAlegacion>>, TError,{id: number;params: WaiveAlegacionParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof waiveAlegacion>>, TError,{id: number;params: WaiveAlegacionParams}, TContext> => {

const mutationKey = ['waiveAlegacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof waiveAlegacion>>, {id: number;params: WaiveAlegacionParams}> = (props) => {
          const {id,params} = props ?? {};

          return  waiveAlegacion(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type WaiveAlegacionMutationResult = NonNullable<Awaited<ReturnType<typeof waiveAlegacion>>>
    
    export type WaiveAlegacionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Gives up the right to object to the provisional list.
 */
export const useWaiveAlegacion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof waiveAlegacion>>, TError,{id: number;params: WaiveAlegacionParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof waiveAlegacion>>,
        TError,
        {id: number;params: WaiveAlegacionParams},
        TContext
      > => {

      const mutationOptions = getWaiveAlegacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Lists a call's alegaciones, and counts the owners who have sent none.
 */
export const getListAlegacionesUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/alegaciones`
}

export const listAlegaciones = async (id: number, options?: RequestInit): Promise<CallAlegacionesDto> => {
  
  return apiFetch<CallAlegacionesDto>(getListAlegacionesUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListAlegacionesQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/alegaciones`
    ] as const;
    }

    
export const getListAlegacionesQueryOptions = <TData = Awaited<ReturnType<typeof listAlegaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAlegaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListAlegacionesQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listAlegaciones>>> = ({ signal }) => listAlegaciones(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listAlegaciones>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListAlegacionesQueryResult = NonNullable<Awaited<ReturnType<typeof listAlegaciones>>>
export type ListAlegacionesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListAlegaciones<TData = Awaited<ReturnType<typeof listAlegaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAlegaciones>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAlegaciones>>,
          TError,
          Awaited<ReturnType<typeof listAlegaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAlegaciones<TData = Awaited<ReturnType<typeof listAlegaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAlegaciones>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAlegaciones>>,
          TError,
          Awaited<ReturnType<typeof listAlegaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAlegaciones<TData = Awaited<ReturnType<typeof listAlegaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAlegaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists a call's alegaciones, and counts the owners who have sent none.
 */

export function useListAlegaciones<TData = Awaited<ReturnType<typeof listAlegaciones>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAlegaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListAlegacionesQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Upholds or dismisses an alegación, with reasons.
 */
export const getAnswerAlegacionUrl = (id: number,) => {


  

  return `/api/alegaciones/${id}/answer`
}

export const answerAlegacion = async (id: number,
    answerAlegacionDto: AnswerAlegacionDto, options?: RequestInit): Promise<ProjectResultDto> => {
  
  return apiFetch<ProjectResultDto>(getAnswerAlegacionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      answerAlegacionDto,)
  }
);}




export const getAnswerAlegacionMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof answerAlegacion>>, TError,{id: number;data: AnswerAlegacionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof answerAlegacion>>, TError,{id: number;data: AnswerAlegacionDto}, TContext> => {

const mutationKey = ['answerAlegacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof answerAlegacion>>, {id: number;data: AnswerAlegacionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  answerAlegacion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AnswerAlegacionMutationResult = NonNullable<Awaited<ReturnType<typeof answerAlegacion>>>
    export type AnswerAlegacionMutationBody = AnswerAlegacionDto
    export type AnswerAlegacionMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Upholds or dismisses an alegación, with reasons.
 */
export const useAnswerAlegacion = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof answerAlegacion>>, TError,{id: number;data: AnswerAlegacionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof answerAlegacion>>,
        TError,
        {id: number;data: AnswerAlegacionDto},
        TContext
      > => {

      const mutationOptions = getAnswerAlegacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    