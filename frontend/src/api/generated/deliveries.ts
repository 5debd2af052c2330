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
  ApproveDeliveryDto,
  ApproveDeliveryParams,
  AskCorrectionsDto,
  AskDeliveryCorrectionsParams,
  AssignDeliveryReviewerParams,
  AssignReviewerDto,
  BadInputResponse,
  ConflictResponse,
  DeliveryDto,
  ExtendJustificationDto,
  FileDto,
  FilingDraftDto,
  ForbiddenResponse,
  NotFoundResponse,
  OtherResponse,
  ReasonDto,
  ReviewedVersionDto,
  SaveFilingDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UploadDeliveryFileBody,
  WaiveDeliveryParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Reads one of a project's deliveries, as it was last sent, and its review.
 */
export const getGetDeliveryUrl = (id: number,) => {


  

  return `/api/deliveries/${id}`
}

export const getDelivery = async (id: number, options?: RequestInit): Promise<DeliveryDto> => {
  
  return apiFetch<DeliveryDto>(getGetDeliveryUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetDeliveryQueryKey = (id?: number,) => {
    return [
    `/api/deliveries/${id}`
    ] as const;
    }

    
export const getGetDeliveryQueryOptions = <TData = Awaited<ReturnType<typeof getDelivery>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDelivery>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetDeliveryQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getDelivery>>> = ({ signal }) => getDelivery(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getDelivery>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetDeliveryQueryResult = NonNullable<Awaited<ReturnType<typeof getDelivery>>>
export type GetDeliveryQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetDelivery<TData = Awaited<ReturnType<typeof getDelivery>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDelivery>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDelivery>>,
          TError,
          Awaited<ReturnType<typeof getDelivery>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetDelivery<TData = Awaited<ReturnType<typeof getDelivery>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDelivery>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDelivery>>,
          TError,
          Awaited<ReturnType<typeof getDelivery>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetDelivery<TData = Awaited<ReturnType<typeof getDelivery>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDelivery>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads one of a project's deliveries, as it was last sent, and its review.
 */

export function useGetDelivery<TData = Awaited<ReturnType<typeof getDelivery>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDelivery>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetDeliveryQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Reads its draft.
 */
export const getGetDeliveryDraftUrl = (id: number,) => {


  

  return `/api/deliveries/${id}/draft`
}

export const getDeliveryDraft = async (id: number, options?: RequestInit): Promise<FilingDraftDto> => {
  
  return apiFetch<FilingDraftDto>(getGetDeliveryDraftUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetDeliveryDraftQueryKey = (id?: number,) => {
    return [
    `/api/deliveries/${id}/draft`
    ] as const;
    }

    
export const getGetDeliveryDraftQueryOptions = <TData = Awaited<ReturnType<typeof getDeliveryDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeliveryDraft>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetDeliveryDraftQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getDeliveryDraft>>> = ({ signal }) => getDeliveryDraft(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getDeliveryDraft>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetDeliveryDraftQueryResult = NonNullable<Awaited<ReturnType<typeof getDeliveryDraft>>>
export type GetDeliveryDraftQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetDeliveryDraft<TData = Awaited<ReturnType<typeof getDeliveryDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeliveryDraft>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDeliveryDraft>>,
          TError,
          Awaited<ReturnType<typeof getDeliveryDraft>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetDeliveryDraft<TData = Awaited<ReturnType<typeof getDeliveryDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeliveryDraft>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDeliveryDraft>>,
          TError,
          Awaited<ReturnType<typeof getDeliveryDraft>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetDeliveryDraft<TData = Awaited<ReturnType<typeof getDeliveryDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeliveryDraft>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads its draft.
 */

export function useGetDeliveryDraft<TData = Awaited<ReturnType<typeof getDeliveryDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeliveryDraft>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetDeliveryDraftQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Saves changes to that draft. Once it has been returned, only to what is to be corrected.
 */
export const getSaveDeliveryUrl = (id: number,) => {


  

  return `/api/deliveries/${id}/draft`
}

export const saveDelivery = async (id: number,
    saveFilingDto: SaveFilingDto, options?: RequestInit): Promise<FilingDraftDto> => {
  
  return apiFetch<FilingDraftDto>(getSaveDeliveryUrl(id),
  {      
    ...options,
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      saveFilingDto,)
  }
);}




export const getSaveDeliveryMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveDelivery>>, TError,{id: number;data: SaveFilingDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof saveDelivery>>, TError,{id: number;data: SaveFilingDto}, TContext> => {

const mutationKey = ['saveDelivery'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof saveDelivery>>, {id: number;data: SaveFilingDto}> = (props) => {
          const {id,data} = props ?? {};

          return  saveDelivery(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SaveDeliveryMutationResult = NonNullable<Awaited<ReturnType<typeof saveDelivery>>>
    export type SaveDeliveryMutationBody = SaveFilingDto
    export type SaveDeliveryMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Saves changes to that draft. Once it has been returned, only to what is to be corrected.
 */
export const useSaveDelivery = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveDelivery>>, TError,{id: number;data: SaveFilingDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof saveDelivery>>,
        TError,
        {id: number;data: SaveFilingDto},
        TContext
      > => {

      const mutationOptions = getSaveDeliveryMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Uploads a file. Save its id in an answer to make it part of the delivery.
 */
export const getUploadDeliveryFileUrl = (id: number,) => {


  

  return `/api/deliveries/${id}/files`
}

export const uploadDeliveryFile = async (id: number,
    uploadDeliveryFileBody: UploadDeliveryFileBody, options?: RequestInit): Promise<FileDto> => {
    const formData = new FormData();
formData.append(`file`, uploadDeliveryFileBody.file)

  return apiFetch<FileDto>(getUploadDeliveryFileUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getUploadDeliveryFileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadDeliveryFile>>, TError,{id: number;data: UploadDeliveryFileBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof uploadDeliveryFile>>, TError,{id: number;data: UploadDeliveryFileBody}, TContext> => {

const mutationKey = ['uploadDeliveryFile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof uploadDeliveryFile>>, {id: number;data: UploadDeliveryFileBody}> = (props) => {
          const {id,data} = props ?? {};

          return  uploadDeliveryFile(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UploadDeliveryFileMutationResult = NonNullable<Awaited<ReturnType<typeof uploadDeliveryFile>>>
    export type UploadDeliveryFileMutationBody = UploadDeliveryFileBody
    export type UploadDeliveryFileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Uploads a file. Save its id in an answer to make it part of the delivery.
 */
export const useUploadDeliveryFile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadDeliveryFile>>, TError,{id: number;data: UploadDeliveryFileBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof uploadDeliveryFile>>,
        TError,
        {id: number;data: UploadDeliveryFileBody},
        TContext
      > => {

      const mutationOptions = getUploadDeliveryFileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Sends it, or its correction.
 */
export const getSendDeliveryUrl = (id: number,) => {


  

  return `/api/deliveries/${id}/send`
}

export const sendDelivery = async (id: number,
    reviewedVersionDto: ReviewedVersionDto, options?: RequestInit): Promise<DeliveryDto> => {
  
  return apiFetch<DeliveryDto>(getSendDeliveryUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reviewedVersionDto,)
  }
);}




export const getSendDeliveryMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendDelivery>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof sendDelivery>>, TError,{id: number;data: ReviewedVersionDto}, TContext> => {

const mutationKey = ['sendDelivery'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof sendDelivery>>, {id: number;data: ReviewedVersionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  sendDelivery(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SendDeliveryMutationResult = NonNullable<Awaited<ReturnType<typeof sendDelivery>>>
    export type SendDeliveryMutationBody = ReviewedVersionDto
    export type SendDeliveryMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sends it, or its correction.
 */
export const useSendDelivery = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendDelivery>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof sendDelivery>>,
        TError,
        {id: number;data: ReviewedVersionDto},
        TContext
      > => {

      const mutationOptions = getSendDeliveryMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Assigns the corrector who reviews it.
 */
export const getAssignDeliveryReviewerUrl = (id: number,
    params: AssignDeliveryReviewerParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/deliveries/${id}/reviewer?${stringifiedParams}` : `/api/deliveries/${id}/reviewer`
}

export const assignDeliveryReviewer = async (id: number,
    assignReviewerDto: AssignReviewerDto,
    params: AssignDeliveryReviewerParams, options?: RequestInit): Promise<DeliveryDto> => {
  
  return apiFetch<DeliveryDto>(getAssignDeliveryReviewerUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      assignReviewerDto,)
  }
);}




export const getAssignDeliveryReviewerMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof assignDeliveryReviewer>>, TError,{id: number;data: AssignReviewerDto;params: AssignDeliveryReviewerParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof assignDeliveryReviewer>>, TError,{id: number;data: AssignReviewerDto;params: AssignDeliveryReviewerParams}, TContext> => {

const mutationKey = ['assignDeliveryReviewer'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof assignDeliveryReviewer>>, {id: number;data: AssignReviewerDto;params: AssignDeliveryReviewerParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  assignDeliveryReviewer(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AssignDeliveryReviewerMutationResult = NonNullable<Awaited<ReturnType<typeof assignDeliveryReviewer>>>
    export type AssignDeliveryReviewerMutationBody = AssignReviewerDto
    export type AssignDeliveryReviewerMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Assigns the corrector who reviews it.
 */
export const useAssignDeliveryReviewer = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof assignDeliveryReviewer>>, TError,{id: number;data: AssignReviewerDto;params: AssignDeliveryReviewerParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof assignDeliveryReviewer>>,
        TError,
        {id: number;data: AssignReviewerDto;params: AssignDeliveryReviewerParams},
        TContext
      > => {

      const mutationOptions = getAssignDeliveryReviewerMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Gives the project a later day for it.
 */
export const getExtendDeliveryUrl = (id: number,) => {


  

  return `/api/deliveries/${id}/extend`
}

export const extendDelivery = async (id: number,
    extendJustificationDto: ExtendJustificationDto, options?: RequestInit): Promise<DeliveryDto> => {
  
  return apiFetch<DeliveryDto>(getExtendDeliveryUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      extendJustificationDto,)
  }
);}




export const getExtendDeliveryMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof extendDelivery>>, TError,{id: number;data: ExtendJustificationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof extendDelivery>>, TError,{id: number;data: ExtendJustificationDto}, TContext> => {

const mutationKey = ['extendDelivery'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof extendDelivery>>, {id: number;data: ExtendJustificationDto}> = (props) => {
          const {id,data} = props ?? {};

          return  extendDelivery(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ExtendDeliveryMutationResult = NonNullable<Awaited<ReturnType<typeof extendDelivery>>>
    export type ExtendDeliveryMutationBody = ExtendJustificationDto
    export type ExtendDeliveryMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Gives the project a later day for it.
 */
export const useExtendDelivery = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof extendDelivery>>, TError,{id: number;data: ExtendJustificationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof extendDelivery>>,
        TError,
        {id: number;data: ExtendJustificationDto},
        TContext
      > => {

      const mutationOptions = getExtendDeliveryMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, corrector.
 * @summary Returns it to its authors, for them to correct some of its answers.
 */
export const getAskDeliveryCorrectionsUrl = (id: number,
    params: AskDeliveryCorrectionsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/deliveries/${id}/corrections?${stringifiedParams}` : `/api/deliveries/${id}/corrections`
}

export const askDeliveryCorrections = async (id: number,
    askCorrectionsDto: AskCorrectionsDto,
    params: AskDeliveryCorrectionsParams, options?: RequestInit): Promise<DeliveryDto> => {
  
  return apiFetch<DeliveryDto>(getAskDeliveryCorrectionsUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      askCorrectionsDto,)
  }
);}




export const getAskDeliveryCorrectionsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askDeliveryCorrections>>, TError,{id: number;data: AskCorrectionsDto;params: AskDeliveryCorrectionsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof askDeliveryCorrections>>, TError,{id: number;data: AskCorrectionsDto;params: AskDeliveryCorrectionsParams}, TContext> => {

const mutationKey = ['askDeliveryCorrections'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof askDeliveryCorrections>>, {id: number;data: AskCorrectionsDto;params: AskDeliveryCorrectionsParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  askDeliveryCorrections(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AskDeliveryCorrectionsMutationResult = NonNullable<Awaited<ReturnType<typeof askDeliveryCorrections>>>
    export type AskDeliveryCorrectionsMutationBody = AskCorrectionsDto
    export type AskDeliveryCorrectionsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Returns it to its authors, for them to correct some of its answers.
 */
export const useAskDeliveryCorrections = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askDeliveryCorrections>>, TError,{id: number;data: AskCorrectionsDto;params: AskDeliveryCorrectionsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof askDeliveryCorrections>>,
        TError,
        {id: number;data: AskCorrectionsDto;params: AskDeliveryCorrectionsParams},
        TContext
      > => {

      const mutationOptions = getAskDeliveryCorrectionsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, corrector.
 * @summary Approves it as it was last sent.
 */
export const getApproveDeliveryUrl = (id: number,
    params: ApproveDeliveryParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/deliveries/${id}/approve?${stringifiedParams}` : `/api/deliveries/${id}/approve`
}

export const approveDelivery = async (id: number,
    approveDeliveryDto: ApproveDeliveryDto,
    params: ApproveDeliveryParams, options?: RequestInit): Promise<DeliveryDto> => {
  
  return apiFetch<DeliveryDto>(getApproveDeliveryUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      approveDeliveryDto,)
  }
);}




export const getApproveDeliveryMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof approveDelivery>>, TError,{id: number;data: ApproveDeliveryDto;params: ApproveDeliveryParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof approveDelivery>>, TError,{id: number;data: ApproveDeliveryDto;params: ApproveDeliveryParams}, TContext> => {

const mutationKey = ['approveDelivery'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof approveDelivery>>, {id: number;data: ApproveDeliveryDto;params: ApproveDeliveryParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  approveDelivery(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ApproveDeliveryMutationResult = NonNullable<Awaited<ReturnType<typeof approveDelivery>>>
    export type ApproveDeliveryMutationBody = ApproveDeliveryDto
    export type ApproveDeliveryMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Approves it as it was last sent.
 */
export const useApproveDelivery = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof approveDelivery>>, TError,{id: number;data: ApproveDeliveryDto;params: ApproveDeliveryParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof approveDelivery>>,
        TError,
        {id: number;data: ApproveDeliveryDto;params: ApproveDeliveryParams},
        TContext
      > => {

      const mutationOptions = getApproveDeliveryMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Lets the project go without it, with a reason.
 */
export const getWaiveDeliveryUrl = (id: number,
    params: WaiveDeliveryParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/deliveries/${id}/waive?${stringifiedParams}` : `/api/deliveries/${id}/waive`
}

export const waiveDelivery = async (id: number,
    reasonDto: ReasonDto,
    params: WaiveDeliveryParams, options?: RequestInit): Promise<DeliveryDto> => {
  
  return apiFetch<DeliveryDto>(getWaiveDeliveryUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getWaiveDeliveryMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof waiveDelivery>>, TError,{id: number;data: ReasonDto;params: WaiveDeliveryParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof waiveDelivery>>, TError,{id: number;data: ReasonDto;params: WaiveDeliveryParams}, TContext> => {

const mutationKey = ['waiveDelivery'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof waiveDelivery>>, {id: number;data: ReasonDto;params: WaiveDeliveryParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  waiveDelivery(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type WaiveDeliveryMutationResult = NonNullable<Awaited<ReturnType<typeof waiveDelivery>>>
    export type WaiveDeliveryMutationBody = ReasonDto
    export type WaiveDeliveryMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Lets the project go without it, with a reason.
 */
export const useWaiveDelivery = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof waiveDelivery>>, TError,{id: number;data: ReasonDto;params: WaiveDeliveryParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof waiveDelivery>>,
        TError,
        {id: number;data: ReasonDto;params: WaiveDeliveryParams},
        TContext
      > => {

      const mutationOptions = getWaiveDeliveryMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    