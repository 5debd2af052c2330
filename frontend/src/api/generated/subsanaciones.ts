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
  DeadlineDto,
  ErrorDto,
  ListSubsanacionesParams,
  ReasonDto,
  RequestSubsanacionDto,
  ReviewedVersionDto,
  SubsanacionDto,
  SubsanacionPageDto,
  VerifySubsanacionDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * @summary Searches the requests on the projects that the caller may see.
 */
export const getListSubsanacionesUrl = (params?: ListSubsanacionesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/subsanation-requests?${stringifiedParams}` : `/api/subsanation-requests`
}

export const listSubsanaciones = async (params?: ListSubsanacionesParams, options?: RequestInit): Promise<SubsanacionPageDto> => {
  
  return apiFetch<SubsanacionPageDto>(getListSubsanacionesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListSubsanacionesQueryKey = (params?: ListSubsanacionesParams,) => {
    return [
    `/api/subsanation-requests`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListSubsanacionesQueryOptions = <TData = Awaited<ReturnType<typeof listSubsanaciones>>, TError = ErrorType<ErrorDto>>(params?: ListSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListSubsanacionesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listSubsanaciones>>> = ({ signal }) => listSubsanaciones(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListSubsanacionesQueryResult = NonNullable<Awaited<ReturnType<typeof listSubsanaciones>>>
export type ListSubsanacionesQueryError = ErrorType<ErrorDto>


export function useListSubsanaciones<TData = Awaited<ReturnType<typeof listSubsanaciones>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListSubsanacionesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSubsanaciones>>,
          TError,
          Awaited<ReturnType<typeof listSubsanaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListSubsanaciones<TData = Awaited<ReturnType<typeof listSubsanaciones>>, TError = ErrorType<ErrorDto>>(
 params?: ListSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSubsanaciones>>,
          TError,
          Awaited<ReturnType<typeof listSubsanaciones>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListSubsanaciones<TData = Awaited<ReturnType<typeof listSubsanaciones>>, TError = ErrorType<ErrorDto>>(
 params?: ListSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the requests on the projects that the caller may see.
 */

export function useListSubsanaciones<TData = Awaited<ReturnType<typeof listSubsanaciones>>, TError = ErrorType<ErrorDto>>(
 params?: ListSubsanacionesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSubsanaciones>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListSubsanacionesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Asks a project's owner to correct some of its parts.
 */
export const getRequestSubsanacionUrl = () => {


  

  return `/api/subsanation-requests`
}

export const requestSubsanacion = async (requestSubsanacionDto: RequestSubsanacionDto, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getRequestSubsanacionUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      requestSubsanacionDto,)
  }
);}




export const getRequestSubsanacionMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof requestSubsanacion>>, TError,{data: RequestSubsanacionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof requestSubsanacion>>, TError,{data: RequestSubsanacionDto}, TContext> => {

const mutationKey = ['requestSubsanacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof requestSubsanacion>>, {data: RequestSubsanacionDto}> = (props) => {
          const {data} = props ?? {};

          return  requestSubsanacion(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RequestSubsanacionMutationResult = NonNullable<Awaited<ReturnType<typeof requestSubsanacion>>>
    export type RequestSubsanacionMutationBody = RequestSubsanacionDto
    export type RequestSubsanacionMutationError = ErrorType<ErrorDto>

    /**
 * @summary Asks a project's owner to correct some of its parts.
 */
export const useRequestSubsanacion = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof requestSubsanacion>>, TError,{data: RequestSubsanacionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof requestSubsanacion>>,
        TError,
        {data: RequestSubsanacionDto},
        TContext
      > => {

      const mutationOptions = getRequestSubsanacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary The deadline that a request on this project would have, if made now.
 */
export const getPreviewSubsanacionTermUrl = (projectId: number,) => {


  

  return `/api/subsanation-requests/term/${projectId}`
}

export const previewSubsanacionTerm = async (projectId: number, options?: RequestInit): Promise<DeadlineDto> => {
  
  return apiFetch<DeadlineDto>(getPreviewSubsanacionTermUrl(projectId),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getPreviewSubsanacionTermQueryKey = (projectId?: number,) => {
    return [
    `/api/subsanation-requests/term/${projectId}`
    ] as const;
    }

    
export const getPreviewSubsanacionTermQueryOptions = <TData = Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError = ErrorType<ErrorDto>>(projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getPreviewSubsanacionTermQueryKey(projectId);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof previewSubsanacionTerm>>> = ({ signal }) => previewSubsanacionTerm(projectId, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(projectId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type PreviewSubsanacionTermQueryResult = NonNullable<Awaited<ReturnType<typeof previewSubsanacionTerm>>>
export type PreviewSubsanacionTermQueryError = ErrorType<ErrorDto>


export function usePreviewSubsanacionTerm<TData = Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError = ErrorType<ErrorDto>>(
 projectId: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewSubsanacionTerm>>,
          TError,
          Awaited<ReturnType<typeof previewSubsanacionTerm>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewSubsanacionTerm<TData = Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError = ErrorType<ErrorDto>>(
 projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewSubsanacionTerm>>,
          TError,
          Awaited<ReturnType<typeof previewSubsanacionTerm>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewSubsanacionTerm<TData = Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError = ErrorType<ErrorDto>>(
 projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The deadline that a request on this project would have, if made now.
 */

export function usePreviewSubsanacionTerm<TData = Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError = ErrorType<ErrorDto>>(
 projectId: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewSubsanacionTerm>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getPreviewSubsanacionTermQueryOptions(projectId,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Reads a request, with the project before and after its answer.
 */
export const getGetSubsanacionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}`
}

export const getSubsanacion = async (id: number, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getGetSubsanacionUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetSubsanacionQueryKey = (id?: number,) => {
    return [
    `/api/subsanation-requests/${id}`
    ] as const;
    }

    
export const getGetSubsanacionQueryOptions = <TData = Awaited<ReturnType<typeof getSubsanacion>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSubsanacionQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSubsanacion>>> = ({ signal }) => getSubsanacion(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSubsanacionQueryResult = NonNullable<Awaited<ReturnType<typeof getSubsanacion>>>
export type GetSubsanacionQueryError = ErrorType<ErrorDto>


export function useGetSubsanacion<TData = Awaited<ReturnType<typeof getSubsanacion>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSubsanacion>>,
          TError,
          Awaited<ReturnType<typeof getSubsanacion>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetSubsanacion<TData = Awaited<ReturnType<typeof getSubsanacion>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSubsanacion>>,
          TError,
          Awaited<ReturnType<typeof getSubsanacion>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetSubsanacion<TData = Awaited<ReturnType<typeof getSubsanacion>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads a request, with the project before and after its answer.
 */

export function useGetSubsanacion<TData = Awaited<ReturnType<typeof getSubsanacion>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSubsanacion>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSubsanacionQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Sends the requested targets, as saved in the project's working copy.
 */
export const getRespondSubsanacionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}/respond`
}

export const respondSubsanacion = async (id: number,
    reviewedVersionDto: ReviewedVersionDto, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getRespondSubsanacionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reviewedVersionDto,)
  }
);}




export const getRespondSubsanacionMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof respondSubsanacion>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof respondSubsanacion>>, TError,{id: number;data: ReviewedVersionDto}, TContext> => {

const mutationKey = ['respondSubsanacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof respondSubsanacion>>, {id: number;data: ReviewedVersionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  respondSubsanacion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RespondSubsanacionMutationResult = NonNullable<Awaited<ReturnType<typeof respondSubsanacion>>>
    export type RespondSubsanacionMutationBody = ReviewedVersionDto
    export type RespondSubsanacionMutationError = ErrorType<ErrorDto>

    /**
 * @summary Sends the requested targets, as saved in the project's working copy.
 */
export const useRespondSubsanacion = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof respondSubsanacion>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof respondSubsanacion>>,
        TError,
        {id: number;data: ReviewedVersionDto},
        TContext
      > => {

      const mutationOptions = getRespondSubsanacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Accepts or rejects each item of an answer.
 */
export const getVerifySubsanacionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}/verify`
}

export const verifySubsanacion = async (id: number,
    verifySubsanacionDto: VerifySubsanacionDto, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getVerifySubsanacionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      verifySubsanacionDto,)
  }
);}




export const getVerifySubsanacionMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof verifySubsanacion>>, TError,{id: number;data: VerifySubsanacionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof verifySubsanacion>>, TError,{id: number;data: VerifySubsanacionDto}, TContext> => {

const mutationKey = ['verifySubsanacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof verifySubsanacion>>, {id: number;data: VerifySubsanacionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  verifySubsanacion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type VerifySubsanacionMutationResult = NonNullable<Awaited<ReturnType<typeof verifySubsanacion>>>
    export type VerifySubsanacionMutationBody = VerifySubsanacionDto
    export type VerifySubsanacionMutationError = ErrorType<ErrorDto>

    /**
 * @summary Accepts or rejects each item of an answer.
 */
export const useVerifySubsanacion = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof verifySubsanacion>>, TError,{id: number;data: VerifySubsanacionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof verifySubsanacion>>,
        TError,
        {id: number;data: VerifySubsanacionDto},
        TContext
      > => {

      const mutationOptions = getVerifySubsanacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Cancels a request that has no answer.
 */
export const getCancelSubsanacionUrl = (id: number,) => {


  

  return `/api/subsanation-requests/${id}/cancel`
}

export const cancelSubsanacion = async (id: number,
    reasonDto: ReasonDto, options?: RequestInit): Promise<SubsanacionDto> => {
  
  return apiFetch<SubsanacionDto>(getCancelSubsanacionUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getCancelSubsanacionMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof cancelSubsanacion>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof cancelSubsanacion>>, TError,{id: number;data: ReasonDto}, TContext> => {

const mutationKey = ['cancelSubsanacion'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof cancelSubsanacion>>, {id: number;data: ReasonDto}> = (props) => {
          const {id,data} = props ?? {};

          return  cancelSubsanacion(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CancelSubsanacionMutationResult = NonNullable<Awaited<ReturnType<typeof cancelSubsanacion>>>
    export type CancelSubsanacionMutationBody = ReasonDto
    export type CancelSubsanacionMutationError = ErrorType<ErrorDto>

    /**
 * @summary Cancels a request that has no answer.
 */
export const useCancelSubsanacion = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof cancelSubsanacion>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof cancelSubsanacion>>,
        TError,
        {id: number;data: ReasonDto},
        TContext
      > => {

      const mutationOptions = getCancelSubsanacionMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    