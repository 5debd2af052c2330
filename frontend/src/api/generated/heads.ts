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
  DeleteHeadParams,
  ExportHeadsParams,
  ForbiddenResponse,
  HeadPageDto,
  HeadTermDto,
  ImportHeadsBody,
  ImportResultDto,
  ListHeadsParams,
  MyCenterDto,
  NewHeadDto,
  NotFoundResponse,
  OtherResponse,
  ProjectBriefDto,
  SavedRecordDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UpdateHeadParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador.
 * @summary Searches those who head the centres, or have headed them.
 */
export const getListHeadsUrl = (params?: ListHeadsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/center-heads?${stringifiedParams}` : `/api/center-heads`
}

export const listHeads = async (params?: ListHeadsParams, options?: RequestInit): Promise<HeadPageDto> => {
  
  return apiFetch<HeadPageDto>(getListHeadsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListHeadsQueryKey = (params?: ListHeadsParams,) => {
    return [
    `/api/center-heads`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListHeadsQueryOptions = <TData = Awaited<ReturnType<typeof listHeads>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListHeadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listHeads>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListHeadsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listHeads>>> = ({ signal }) => listHeads(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listHeads>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListHeadsQueryResult = NonNullable<Awaited<ReturnType<typeof listHeads>>>
export type ListHeadsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListHeads<TData = Awaited<ReturnType<typeof listHeads>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListHeadsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listHeads>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listHeads>>,
          TError,
          Awaited<ReturnType<typeof listHeads>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListHeads<TData = Awaited<ReturnType<typeof listHeads>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListHeadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listHeads>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listHeads>>,
          TError,
          Awaited<ReturnType<typeof listHeads>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListHeads<TData = Awaited<ReturnType<typeof listHeads>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListHeadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listHeads>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches those who head the centres, or have headed them.
 */

export function useListHeads<TData = Awaited<ReturnType<typeof listHeads>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListHeadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listHeads>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListHeadsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Names an account as a head of a centre.
 */
export const getCreateHeadUrl = () => {


  

  return `/api/center-heads`
}

export const createHead = async (newHeadDto: NewHeadDto, options?: RequestInit): Promise<SavedRecordDto> => {
  
  return apiFetch<SavedRecordDto>(getCreateHeadUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      newHeadDto,)
  }
);}




export const getCreateHeadMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createHead>>, TError,{data: NewHeadDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createHead>>, TError,{data: NewHeadDto}, TContext> => {

const mutationKey = ['createHead'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createHead>>, {data: NewHeadDto}> = (props) => {
          const {data} = props ?? {};

          return  createHead(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateHeadMutationResult = NonNullable<Awaited<ReturnType<typeof createHead>>>
    export type CreateHeadMutationBody = NewHeadDto
    export type CreateHeadMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Names an account as a head of a centre.
 */
export const useCreateHead = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createHead>>, TError,{data: NewHeadDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createHead>>,
        TError,
        {data: NewHeadDto},
        TContext
      > => {

      const mutationOptions = getCreateHeadMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary The same search, whole, in a file that can be imported.
 */
export const getExportHeadsUrl = (params?: ExportHeadsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/center-heads/export?${stringifiedParams}` : `/api/center-heads/export`
}

export const exportHeads = async (params?: ExportHeadsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportHeadsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportHeadsQueryKey = (params?: ExportHeadsParams,) => {
    return [
    `/api/center-heads/export`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportHeadsQueryOptions = <TData = Awaited<ReturnType<typeof exportHeads>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportHeadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHeads>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportHeadsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportHeads>>> = ({ signal }) => exportHeads(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportHeads>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportHeadsQueryResult = NonNullable<Awaited<ReturnType<typeof exportHeads>>>
export type ExportHeadsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportHeads<TData = Awaited<ReturnType<typeof exportHeads>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportHeadsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHeads>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportHeads>>,
          TError,
          Awaited<ReturnType<typeof exportHeads>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportHeads<TData = Awaited<ReturnType<typeof exportHeads>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportHeadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHeads>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportHeads>>,
          TError,
          Awaited<ReturnType<typeof exportHeads>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportHeads<TData = Awaited<ReturnType<typeof exportHeads>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportHeadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHeads>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The same search, whole, in a file that can be imported.
 */

export function useExportHeads<TData = Awaited<ReturnType<typeof exportHeads>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportHeadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHeads>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportHeadsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Imports heads from a CSV or XLSX file, by the centre's code and the account's address.
 */
export const getImportHeadsUrl = () => {


  

  return `/api/center-heads/import`
}

export const importHeads = async (importHeadsBody: ImportHeadsBody, options?: RequestInit): Promise<ImportResultDto> => {
    const formData = new FormData();
formData.append(`file`, importHeadsBody.file)
if(importHeadsBody.dryRun !== undefined) {
 formData.append(`dryRun`, importHeadsBody.dryRun.toString())
 }
if(importHeadsBody.skipErrors !== undefined) {
 formData.append(`skipErrors`, importHeadsBody.skipErrors.toString())
 }
if(importHeadsBody.mapping !== undefined) {
 formData.append(`mapping`, importHeadsBody.mapping)
 }
if(importHeadsBody.sheet !== undefined) {
 formData.append(`sheet`, importHeadsBody.sheet)
 }

  return apiFetch<ImportResultDto>(getImportHeadsUrl(),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getImportHeadsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importHeads>>, TError,{data: ImportHeadsBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof importHeads>>, TError,{data: ImportHeadsBody}, TContext> => {

const mutationKey = ['importHeads'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importHeads>>, {data: ImportHeadsBody}> = (props) => {
          const {data} = props ?? {};

          return  importHeads(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ImportHeadsMutationResult = NonNullable<Awaited<ReturnType<typeof importHeads>>>
    export type ImportHeadsMutationBody = ImportHeadsBody
    export type ImportHeadsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Imports heads from a CSV or XLSX file, by the centre's code and the account's address.
 */
export const useImportHeads = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importHeads>>, TError,{data: ImportHeadsBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importHeads>>,
        TError,
        {data: ImportHeadsBody},
        TContext
      > => {

      const mutationOptions = getImportHeadsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Changes the dates of a term, which is how it is ended.
 */
export const getUpdateHeadUrl = (id: number,
    params: UpdateHeadParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/center-heads/${id}?${stringifiedParams}` : `/api/center-heads/${id}`
}

export const updateHead = async (id: number,
    headTermDto: HeadTermDto,
    params: UpdateHeadParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getUpdateHeadUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      headTermDto,)
  }
);}




export const getUpdateHeadMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateHead>>, TError,{id: number;data: HeadTermDto;params: UpdateHeadParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateHead>>, TError,{id: number;data: HeadTermDto;params: UpdateHeadParams}, TContext> => {

const mutationKey = ['updateHead'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateHead>>, {id: number;data: HeadTermDto;params: UpdateHeadParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateHead(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateHeadMutationResult = NonNullable<Awaited<ReturnType<typeof updateHead>>>
    export type UpdateHeadMutationBody = HeadTermDto
    export type UpdateHeadMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes the dates of a term, which is how it is ended.
 */
export const useUpdateHead = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateHead>>, TError,{id: number;data: HeadTermDto;params: UpdateHeadParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateHead>>,
        TError,
        {id: number;data: HeadTermDto;params: UpdateHeadParams},
        TContext
      > => {

      const mutationOptions = getUpdateHeadMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Deletes a term that was entered by mistake.
 */
export const getDeleteHeadUrl = (id: number,
    params: DeleteHeadParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/center-heads/${id}?${stringifiedParams}` : `/api/center-heads/${id}`
}

export const deleteHead = async (id: number,
    params: DeleteHeadParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeleteHeadUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDeleteHeadMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteHead>>, TError,{id: number;params: DeleteHeadParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteHead>>, TError,{id: number;params: DeleteHeadParams}, TContext> => {

const mutationKey = ['deleteHead'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteHead>>, {id: number;params: DeleteHeadParams}> = (props) => {
          const {id,params} = props ?? {};

          return  deleteHead(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeleteHeadMutationResult = NonNullable<Awaited<ReturnType<typeof deleteHead>>>
    
    export type DeleteHeadMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a term that was entered by mistake.
 */
export const useDeleteHead = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteHead>>, TError,{id: number;params: DeleteHeadParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteHead>>,
        TError,
        {id: number;params: DeleteHeadParams},
        TContext
      > => {

      const mutationOptions = getDeleteHeadMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The centres that the caller heads today, with their submitted projects, results, money and hours.
 */
export const getListMyCentersUrl = () => {


  

  return `/api/my-centers`
}

export const listMyCenters = async ( options?: RequestInit): Promise<MyCenterDto[]> => {
  
  return apiFetch<MyCenterDto[]>(getListMyCentersUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListMyCentersQueryKey = () => {
    return [
    `/api/my-centers`
    ] as const;
    }

    
export const getListMyCentersQueryOptions = <TData = Awaited<ReturnType<typeof listMyCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyCentersQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyCenters>>> = ({ signal }) => listMyCenters({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMyCenters>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMyCentersQueryResult = NonNullable<Awaited<ReturnType<typeof listMyCenters>>>
export type ListMyCentersQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListMyCenters<TData = Awaited<ReturnType<typeof listMyCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCenters>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyCenters>>,
          TError,
          Awaited<ReturnType<typeof listMyCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMyCenters<TData = Awaited<ReturnType<typeof listMyCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCenters>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyCenters>>,
          TError,
          Awaited<ReturnType<typeof listMyCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMyCenters<TData = Awaited<ReturnType<typeof listMyCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The centres that the caller heads today, with their submitted projects, results, money and hours.
 */

export function useListMyCenters<TData = Awaited<ReturnType<typeof listMyCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyCentersQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary One of those projects, with the centre's own part in it.
 */
export const getGetMyCenterProjectUrl = (centerId: number,
    id: number,) => {


  

  return `/api/my-centers/${centerId}/proyectos/${id}`
}

export const getMyCenterProject = async (centerId: number,
    id: number, options?: RequestInit): Promise<ProjectBriefDto> => {
  
  return apiFetch<ProjectBriefDto>(getGetMyCenterProjectUrl(centerId,id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetMyCenterProjectQueryKey = (centerId?: number,
    id?: number,) => {
    return [
    `/api/my-centers/${centerId}/proyectos/${id}`
    ] as const;
    }

    
export const getGetMyCenterProjectQueryOptions = <TData = Awaited<ReturnType<typeof getMyCenterProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(centerId: number,
    id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyCenterProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetMyCenterProjectQueryKey(centerId,id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getMyCenterProject>>> = ({ signal }) => getMyCenterProject(centerId,id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(centerId && id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getMyCenterProject>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetMyCenterProjectQueryResult = NonNullable<Awaited<ReturnType<typeof getMyCenterProject>>>
export type GetMyCenterProjectQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetMyCenterProject<TData = Awaited<ReturnType<typeof getMyCenterProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 centerId: number,
    id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyCenterProject>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMyCenterProject>>,
          TError,
          Awaited<ReturnType<typeof getMyCenterProject>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetMyCenterProject<TData = Awaited<ReturnType<typeof getMyCenterProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 centerId: number,
    id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyCenterProject>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMyCenterProject>>,
          TError,
          Awaited<ReturnType<typeof getMyCenterProject>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetMyCenterProject<TData = Awaited<ReturnType<typeof getMyCenterProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 centerId: number,
    id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyCenterProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary One of those projects, with the centre's own part in it.
 */

export function useGetMyCenterProject<TData = Awaited<ReturnType<typeof getMyCenterProject>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 centerId: number,
    id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyCenterProject>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetMyCenterProjectQueryOptions(centerId,id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



