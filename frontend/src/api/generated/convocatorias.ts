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
  ConvocatoriaDto,
  ConvocatoriaInputDto,
  ConvocatoriaSummaryDto,
  ErrorDto,
  ProjectTypeDto,
  ProjectTypeInputDto,
  ReasonDto,
  RubricDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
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

    
export const getListConvocatoriasQueryOptions = <TData = Awaited<ReturnType<typeof listConvocatorias>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListConvocatoriasQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listConvocatorias>>> = ({ signal }) => listConvocatorias({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListConvocatoriasQueryResult = NonNullable<Awaited<ReturnType<typeof listConvocatorias>>>
export type ListConvocatoriasQueryError = ErrorType<ErrorDto>


export function useListConvocatorias<TData = Awaited<ReturnType<typeof listConvocatorias>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listConvocatorias>>,
          TError,
          Awaited<ReturnType<typeof listConvocatorias>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListConvocatorias<TData = Awaited<ReturnType<typeof listConvocatorias>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listConvocatorias>>,
          TError,
          Awaited<ReturnType<typeof listConvocatorias>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListConvocatorias<TData = Awaited<ReturnType<typeof listConvocatorias>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the calls, the latest to close first.
 */

export function useListConvocatorias<TData = Awaited<ReturnType<typeof listConvocatorias>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listConvocatorias>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListConvocatoriasQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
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




export const getCreateConvocatoriaMutationOptions = <TError = ErrorType<ErrorDto>,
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
    export type CreateConvocatoriaMutationError = ErrorType<ErrorDto>

    /**
 * @summary Creates a draft call.
 */
export const useCreateConvocatoria = <TError = ErrorType<ErrorDto>,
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

    
export const getGetConvocatoriaQueryOptions = <TData = Awaited<ReturnType<typeof getConvocatoria>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetConvocatoriaQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getConvocatoria>>> = ({ signal }) => getConvocatoria(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetConvocatoriaQueryResult = NonNullable<Awaited<ReturnType<typeof getConvocatoria>>>
export type GetConvocatoriaQueryError = ErrorType<ErrorDto>


export function useGetConvocatoria<TData = Awaited<ReturnType<typeof getConvocatoria>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getConvocatoria>>,
          TError,
          Awaited<ReturnType<typeof getConvocatoria>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetConvocatoria<TData = Awaited<ReturnType<typeof getConvocatoria>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getConvocatoria>>,
          TError,
          Awaited<ReturnType<typeof getConvocatoria>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetConvocatoria<TData = Awaited<ReturnType<typeof getConvocatoria>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads a call with its bases, project types and rubrics.
 */

export function useGetConvocatoria<TData = Awaited<ReturnType<typeof getConvocatoria>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getConvocatoria>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetConvocatoriaQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * @summary Changes a call. Once it is published, its dates and calendar stay.
 */
export const getUpdateConvocatoriaUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}`
}

export const updateConvocatoria = async (id: number,
    convocatoriaInputDto: ConvocatoriaInputDto, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getUpdateConvocatoriaUrl(id),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      convocatoriaInputDto,)
  }
);}




export const getUpdateConvocatoriaMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateConvocatoria>>, TError,{id: number;data: ConvocatoriaInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateConvocatoria>>, TError,{id: number;data: ConvocatoriaInputDto}, TContext> => {

const mutationKey = ['updateConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateConvocatoria>>, {id: number;data: ConvocatoriaInputDto}> = (props) => {
          const {id,data} = props ?? {};

          return  updateConvocatoria(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof updateConvocatoria>>>
    export type UpdateConvocatoriaMutationBody = ConvocatoriaInputDto
    export type UpdateConvocatoriaMutationError = ErrorType<ErrorDto>

    /**
 * @summary Changes a call. Once it is published, its dates and calendar stay.
 */
export const useUpdateConvocatoria = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateConvocatoria>>, TError,{id: number;data: ConvocatoriaInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateConvocatoria>>,
        TError,
        {id: number;data: ConvocatoriaInputDto},
        TContext
      > => {

      const mutationOptions = getUpdateConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Deletes a draft call.
 */
export const getDeleteConvocatoriaUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}`
}

export const deleteConvocatoria = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeleteConvocatoriaUrl(id),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDeleteConvocatoriaMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteConvocatoria>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteConvocatoria>>, TError,{id: number}, TContext> => {

const mutationKey = ['deleteConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteConvocatoria>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  deleteConvocatoria(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeleteConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof deleteConvocatoria>>>
    
    export type DeleteConvocatoriaMutationError = ErrorType<ErrorDto>

    /**
 * @summary Deletes a draft call.
 */
export const useDeleteConvocatoria = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteConvocatoria>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteConvocatoria>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getDeleteConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Publishes a call whose checklist is complete.
 */
export const getPublishConvocatoriaUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/publish`
}

export const publishConvocatoria = async (id: number, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getPublishConvocatoriaUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getPublishConvocatoriaMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof publishConvocatoria>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof publishConvocatoria>>, TError,{id: number}, TContext> => {

const mutationKey = ['publishConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof publishConvocatoria>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  publishConvocatoria(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type PublishConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof publishConvocatoria>>>
    
    export type PublishConvocatoriaMutationError = ErrorType<ErrorDto>

    /**
 * @summary Publishes a call whose checklist is complete.
 */
export const usePublishConvocatoria = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof publishConvocatoria>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof publishConvocatoria>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getPublishConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Ends the term for submissions now.
 */
export const getCloseConvocatoriaUrl = (id: number,) => {


  

  return `/api/convocatorias/${id}/close`
}

export const closeConvocatoria = async (id: number,
    reasonDto: ReasonDto, options?: RequestInit): Promise<ConvocatoriaDto> => {
  
  return apiFetch<ConvocatoriaDto>(getCloseConvocatoriaUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getCloseConvocatoriaMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof closeConvocatoria>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof closeConvocatoria>>, TError,{id: number;data: ReasonDto}, TContext> => {

const mutationKey = ['closeConvocatoria'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof closeConvocatoria>>, {id: number;data: ReasonDto}> = (props) => {
          const {id,data} = props ?? {};

          return  closeConvocatoria(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CloseConvocatoriaMutationResult = NonNullable<Awaited<ReturnType<typeof closeConvocatoria>>>
    export type CloseConvocatoriaMutationBody = ReasonDto
    export type CloseConvocatoriaMutationError = ErrorType<ErrorDto>

    /**
 * @summary Ends the term for submissions now.
 */
export const useCloseConvocatoria = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof closeConvocatoria>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof closeConvocatoria>>,
        TError,
        {id: number;data: ReasonDto},
        TContext
      > => {

      const mutationOptions = getCloseConvocatoriaMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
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




export const getCreateProjectTypeMutationOptions = <TError = ErrorType<ErrorDto>,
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
    export type CreateProjectTypeMutationError = ErrorType<ErrorDto>

    /**
 * @summary Adds a project type, with its form, budget sections and rubric.
 */
export const useCreateProjectType = <TError = ErrorType<ErrorDto>,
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
 * @summary Changes a project type. A changed form becomes a new version.
 */
export const getUpdateProjectTypeUrl = (callId: number,
    id: number,) => {


  

  return `/api/convocatorias/${callId}/project-types/${id}`
}

export const updateProjectType = async (callId: number,
    id: number,
    projectTypeInputDto: ProjectTypeInputDto, options?: RequestInit): Promise<ProjectTypeDto> => {
  
  return apiFetch<ProjectTypeDto>(getUpdateProjectTypeUrl(callId,id),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      projectTypeInputDto,)
  }
);}




export const getUpdateProjectTypeMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateProjectType>>, TError,{callId: number;id: number;data: ProjectTypeInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateProjectType>>, TError,{callId: number;id: number;data: ProjectTypeInputDto}, TContext> => {

const mutationKey = ['updateProjectType'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateProjectType>>, {callId: number;id: number;data: ProjectTypeInputDto}> = (props) => {
          const {callId,id,data} = props ?? {};

          return  updateProjectType(callId,id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateProjectTypeMutationResult = NonNullable<Awaited<ReturnType<typeof updateProjectType>>>
    export type UpdateProjectTypeMutationBody = ProjectTypeInputDto
    export type UpdateProjectTypeMutationError = ErrorType<ErrorDto>

    /**
 * @summary Changes a project type. A changed form becomes a new version.
 */
export const useUpdateProjectType = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateProjectType>>, TError,{callId: number;id: number;data: ProjectTypeInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateProjectType>>,
        TError,
        {callId: number;id: number;data: ProjectTypeInputDto},
        TContext
      > => {

      const mutationOptions = getUpdateProjectTypeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Deletes a project type that has no projects.
 */
export const getDeleteProjectTypeUrl = (callId: number,
    id: number,) => {


  

  return `/api/convocatorias/${callId}/project-types/${id}`
}

export const deleteProjectType = async (callId: number,
    id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeleteProjectTypeUrl(callId,id),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDeleteProjectTypeMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProjectType>>, TError,{callId: number;id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteProjectType>>, TError,{callId: number;id: number}, TContext> => {

const mutationKey = ['deleteProjectType'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteProjectType>>, {callId: number;id: number}> = (props) => {
          const {callId,id} = props ?? {};

          return  deleteProjectType(callId,id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeleteProjectTypeMutationResult = NonNullable<Awaited<ReturnType<typeof deleteProjectType>>>
    
    export type DeleteProjectTypeMutationError = ErrorType<ErrorDto>

    /**
 * @summary Deletes a project type that has no projects.
 */
export const useDeleteProjectType = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProjectType>>, TError,{callId: number;id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteProjectType>>,
        TError,
        {callId: number;id: number},
        TContext
      > => {

      const mutationOptions = getDeleteProjectTypeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * @summary Lists the library that calls copy their rubrics from.
 */
export const getListRubricsUrl = () => {


  

  return `/api/rubrics`
}

export const listRubrics = async ( options?: RequestInit): Promise<RubricDto[]> => {
  
  return apiFetch<RubricDto[]>(getListRubricsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListRubricsQueryKey = () => {
    return [
    `/api/rubrics`
    ] as const;
    }

    
export const getListRubricsQueryOptions = <TData = Awaited<ReturnType<typeof listRubrics>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListRubricsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listRubrics>>> = ({ signal }) => listRubrics({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListRubricsQueryResult = NonNullable<Awaited<ReturnType<typeof listRubrics>>>
export type ListRubricsQueryError = ErrorType<ErrorDto>


export function useListRubrics<TData = Awaited<ReturnType<typeof listRubrics>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listRubrics>>,
          TError,
          Awaited<ReturnType<typeof listRubrics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListRubrics<TData = Awaited<ReturnType<typeof listRubrics>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listRubrics>>,
          TError,
          Awaited<ReturnType<typeof listRubrics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListRubrics<TData = Awaited<ReturnType<typeof listRubrics>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the library that calls copy their rubrics from.
 */

export function useListRubrics<TData = Awaited<ReturnType<typeof listRubrics>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listRubrics>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListRubricsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



