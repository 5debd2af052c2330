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
  BulletinDto,
  ConflictResponse,
  DownloadActaParams,
  DownloadActaPreviewParams,
  DownloadListDocxParams,
  DownloadListParams,
  DownloadListPreviewParams,
  DownloadPreviewDocxParams,
  DownloadSignedCopyParams,
  ExportListParams,
  ForbiddenResponse,
  ListDto,
  ListPreviewDto,
  ListSummaryDto,
  NotFoundResponse,
  OtherResponse,
  PreviewListParams,
  PublicationDto,
  PublishListDto,
  RemoveSignedCopyParams,
  TooLargeResponse,
  UnauthenticatedResponse,
  UpdateBulletinParams,
  UploadSignedCopyBody,
  UploadSignedCopyParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador.
 * @summary Attaches the signed copy of a list or of its acta, in place of any earlier one.
 */
export const getUploadSignedCopyUrl = (id: number,
    number: number,
    params: UploadSignedCopyParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/lists/${number}/signed-copy?${stringifiedParams}` : `/api/convocatorias/${id}/lists/${number}/signed-copy`
}

export const uploadSignedCopy = async (id: number,
    number: number,
    uploadSignedCopyBody: UploadSignedCopyBody,
    params: UploadSignedCopyParams, options?: RequestInit): Promise<ListSummaryDto> => {
    const formData = new FormData();
formData.append(`file`, uploadSignedCopyBody.file)

  return apiFetch<ListSummaryDto>(getUploadSignedCopyUrl(id,number,params),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getUploadSignedCopyMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadSignedCopy>>, TError,{id: number;number: number;data: UploadSignedCopyBody;params: UploadSignedCopyParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof uploadSignedCopy>>, TError,{id: number;number: number;data: UploadSignedCopyBody;params: UploadSignedCopyParams}, TContext> => {

const mutationKey = ['uploadSignedCopy'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof uploadSignedCopy>>, {id: number;number: number;data: UploadSignedCopyBody;params: UploadSignedCopyParams}> = (props) => {
          const {id,number,data,params} = props ?? {};

          return  uploadSignedCopy(id,number,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UploadSignedCopyMutationResult = NonNullable<Awaited<ReturnType<typeof uploadSignedCopy>>>
    export type UploadSignedCopyMutationBody = UploadSignedCopyBody
    export type UploadSignedCopyMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Attaches the signed copy of a list or of its acta, in place of any earlier one.
 */
export const useUploadSignedCopy = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadSignedCopy>>, TError,{id: number;number: number;data: UploadSignedCopyBody;params: UploadSignedCopyParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof uploadSignedCopy>>,
        TError,
        {id: number;number: number;data: UploadSignedCopyBody;params: UploadSignedCopyParams},
        TContext
      > => {

      const mutationOptions = getUploadSignedCopyMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The signed copy of a list or, for the staff, of its acta.
 */
export const getDownloadSignedCopyUrl = (id: number,
    number: number,
    params?: DownloadSignedCopyParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/lists/${number}/signed-copy?${stringifiedParams}` : `/api/convocatorias/${id}/lists/${number}/signed-copy`
}

export const downloadSignedCopy = async (id: number,
    number: number,
    params?: DownloadSignedCopyParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadSignedCopyUrl(id,number,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadSignedCopyQueryKey = (id?: number,
    number?: number,
    params?: DownloadSignedCopyParams,) => {
    return [
    `/api/convocatorias/${id}/lists/${number}/signed-copy`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadSignedCopyQueryOptions = <TData = Awaited<ReturnType<typeof downloadSignedCopy>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    number: number,
    params?: DownloadSignedCopyParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadSignedCopy>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadSignedCopyQueryKey(id,number,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadSignedCopy>>> = ({ signal }) => downloadSignedCopy(id,number,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && number), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadSignedCopy>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadSignedCopyQueryResult = NonNullable<Awaited<ReturnType<typeof downloadSignedCopy>>>
export type DownloadSignedCopyQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadSignedCopy<TData = Awaited<ReturnType<typeof downloadSignedCopy>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params: undefined |  DownloadSignedCopyParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadSignedCopy>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadSignedCopy>>,
          TError,
          Awaited<ReturnType<typeof downloadSignedCopy>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadSignedCopy<TData = Awaited<ReturnType<typeof downloadSignedCopy>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadSignedCopyParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadSignedCopy>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadSignedCopy>>,
          TError,
          Awaited<ReturnType<typeof downloadSignedCopy>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadSignedCopy<TData = Awaited<ReturnType<typeof downloadSignedCopy>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadSignedCopyParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadSignedCopy>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The signed copy of a list or, for the staff, of its acta.
 */

export function useDownloadSignedCopy<TData = Awaited<ReturnType<typeof downloadSignedCopy>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadSignedCopyParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadSignedCopy>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadSignedCopyQueryOptions(id,number,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Removes a signed copy that was attached in error.
 */
export const getRemoveSignedCopyUrl = (id: number,
    number: number,
    params: RemoveSignedCopyParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/lists/${number}/signed-copy?${stringifiedParams}` : `/api/convocatorias/${id}/lists/${number}/signed-copy`
}

export const removeSignedCopy = async (id: number,
    number: number,
    params: RemoveSignedCopyParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRemoveSignedCopyUrl(id,number,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveSignedCopyMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeSignedCopy>>, TError,{id: number;number: number;params: RemoveSignedCopyParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeSignedCopy>>, TError,{id: number;number: number;params: RemoveSignedCopyParams}, TContext> => {

const mutationKey = ['removeSignedCopy'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeSignedCopy>>, {id: number;number: number;params: RemoveSignedCopyParams}> = (props) => {
          const {id,number,params} = props ?? {};

          return  removeSignedCopy(id,number,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveSignedCopyMutationResult = NonNullable<Awaited<ReturnType<typeof removeSignedCopy>>>
    
    export type RemoveSignedCopyMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Removes a signed copy that was attached in error.
 */
export const useRemoveSignedCopy = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeSignedCopy>>, TError,{id: number;number: number;params: RemoveSignedCopyParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeSignedCopy>>,
        TError,
        {id: number;number: number;params: RemoveSignedCopyParams},
        TContext
      > => {

      const mutationOptions = getRemoveSignedCopyMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Records where an official bulletin published a list.
 */
export const getUpdateBulletinUrl = (id: number,
    number: number,
    params: UpdateBulletinParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/lists/${number}/bulletin?${stringifiedParams}` : `/api/convocatorias/${id}/lists/${number}/bulletin`
}

export const updateBulletin = async (id: number,
    number: number,
    bulletinDto: BulletinDto,
    params: UpdateBulletinParams, options?: RequestInit): Promise<ListSummaryDto> => {
  
  return apiFetch<ListSummaryDto>(getUpdateBulletinUrl(id,number,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      bulletinDto,)
  }
);}




export const getUpdateBulletinMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateBulletin>>, TError,{id: number;number: number;data: BulletinDto;params: UpdateBulletinParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateBulletin>>, TError,{id: number;number: number;data: BulletinDto;params: UpdateBulletinParams}, TContext> => {

const mutationKey = ['updateBulletin'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateBulletin>>, {id: number;number: number;data: BulletinDto;params: UpdateBulletinParams}> = (props) => {
          const {id,number,data,params} = props ?? {};

          return  updateBulletin(id,number,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateBulletinMutationResult = NonNullable<Awaited<ReturnType<typeof updateBulletin>>>
    export type UpdateBulletinMutationBody = BulletinDto
    export type UpdateBulletinMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Records where an official bulletin published a list.
 */
export const useUpdateBulletin = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateBulletin>>, TError,{id: number;number: number;data: BulletinDto;params: UpdateBulletinParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateBulletin>>,
        TError,
        {id: number;number: number;data: BulletinDto;params: UpdateBulletinParams},
        TContext
      > => {

      const mutationOptions = getUpdateBulletinMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Lists a call's published lists, newest first.
 */
export const getListListsUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/lists`
}

export const listLists = async (id: number, options?: RequestInit): Promise<ListSummaryDto[]> => {
  
  return apiFetch<ListSummaryDto[]>(getListListsUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListListsQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/lists`
    ] as const;
    }

    
export const getListListsQueryOptions = <TData = Awaited<ReturnType<typeof listLists>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listLists>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListListsQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listLists>>> = ({ signal }) => listLists(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listLists>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListListsQueryResult = NonNullable<Awaited<ReturnType<typeof listLists>>>
export type ListListsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListLists<TData = Awaited<ReturnType<typeof listLists>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listLists>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listLists>>,
          TError,
          Awaited<ReturnType<typeof listLists>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListLists<TData = Awaited<ReturnType<typeof listLists>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listLists>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listLists>>,
          TError,
          Awaited<ReturnType<typeof listLists>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListLists<TData = Awaited<ReturnType<typeof listLists>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listLists>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists a call's published lists, newest first.
 */

export function useListLists<TData = Awaited<ReturnType<typeof listLists>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listLists>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListListsQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Publishes a list. A provisional one opens alegaciones, and the first final one resolves the call.
 */
export const getPublishListUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/lists`
}

export const publishList = async (id: number,
    publishListDto: PublishListDto, options?: RequestInit): Promise<ListDto> => {
  
  return apiFetch<ListDto>(getPublishListUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      publishListDto,)
  }
);}




export const getPublishListMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof publishList>>, TError,{id: number;data: PublishListDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof publishList>>, TError,{id: number;data: PublishListDto}, TContext> => {

const mutationKey = ['publishList'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof publishList>>, {id: number;data: PublishListDto}> = (props) => {
          const {id,data} = props ?? {};

          return  publishList(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type PublishListMutationResult = NonNullable<Awaited<ReturnType<typeof publishList>>>
    export type PublishListMutationBody = PublishListDto
    export type PublishListMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Publishes a list. A provisional one opens alegaciones, and the first final one resolves the call.
 */
export const usePublishList = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof publishList>>, TError,{id: number;data: PublishListDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof publishList>>,
        TError,
        {id: number;data: PublishListDto},
        TContext
      > => {

      const mutationOptions = getPublishListMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Reads a published list.
 */
export const getGetListUrl = (id: number,
    number: number,) => {


  

  return `/api/convocatorias/${id}/lists/${number}`
}

export const getList = async (id: number,
    number: number, options?: RequestInit): Promise<ListDto> => {
  
  return apiFetch<ListDto>(getGetListUrl(id,number),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetListQueryKey = (id?: number,
    number?: number,) => {
    return [
    `/api/convocatorias/${id}/lists/${number}`
    ] as const;
    }

    
export const getGetListQueryOptions = <TData = Awaited<ReturnType<typeof getList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    number: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetListQueryKey(id,number);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getList>>> = ({ signal }) => getList(id,number, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && number), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getList>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetListQueryResult = NonNullable<Awaited<ReturnType<typeof getList>>>
export type GetListQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetList<TData = Awaited<ReturnType<typeof getList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getList>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getList>>,
          TError,
          Awaited<ReturnType<typeof getList>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetList<TData = Awaited<ReturnType<typeof getList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getList>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getList>>,
          TError,
          Awaited<ReturnType<typeof getList>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetList<TData = Awaited<ReturnType<typeof getList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads a published list.
 */

export function useGetList<TData = Awaited<ReturnType<typeof getList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetListQueryOptions(id,number,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary A published list, as a PDF.
 */
export const getDownloadListUrl = (id: number,
    number: number,
    params?: DownloadListParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/lists/${number}/pdf?${stringifiedParams}` : `/api/convocatorias/${id}/lists/${number}/pdf`
}

export const downloadList = async (id: number,
    number: number,
    params?: DownloadListParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadListUrl(id,number,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadListQueryKey = (id?: number,
    number?: number,
    params?: DownloadListParams,) => {
    return [
    `/api/convocatorias/${id}/lists/${number}/pdf`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadListQueryOptions = <TData = Awaited<ReturnType<typeof downloadList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    number: number,
    params?: DownloadListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadListQueryKey(id,number,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadList>>> = ({ signal }) => downloadList(id,number,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && number), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadList>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadListQueryResult = NonNullable<Awaited<ReturnType<typeof downloadList>>>
export type DownloadListQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadList<TData = Awaited<ReturnType<typeof downloadList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params: undefined |  DownloadListParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadList>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadList>>,
          TError,
          Awaited<ReturnType<typeof downloadList>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadList<TData = Awaited<ReturnType<typeof downloadList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadList>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadList>>,
          TError,
          Awaited<ReturnType<typeof downloadList>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadList<TData = Awaited<ReturnType<typeof downloadList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A published list, as a PDF.
 */

export function useDownloadList<TData = Awaited<ReturnType<typeof downloadList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadListQueryOptions(id,number,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A published list or its acta, as a DOCX to edit and sign.
 */
export const getDownloadListDocxUrl = (id: number,
    number: number,
    params?: DownloadListDocxParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/lists/${number}/docx?${stringifiedParams}` : `/api/convocatorias/${id}/lists/${number}/docx`
}

export const downloadListDocx = async (id: number,
    number: number,
    params?: DownloadListDocxParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadListDocxUrl(id,number,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadListDocxQueryKey = (id?: number,
    number?: number,
    params?: DownloadListDocxParams,) => {
    return [
    `/api/convocatorias/${id}/lists/${number}/docx`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadListDocxQueryOptions = <TData = Awaited<ReturnType<typeof downloadListDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    number: number,
    params?: DownloadListDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadListDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadListDocxQueryKey(id,number,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadListDocx>>> = ({ signal }) => downloadListDocx(id,number,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && number), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadListDocx>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadListDocxQueryResult = NonNullable<Awaited<ReturnType<typeof downloadListDocx>>>
export type DownloadListDocxQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadListDocx<TData = Awaited<ReturnType<typeof downloadListDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params: undefined |  DownloadListDocxParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadListDocx>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadListDocx>>,
          TError,
          Awaited<ReturnType<typeof downloadListDocx>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadListDocx<TData = Awaited<ReturnType<typeof downloadListDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadListDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadListDocx>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadListDocx>>,
          TError,
          Awaited<ReturnType<typeof downloadListDocx>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadListDocx<TData = Awaited<ReturnType<typeof downloadListDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadListDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadListDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A published list or its acta, as a DOCX to edit and sign.
 */

export function useDownloadListDocx<TData = Awaited<ReturnType<typeof downloadListDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadListDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadListDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadListDocxQueryOptions(id,number,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary A published list, as a spreadsheet. XLSX by default.
 */
export const getExportListUrl = (id: number,
    number: number,
    params?: ExportListParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/lists/${number}/export?${stringifiedParams}` : `/api/convocatorias/${id}/lists/${number}/export`
}

export const exportList = async (id: number,
    number: number,
    params?: ExportListParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportListUrl(id,number,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportListQueryKey = (id?: number,
    number?: number,
    params?: ExportListParams,) => {
    return [
    `/api/convocatorias/${id}/lists/${number}/export`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportListQueryOptions = <TData = Awaited<ReturnType<typeof exportList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    number: number,
    params?: ExportListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportListQueryKey(id,number,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportList>>> = ({ signal }) => exportList(id,number,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && number), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportList>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportListQueryResult = NonNullable<Awaited<ReturnType<typeof exportList>>>
export type ExportListQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportList<TData = Awaited<ReturnType<typeof exportList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params: undefined |  ExportListParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportList>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportList>>,
          TError,
          Awaited<ReturnType<typeof exportList>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportList<TData = Awaited<ReturnType<typeof exportList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: ExportListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportList>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportList>>,
          TError,
          Awaited<ReturnType<typeof exportList>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportList<TData = Awaited<ReturnType<typeof exportList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: ExportListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A published list, as a spreadsheet. XLSX by default.
 */

export function useExportList<TData = Awaited<ReturnType<typeof exportList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: ExportListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportListQueryOptions(id,number,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The committee's report on a published list, as a PDF.
 */
export const getDownloadActaUrl = (id: number,
    number: number,
    params?: DownloadActaParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/lists/${number}/acta?${stringifiedParams}` : `/api/convocatorias/${id}/lists/${number}/acta`
}

export const downloadActa = async (id: number,
    number: number,
    params?: DownloadActaParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadActaUrl(id,number,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadActaQueryKey = (id?: number,
    number?: number,
    params?: DownloadActaParams,) => {
    return [
    `/api/convocatorias/${id}/lists/${number}/acta`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadActaQueryOptions = <TData = Awaited<ReturnType<typeof downloadActa>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    number: number,
    params?: DownloadActaParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadActa>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadActaQueryKey(id,number,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadActa>>> = ({ signal }) => downloadActa(id,number,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && number), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadActa>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadActaQueryResult = NonNullable<Awaited<ReturnType<typeof downloadActa>>>
export type DownloadActaQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadActa<TData = Awaited<ReturnType<typeof downloadActa>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params: undefined |  DownloadActaParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadActa>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadActa>>,
          TError,
          Awaited<ReturnType<typeof downloadActa>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadActa<TData = Awaited<ReturnType<typeof downloadActa>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadActaParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadActa>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadActa>>,
          TError,
          Awaited<ReturnType<typeof downloadActa>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadActa<TData = Awaited<ReturnType<typeof downloadActa>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadActaParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadActa>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The committee's report on a published list, as a PDF.
 */

export function useDownloadActa<TData = Awaited<ReturnType<typeof downloadActa>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    number: number,
    params?: DownloadActaParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadActa>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadActaQueryOptions(id,number,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Says which lists the call can publish now, and what holds up the others.
 */
export const getGetPublicationUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/publication`
}

export const getPublication = async (id: number, options?: RequestInit): Promise<PublicationDto> => {
  
  return apiFetch<PublicationDto>(getGetPublicationUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetPublicationQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/publication`
    ] as const;
    }

    
export const getGetPublicationQueryOptions = <TData = Awaited<ReturnType<typeof getPublication>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublication>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPublicationQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPublication>>> = ({ signal }) => getPublication(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getPublication>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetPublicationQueryResult = NonNullable<Awaited<ReturnType<typeof getPublication>>>
export type GetPublicationQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetPublication<TData = Awaited<ReturnType<typeof getPublication>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublication>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublication>>,
          TError,
          Awaited<ReturnType<typeof getPublication>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetPublication<TData = Awaited<ReturnType<typeof getPublication>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublication>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublication>>,
          TError,
          Awaited<ReturnType<typeof getPublication>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetPublication<TData = Awaited<ReturnType<typeof getPublication>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublication>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Says which lists the call can publish now, and what holds up the others.
 */

export function useGetPublication<TData = Awaited<ReturnType<typeof getPublication>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublication>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPublicationQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A list as it would be published now.
 */
export const getPreviewListUrl = (id: number,
    params: PreviewListParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/publication/preview?${stringifiedParams}` : `/api/convocatorias/${id}/publication/preview`
}

export const previewList = async (id: number,
    params: PreviewListParams, options?: RequestInit): Promise<ListPreviewDto> => {
  
  return apiFetch<ListPreviewDto>(getPreviewListUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getPreviewListQueryKey = (id?: number,
    params?: PreviewListParams,) => {
    return [
    `/api/convocatorias/${id}/publication/preview`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getPreviewListQueryOptions = <TData = Awaited<ReturnType<typeof previewList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params: PreviewListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getPreviewListQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof previewList>>> = ({ signal }) => previewList(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof previewList>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type PreviewListQueryResult = NonNullable<Awaited<ReturnType<typeof previewList>>>
export type PreviewListQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function usePreviewList<TData = Awaited<ReturnType<typeof previewList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: PreviewListParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewList>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewList>>,
          TError,
          Awaited<ReturnType<typeof previewList>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewList<TData = Awaited<ReturnType<typeof previewList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: PreviewListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewList>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewList>>,
          TError,
          Awaited<ReturnType<typeof previewList>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewList<TData = Awaited<ReturnType<typeof previewList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: PreviewListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A list as it would be published now.
 */

export function usePreviewList<TData = Awaited<ReturnType<typeof previewList>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: PreviewListParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewList>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getPreviewListQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The preview of a list as a PDF, marked as a draft.
 */
export const getDownloadListPreviewUrl = (id: number,
    params: DownloadListPreviewParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/publication/pdf?${stringifiedParams}` : `/api/convocatorias/${id}/publication/pdf`
}

export const downloadListPreview = async (id: number,
    params: DownloadListPreviewParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadListPreviewUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadListPreviewQueryKey = (id?: number,
    params?: DownloadListPreviewParams,) => {
    return [
    `/api/convocatorias/${id}/publication/pdf`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadListPreviewQueryOptions = <TData = Awaited<ReturnType<typeof downloadListPreview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params: DownloadListPreviewParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadListPreview>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadListPreviewQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadListPreview>>> = ({ signal }) => downloadListPreview(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadListPreview>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadListPreviewQueryResult = NonNullable<Awaited<ReturnType<typeof downloadListPreview>>>
export type DownloadListPreviewQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadListPreview<TData = Awaited<ReturnType<typeof downloadListPreview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadListPreviewParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadListPreview>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadListPreview>>,
          TError,
          Awaited<ReturnType<typeof downloadListPreview>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadListPreview<TData = Awaited<ReturnType<typeof downloadListPreview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadListPreviewParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadListPreview>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadListPreview>>,
          TError,
          Awaited<ReturnType<typeof downloadListPreview>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadListPreview<TData = Awaited<ReturnType<typeof downloadListPreview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadListPreviewParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadListPreview>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The preview of a list as a PDF, marked as a draft.
 */

export function useDownloadListPreview<TData = Awaited<ReturnType<typeof downloadListPreview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadListPreviewParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadListPreview>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadListPreviewQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The committee's report on that preview, as a PDF marked as a draft.
 */
export const getDownloadActaPreviewUrl = (id: number,
    params: DownloadActaPreviewParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/publication/acta?${stringifiedParams}` : `/api/convocatorias/${id}/publication/acta`
}

export const downloadActaPreview = async (id: number,
    params: DownloadActaPreviewParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadActaPreviewUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadActaPreviewQueryKey = (id?: number,
    params?: DownloadActaPreviewParams,) => {
    return [
    `/api/convocatorias/${id}/publication/acta`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadActaPreviewQueryOptions = <TData = Awaited<ReturnType<typeof downloadActaPreview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params: DownloadActaPreviewParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadActaPreview>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadActaPreviewQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadActaPreview>>> = ({ signal }) => downloadActaPreview(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadActaPreview>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadActaPreviewQueryResult = NonNullable<Awaited<ReturnType<typeof downloadActaPreview>>>
export type DownloadActaPreviewQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadActaPreview<TData = Awaited<ReturnType<typeof downloadActaPreview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadActaPreviewParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadActaPreview>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadActaPreview>>,
          TError,
          Awaited<ReturnType<typeof downloadActaPreview>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadActaPreview<TData = Awaited<ReturnType<typeof downloadActaPreview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadActaPreviewParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadActaPreview>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadActaPreview>>,
          TError,
          Awaited<ReturnType<typeof downloadActaPreview>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadActaPreview<TData = Awaited<ReturnType<typeof downloadActaPreview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadActaPreviewParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadActaPreview>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The committee's report on that preview, as a PDF marked as a draft.
 */

export function useDownloadActaPreview<TData = Awaited<ReturnType<typeof downloadActaPreview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadActaPreviewParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadActaPreview>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadActaPreviewQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The preview of a list or of its acta, as a DOCX marked as a draft.
 */
export const getDownloadPreviewDocxUrl = (id: number,
    params: DownloadPreviewDocxParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/publication/docx?${stringifiedParams}` : `/api/convocatorias/${id}/publication/docx`
}

export const downloadPreviewDocx = async (id: number,
    params: DownloadPreviewDocxParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadPreviewDocxUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadPreviewDocxQueryKey = (id?: number,
    params?: DownloadPreviewDocxParams,) => {
    return [
    `/api/convocatorias/${id}/publication/docx`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadPreviewDocxQueryOptions = <TData = Awaited<ReturnType<typeof downloadPreviewDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params: DownloadPreviewDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPreviewDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadPreviewDocxQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadPreviewDocx>>> = ({ signal }) => downloadPreviewDocx(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadPreviewDocx>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadPreviewDocxQueryResult = NonNullable<Awaited<ReturnType<typeof downloadPreviewDocx>>>
export type DownloadPreviewDocxQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadPreviewDocx<TData = Awaited<ReturnType<typeof downloadPreviewDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadPreviewDocxParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPreviewDocx>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadPreviewDocx>>,
          TError,
          Awaited<ReturnType<typeof downloadPreviewDocx>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadPreviewDocx<TData = Awaited<ReturnType<typeof downloadPreviewDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadPreviewDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPreviewDocx>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadPreviewDocx>>,
          TError,
          Awaited<ReturnType<typeof downloadPreviewDocx>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadPreviewDocx<TData = Awaited<ReturnType<typeof downloadPreviewDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadPreviewDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPreviewDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The preview of a list or of its acta, as a DOCX marked as a draft.
 */

export function useDownloadPreviewDocx<TData = Awaited<ReturnType<typeof downloadPreviewDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: DownloadPreviewDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadPreviewDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadPreviewDocxQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



