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
  AdmitLateApplicantParams,
  AnnulConvocatoriaParams,
  AnonymisationDto,
  AnonymiseConvocatoriaParams,
  ArchiveConvocatoriaParams,
  BadInputResponse,
  CloseConvocatoriaParams,
  ConflictResponse,
  ConvocatoriaDto,
  ConvocatoriaInputDto,
  ConvocatoriaSummaryDto,
  DeleteConvocatoriaParams,
  DeleteProjectTypeParams,
  DeleteRubricParams,
  DownloadCallFileParams,
  ExtendCallDto,
  ExtendConvocatoriaParams,
  FileDto,
  ForbiddenResponse,
  FormTemplateDto,
  LateApplicantDto,
  ListOpenConvocatoriasParams,
  ListRubricsParams,
  ManagedRubricDto,
  NewRubricDto,
  NotFoundResponse,
  OtherResponse,
  ProgressDto,
  ProjectTypeDto,
  ProjectTypeInputDto,
  PublicityDto,
  PublishConvocatoriaParams,
  ReasonDto,
  RubricDto,
  RubricInputDto,
  SetConvocatoriaPublicityParams,
  TooLargeResponse,
  UnauthenticatedResponse,
  UpdateConvocatoriaParams,
  UpdateProjectTypeParams,
  UpdateRubricParams,
  UploadCallFileBody,
  UploadCallFileParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador.
 * @summary Where a call's projects stand, and what the caller must do next in it.
 */
export const getGetProgressUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/progress`
}

export const getProgress = async (id: number, options?: RequestInit): Promise<ProgressDto> => {
  
  return apiFetch<ProgressDto>(getGetProgressUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetProgressQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/progress`
    ] as const;
    }

    
export const getGetProgressQueryOptions = <TData = Awaited<ReturnType<typeof getProgress>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProgress>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProgressQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProgress>>> = ({ signal }) => getProgress(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProgress>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProgressQueryResult = NonNullable<Awaited<ReturnType<typeof getProgress>>>
export type GetProgressQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetProgress<TData = Awaited<ReturnType<typeof getProgress>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProgress>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProgress>>,
          TError,
          Awaited<ReturnType<typeof getProgress>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProgress<TData = Awaited<ReturnType<typeof getProgress>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProgress>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProgress>>,
          TError,
          Awaited<ReturnType<typeof getProgress>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProgress<TData = Awaited<ReturnType<typeof getProgress>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProgress>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Where a call's projects stand, and what the caller must do next in it.
 */

export function useGetProgress<TData = Awaited<ReturnType<typeof getProgress>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProgress>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProgressQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Counts what anonymising an archived or annulled call would take away.
 */
export const getPreviewAnonymisationUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/anonymisation`
}

export const previewAnonymisation = async (id: number, options?: RequestInit): Promise<AnonymisationDto> => {
  
  return apiFetch<AnonymisationDto>(getPreviewAnonymisationUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getPreviewAnonymisationQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}/anonymisation`
    ] as const;
    }

    
export const getPreviewAnonymisationQueryOptions = <TData = Awaited<ReturnType<typeof previewAnonymisation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewAnonymisation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getPreviewAnonymisationQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof previewAnonymisation>>> = ({ signal }) => previewAnonymisation(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof previewAnonymisation>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type PreviewAnonymisationQueryResult = NonNullable<Awaited<ReturnType<typeof previewAnonymisation>>>
export type PreviewAnonymisationQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function usePreviewAnonymisation<TData = Awaited<ReturnType<typeof previewAnonymisation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewAnonymisation>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewAnonymisation>>,
          TError,
          Awaited<ReturnType<typeof previewAnonymisation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewAnonymisation<TData = Awaited<ReturnType<typeof previewAnonymisation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewAnonymisation>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewAnonymisation>>,
          TError,
          Awaited<ReturnType<typeof previewAnonymisation>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewAnonymisation<TData = Awaited<ReturnType<typeof previewAnonymisation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewAnonymisation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Counts what anonymising an archived or annulled call would take away.
 */

export function usePreviewAnonymisation<TData = Awaited<ReturnType<typeof previewAnonymisation>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewAnonymisation>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getPreviewAnonymisationQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Erases its people, free text and attachments for good. Its figures and published cards stay.
 */
export const getAnonymiseConvocatoriaUrl = (id: number,
    params: AnonymiseConvocatoriaParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/anonymisation?${stringifiedParams}` : `/api/convocatorias/${id}/anonymisation`
}

export const anonymiseConvocatoria = async (id: number,
    params: AnonymiseConvocatoriaParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getAnonymiseConvocatoriaUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getAnonymiseConvocatoriaMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof anonymiseConvocatoria>>, TError,{id: number;params: AnonymiseConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof anonymiseConvocatoria>>, TError,{id: number;params: AnonymiseConvocatoriaParams}, TContext> => {

const mutationKey = ['anonymiseConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof anonymiseConvocatoria>>, {id: number;params: AnonymiseConvocatoriaParams}> = (props) => {
          const {id,params} = props ?? {};

          return  anonymiseConvocatoria(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AnonymiseConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof anonymiseConvocatoria>>>
    
    export type AnonymiseConvocatoriaMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Erases its people, free text and attachments for good. Its figures and published cards stay.
 */
export const useAnonymiseConvocatoria = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof anonymiseConvocatoria>>, TError,{id: number;params: AnonymiseConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof anonymiseConvocatoria>>,
        TError,
        {id: number;params: AnonymiseConvocatoriaParams},
        TContext
      > => {

      const mutationOptions = getAnonymiseConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Lists the calls, the latest to close first.
 */
export const getListConvocatoriasUrl = () => {


  

  return `/api/convocatorias`
}

export const listConvocatorias = async ( options?: RequestInit): Promise<ConvocatoriaSummaryDto[]> => {
  
  return apiFetch<ConvocatoriaSummaryDto[]>(getListConvocatoriasUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListConvocatoriasQueryKey = () => {
    return [
    `/api/convocatorias`
    ] as const;
    }

    
export const getListConvocatoriasQueryOptions = <TData = Awaited<ReturnType<typeof listConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListConvocatoriasQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listConvocatorias>>> = ({ signal }) => listConvocatorias({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListConvocatoriasQueryResult = NonNullable<Awaited<ReturnType<typeof listConvocatorias>>>
export type ListConvocatoriasQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListConvocatorias<TData = Awaited<ReturnType<typeof listConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listConvocatorias>>,
          TError,
          Awaited<ReturnType<typeof listConvocatorias>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListConvocatorias<TData = Awaited<ReturnType<typeof listConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listConvocatorias>>,
          TError,
          Awaited<ReturnType<typeof listConvocatorias>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListConvocatorias<TData = Awaited<ReturnType<typeof listConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the calls, the latest to close first.
 */

export function useListConvocatorias<TData = Awaited<ReturnType<typeof listConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListConvocatoriasQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Creates a draft call.
 */
export const getCreateConvocatoriaUrl = () => {


  

  return `/api/convocatorias`
}

export const createConvocatoria = async (convocatoriaInputDto: ConvocatoriaInputDto, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getCreateConvocatoriaUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      convocatoriaInputDto,)
  }
);}




export const getCreateConvocatoriaMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createConvocatoria>>, TError,{data: ConvocatoriaInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createConvocatoria>>, TError,{data: ConvocatoriaInputDto}, TContext> => {

const mutationKey = ['createConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createConvocatoria>>, {data: ConvocatoriaInputDto}> = (props) => {
          const {data} = props ?? {};

          return  createConvocatoria(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof createConvocatoria>>>
    export type CreateConvocatoriaMutationBody = ConvocatoriaInputDto
    export type CreateConvocatoriaMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Creates a draft call.
 */
export const useCreateConvocatoria = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createConvocatoria>>, TError,{data: ConvocatoriaInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createConvocatoria>>,
        TError,
        {data: ConvocatoriaInputDto},
        TContext
      > => {

      const mutationOptions = getCreateConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Lists the calls in which a project can be started now, closed ones included for a late applicant.
 */
export const getListOpenConvocatoriasUrl = (params?: ListOpenConvocatoriasParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/open?${stringifiedParams}` : `/api/convocatorias/open`
}

export const listOpenConvocatorias = async (params?: ListOpenConvocatoriasParams, options?: RequestInit): Promise<ConvocatoriaSummaryDto[]> => {
  
  return apiFetch<ConvocatoriaSummaryDto[]>(getListOpenConvocatoriasUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListOpenConvocatoriasQueryKey = (params?: ListOpenConvocatoriasParams,) => {
    return [
    `/api/convocatorias/open`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListOpenConvocatoriasQueryOptions = <TData = Awaited<ReturnType<typeof listOpenConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListOpenConvocatoriasParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOpenConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListOpenConvocatoriasQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listOpenConvocatorias>>> = ({ signal }) => listOpenConvocatorias(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listOpenConvocatorias>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListOpenConvocatoriasQueryResult = NonNullable<Awaited<ReturnType<typeof listOpenConvocatorias>>>
export type ListOpenConvocatoriasQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListOpenConvocatorias<TData = Awaited<ReturnType<typeof listOpenConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListOpenConvocatoriasParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOpenConvocatorias>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOpenConvocatorias>>,
          TError,
          Awaited<ReturnType<typeof listOpenConvocatorias>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListOpenConvocatorias<TData = Awaited<ReturnType<typeof listOpenConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListOpenConvocatoriasParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOpenConvocatorias>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOpenConvocatorias>>,
          TError,
          Awaited<ReturnType<typeof listOpenConvocatorias>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListOpenConvocatorias<TData = Awaited<ReturnType<typeof listOpenConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListOpenConvocatoriasParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOpenConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the calls in which a project can be started now, closed ones included for a late applicant.
 */

export function useListOpenConvocatorias<TData = Awaited<ReturnType<typeof listOpenConvocatorias>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListOpenConvocatoriasParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOpenConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListOpenConvocatoriasQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Reads a call with its bases, project types and rubrics.
 */
export const getGetConvocatoriaUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}`
}

export const getConvocatoria = async (id: number, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getGetConvocatoriaUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetConvocatoriaQueryKey = (id?: number,) => {
    return [
    `/api/convocatorias/${id}`
    ] as const;
    }

    
export const getGetConvocatoriaQueryOptions = <TData = Awaited<ReturnType<typeof getConvocatoria>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetConvocatoriaQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getConvocatoria>>> = ({ signal }) => getConvocatoria(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetConvocatoriaQueryResult = NonNullable<Awaited<ReturnType<typeof getConvocatoria>>>
export type GetConvocatoriaQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetConvocatoria<TData = Awaited<ReturnType<typeof getConvocatoria>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getConvocatoria>>,
          TError,
          Awaited<ReturnType<typeof getConvocatoria>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetConvocatoria<TData = Awaited<ReturnType<typeof getConvocatoria>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getConvocatoria>>,
          TError,
          Awaited<ReturnType<typeof getConvocatoria>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetConvocatoria<TData = Awaited<ReturnType<typeof getConvocatoria>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads a call with its bases, project types and rubrics.
 */

export function useGetConvocatoria<TData = Awaited<ReturnType<typeof getConvocatoria>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetConvocatoriaQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Changes a call. Once it is published, its dates and calendar stay.
 */
export const getUpdateConvocatoriaUrl = (id: number,
    params: UpdateConvocatoriaParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}?${stringifiedParams}` : `/api/convocatorias/${id}`
}

export const updateConvocatoria = async (id: number,
    convocatoriaInputDto: ConvocatoriaInputDto,
    params: UpdateConvocatoriaParams, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getUpdateConvocatoriaUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      convocatoriaInputDto,)
  }
);}




export const getUpdateConvocatoriaMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateConvocatoria>>, TError,{id: number;data: ConvocatoriaInputDto;params: UpdateConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateConvocatoria>>, TError,{id: number;data: ConvocatoriaInputDto;params: UpdateConvocatoriaParams}, TContext> => {

const mutationKey = ['updateConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateConvocatoria>>, {id: number;data: ConvocatoriaInputDto;params: UpdateConvocatoriaParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateConvocatoria(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof updateConvocatoria>>>
    export type UpdateConvocatoriaMutationBody = ConvocatoriaInputDto
    export type UpdateConvocatoriaMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes a call. Once it is published, its dates and calendar stay.
 */
export const useUpdateConvocatoria = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateConvocatoria>>, TError,{id: number;data: ConvocatoriaInputDto;params: UpdateConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateConvocatoria>>,
        TError,
        {id: number;data: ConvocatoriaInputDto;params: UpdateConvocatoriaParams},
        TContext
      > => {

      const mutationOptions = getUpdateConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Deletes a draft call.
 */
export const getDeleteConvocatoriaUrl = (id: number,
    params: DeleteConvocatoriaParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}?${stringifiedParams}` : `/api/convocatorias/${id}`
}

export const deleteConvocatoria = async (id: number,
    params: DeleteConvocatoriaParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeleteConvocatoriaUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDeleteConvocatoriaMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteConvocatoria>>, TError,{id: number;params: DeleteConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteConvocatoria>>, TError,{id: number;params: DeleteConvocatoriaParams}, TContext> => {

const mutationKey = ['deleteConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteConvocatoria>>, {id: number;params: DeleteConvocatoriaParams}> = (props) => {
          const {id,params} = props ?? {};

          return  deleteConvocatoria(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeleteConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof deleteConvocatoria>>>
    
    export type DeleteConvocatoriaMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a draft call.
 */
export const useDeleteConvocatoria = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteConvocatoria>>, TError,{id: number;params: DeleteConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteConvocatoria>>,
        TError,
        {id: number;params: DeleteConvocatoriaParams},
        TContext
      > => {

      const mutationOptions = getDeleteConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Copies a call, with its files, types, forms and rubrics, as a draft for a year later.
 */
export const getDuplicateConvocatoriaUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/duplicate`
}

export const duplicateConvocatoria = async (id: number, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getDuplicateConvocatoriaUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getDuplicateConvocatoriaMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof duplicateConvocatoria>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof duplicateConvocatoria>>, TError,{id: number}, TContext> => {

const mutationKey = ['duplicateConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof duplicateConvocatoria>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  duplicateConvocatoria(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DuplicateConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof duplicateConvocatoria>>>
    
    export type DuplicateConvocatoriaMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Copies a call, with its files, types, forms and rubrics, as a draft for a year later.
 */
export const useDuplicateConvocatoria = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof duplicateConvocatoria>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof duplicateConvocatoria>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getDuplicateConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Publishes a call whose checklist is complete.
 */
export const getPublishConvocatoriaUrl = (id: number,
    params: PublishConvocatoriaParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/publish?${stringifiedParams}` : `/api/convocatorias/${id}/publish`
}

export const publishConvocatoria = async (id: number,
    params: PublishConvocatoriaParams, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getPublishConvocatoriaUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getPublishConvocatoriaMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof publishConvocatoria>>, TError,{id: number;params: PublishConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof publishConvocatoria>>, TError,{id: number;params: PublishConvocatoriaParams}, TContext> => {

const mutationKey = ['publishConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof publishConvocatoria>>, {id: number;params: PublishConvocatoriaParams}> = (props) => {
          const {id,params} = props ?? {};

          return  publishConvocatoria(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type PublishConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof publishConvocatoria>>>
    
    export type PublishConvocatoriaMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Publishes a call whose checklist is complete.
 */
export const usePublishConvocatoria = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof publishConvocatoria>>, TError,{id: number;params: PublishConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof publishConvocatoria>>,
        TError,
        {id: number;params: PublishConvocatoriaParams},
        TContext
      > => {

      const mutationOptions = getPublishConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Says whether it is public and whether it has a bank of projects, at any stage.
 */
export const getSetConvocatoriaPublicityUrl = (id: number,
    params: SetConvocatoriaPublicityParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/publicity?${stringifiedParams}` : `/api/convocatorias/${id}/publicity`
}

export const setConvocatoriaPublicity = async (id: number,
    publicityDto: PublicityDto,
    params: SetConvocatoriaPublicityParams, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getSetConvocatoriaPublicityUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      publicityDto,)
  }
);}




export const getSetConvocatoriaPublicityMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setConvocatoriaPublicity>>, TError,{id: number;data: PublicityDto;params: SetConvocatoriaPublicityParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof setConvocatoriaPublicity>>, TError,{id: number;data: PublicityDto;params: SetConvocatoriaPublicityParams}, TContext> => {

const mutationKey = ['setConvocatoriaPublicity'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof setConvocatoriaPublicity>>, {id: number;data: PublicityDto;params: SetConvocatoriaPublicityParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  setConvocatoriaPublicity(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SetConvocatoriaPublicityMutationResult = NonNullable<Awaited<ReturnType<typeof setConvocatoriaPublicity>>>
    export type SetConvocatoriaPublicityMutationBody = PublicityDto
    export type SetConvocatoriaPublicityMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Says whether it is public and whether it has a bank of projects, at any stage.
 */
export const useSetConvocatoriaPublicity = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof setConvocatoriaPublicity>>, TError,{id: number;data: PublicityDto;params: SetConvocatoriaPublicityParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof setConvocatoriaPublicity>>,
        TError,
        {id: number;data: PublicityDto;params: SetConvocatoriaPublicityParams},
        TContext
      > => {

      const mutationOptions = getSetConvocatoriaPublicityMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Moves the close to a later day.
 */
export const getExtendConvocatoriaUrl = (id: number,
    params: ExtendConvocatoriaParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/extend?${stringifiedParams}` : `/api/convocatorias/${id}/extend`
}

export const extendConvocatoria = async (id: number,
    extendCallDto: ExtendCallDto,
    params: ExtendConvocatoriaParams, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getExtendConvocatoriaUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      extendCallDto,)
  }
);}




export const getExtendConvocatoriaMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof extendConvocatoria>>, TError,{id: number;data: ExtendCallDto;params: ExtendConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof extendConvocatoria>>, TError,{id: number;data: ExtendCallDto;params: ExtendConvocatoriaParams}, TContext> => {

const mutationKey = ['extendConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof extendConvocatoria>>, {id: number;data: ExtendCallDto;params: ExtendConvocatoriaParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  extendConvocatoria(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ExtendConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof extendConvocatoria>>>
    export type ExtendConvocatoriaMutationBody = ExtendCallDto
    export type ExtendConvocatoriaMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Moves the close to a later day.
 */
export const useExtendConvocatoria = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof extendConvocatoria>>, TError,{id: number;data: ExtendCallDto;params: ExtendConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof extendConvocatoria>>,
        TError,
        {id: number;data: ExtendCallDto;params: ExtendConvocatoriaParams},
        TContext
      > => {

      const mutationOptions = getExtendConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Ends the term for submissions now.
 */
export const getCloseConvocatoriaUrl = (id: number,
    params: CloseConvocatoriaParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/close?${stringifiedParams}` : `/api/convocatorias/${id}/close`
}

export const closeConvocatoria = async (id: number,
    reasonDto: ReasonDto,
    params: CloseConvocatoriaParams, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getCloseConvocatoriaUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getCloseConvocatoriaMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof closeConvocatoria>>, TError,{id: number;data: ReasonDto;params: CloseConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof closeConvocatoria>>, TError,{id: number;data: ReasonDto;params: CloseConvocatoriaParams}, TContext> => {

const mutationKey = ['closeConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof closeConvocatoria>>, {id: number;data: ReasonDto;params: CloseConvocatoriaParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  closeConvocatoria(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CloseConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof closeConvocatoria>>>
    export type CloseConvocatoriaMutationBody = ReasonDto
    export type CloseConvocatoriaMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Ends the term for submissions now.
 */
export const useCloseConvocatoria = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof closeConvocatoria>>, TError,{id: number;data: ReasonDto;params: CloseConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof closeConvocatoria>>,
        TError,
        {id: number;data: ReasonDto;params: CloseConvocatoriaParams},
        TContext
      > => {

      const mutationOptions = getCloseConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Lets one presentador submit after the close, until a given time.
 */
export const getAdmitLateApplicantUrl = (id: number,
    params: AdmitLateApplicantParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/late-applicants?${stringifiedParams}` : `/api/convocatorias/${id}/late-applicants`
}

export const admitLateApplicant = async (id: number,
    lateApplicantDto: LateApplicantDto,
    params: AdmitLateApplicantParams, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getAdmitLateApplicantUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      lateApplicantDto,)
  }
);}




export const getAdmitLateApplicantMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof admitLateApplicant>>, TError,{id: number;data: LateApplicantDto;params: AdmitLateApplicantParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof admitLateApplicant>>, TError,{id: number;data: LateApplicantDto;params: AdmitLateApplicantParams}, TContext> => {

const mutationKey = ['admitLateApplicant'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof admitLateApplicant>>, {id: number;data: LateApplicantDto;params: AdmitLateApplicantParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  admitLateApplicant(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AdmitLateApplicantMutationResult = NonNullable<Awaited<ReturnType<typeof admitLateApplicant>>>
    export type AdmitLateApplicantMutationBody = LateApplicantDto
    export type AdmitLateApplicantMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Lets one presentador submit after the close, until a given time.
 */
export const useAdmitLateApplicant = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof admitLateApplicant>>, TError,{id: number;data: LateApplicantDto;params: AdmitLateApplicantParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof admitLateApplicant>>,
        TError,
        {id: number;data: LateApplicantDto;params: AdmitLateApplicantParams},
        TContext
      > => {

      const mutationOptions = getAdmitLateApplicantMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Annuls a call, which cancels its open subsanaciones and readings.
 */
export const getAnnulConvocatoriaUrl = (id: number,
    params: AnnulConvocatoriaParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/annul?${stringifiedParams}` : `/api/convocatorias/${id}/annul`
}

export const annulConvocatoria = async (id: number,
    reasonDto: ReasonDto,
    params: AnnulConvocatoriaParams, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getAnnulConvocatoriaUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getAnnulConvocatoriaMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof annulConvocatoria>>, TError,{id: number;data: ReasonDto;params: AnnulConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof annulConvocatoria>>, TError,{id: number;data: ReasonDto;params: AnnulConvocatoriaParams}, TContext> => {

const mutationKey = ['annulConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof annulConvocatoria>>, {id: number;data: ReasonDto;params: AnnulConvocatoriaParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  annulConvocatoria(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AnnulConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof annulConvocatoria>>>
    export type AnnulConvocatoriaMutationBody = ReasonDto
    export type AnnulConvocatoriaMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Annuls a call, which cancels its open subsanaciones and readings.
 */
export const useAnnulConvocatoria = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof annulConvocatoria>>, TError,{id: number;data: ReasonDto;params: AnnulConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof annulConvocatoria>>,
        TError,
        {id: number;data: ReasonDto;params: AnnulConvocatoriaParams},
        TContext
      > => {

      const mutationOptions = getAnnulConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Archives a resolved call.
 */
export const getArchiveConvocatoriaUrl = (id: number,
    params: ArchiveConvocatoriaParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/archive?${stringifiedParams}` : `/api/convocatorias/${id}/archive`
}

export const archiveConvocatoria = async (id: number,
    params: ArchiveConvocatoriaParams, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getArchiveConvocatoriaUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getArchiveConvocatoriaMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof archiveConvocatoria>>, TError,{id: number;params: ArchiveConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof archiveConvocatoria>>, TError,{id: number;params: ArchiveConvocatoriaParams}, TContext> => {

const mutationKey = ['archiveConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof archiveConvocatoria>>, {id: number;params: ArchiveConvocatoriaParams}> = (props) => {
          const {id,params} = props ?? {};

          return  archiveConvocatoria(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ArchiveConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof archiveConvocatoria>>>
    
    export type ArchiveConvocatoriaMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Archives a resolved call.
 */
export const useArchiveConvocatoria = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof archiveConvocatoria>>, TError,{id: number;params: ArchiveConvocatoriaParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof archiveConvocatoria>>,
        TError,
        {id: number;params: ArchiveConvocatoriaParams},
        TContext
      > => {

      const mutationOptions = getArchiveConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Uploads a document of the bases, or a template for an attachment.
 */
export const getUploadCallFileUrl = (id: number,
    params: UploadCallFileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/files?${stringifiedParams}` : `/api/convocatorias/${id}/files`
}

export const uploadCallFile = async (id: number,
    uploadCallFileBody: UploadCallFileBody,
    params: UploadCallFileParams, options?: RequestInit): Promise<FileDto> => {
    const formData = new FormData();
formData.append(`file`, uploadCallFileBody.file)

  return apiFetch<FileDto>(getUploadCallFileUrl(id,params),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getUploadCallFileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadCallFile>>, TError,{id: number;data: UploadCallFileBody;params: UploadCallFileParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof uploadCallFile>>, TError,{id: number;data: UploadCallFileBody;params: UploadCallFileParams}, TContext> => {

const mutationKey = ['uploadCallFile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof uploadCallFile>>, {id: number;data: UploadCallFileBody;params: UploadCallFileParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  uploadCallFile(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UploadCallFileMutationResult = NonNullable<Awaited<ReturnType<typeof uploadCallFile>>>
    export type UploadCallFileMutationBody = UploadCallFileBody
    export type UploadCallFileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Uploads a document of the bases, or a template for an attachment.
 */
export const useUploadCallFile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadCallFile>>, TError,{id: number;data: UploadCallFileBody;params: UploadCallFileParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof uploadCallFile>>,
        TError,
        {id: number;data: UploadCallFileBody;params: UploadCallFileParams},
        TContext
      > => {

      const mutationOptions = getUploadCallFileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Downloads a call's file.
 */
export const getDownloadCallFileUrl = (id: number,
    fileId: number,
    params?: DownloadCallFileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/files/${fileId}?${stringifiedParams}` : `/api/convocatorias/${id}/files/${fileId}`
}

export const downloadCallFile = async (id: number,
    fileId: number,
    params?: DownloadCallFileParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadCallFileUrl(id,fileId,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadCallFileQueryKey = (id?: number,
    fileId?: number,
    params?: DownloadCallFileParams,) => {
    return [
    `/api/convocatorias/${id}/files/${fileId}`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadCallFileQueryOptions = <TData = Awaited<ReturnType<typeof downloadCallFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    fileId: number,
    params?: DownloadCallFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadCallFileQueryKey(id,fileId,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadCallFile>>> = ({ signal }) => downloadCallFile(id,fileId,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && fileId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadCallFile>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadCallFileQueryResult = NonNullable<Awaited<ReturnType<typeof downloadCallFile>>>
export type DownloadCallFileQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadCallFile<TData = Awaited<ReturnType<typeof downloadCallFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params: undefined |  DownloadCallFileParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallFile>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCallFile>>,
          TError,
          Awaited<ReturnType<typeof downloadCallFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCallFile<TData = Awaited<ReturnType<typeof downloadCallFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadCallFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallFile>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCallFile>>,
          TError,
          Awaited<ReturnType<typeof downloadCallFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCallFile<TData = Awaited<ReturnType<typeof downloadCallFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadCallFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Downloads a call's file.
 */

export function useDownloadCallFile<TData = Awaited<ReturnType<typeof downloadCallFile>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    fileId: number,
    params?: DownloadCallFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallFile>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadCallFileQueryOptions(id,fileId,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Removes a document of the bases.
 */
export const getRemoveCallFileUrl = (id: number,
    fileId: number,) => {


  

  return `/api/convocatorias/${id}/files/${fileId}`
}

export const removeCallFile = async (id: number,
    fileId: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRemoveCallFileUrl(id,fileId),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveCallFileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCallFile>>, TError,{id: number;fileId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeCallFile>>, TError,{id: number;fileId: number}, TContext> => {

const mutationKey = ['removeCallFile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeCallFile>>, {id: number;fileId: number}> = (props) => {
          const {id,fileId} = props ?? {};

          return  removeCallFile(id,fileId,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveCallFileMutationResult = NonNullable<Awaited<ReturnType<typeof removeCallFile>>>
    
    export type RemoveCallFileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Removes a document of the bases.
 */
export const useRemoveCallFile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCallFile>>, TError,{id: number;fileId: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeCallFile>>,
        TError,
        {id: number;fileId: number},
        TContext
      > => {

      const mutationOptions = getRemoveCallFileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Adds a project type, with its form, budget sections and rubric.
 */
export const getCreateProjectTypeUrl = (callId: number,) => {


  

  return `/api/convocatorias/${callId}/project-types`
}

export const createProjectType = async (callId: number,
    projectTypeInputDto: ProjectTypeInputDto, options?: RequestInit): Promise<ProjectTypeDto> => {
  
  return apiFetch<ProjectTypeDto>(getCreateProjectTypeUrl(callId),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      projectTypeInputDto,)
  }
);}




export const getCreateProjectTypeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createProjectType>>, TError,{callId: number;data: ProjectTypeInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createProjectType>>, TError,{callId: number;data: ProjectTypeInputDto}, TContext> => {

const mutationKey = ['createProjectType'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createProjectType>>, {callId: number;data: ProjectTypeInputDto}> = (props) => {
          const {callId,data} = props ?? {};

          return  createProjectType(callId,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateProjectTypeMutationResult = NonNullable<Awaited<ReturnType<typeof createProjectType>>>
    export type CreateProjectTypeMutationBody = ProjectTypeInputDto
    export type CreateProjectTypeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a project type, with its form, budget sections and rubric.
 */
export const useCreateProjectType = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createProjectType>>, TError,{callId: number;data: ProjectTypeInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createProjectType>>,
        TError,
        {callId: number;data: ProjectTypeInputDto},
        TContext
      > => {

      const mutationOptions = getCreateProjectTypeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Changes a project type. A changed form becomes a new version.
 */
export const getUpdateProjectTypeUrl = (callId: number,
    id: number,
    params: UpdateProjectTypeParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${callId}/project-types/${id}?${stringifiedParams}` : `/api/convocatorias/${callId}/project-types/${id}`
}

export const updateProjectType = async (callId: number,
    id: number,
    projectTypeInputDto: ProjectTypeInputDto,
    params: UpdateProjectTypeParams, options?: RequestInit): Promise<ProjectTypeDto> => {
  
  return apiFetch<ProjectTypeDto>(getUpdateProjectTypeUrl(callId,id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      projectTypeInputDto,)
  }
);}




export const getUpdateProjectTypeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateProjectType>>, TError,{callId: number;id: number;data: ProjectTypeInputDto;params: UpdateProjectTypeParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateProjectType>>, TError,{callId: number;id: number;data: ProjectTypeInputDto;params: UpdateProjectTypeParams}, TContext> => {

const mutationKey = ['updateProjectType'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateProjectType>>, {callId: number;id: number;data: ProjectTypeInputDto;params: UpdateProjectTypeParams}> = (props) => {
          const {callId,id,data,params} = props ?? {};

          return  updateProjectType(callId,id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateProjectTypeMutationResult = NonNullable<Awaited<ReturnType<typeof updateProjectType>>>
    export type UpdateProjectTypeMutationBody = ProjectTypeInputDto
    export type UpdateProjectTypeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes a project type. A changed form becomes a new version.
 */
export const useUpdateProjectType = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateProjectType>>, TError,{callId: number;id: number;data: ProjectTypeInputDto;params: UpdateProjectTypeParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateProjectType>>,
        TError,
        {callId: number;id: number;data: ProjectTypeInputDto;params: UpdateProjectTypeParams},
        TContext
      > => {

      const mutationOptions = getUpdateProjectTypeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Deletes a project type that has no projects.
 */
export const getDeleteProjectTypeUrl = (callId: number,
    id: number,
    params: DeleteProjectTypeParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${callId}/project-types/${id}?${stringifiedParams}` : `/api/convocatorias/${callId}/project-types/${id}`
}

export const deleteProjectType = async (callId: number,
    id: number,
    params: DeleteProjectTypeParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeleteProjectTypeUrl(callId,id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDeleteProjectTypeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProjectType>>, TError,{callId: number;id: number;params: DeleteProjectTypeParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteProjectType>>, TError,{callId: number;id: number;params: DeleteProjectTypeParams}, TContext> => {

const mutationKey = ['deleteProjectType'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteProjectType>>, {callId: number;id: number;params: DeleteProjectTypeParams}> = (props) => {
          const {callId,id,params} = props ?? {};

          return  deleteProjectType(callId,id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeleteProjectTypeMutationResult = NonNullable<Awaited<ReturnType<typeof deleteProjectType>>>
    
    export type DeleteProjectTypeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a project type that has no projects.
 */
export const useDeleteProjectType = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProjectType>>, TError,{callId: number;id: number;params: DeleteProjectTypeParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteProjectType>>,
        TError,
        {callId: number;id: number;params: DeleteProjectTypeParams},
        TContext
      > => {

      const mutationOptions = getDeleteProjectTypeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Lists the ready-made forms that a project type can start from.
 */
export const getListFormTemplatesUrl = () => {


  

  return `/api/form-templates`
}

export const listFormTemplates = async ( options?: RequestInit): Promise<FormTemplateDto[]> => {
  
  return apiFetch<FormTemplateDto[]>(getListFormTemplatesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListFormTemplatesQueryKey = () => {
    return [
    `/api/form-templates`
    ] as const;
    }

    
export const getListFormTemplatesQueryOptions = <TData = Awaited<ReturnType<typeof listFormTemplates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFormTemplates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListFormTemplatesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listFormTemplates>>> = ({ signal }) => listFormTemplates({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listFormTemplates>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListFormTemplatesQueryResult = NonNullable<Awaited<ReturnType<typeof listFormTemplates>>>
export type ListFormTemplatesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListFormTemplates<TData = Awaited<ReturnType<typeof listFormTemplates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFormTemplates>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listFormTemplates>>,
          TError,
          Awaited<ReturnType<typeof listFormTemplates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListFormTemplates<TData = Awaited<ReturnType<typeof listFormTemplates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFormTemplates>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listFormTemplates>>,
          TError,
          Awaited<ReturnType<typeof listFormTemplates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListFormTemplates<TData = Awaited<ReturnType<typeof listFormTemplates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFormTemplates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the ready-made forms that a project type can start from.
 */

export function useListFormTemplates<TData = Awaited<ReturnType<typeof listFormTemplates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFormTemplates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListFormTemplatesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, corrector.
 * @summary Lists the library that calls copy their rubrics from, or one call's own.
 */
export const getListRubricsUrl = (params?: ListRubricsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/rubrics?${stringifiedParams}` : `/api/rubrics`
}

export const listRubrics = async (params?: ListRubricsParams, options?: RequestInit): Promise<ManagedRubricDto[]> => {
  
  return apiFetch<ManagedRubricDto[]>(getListRubricsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListRubricsQueryKey = (params?: ListRubricsParams,) => {
    return [
    `/api/rubrics`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListRubricsQueryOptions = <TData = Awaited<ReturnType<typeof listRubrics>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListRubricsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListRubricsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listRubrics>>> = ({ signal }) => listRubrics(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListRubricsQueryResult = NonNullable<Awaited<ReturnType<typeof listRubrics>>>
export type ListRubricsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListRubrics<TData = Awaited<ReturnType<typeof listRubrics>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListRubricsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listRubrics>>,
          TError,
          Awaited<ReturnType<typeof listRubrics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListRubrics<TData = Awaited<ReturnType<typeof listRubrics>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListRubricsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listRubrics>>,
          TError,
          Awaited<ReturnType<typeof listRubrics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListRubrics<TData = Awaited<ReturnType<typeof listRubrics>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListRubricsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the library that calls copy their rubrics from, or one call's own.
 */

export function useListRubrics<TData = Awaited<ReturnType<typeof listRubrics>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListRubricsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListRubricsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Adds a rubric to the library or to a call.
 */
export const getCreateRubricUrl = () => {


  

  return `/api/rubrics`
}

export const createRubric = async (newRubricDto: NewRubricDto, options?: RequestInit): Promise<RubricDto> => {
  
  return apiFetch<RubricDto>(getCreateRubricUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      newRubricDto,)
  }
);}




export const getCreateRubricMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createRubric>>, TError,{data: NewRubricDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createRubric>>, TError,{data: NewRubricDto}, TContext> => {

const mutationKey = ['createRubric'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createRubric>>, {data: NewRubricDto}> = (props) => {
          const {data} = props ?? {};

          return  createRubric(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateRubricMutationResult = NonNullable<Awaited<ReturnType<typeof createRubric>>>
    export type CreateRubricMutationBody = NewRubricDto
    export type CreateRubricMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a rubric to the library or to a call.
 */
export const useCreateRubric = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createRubric>>, TError,{data: NewRubricDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createRubric>>,
        TError,
        {data: NewRubricDto},
        TContext
      > => {

      const mutationOptions = getCreateRubricMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Changes a rubric. Its criteria freeze at its first evaluation.
 */
export const getUpdateRubricUrl = (id: number,
    params: UpdateRubricParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/rubrics/${id}?${stringifiedParams}` : `/api/rubrics/${id}`
}

export const updateRubric = async (id: number,
    rubricInputDto: RubricInputDto,
    params: UpdateRubricParams, options?: RequestInit): Promise<RubricDto> => {
  
  return apiFetch<RubricDto>(getUpdateRubricUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      rubricInputDto,)
  }
);}




export const getUpdateRubricMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateRubric>>, TError,{id: number;data: RubricInputDto;params: UpdateRubricParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateRubric>>, TError,{id: number;data: RubricInputDto;params: UpdateRubricParams}, TContext> => {

const mutationKey = ['updateRubric'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateRubric>>, {id: number;data: RubricInputDto;params: UpdateRubricParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateRubric(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateRubricMutationResult = NonNullable<Awaited<ReturnType<typeof updateRubric>>>
    export type UpdateRubricMutationBody = RubricInputDto
    export type UpdateRubricMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes a rubric. Its criteria freeze at its first evaluation.
 */
export const useUpdateRubric = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateRubric>>, TError,{id: number;data: RubricInputDto;params: UpdateRubricParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateRubric>>,
        TError,
        {id: number;data: RubricInputDto;params: UpdateRubricParams},
        TContext
      > => {

      const mutationOptions = getUpdateRubricMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Deletes a rubric that no project type uses.
 */
export const getDeleteRubricUrl = (id: number,
    params: DeleteRubricParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/rubrics/${id}?${stringifiedParams}` : `/api/rubrics/${id}`
}

export const deleteRubric = async (id: number,
    params: DeleteRubricParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeleteRubricUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDeleteRubricMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteRubric>>, TError,{id: number;params: DeleteRubricParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteRubric>>, TError,{id: number;params: DeleteRubricParams}, TContext> => {

const mutationKey = ['deleteRubric'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteRubric>>, {id: number;params: DeleteRubricParams}> = (props) => {
          const {id,params} = props ?? {};

          return  deleteRubric(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeleteRubricMutationResult = NonNullable<Awaited<ReturnType<typeof deleteRubric>>>
    
    export type DeleteRubricMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a rubric that no project type uses.
 */
export const useDeleteRubric = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteRubric>>, TError,{id: number;params: DeleteRubricParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteRubric>>,
        TError,
        {id: number;params: DeleteRubricParams},
        TContext
      > => {

      const mutationOptions = getDeleteRubricMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    