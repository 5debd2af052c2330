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
  AddCardMaterialBody,
  AddCardPictureBody,
  ApproveCardParams,
  BadInputResponse,
  CardDto,
  CardPageDto,
  CardTextDto,
  ConflictResponse,
  ConsentDto,
  DownloadCardFileParams,
  ExportCardsParams,
  ForbiddenResponse,
  IntroduceDto,
  ListCardsParams,
  NotFoundResponse,
  OtherResponse,
  ReasonDto,
  SaveCardParams,
  SendCardParams,
  TooLargeResponse,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, presentador.
 * @summary A funded project's card, for its authors and the staff.
 */
export const getGetCardUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/card`
}

export const getCard = async (id: number, options?: RequestInit): Promise<CardDto> => {
  
  return apiFetch<CardDto>(getGetCardUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetCardQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/card`
    ] as const;
    }

    
export const getGetCardQueryOptions = <TData = Awaited<ReturnType<typeof getCard>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCard>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCardQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCard>>> = ({ signal }) => getCard(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getCard>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetCardQueryResult = NonNullable<Awaited<ReturnType<typeof getCard>>>
export type GetCardQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetCard<TData = Awaited<ReturnType<typeof getCard>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCard>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCard>>,
          TError,
          Awaited<ReturnType<typeof getCard>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCard<TData = Awaited<ReturnType<typeof getCard>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCard>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCard>>,
          TError,
          Awaited<ReturnType<typeof getCard>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetCard<TData = Awaited<ReturnType<typeof getCard>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCard>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A funded project's card, for its authors and the staff.
 */

export function useGetCard<TData = Awaited<ReturnType<typeof getCard>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCard>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCardQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Saves the texts and the licence of a draft.
 */
export const getSaveCardUrl = (id: number,
    params: SaveCardParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/card?${stringifiedParams}` : `/api/proyectos/${id}/card`
}

export const saveCard = async (id: number,
    cardTextDto: CardTextDto,
    params: SaveCardParams, options?: RequestInit): Promise<CardDto> => {
  
  return apiFetch<CardDto>(getSaveCardUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      cardTextDto,)
  }
);}




export const getSaveCardMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveCard>>, TError,{id: number;data: CardTextDto;params: SaveCardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof saveCard>>, TError,{id: number;data: CardTextDto;params: SaveCardParams}, TContext> => {

const mutationKey = ['saveCard'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof saveCard>>, {id: number;data: CardTextDto;params: SaveCardParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  saveCard(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SaveCardMutationResult = NonNullable<Awaited<ReturnType<typeof saveCard>>>
    export type SaveCardMutationBody = CardTextDto
    export type SaveCardMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Saves the texts and the licence of a draft.
 */
export const useSaveCard = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveCard>>, TError,{id: number;data: CardTextDto;params: SaveCardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof saveCard>>,
        TError,
        {id: number;data: CardTextDto;params: SaveCardParams},
        TContext
      > => {

      const mutationOptions = getSaveCardMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Adds a picture, which is resized and loses its metadata.
 */
export const getAddCardPictureUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/card/pictures`
}

export const addCardPicture = async (id: number,
    addCardPictureBody: AddCardPictureBody, options?: RequestInit): Promise<CardDto> => {
    const formData = new FormData();
formData.append(`file`, addCardPictureBody.file)
if(addCardPictureBody.description !== undefined) {
 formData.append(`description`, addCardPictureBody.description)
 }

  return apiFetch<CardDto>(getAddCardPictureUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getAddCardPictureMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof addCardPicture>>, TError,{id: number;data: AddCardPictureBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof addCardPicture>>, TError,{id: number;data: AddCardPictureBody}, TContext> => {

const mutationKey = ['addCardPicture'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof addCardPicture>>, {id: number;data: AddCardPictureBody}> = (props) => {
          const {id,data} = props ?? {};

          return  addCardPicture(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AddCardPictureMutationResult = NonNullable<Awaited<ReturnType<typeof addCardPicture>>>
    export type AddCardPictureMutationBody = AddCardPictureBody
    export type AddCardPictureMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a picture, which is resized and loses its metadata.
 */
export const useAddCardPicture = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof addCardPicture>>, TError,{id: number;data: AddCardPictureBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof addCardPicture>>,
        TError,
        {id: number;data: AddCardPictureBody},
        TContext
      > => {

      const mutationOptions = getAddCardPictureMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Adds a document for others to reuse, which loses its metadata.
 */
export const getAddCardMaterialUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/card/materials`
}

export const addCardMaterial = async (id: number,
    addCardMaterialBody: AddCardMaterialBody, options?: RequestInit): Promise<CardDto> => {
    const formData = new FormData();
formData.append(`file`, addCardMaterialBody.file)
if(addCardMaterialBody.description !== undefined) {
 formData.append(`description`, addCardMaterialBody.description)
 }

  return apiFetch<CardDto>(getAddCardMaterialUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getAddCardMaterialMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof addCardMaterial>>, TError,{id: number;data: AddCardMaterialBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof addCardMaterial>>, TError,{id: number;data: AddCardMaterialBody}, TContext> => {

const mutationKey = ['addCardMaterial'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof addCardMaterial>>, {id: number;data: AddCardMaterialBody}> = (props) => {
          const {id,data} = props ?? {};

          return  addCardMaterial(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AddCardMaterialMutationResult = NonNullable<Awaited<ReturnType<typeof addCardMaterial>>>
    export type AddCardMaterialMutationBody = AddCardMaterialBody
    export type AddCardMaterialMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a document for others to reuse, which loses its metadata.
 */
export const useAddCardMaterial = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof addCardMaterial>>, TError,{id: number;data: AddCardMaterialBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof addCardMaterial>>,
        TError,
        {id: number;data: AddCardMaterialBody},
        TContext
      > => {

      const mutationOptions = getAddCardMaterialMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Removes a picture or a material from a draft.
 */
export const getRemoveCardFileUrl = (id: number,
    fileId: number,) => {


  

  return `/api/proyectos/${id}/card/files/${fileId}`
}

export const removeCardFile = async (id: number,
    fileId: number, options?: RequestInit): Promise<CardDto> => {
  
  return apiFetch<CardDto>(getRemoveCardFileUrl(id,fileId),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveCardFileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCardFile>>, TError,{id: number;fileId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeCardFile>>, TError,{id: number;fileId: number}, TContext> => {

const mutationKey = ['removeCardFile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeCardFile>>, {id: number;fileId: number}> = (props) => {
          const {id,fileId} = props ?? {};

          return  removeCardFile(id,fileId,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveCardFileMutationResult = NonNullable<Awaited<ReturnType<typeof removeCardFile>>>
    
    export type RemoveCardFileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Removes a picture or a material from a draft.
 */
export const useRemoveCardFile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCardFile>>, TError,{id: number;fileId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeCardFile>>,
        TError,
        {id: number;fileId: number},
        TContext
      > => {

      const mutationOptions = getRemoveCardFileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary A picture or a material, as it would be published.
 */
export const getDownloadCardFileUrl = (id: number,
    fileId: number,
    params?: DownloadCardFileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/card/files/${fileId}?${stringifiedParams}` : `/api/proyectos/${id}/card/files/${fileId}`
}

export const downloadCardFile = async (id: number,
    fileId: number,
    params?: DownloadCardFileParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadCardFileUrl(id,fileId,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadCardFileQueryKey = (id?: number,
    fileId?: number,
    params?: DownloadCardFileParams,) => {
    return [
    `/api/proyectos/${id}/card/files/${fileId}`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadCardFileQueryOptions = <TData = Awaited<ReturnType<typeof downloadCardFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    fileId: number,
    params?: DownloadCardFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCardFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadCardFileQueryKey(id,fileId,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadCardFile>>> = ({ signal }) => downloadCardFile(id,fileId,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && fileId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadCardFile>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadCardFileQueryResult = NonNullable<Awaited<ReturnType<typeof downloadCardFile>>>
export type DownloadCardFileQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadCardFile<TData = Awaited<ReturnType<typeof downloadCardFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params: undefined |  DownloadCardFileParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCardFile>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCardFile>>,
          TError,
          Awaited<ReturnType<typeof downloadCardFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCardFile<TData = Awaited<ReturnType<typeof downloadCardFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadCardFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCardFile>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCardFile>>,
          TError,
          Awaited<ReturnType<typeof downloadCardFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCardFile<TData = Awaited<ReturnType<typeof downloadCardFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadCardFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCardFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A picture or a material, as it would be published.
 */

export function useDownloadCardFile<TData = Awaited<ReturnType<typeof downloadCardFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadCardFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCardFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadCardFileQueryOptions(id,fileId,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary The owner consents to its publication, and sends it to the staff.
 */
export const getSendCardUrl = (id: number,
    params: SendCardParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/card/send?${stringifiedParams}` : `/api/proyectos/${id}/card/send`
}

export const sendCard = async (id: number,
    consentDto: ConsentDto,
    params: SendCardParams, options?: RequestInit): Promise<CardDto> => {
  
  return apiFetch<CardDto>(getSendCardUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      consentDto,)
  }
);}




export const getSendCardMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendCard>>, TError,{id: number;data: ConsentDto;params: SendCardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof sendCard>>, TError,{id: number;data: ConsentDto;params: SendCardParams}, TContext> => {

const mutationKey = ['sendCard'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof sendCard>>, {id: number;data: ConsentDto;params: SendCardParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  sendCard(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SendCardMutationResult = NonNullable<Awaited<ReturnType<typeof sendCard>>>
    export type SendCardMutationBody = ConsentDto
    export type SendCardMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary The owner consents to its publication, and sends it to the staff.
 */
export const useSendCard = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendCard>>, TError,{id: number;data: ConsentDto;params: SendCardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof sendCard>>,
        TError,
        {id: number;data: ConsentDto;params: SendCardParams},
        TContext
      > => {

      const mutationOptions = getSendCardMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary The owner takes back their consent. The card leaves the bank at once.
 */
export const getWithdrawCardUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/card/withdraw`
}

export const withdrawCard = async (id: number, options?: RequestInit): Promise<CardDto> => {
  
  return apiFetch<CardDto>(getWithdrawCardUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getWithdrawCardMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof withdrawCard>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof withdrawCard>>, TError,{id: number}, TContext> => {

const mutationKey = ['withdrawCard'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof withdrawCard>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  withdrawCard(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type WithdrawCardMutationResult = NonNullable<Awaited<ReturnType<typeof withdrawCard>>>
    
    export type WithdrawCardMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary The owner takes back their consent. The card leaves the bank at once.
 */
export const useWithdrawCard = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof withdrawCard>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof withdrawCard>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getWithdrawCardMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Publishes it in the bank.
 */
export const getApproveCardUrl = (id: number,
    params: ApproveCardParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/card/approve?${stringifiedParams}` : `/api/proyectos/${id}/card/approve`
}

export const approveCard = async (id: number,
    params: ApproveCardParams, options?: RequestInit): Promise<CardDto> => {
  
  return apiFetch<CardDto>(getApproveCardUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getApproveCardMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof approveCard>>, TError,{id: number;params: ApproveCardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof approveCard>>, TError,{id: number;params: ApproveCardParams}, TContext> => {

const mutationKey = ['approveCard'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof approveCard>>, {id: number;params: ApproveCardParams}> = (props) => {
          const {id,params} = props ?? {};

          return  approveCard(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ApproveCardMutationResult = NonNullable<Awaited<ReturnType<typeof approveCard>>>
    
    export type ApproveCardMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Publishes it in the bank.
 */
export const useApproveCard = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof approveCard>>, TError,{id: number;params: ApproveCardParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof approveCard>>,
        TError,
        {id: number;params: ApproveCardParams},
        TContext
      > => {

      const mutationOptions = getApproveCardMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Returns it to its authors with a reason, and takes it out of the bank if it is there.
 */
export const getSendCardBackUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/card/send-back`
}

export const sendCardBack = async (id: number,
    reasonDto: ReasonDto, options?: RequestInit): Promise<CardDto> => {
  
  return apiFetch<CardDto>(getSendCardBackUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getSendCardBackMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendCardBack>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof sendCardBack>>, TError,{id: number;data: ReasonDto}, TContext> => {

const mutationKey = ['sendCardBack'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof sendCardBack>>, {id: number;data: ReasonDto}> = (props) => {
          const {id,data} = props ?? {};

          return  sendCardBack(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SendCardBackMutationResult = NonNullable<Awaited<ReturnType<typeof sendCardBack>>>
    export type SendCardBackMutationBody = ReasonDto
    export type SendCardBackMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Returns it to its authors with a reason, and takes it out of the bank if it is there.
 */
export const useSendCardBack = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendCardBack>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof sendCardBack>>,
        TError,
        {id: number;data: ReasonDto},
        TContext
      > => {

      const mutationOptions = getSendCardBackMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary The projects of a call that can have a card, and how each card stands.
 */
export const getListCardsUrl = (id: number,
    params?: ListCardsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/cards?${stringifiedParams}` : `/api/convocatorias/${id}/cards`
}

export const listCards = async (id: number,
    params?: ListCardsParams, options?: RequestInit): Promise<CardPageDto> => {
  
  return apiFetch<CardPageDto>(getListCardsUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListCardsQueryKey = (id?: number,
    params?: ListCardsParams,) => {
    return [
    `/api/convocatorias/${id}/cards`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListCardsQueryOptions = <TData = Awaited<ReturnType<typeof listCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ListCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCardsQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCards>>> = ({ signal }) => listCards(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCards>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCardsQueryResult = NonNullable<Awaited<ReturnType<typeof listCards>>>
export type ListCardsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListCards<TData = Awaited<ReturnType<typeof listCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ListCardsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCards>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCards>>,
          TError,
          Awaited<ReturnType<typeof listCards>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCards<TData = Awaited<ReturnType<typeof listCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ListCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCards>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCards>>,
          TError,
          Awaited<ReturnType<typeof listCards>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCards<TData = Awaited<ReturnType<typeof listCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ListCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The projects of a call that can have a card, and how each card stands.
 */

export function useListCards<TData = Awaited<ReturnType<typeof listCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ListCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCardsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary The same, whole, as a spreadsheet.
 */
export const getExportCardsUrl = (id: number,
    params?: ExportCardsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/exports/convocatorias/${id}/cards?${stringifiedParams}` : `/api/exports/convocatorias/${id}/cards`
}

export const exportCards = async (id: number,
    params?: ExportCardsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportCardsUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportCardsQueryKey = (id?: number,
    params?: ExportCardsParams,) => {
    return [
    `/api/exports/convocatorias/${id}/cards`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportCardsQueryOptions = <TData = Awaited<ReturnType<typeof exportCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: ExportCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportCardsQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportCards>>> = ({ signal }) => exportCards(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportCards>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportCardsQueryResult = NonNullable<Awaited<ReturnType<typeof exportCards>>>
export type ExportCardsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useExportCards<TData = Awaited<ReturnType<typeof exportCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  ExportCardsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCards>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCards>>,
          TError,
          Awaited<ReturnType<typeof exportCards>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportCards<TData = Awaited<ReturnType<typeof exportCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCards>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCards>>,
          TError,
          Awaited<ReturnType<typeof exportCards>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportCards<TData = Awaited<ReturnType<typeof exportCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The same, whole, as a spreadsheet.
 */

export function useExportCards<TData = Awaited<ReturnType<typeof exportCards>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: ExportCardsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCards>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportCardsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Writes to the owner of a published card, who gets the caller's name, centre and address.
 */
export const getWriteToCardOwnerUrl = (id: number,) => {


  

  return `/api/bank/${id}/messages`
}

export const writeToCardOwner = async (id: number,
    introduceDto: IntroduceDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getWriteToCardOwnerUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      introduceDto,)
  }
);}




export const getWriteToCardOwnerMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof writeToCardOwner>>, TError,{id: number;data: IntroduceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof writeToCardOwner>>, TError,{id: number;data: IntroduceDto}, TContext> => {

const mutationKey = ['writeToCardOwner'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof writeToCardOwner>>, {id: number;data: IntroduceDto}> = (props) => {
          const {id,data} = props ?? {};

          return  writeToCardOwner(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type WriteToCardOwnerMutationResult = NonNullable<Awaited<ReturnType<typeof writeToCardOwner>>>
    export type WriteToCardOwnerMutationBody = IntroduceDto
    export type WriteToCardOwnerMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Writes to the owner of a published card, who gets the caller's name, centre and address.
 */
export const useWriteToCardOwner = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof writeToCardOwner>>, TError,{id: number;data: IntroduceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof writeToCardOwner>>,
        TError,
        {id: number;data: IntroduceDto},
        TContext
      > => {

      const mutationOptions = getWriteToCardOwnerMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    