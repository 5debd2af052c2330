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
  ConflictResponse,
  DownloadCallLogoParams,
  DownloadNoticeDocxParams,
  DownloadNoticeProofParams,
  ExportFormalNoticesParams,
  ForbiddenResponse,
  FormalNoticeDto,
  NotFoundResponse,
  OtherResponse,
  StationeryDto,
  StationeryInputDto,
  TemplateInputDto,
  TemplateKey,
  TemplatePreviewDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UpdateStationeryParams,
  UpdateTemplateParams,
  UploadCallLogoBody
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador.
 * @summary Reads who issues a call's documents, its logos, its text of appeals and its templates.
 */
export const getGetStationeryUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/stationery`
}

export const getStationery = async (id: number, options?: RequestInit): Promise<StationeryDto> => {
  
  return apiFetch<StationeryDto>(getGetStationeryUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetStationeryQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/stationery`
    ] as const;
    }

    
export const getGetStationeryQueryOptions = <TData = Awaited<ReturnType<typeof getStationery>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getStationery>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetStationeryQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getStationery>>> = ({ signal }) => getStationery(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getStationery>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetStationeryQueryResult = NonNullable<Awaited<ReturnType<typeof getStationery>>>
export type GetStationeryQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetStationery<TData = Awaited<ReturnType<typeof getStationery>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getStationery>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getStationery>>,
          TError,
          Awaited<ReturnType<typeof getStationery>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetStationery<TData = Awaited<ReturnType<typeof getStationery>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getStationery>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getStationery>>,
          TError,
          Awaited<ReturnType<typeof getStationery>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetStationery<TData = Awaited<ReturnType<typeof getStationery>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getStationery>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads who issues a call's documents, its logos, its text of appeals and its templates.
 */

export function useGetStationery<TData = Awaited<ReturnType<typeof getStationery>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getStationery>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetStationeryQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Sets a call's authority, signatory and text of appeals, for the documents still to come.
 */
export const getUpdateStationeryUrl = (id: number,
    params: UpdateStationeryParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/stationery?${stringifiedParams}` : `/api/convocatorias/${id}/stationery`
}

export const updateStationery = async (id: number,
    stationeryInputDto: StationeryInputDto,
    params: UpdateStationeryParams, options?: RequestInit): Promise<StationeryDto> => {
  
  return apiFetch<StationeryDto>(getUpdateStationeryUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      stationeryInputDto,)
  }
);}




export const getUpdateStationeryMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateStationery>>, TError,{id: number;data: StationeryInputDto;params: UpdateStationeryParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateStationery>>, TError,{id: number;data: StationeryInputDto;params: UpdateStationeryParams}, TContext> => {

const mutationKey = ['updateStationery'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateStationery>>, {id: number;data: StationeryInputDto;params: UpdateStationeryParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateStationery(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateStationeryMutationResult = NonNullable<Awaited<ReturnType<typeof updateStationery>>>
    export type UpdateStationeryMutationBody = StationeryInputDto
    export type UpdateStationeryMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sets a call's authority, signatory and text of appeals, for the documents still to come.
 */
export const useUpdateStationery = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateStationery>>, TError,{id: number;data: StationeryInputDto;params: UpdateStationeryParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateStationery>>,
        TError,
        {id: number;data: StationeryInputDto;params: UpdateStationeryParams},
        TContext
      > => {

      const mutationOptions = getUpdateStationeryMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Adds a logo to the head of a call's documents.
 */
export const getUploadCallLogoUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/logos`
}

export const uploadCallLogo = async (id: number,
    uploadCallLogoBody: UploadCallLogoBody, options?: RequestInit): Promise<StationeryDto> => {
    const formData = new FormData();
formData.append(`file`, uploadCallLogoBody.file)

  return apiFetch<StationeryDto>(getUploadCallLogoUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getUploadCallLogoMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadCallLogo>>, TError,{id: number;data: UploadCallLogoBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof uploadCallLogo>>, TError,{id: number;data: UploadCallLogoBody}, TContext> => {

const mutationKey = ['uploadCallLogo'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof uploadCallLogo>>, {id: number;data: UploadCallLogoBody}> = (props) => {
          const {id,data} = props ?? {};

          return  uploadCallLogo(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UploadCallLogoMutationResult = NonNullable<Awaited<ReturnType<typeof uploadCallLogo>>>
    export type UploadCallLogoMutationBody = UploadCallLogoBody
    export type UploadCallLogoMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a logo to the head of a call's documents.
 */
export const useUploadCallLogo = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadCallLogo>>, TError,{id: number;data: UploadCallLogoBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof uploadCallLogo>>,
        TError,
        {id: number;data: UploadCallLogoBody},
        TContext
      > => {

      const mutationOptions = getUploadCallLogoMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary One of a call's logos, as a PNG.
 */
export const getDownloadCallLogoUrl = (id: number,
    digest: string,
    params?: DownloadCallLogoParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/logos/${digest}?${stringifiedParams}` : `/api/convocatorias/${id}/logos/${digest}`
}

export const downloadCallLogo = async (id: number,
    digest: string,
    params?: DownloadCallLogoParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadCallLogoUrl(id,digest,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadCallLogoQueryKey = (id?: number,
    digest?: string,
    params?: DownloadCallLogoParams,) => {
    return [
    `/api/convocatorias/${id}/logos/${digest}`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadCallLogoQueryOptions = <TData = Awaited<ReturnType<typeof downloadCallLogo>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    digest: string,
    params?: DownloadCallLogoParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallLogo>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadCallLogoQueryKey(id,digest,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadCallLogo>>> = ({ signal }) => downloadCallLogo(id,digest,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && digest), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadCallLogo>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadCallLogoQueryResult = NonNullable<Awaited<ReturnType<typeof downloadCallLogo>>>
export type DownloadCallLogoQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadCallLogo<TData = Awaited<ReturnType<typeof downloadCallLogo>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    digest: string,
    params: undefined |  DownloadCallLogoParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallLogo>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCallLogo>>,
          TError,
          Awaited<ReturnType<typeof downloadCallLogo>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCallLogo<TData = Awaited<ReturnType<typeof downloadCallLogo>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    digest: string,
    params?: DownloadCallLogoParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallLogo>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCallLogo>>,
          TError,
          Awaited<ReturnType<typeof downloadCallLogo>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCallLogo<TData = Awaited<ReturnType<typeof downloadCallLogo>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    digest: string,
    params?: DownloadCallLogoParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallLogo>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary One of a call's logos, as a PNG.
 */

export function useDownloadCallLogo<TData = Awaited<ReturnType<typeof downloadCallLogo>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    digest: string,
    params?: DownloadCallLogoParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallLogo>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadCallLogoQueryOptions(id,digest,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Takes a logo off the documents still to come.
 */
export const getRemoveCallLogoUrl = (id: number,
    digest: string,) => {


  

  return `/api/convocatorias/${id}/logos/${digest}`
}

export const removeCallLogo = async (id: number,
    digest: string, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRemoveCallLogoUrl(id,digest),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveCallLogoMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCallLogo>>, TError,{id: number;digest: string}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeCallLogo>>, TError,{id: number;digest: string}, TContext> => {

const mutationKey = ['removeCallLogo'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeCallLogo>>, {id: number;digest: string}> = (props) => {
          const {id,digest} = props ?? {};

          return  removeCallLogo(id,digest,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveCallLogoMutationResult = NonNullable<Awaited<ReturnType<typeof removeCallLogo>>>
    
    export type RemoveCallLogoMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Takes a logo off the documents still to come.
 */
export const useRemoveCallLogo = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCallLogo>>, TError,{id: number;digest: string}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeCallLogo>>,
        TError,
        {id: number;digest: string},
        TContext
      > => {

      const mutationOptions = getRemoveCallLogoMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Rewrites one of a call's templates. An unknown variable is refused.
 */
export const getUpdateTemplateUrl = (id: number,
    key: TemplateKey,
    params: UpdateTemplateParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/templates/${key}?${stringifiedParams}` : `/api/convocatorias/${id}/templates/${key}`
}

export const updateTemplate = async (id: number,
    key: TemplateKey,
    templateInputDto: TemplateInputDto,
    params: UpdateTemplateParams, options?: RequestInit): Promise<StationeryDto> => {
  
  return apiFetch<StationeryDto>(getUpdateTemplateUrl(id,key,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      templateInputDto,)
  }
);}




export const getUpdateTemplateMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateTemplate>>, TError,{id: number;key: TemplateKey;data: TemplateInputDto;params: UpdateTemplateParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateTemplate>>, TError,{id: number;key: TemplateKey;data: TemplateInputDto;params: UpdateTemplateParams}, TContext> => {

const mutationKey = ['updateTemplate'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateTemplate>>, {id: number;key: TemplateKey;data: TemplateInputDto;params: UpdateTemplateParams}> = (props) => {
          const {id,key,data,params} = props ?? {};

          return  updateTemplate(id,key,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateTemplateMutationResult = NonNullable<Awaited<ReturnType<typeof updateTemplate>>>
    export type UpdateTemplateMutationBody = TemplateInputDto
    export type UpdateTemplateMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Rewrites one of a call's templates. An unknown variable is refused.
 */
export const useUpdateTemplate = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateTemplate>>, TError,{id: number;key: TemplateKey;data: TemplateInputDto;params: UpdateTemplateParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateTemplate>>,
        TError,
        {id: number;key: TemplateKey;data: TemplateInputDto;params: UpdateTemplateParams},
        TContext
      > => {

      const mutationOptions = getUpdateTemplateMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Fills a template with the call's real data. It stores nothing.
 */
export const getPreviewTemplateUrl = (id: number,
    key: TemplateKey,) => {


  

  return `/api/convocatorias/${id}/templates/${key}/preview`
}

export const previewTemplate = async (id: number,
    key: TemplateKey,
    templateInputDto: TemplateInputDto, options?: RequestInit): Promise<TemplatePreviewDto> => {
  
  return apiFetch<TemplatePreviewDto>(getPreviewTemplateUrl(id,key),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      templateInputDto,)
  }
);}




export const getPreviewTemplateMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof previewTemplate>>, TError,{id: number;key: TemplateKey;data: TemplateInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof previewTemplate>>, TError,{id: number;key: TemplateKey;data: TemplateInputDto}, TContext> => {

const mutationKey = ['previewTemplate'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof previewTemplate>>, {id: number;key: TemplateKey;data: TemplateInputDto}> = (props) => {
          const {id,key,data} = props ?? {};

          return  previewTemplate(id,key,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type PreviewTemplateMutationResult = NonNullable<Awaited<ReturnType<typeof previewTemplate>>>
    export type PreviewTemplateMutationBody = TemplateInputDto
    export type PreviewTemplateMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Fills a template with the call's real data. It stores nothing.
 */
export const usePreviewTemplate = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof previewTemplate>>, TError,{id: number;key: TemplateKey;data: TemplateInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof previewTemplate>>,
        TError,
        {id: number;key: TemplateKey;data: TemplateInputDto},
        TContext
      > => {

      const mutationOptions = getPreviewTemplateMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Lists a project's formal notices, with when each was mailed and opened. It opens none.
 */
export const getListFormalNoticesUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/notifications`
}

export const listFormalNotices = async (id: number, options?: RequestInit): Promise<FormalNoticeDto[]> => {
  
  return apiFetch<FormalNoticeDto[]>(getListFormalNoticesUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListFormalNoticesQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/notifications`
    ] as const;
    }

    
export const getListFormalNoticesQueryOptions = <TData = Awaited<ReturnType<typeof listFormalNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFormalNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListFormalNoticesQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listFormalNotices>>> = ({ signal }) => listFormalNotices(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listFormalNotices>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListFormalNoticesQueryResult = NonNullable<Awaited<ReturnType<typeof listFormalNotices>>>
export type ListFormalNoticesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListFormalNotices<TData = Awaited<ReturnType<typeof listFormalNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFormalNotices>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listFormalNotices>>,
          TError,
          Awaited<ReturnType<typeof listFormalNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListFormalNotices<TData = Awaited<ReturnType<typeof listFormalNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFormalNotices>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listFormalNotices>>,
          TError,
          Awaited<ReturnType<typeof listFormalNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListFormalNotices<TData = Awaited<ReturnType<typeof listFormalNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFormalNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists a project's formal notices, with when each was mailed and opened. It opens none.
 */

export function useListFormalNotices<TData = Awaited<ReturnType<typeof listFormalNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFormalNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListFormalNoticesQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Records that the caller has opened a notice, which starts its term if that runs from access.
 */
export const getOpenFormalNoticeUrl = (id: number,
    noticeId: number,) => {


  

  return `/api/proyectos/${id}/notifications/${noticeId}/open`
}

export const openFormalNotice = async (id: number,
    noticeId: number, options?: RequestInit): Promise<FormalNoticeDto[]> => {
  
  return apiFetch<FormalNoticeDto[]>(getOpenFormalNoticeUrl(id,noticeId),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getOpenFormalNoticeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof openFormalNotice>>, TError,{id: number;noticeId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof openFormalNotice>>, TError,{id: number;noticeId: number}, TContext> => {

const mutationKey = ['openFormalNotice'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof openFormalNotice>>, {id: number;noticeId: number}> = (props) => {
          const {id,noticeId} = props ?? {};

          return  openFormalNotice(id,noticeId,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type OpenFormalNoticeMutationResult = NonNullable<Awaited<ReturnType<typeof openFormalNotice>>>
    
    export type OpenFormalNoticeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Records that the caller has opened a notice, which starts its term if that runs from access.
 */
export const useOpenFormalNotice = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof openFormalNotice>>, TError,{id: number;noticeId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof openFormalNotice>>,
        TError,
        {id: number;noticeId: number},
        TContext
      > => {

      const mutationOptions = getOpenFormalNoticeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary A notice with the proof of its delivery, as a PDF.
 */
export const getDownloadNoticeProofUrl = (id: number,
    noticeId: number,
    params?: DownloadNoticeProofParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/notifications/${noticeId}/pdf?${stringifiedParams}` : `/api/proyectos/${id}/notifications/${noticeId}/pdf`
}

export const downloadNoticeProof = async (id: number,
    noticeId: number,
    params?: DownloadNoticeProofParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadNoticeProofUrl(id,noticeId,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadNoticeProofQueryKey = (id?: number,
    noticeId?: number,
    params?: DownloadNoticeProofParams,) => {
    return [
    `/api/proyectos/${id}/notifications/${noticeId}/pdf`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadNoticeProofQueryOptions = <TData = Awaited<ReturnType<typeof downloadNoticeProof>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    noticeId: number,
    params?: DownloadNoticeProofParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeProof>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadNoticeProofQueryKey(id,noticeId,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadNoticeProof>>> = ({ signal }) => downloadNoticeProof(id,noticeId,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && noticeId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeProof>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadNoticeProofQueryResult = NonNullable<Awaited<ReturnType<typeof downloadNoticeProof>>>
export type DownloadNoticeProofQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadNoticeProof<TData = Awaited<ReturnType<typeof downloadNoticeProof>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    noticeId: number,
    params: undefined |  DownloadNoticeProofParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeProof>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadNoticeProof>>,
          TError,
          Awaited<ReturnType<typeof downloadNoticeProof>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadNoticeProof<TData = Awaited<ReturnType<typeof downloadNoticeProof>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    noticeId: number,
    params?: DownloadNoticeProofParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeProof>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadNoticeProof>>,
          TError,
          Awaited<ReturnType<typeof downloadNoticeProof>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadNoticeProof<TData = Awaited<ReturnType<typeof downloadNoticeProof>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    noticeId: number,
    params?: DownloadNoticeProofParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeProof>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A notice with the proof of its delivery, as a PDF.
 */

export function useDownloadNoticeProof<TData = Awaited<ReturnType<typeof downloadNoticeProof>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    noticeId: number,
    params?: DownloadNoticeProofParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeProof>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadNoticeProofQueryOptions(id,noticeId,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The same, as a DOCX.
 */
export const getDownloadNoticeDocxUrl = (id: number,
    noticeId: number,
    params?: DownloadNoticeDocxParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/notifications/${noticeId}/docx?${stringifiedParams}` : `/api/proyectos/${id}/notifications/${noticeId}/docx`
}

export const downloadNoticeDocx = async (id: number,
    noticeId: number,
    params?: DownloadNoticeDocxParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadNoticeDocxUrl(id,noticeId,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadNoticeDocxQueryKey = (id?: number,
    noticeId?: number,
    params?: DownloadNoticeDocxParams,) => {
    return [
    `/api/proyectos/${id}/notifications/${noticeId}/docx`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadNoticeDocxQueryOptions = <TData = Awaited<ReturnType<typeof downloadNoticeDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    noticeId: number,
    params?: DownloadNoticeDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadNoticeDocxQueryKey(id,noticeId,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadNoticeDocx>>> = ({ signal }) => downloadNoticeDocx(id,noticeId,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && noticeId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeDocx>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadNoticeDocxQueryResult = NonNullable<Awaited<ReturnType<typeof downloadNoticeDocx>>>
export type DownloadNoticeDocxQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadNoticeDocx<TData = Awaited<ReturnType<typeof downloadNoticeDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    noticeId: number,
    params: undefined |  DownloadNoticeDocxParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeDocx>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadNoticeDocx>>,
          TError,
          Awaited<ReturnType<typeof downloadNoticeDocx>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadNoticeDocx<TData = Awaited<ReturnType<typeof downloadNoticeDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    noticeId: number,
    params?: DownloadNoticeDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeDocx>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadNoticeDocx>>,
          TError,
          Awaited<ReturnType<typeof downloadNoticeDocx>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadNoticeDocx<TData = Awaited<ReturnType<typeof downloadNoticeDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    noticeId: number,
    params?: DownloadNoticeDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The same, as a DOCX.
 */

export function useDownloadNoticeDocx<TData = Awaited<ReturnType<typeof downloadNoticeDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    noticeId: number,
    params?: DownloadNoticeDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadNoticeDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadNoticeDocxQueryOptions(id,noticeId,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A call's formal notices, a row for each addressee, as a spreadsheet.
 */
export const getExportFormalNoticesUrl = (id: number,
    params?: ExportFormalNoticesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias/${id}/notifications?${stringifiedParams}` : `/api/exports/convocatorias/${id}/notifications`
}

export const exportFormalNotices = async (id: number,
    params?: ExportFormalNoticesParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportFormalNoticesUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportFormalNoticesQueryKey = (id?: number,
    params?: ExportFormalNoticesParams,) => {
    return [
    `/api/exports/convocatorias/${id}/notifications`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportFormalNoticesQueryOptions = <TData = Awaited<ReturnType<typeof exportFormalNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportFormalNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportFormalNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportFormalNoticesQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportFormalNotices>>> = ({ signal }) => exportFormalNotices(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportFormalNotices>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportFormalNoticesQueryResult = NonNullable<Awaited<ReturnType<typeof exportFormalNotices>>>
export type ExportFormalNoticesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportFormalNotices<TData = Awaited<ReturnType<typeof exportFormalNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportFormalNoticesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportFormalNotices>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportFormalNotices>>,
          TError,
          Awaited<ReturnType<typeof exportFormalNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportFormalNotices<TData = Awaited<ReturnType<typeof exportFormalNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportFormalNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportFormalNotices>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportFormalNotices>>,
          TError,
          Awaited<ReturnType<typeof exportFormalNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportFormalNotices<TData = Awaited<ReturnType<typeof exportFormalNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportFormalNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportFormalNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A call's formal notices, a row for each addressee, as a spreadsheet.
 */

export function useExportFormalNotices<TData = Awaited<ReturnType<typeof exportFormalNotices>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportFormalNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportFormalNotices>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportFormalNoticesQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



