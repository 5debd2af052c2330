/**
 * Generated from openapi.yaml by `npm run generate`. Do not edit.
 */
import {
  useQuery
} from '@tanstack/react-query';
import type {
  DataTag,
  DefinedInitialDataOptions,
  DefinedUseQueryResult,
  QueryClient,
  QueryFunction,
  QueryKey,
  UndefinedInitialDataOptions,
  UseQueryOptions,
  UseQueryResult
} from '@tanstack/react-query';

import type {
  BadInputResponse,
  CertificateDto,
  DownloadCertificateDocxParams,
  DownloadCertificateParams,
  ForbiddenResponse,
  NotFoundResponse,
  OtherResponse,
  UnauthenticatedResponse,
  VerifiedDocumentDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Public.
 * @summary Checks the code printed on a receipt, a list or a certificate.
 */
export const getVerifyDocumentUrl = (code: string,) => {


  

  return `/api/documents/${code}`
}

export const verifyDocument = async (code: string, options?: RequestInit): Promise<VerifiedDocumentDto> => {
  
  return apiFetch<VerifiedDocumentDto>(getVerifyDocumentUrl(code),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getVerifyDocumentQueryKey = (code?: string,) => {
    return [
    `/api/documents/${code}`
    ] as const;
    }

    
export const getVerifyDocumentQueryOptions = <TData = Awaited<ReturnType<typeof verifyDocument>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(code: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof verifyDocument>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getVerifyDocumentQueryKey(code);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof verifyDocument>>> = ({ signal }) => verifyDocument(code, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(code), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof verifyDocument>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type VerifyDocumentQueryResult = NonNullable<Awaited<ReturnType<typeof verifyDocument>>>
export type VerifyDocumentQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>


export function useVerifyDocument<TData = Awaited<ReturnType<typeof verifyDocument>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 code: string, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof verifyDocument>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof verifyDocument>>,
          TError,
          Awaited<ReturnType<typeof verifyDocument>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useVerifyDocument<TData = Awaited<ReturnType<typeof verifyDocument>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 code: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof verifyDocument>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof verifyDocument>>,
          TError,
          Awaited<ReturnType<typeof verifyDocument>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useVerifyDocument<TData = Awaited<ReturnType<typeof verifyDocument>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 code: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof verifyDocument>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Checks the code printed on a receipt, a list or a certificate.
 */

export function useVerifyDocument<TData = Awaited<ReturnType<typeof verifyDocument>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | NotFoundResponse | OtherResponse>>(
 code: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof verifyDocument>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getVerifyDocumentQueryOptions(code,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Lists the caller's own certificates, whatever role they act as.
 */
export const getListMyCertificatesUrl = () => {


  

  return `/api/user/certificates`
}

export const listMyCertificates = async ( options?: RequestInit): Promise<CertificateDto[]> => {
  
  return apiFetch<CertificateDto[]>(getListMyCertificatesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListMyCertificatesQueryKey = () => {
    return [
    `/api/user/certificates`
    ] as const;
    }

    
export const getListMyCertificatesQueryOptions = <TData = Awaited<ReturnType<typeof listMyCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyCertificatesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyCertificates>>> = ({ signal }) => listMyCertificates({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMyCertificates>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMyCertificatesQueryResult = NonNullable<Awaited<ReturnType<typeof listMyCertificates>>>
export type ListMyCertificatesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListMyCertificates<TData = Awaited<ReturnType<typeof listMyCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCertificates>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyCertificates>>,
          TError,
          Awaited<ReturnType<typeof listMyCertificates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMyCertificates<TData = Awaited<ReturnType<typeof listMyCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCertificates>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyCertificates>>,
          TError,
          Awaited<ReturnType<typeof listMyCertificates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListMyCertificates<TData = Awaited<ReturnType<typeof listMyCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the caller's own certificates, whatever role they act as.
 */

export function useListMyCertificates<TData = Awaited<ReturnType<typeof listMyCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyCertificatesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary A certificate as a PDF, for its holder, its project's authors and the staff.
 */
export const getDownloadCertificateUrl = (id: number,
    params?: DownloadCertificateParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/certificates/${id}?${stringifiedParams}` : `/api/certificates/${id}`
}

export const downloadCertificate = async (id: number,
    params?: DownloadCertificateParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadCertificateUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadCertificateQueryKey = (id?: number,
    params?: DownloadCertificateParams,) => {
    return [
    `/api/certificates/${id}`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadCertificateQueryOptions = <TData = Awaited<ReturnType<typeof downloadCertificate>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: DownloadCertificateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCertificate>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadCertificateQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadCertificate>>> = ({ signal }) => downloadCertificate(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadCertificate>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadCertificateQueryResult = NonNullable<Awaited<ReturnType<typeof downloadCertificate>>>
export type DownloadCertificateQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadCertificate<TData = Awaited<ReturnType<typeof downloadCertificate>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  DownloadCertificateParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCertificate>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCertificate>>,
          TError,
          Awaited<ReturnType<typeof downloadCertificate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCertificate<TData = Awaited<ReturnType<typeof downloadCertificate>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCertificateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCertificate>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCertificate>>,
          TError,
          Awaited<ReturnType<typeof downloadCertificate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCertificate<TData = Awaited<ReturnType<typeof downloadCertificate>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCertificateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCertificate>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A certificate as a PDF, for its holder, its project's authors and the staff.
 */

export function useDownloadCertificate<TData = Awaited<ReturnType<typeof downloadCertificate>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCertificateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCertificate>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadCertificateQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A certificate as a DOCX, for the staff to edit and sign.
 */
export const getDownloadCertificateDocxUrl = (id: number,
    params?: DownloadCertificateDocxParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/certificates/${id}/docx?${stringifiedParams}` : `/api/certificates/${id}/docx`
}

export const downloadCertificateDocx = async (id: number,
    params?: DownloadCertificateDocxParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadCertificateDocxUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadCertificateDocxQueryKey = (id?: number,
    params?: DownloadCertificateDocxParams,) => {
    return [
    `/api/certificates/${id}/docx`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadCertificateDocxQueryOptions = <TData = Awaited<ReturnType<typeof downloadCertificateDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: DownloadCertificateDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCertificateDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadCertificateDocxQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadCertificateDocx>>> = ({ signal }) => downloadCertificateDocx(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadCertificateDocx>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadCertificateDocxQueryResult = NonNullable<Awaited<ReturnType<typeof downloadCertificateDocx>>>
export type DownloadCertificateDocxQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadCertificateDocx<TData = Awaited<ReturnType<typeof downloadCertificateDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  DownloadCertificateDocxParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCertificateDocx>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCertificateDocx>>,
          TError,
          Awaited<ReturnType<typeof downloadCertificateDocx>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCertificateDocx<TData = Awaited<ReturnType<typeof downloadCertificateDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCertificateDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCertificateDocx>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCertificateDocx>>,
          TError,
          Awaited<ReturnType<typeof downloadCertificateDocx>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCertificateDocx<TData = Awaited<ReturnType<typeof downloadCertificateDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCertificateDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCertificateDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A certificate as a DOCX, for the staff to edit and sign.
 */

export function useDownloadCertificateDocx<TData = Awaited<ReturnType<typeof downloadCertificateDocx>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCertificateDocxParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCertificateDocx>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadCertificateDocxQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



