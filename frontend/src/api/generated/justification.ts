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
  ApproveJustificationDto,
  ApproveJustificationParams,
  AskCorrectionsDto,
  AskCorrectionsParams,
  AssignReviewerDto,
  AssignReviewerParams,
  BadInputResponse,
  ConflictResponse,
  DeclareFailureParams,
  DownloadFilingParams,
  ExtendJustificationDto,
  FileDto,
  ForbiddenResponse,
  ImportExpensesBody,
  ImportResultDto,
  JustificationDraftDto,
  JustificationDto,
  NotFoundResponse,
  OtherResponse,
  ReasonDto,
  ReviewedVersionDto,
  ReviewerCandidateDto,
  SaveFilingDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UploadJustificationFileBody,
  VerifySubsanacionDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Reads an accepted project's final report, its balance and its review.
 */
export const getGetJustificationUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/justification`
}

export const getJustification = async (id: number, options?: RequestInit): Promise<JustificationDto> => {
  
  return apiFetch<JustificationDto>(getGetJustificationUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetJustificationQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/justification`
    ] as const;
    }

    
export const getGetJustificationQueryOptions = <TData = Awaited<ReturnType<typeof getJustification>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getJustification>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetJustificationQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getJustification>>> = ({ signal }) => getJustification(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getJustification>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetJustificationQueryResult = NonNullable<Awaited<ReturnType<typeof getJustification>>>
export type GetJustificationQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetJustification<TData = Awaited<ReturnType<typeof getJustification>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getJustification>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getJustification>>,
          TError,
          Awaited<ReturnType<typeof getJustification>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetJustification<TData = Awaited<ReturnType<typeof getJustification>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getJustification>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getJustification>>,
          TError,
          Awaited<ReturnType<typeof getJustification>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetJustification<TData = Awaited<ReturnType<typeof getJustification>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getJustification>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads an accepted project's final report, its balance and its review.
 */

export function useGetJustification<TData = Awaited<ReturnType<typeof getJustification>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getJustification>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetJustificationQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Reads the draft of the final report.
 */
export const getGetJustificationDraftUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/justification/draft`
}

export const getJustificationDraft = async (id: number, options?: RequestInit): Promise<JustificationDraftDto> => {
  
  return apiFetch<JustificationDraftDto>(getGetJustificationDraftUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetJustificationDraftQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/justification/draft`
    ] as const;
    }

    
export const getGetJustificationDraftQueryOptions = <TData = Awaited<ReturnType<typeof getJustificationDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getJustificationDraft>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetJustificationDraftQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getJustificationDraft>>> = ({ signal }) => getJustificationDraft(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getJustificationDraft>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetJustificationDraftQueryResult = NonNullable<Awaited<ReturnType<typeof getJustificationDraft>>>
export type GetJustificationDraftQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetJustificationDraft<TData = Awaited<ReturnType<typeof getJustificationDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getJustificationDraft>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getJustificationDraft>>,
          TError,
          Awaited<ReturnType<typeof getJustificationDraft>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetJustificationDraft<TData = Awaited<ReturnType<typeof getJustificationDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getJustificationDraft>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getJustificationDraft>>,
          TError,
          Awaited<ReturnType<typeof getJustificationDraft>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetJustificationDraft<TData = Awaited<ReturnType<typeof getJustificationDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getJustificationDraft>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads the draft of the final report.
 */

export function useGetJustificationDraft<TData = Awaited<ReturnType<typeof getJustificationDraft>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getJustificationDraft>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetJustificationDraftQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Saves changes to that draft. During a subsanación, only to what it asks for.
 */
export const getSaveJustificationUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/justification/draft`
}

export const saveJustification = async (id: number,
    saveFilingDto: SaveFilingDto, options?: RequestInit): Promise<JustificationDraftDto> => {
  
  return apiFetch<JustificationDraftDto>(getSaveJustificationUrl(id),
  {      
    ...options,
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      saveFilingDto,)
  }
);}




export const getSaveJustificationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveJustification>>, TError,{id: number;data: SaveFilingDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof saveJustification>>, TError,{id: number;data: SaveFilingDto}, TContext> => {

const mutationKey = ['saveJustification'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof saveJustification>>, {id: number;data: SaveFilingDto}> = (props) => {
          const {id,data} = props ?? {};

          return  saveJustification(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SaveJustificationMutationResult = NonNullable<Awaited<ReturnType<typeof saveJustification>>>
    export type SaveJustificationMutationBody = SaveFilingDto
    export type SaveJustificationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Saves changes to that draft. During a subsanación, only to what it asks for.
 */
export const useSaveJustification = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof saveJustification>>, TError,{id: number;data: SaveFilingDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof saveJustification>>,
        TError,
        {id: number;data: SaveFilingDto},
        TContext
      > => {

      const mutationOptions = getSaveJustificationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Uploads an invoice or an annex. Save its id in an answer to make it part of the report.
 */
export const getUploadJustificationFileUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/justification/files`
}

export const uploadJustificationFile = async (id: number,
    uploadJustificationFileBody: UploadJustificationFileBody, options?: RequestInit): Promise<FileDto> => {
    const formData = new FormData();
formData.append(`file`, uploadJustificationFileBody.file)

  return apiFetch<FileDto>(getUploadJustificationFileUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getUploadJustificationFileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadJustificationFile>>, TError,{id: number;data: UploadJustificationFileBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof uploadJustificationFile>>, TError,{id: number;data: UploadJustificationFileBody}, TContext> => {

const mutationKey = ['uploadJustificationFile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof uploadJustificationFile>>, {id: number;data: UploadJustificationFileBody}> = (props) => {
          const {id,data} = props ?? {};

          return  uploadJustificationFile(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UploadJustificationFileMutationResult = NonNullable<Awaited<ReturnType<typeof uploadJustificationFile>>>
    export type UploadJustificationFileMutationBody = UploadJustificationFileBody
    export type UploadJustificationFileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Uploads an invoice or an annex. Save its id in an answer to make it part of the report.
 */
export const useUploadJustificationFile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof uploadJustificationFile>>, TError,{id: number;data: UploadJustificationFileBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof uploadJustificationFile>>,
        TError,
        {id: number;data: UploadJustificationFileBody},
        TContext
      > => {

      const mutationOptions = getUploadJustificationFileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Adds the expenses of a CSV or XLSX file to that draft. Those that it already has are not repeated.
 */
export const getImportExpensesUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/justification/expenses/import`
}

export const importExpenses = async (id: number,
    importExpensesBody: ImportExpensesBody, options?: RequestInit): Promise<ImportResultDto> => {
    const formData = new FormData();
formData.append(`file`, importExpensesBody.file)
if(importExpensesBody.dryRun !== undefined) {
 formData.append(`dryRun`, importExpensesBody.dryRun.toString())
 }
if(importExpensesBody.skipErrors !== undefined) {
 formData.append(`skipErrors`, importExpensesBody.skipErrors.toString())
 }
if(importExpensesBody.mapping !== undefined) {
 formData.append(`mapping`, importExpensesBody.mapping)
 }
if(importExpensesBody.sheet !== undefined) {
 formData.append(`sheet`, importExpensesBody.sheet)
 }
if(importExpensesBody.section !== undefined) {
 formData.append(`section`, importExpensesBody.section)
 }

  return apiFetch<ImportResultDto>(getImportExpensesUrl(id),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getImportExpensesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importExpenses>>, TError,{id: number;data: ImportExpensesBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof importExpenses>>, TError,{id: number;data: ImportExpensesBody}, TContext> => {

const mutationKey = ['importExpenses'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importExpenses>>, {id: number;data: ImportExpensesBody}> = (props) => {
          const {id,data} = props ?? {};

          return  importExpenses(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ImportExpensesMutationResult = NonNullable<Awaited<ReturnType<typeof importExpenses>>>
    export type ImportExpensesMutationBody = ImportExpensesBody
    export type ImportExpensesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds the expenses of a CSV or XLSX file to that draft. Those that it already has are not repeated.
 */
export const useImportExpenses = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importExpenses>>, TError,{id: number;data: ImportExpensesBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importExpenses>>,
        TError,
        {id: number;data: ImportExpensesBody},
        TContext
      > => {

      const mutationOptions = getImportExpensesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary Sends the final report, or the answer to the open subsanación on it.
 */
export const getSendJustificationUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/justification/send`
}

export const sendJustification = async (id: number,
    reviewedVersionDto: ReviewedVersionDto, options?: RequestInit): Promise<JustificationDto> => {
  
  return apiFetch<JustificationDto>(getSendJustificationUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reviewedVersionDto,)
  }
);}




export const getSendJustificationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendJustification>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof sendJustification>>, TError,{id: number;data: ReviewedVersionDto}, TContext> => {

const mutationKey = ['sendJustification'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof sendJustification>>, {id: number;data: ReviewedVersionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  sendJustification(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type SendJustificationMutationResult = NonNullable<Awaited<ReturnType<typeof sendJustification>>>
    export type SendJustificationMutationBody = ReviewedVersionDto
    export type SendJustificationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sends the final report, or the answer to the open subsanación on it.
 */
export const useSendJustification = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendJustification>>, TError,{id: number;data: ReviewedVersionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof sendJustification>>,
        TError,
        {id: number;data: ReviewedVersionDto},
        TContext
      > => {

      const mutationOptions = getSendJustificationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary A sent alegación, delivery or final report, with its receipt, as a PDF.
 */
export const getDownloadFilingUrl = (id: number,
    filingId: number,
    params?: DownloadFilingParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/filings/${filingId}?${stringifiedParams}` : `/api/proyectos/${id}/filings/${filingId}`
}

export const downloadFiling = async (id: number,
    filingId: number,
    params?: DownloadFilingParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadFilingUrl(id,filingId,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadFilingQueryKey = (id?: number,
    filingId?: number,
    params?: DownloadFilingParams,) => {
    return [
    `/api/proyectos/${id}/filings/${filingId}`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadFilingQueryOptions = <TData = Awaited<ReturnType<typeof downloadFiling>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    filingId: number,
    params?: DownloadFilingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadFiling>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadFilingQueryKey(id,filingId,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadFiling>>> = ({ signal }) => downloadFiling(id,filingId,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id && filingId), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadFiling>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadFilingQueryResult = NonNullable<Awaited<ReturnType<typeof downloadFiling>>>
export type DownloadFilingQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadFiling<TData = Awaited<ReturnType<typeof downloadFiling>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    filingId: number,
    params: undefined |  DownloadFilingParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadFiling>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadFiling>>,
          TError,
          Awaited<ReturnType<typeof downloadFiling>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadFiling<TData = Awaited<ReturnType<typeof downloadFiling>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    filingId: number,
    params?: DownloadFilingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadFiling>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadFiling>>,
          TError,
          Awaited<ReturnType<typeof downloadFiling>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadFiling<TData = Awaited<ReturnType<typeof downloadFiling>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    filingId: number,
    params?: DownloadFilingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadFiling>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A sent alegación, delivery or final report, with its receipt, as a PDF.
 */

export function useDownloadFiling<TData = Awaited<ReturnType<typeof downloadFiling>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    filingId: number,
    params?: DownloadFilingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadFiling>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadFilingQueryOptions(id,filingId,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Lists the correctors, with what bars any of them from reviewing this project.
 */
export const getListReviewerCandidatesUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/justification/candidates`
}

export const listReviewerCandidates = async (id: number, options?: RequestInit): Promise<ReviewerCandidateDto[]> => {
  
  return apiFetch<ReviewerCandidateDto[]>(getListReviewerCandidatesUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListReviewerCandidatesQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/justification/candidates`
    ] as const;
    }

    
export const getListReviewerCandidatesQueryOptions = <TData = Awaited<ReturnType<typeof listReviewerCandidates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listReviewerCandidates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListReviewerCandidatesQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listReviewerCandidates>>> = ({ signal }) => listReviewerCandidates(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listReviewerCandidates>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListReviewerCandidatesQueryResult = NonNullable<Awaited<ReturnType<typeof listReviewerCandidates>>>
export type ListReviewerCandidatesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListReviewerCandidates<TData = Awaited<ReturnType<typeof listReviewerCandidates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listReviewerCandidates>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listReviewerCandidates>>,
          TError,
          Awaited<ReturnType<typeof listReviewerCandidates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListReviewerCandidates<TData = Awaited<ReturnType<typeof listReviewerCandidates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listReviewerCandidates>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listReviewerCandidates>>,
          TError,
          Awaited<ReturnType<typeof listReviewerCandidates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListReviewerCandidates<TData = Awaited<ReturnType<typeof listReviewerCandidates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listReviewerCandidates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the correctors, with what bars any of them from reviewing this project.
 */

export function useListReviewerCandidates<TData = Awaited<ReturnType<typeof listReviewerCandidates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listReviewerCandidates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListReviewerCandidatesQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Assigns the corrector who reviews the final report.
 */
export const getAssignReviewerUrl = (id: number,
    params: AssignReviewerParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/justification/reviewer?${stringifiedParams}` : `/api/proyectos/${id}/justification/reviewer`
}

export const assignReviewer = async (id: number,
    assignReviewerDto: AssignReviewerDto,
    params: AssignReviewerParams, options?: RequestInit): Promise<JustificationDto> => {
  
  return apiFetch<JustificationDto>(getAssignReviewerUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      assignReviewerDto,)
  }
);}




export const getAssignReviewerMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof assignReviewer>>, TError,{id: number;data: AssignReviewerDto;params: AssignReviewerParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof assignReviewer>>, TError,{id: number;data: AssignReviewerDto;params: AssignReviewerParams}, TContext> => {

const mutationKey = ['assignReviewer'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof assignReviewer>>, {id: number;data: AssignReviewerDto;params: AssignReviewerParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  assignReviewer(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AssignReviewerMutationResult = NonNullable<Awaited<ReturnType<typeof assignReviewer>>>
    export type AssignReviewerMutationBody = AssignReviewerDto
    export type AssignReviewerMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Assigns the corrector who reviews the final report.
 */
export const useAssignReviewer = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof assignReviewer>>, TError,{id: number;data: AssignReviewerDto;params: AssignReviewerParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof assignReviewer>>,
        TError,
        {id: number;data: AssignReviewerDto;params: AssignReviewerParams},
        TContext
      > => {

      const mutationOptions = getAssignReviewerMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Gives the project a later day to justify.
 */
export const getExtendJustificationUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/justification/extend`
}

export const extendJustification = async (id: number,
    extendJustificationDto: ExtendJustificationDto, options?: RequestInit): Promise<JustificationDto> => {
  
  return apiFetch<JustificationDto>(getExtendJustificationUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      extendJustificationDto,)
  }
);}




export const getExtendJustificationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof extendJustification>>, TError,{id: number;data: ExtendJustificationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof extendJustification>>, TError,{id: number;data: ExtendJustificationDto}, TContext> => {

const mutationKey = ['extendJustification'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof extendJustification>>, {id: number;data: ExtendJustificationDto}> = (props) => {
          const {id,data} = props ?? {};

          return  extendJustification(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ExtendJustificationMutationResult = NonNullable<Awaited<ReturnType<typeof extendJustification>>>
    export type ExtendJustificationMutationBody = ExtendJustificationDto
    export type ExtendJustificationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Gives the project a later day to justify.
 */
export const useExtendJustification = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof extendJustification>>, TError,{id: number;data: ExtendJustificationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof extendJustification>>,
        TError,
        {id: number;data: ExtendJustificationDto},
        TContext
      > => {

      const mutationOptions = getExtendJustificationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, corrector.
 * @summary Opens a subsanación on parts of the final report.
 */
export const getAskCorrectionsUrl = (id: number,
    params: AskCorrectionsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/justification/corrections?${stringifiedParams}` : `/api/proyectos/${id}/justification/corrections`
}

export const askCorrections = async (id: number,
    askCorrectionsDto: AskCorrectionsDto,
    params: AskCorrectionsParams, options?: RequestInit): Promise<JustificationDto> => {
  
  return apiFetch<JustificationDto>(getAskCorrectionsUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      askCorrectionsDto,)
  }
);}




export const getAskCorrectionsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askCorrections>>, TError,{id: number;data: AskCorrectionsDto;params: AskCorrectionsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof askCorrections>>, TError,{id: number;data: AskCorrectionsDto;params: AskCorrectionsParams}, TContext> => {

const mutationKey = ['askCorrections'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof askCorrections>>, {id: number;data: AskCorrectionsDto;params: AskCorrectionsParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  askCorrections(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AskCorrectionsMutationResult = NonNullable<Awaited<ReturnType<typeof askCorrections>>>
    export type AskCorrectionsMutationBody = AskCorrectionsDto
    export type AskCorrectionsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Opens a subsanación on parts of the final report.
 */
export const useAskCorrections = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askCorrections>>, TError,{id: number;data: AskCorrectionsDto;params: AskCorrectionsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof askCorrections>>,
        TError,
        {id: number;data: AskCorrectionsDto;params: AskCorrectionsParams},
        TContext
      > => {

      const mutationOptions = getAskCorrectionsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, corrector.
 * @summary Accepts or rejects each item of the answer to that subsanación.
 */
export const getVerifyCorrectionsUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/justification/verify`
}

export const verifyCorrections = async (id: number,
    verifySubsanacionDto: VerifySubsanacionDto, options?: RequestInit): Promise<JustificationDto> => {
  
  return apiFetch<JustificationDto>(getVerifyCorrectionsUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      verifySubsanacionDto,)
  }
);}




export const getVerifyCorrectionsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof verifyCorrections>>, TError,{id: number;data: VerifySubsanacionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof verifyCorrections>>, TError,{id: number;data: VerifySubsanacionDto}, TContext> => {

const mutationKey = ['verifyCorrections'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof verifyCorrections>>, {id: number;data: VerifySubsanacionDto}> = (props) => {
          const {id,data} = props ?? {};

          return  verifyCorrections(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type VerifyCorrectionsMutationResult = NonNullable<Awaited<ReturnType<typeof verifyCorrections>>>
    export type VerifyCorrectionsMutationBody = VerifySubsanacionDto
    export type VerifyCorrectionsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Accepts or rejects each item of the answer to that subsanación.
 */
export const useVerifyCorrections = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof verifyCorrections>>, TError,{id: number;data: VerifySubsanacionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof verifyCorrections>>,
        TError,
        {id: number;data: VerifySubsanacionDto},
        TContext
      > => {

      const mutationOptions = getVerifyCorrectionsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, corrector.
 * @summary Approves the final report, and closes the project. Its certificates are issued too, unless staff have to confirm them.
 */
export const getApproveJustificationUrl = (id: number,
    params: ApproveJustificationParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/justification/approve?${stringifiedParams}` : `/api/proyectos/${id}/justification/approve`
}

export const approveJustification = async (id: number,
    approveJustificationDto: ApproveJustificationDto,
    params: ApproveJustificationParams, options?: RequestInit): Promise<JustificationDto> => {
  
  return apiFetch<JustificationDto>(getApproveJustificationUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      approveJustificationDto,)
  }
);}




export const getApproveJustificationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof approveJustification>>, TError,{id: number;data: ApproveJustificationDto;params: ApproveJustificationParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof approveJustification>>, TError,{id: number;data: ApproveJustificationDto;params: ApproveJustificationParams}, TContext> => {

const mutationKey = ['approveJustification'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof approveJustification>>, {id: number;data: ApproveJustificationDto;params: ApproveJustificationParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  approveJustification(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ApproveJustificationMutationResult = NonNullable<Awaited<ReturnType<typeof approveJustification>>>
    export type ApproveJustificationMutationBody = ApproveJustificationDto
    export type ApproveJustificationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Approves the final report, and closes the project. Its certificates are issued too, unless staff have to confirm them.
 */
export const useApproveJustification = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof approveJustification>>, TError,{id: number;data: ApproveJustificationDto;params: ApproveJustificationParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof approveJustification>>,
        TError,
        {id: number;data: ApproveJustificationDto;params: ApproveJustificationParams},
        TContext
      > => {

      const mutationOptions = getApproveJustificationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Declares that the award was not justified.
 */
export const getDeclareFailureUrl = (id: number,
    params: DeclareFailureParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/justification/fail?${stringifiedParams}` : `/api/proyectos/${id}/justification/fail`
}

export const declareFailure = async (id: number,
    reasonDto: ReasonDto,
    params: DeclareFailureParams, options?: RequestInit): Promise<JustificationDto> => {
  
  return apiFetch<JustificationDto>(getDeclareFailureUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getDeclareFailureMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof declareFailure>>, TError,{id: number;data: ReasonDto;params: DeclareFailureParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof declareFailure>>, TError,{id: number;data: ReasonDto;params: DeclareFailureParams}, TContext> => {

const mutationKey = ['declareFailure'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof declareFailure>>, {id: number;data: ReasonDto;params: DeclareFailureParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  declareFailure(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeclareFailureMutationResult = NonNullable<Awaited<ReturnType<typeof declareFailure>>>
    export type DeclareFailureMutationBody = ReasonDto
    export type DeclareFailureMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Declares that the award was not justified.
 */
export const useDeclareFailure = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof declareFailure>>, TError,{id: number;data: ReasonDto;params: DeclareFailureParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof declareFailure>>,
        TError,
        {id: number;data: ReasonDto;params: DeclareFailureParams},
        TContext
      > => {

      const mutationOptions = getDeclareFailureMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    