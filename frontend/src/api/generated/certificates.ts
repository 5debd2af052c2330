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
  CertificateDto,
  ConflictResponse,
  DownloadCallCertificatesParams,
  DownloadCertificateDocxParams,
  DownloadCertificateParams,
  DownloadProjectCertificatesParams,
  ForbiddenResponse,
  IssueCertificatesDto,
  IssueCertificatesParams,
  NotFoundResponse,
  OtherResponse,
  ProjectCertificatesDto,
  ReasonDto,
  TooLargeResponse,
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
 * @summary A project's certificates, and those of its dated team who have none.
 */
export const getGetProjectCertificatesUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/certificates`
}

export const getProjectCertificates = async (id: number, options?: RequestInit): Promise<ProjectCertificatesDto> => {
  
  return apiFetch<ProjectCertificatesDto>(getGetProjectCertificatesUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetProjectCertificatesQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/certificates`
    ] as const;
    }

    
export const getGetProjectCertificatesQueryOptions = <TData = Awaited<ReturnType<typeof getProjectCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProjectCertificatesQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProjectCertificates>>> = ({ signal }) => getProjectCertificates(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProjectCertificates>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProjectCertificatesQueryResult = NonNullable<Awaited<ReturnType<typeof getProjectCertificates>>>
export type GetProjectCertificatesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetProjectCertificates<TData = Awaited<ReturnType<typeof getProjectCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectCertificates>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectCertificates>>,
          TError,
          Awaited<ReturnType<typeof getProjectCertificates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectCertificates<TData = Awaited<ReturnType<typeof getProjectCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectCertificates>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProjectCertificates>>,
          TError,
          Awaited<ReturnType<typeof getProjectCertificates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetProjectCertificates<TData = Awaited<ReturnType<typeof getProjectCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A project's certificates, and those of its dated team who have none.
 */

export function useGetProjectCertificates<TData = Awaited<ReturnType<typeof getProjectCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProjectCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProjectCertificatesQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Confirms who is certified in a closed project, and issues their certificates. It also replaces a revoked one.
 */
export const getIssueCertificatesUrl = (id: number,
    params: IssueCertificatesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/certificates?${stringifiedParams}` : `/api/proyectos/${id}/certificates`
}

export const issueCertificates = async (id: number,
    issueCertificatesDto: IssueCertificatesDto,
    params: IssueCertificatesParams, options?: RequestInit): Promise<ProjectCertificatesDto> => {
  
  return apiFetch<ProjectCertificatesDto>(getIssueCertificatesUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      issueCertificatesDto,)
  }
);}




export const getIssueCertificatesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof issueCertificates>>, TError,{id: number;data: IssueCertificatesDto;params: IssueCertificatesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof issueCertificates>>, TError,{id: number;data: IssueCertificatesDto;params: IssueCertificatesParams}, TContext> => {

const mutationKey = ['issueCertificates'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof issueCertificates>>, {id: number;data: IssueCertificatesDto;params: IssueCertificatesParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  issueCertificates(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type IssueCertificatesMutationResult = NonNullable<Awaited<ReturnType<typeof issueCertificates>>>
    export type IssueCertificatesMutationBody = IssueCertificatesDto
    export type IssueCertificatesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Confirms who is certified in a closed project, and issues their certificates. It also replaces a revoked one.
 */
export const useIssueCertificates = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof issueCertificates>>, TError,{id: number;data: IssueCertificatesDto;params: IssueCertificatesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof issueCertificates>>,
        TError,
        {id: number;data: IssueCertificatesDto;params: IssueCertificatesParams},
        TContext
      > => {

      const mutationOptions = getIssueCertificatesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Revokes a certificate, with a reason.
 */
export const getRevokeCertificateUrl = (id: number,) => {


  

  return `/api/certificates/${id}/revoke`
}

export const revokeCertificate = async (id: number,
    reasonDto: ReasonDto, options?: RequestInit): Promise<ProjectCertificatesDto> => {
  
  return apiFetch<ProjectCertificatesDto>(getRevokeCertificateUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonDto,)
  }
);}




export const getRevokeCertificateMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeCertificate>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof revokeCertificate>>, TError,{id: number;data: ReasonDto}, TContext> => {

const mutationKey = ['revokeCertificate'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof revokeCertificate>>, {id: number;data: ReasonDto}> = (props) => {
          const {id,data} = props ?? {};

          return  revokeCertificate(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RevokeCertificateMutationResult = NonNullable<Awaited<ReturnType<typeof revokeCertificate>>>
    export type RevokeCertificateMutationBody = ReasonDto
    export type RevokeCertificateMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Revokes a certificate, with a reason.
 */
export const useRevokeCertificate = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeCertificate>>, TError,{id: number;data: ReasonDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof revokeCertificate>>,
        TError,
        {id: number;data: ReasonDto},
        TContext
      > => {

      const mutationOptions = getRevokeCertificateMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary A project's certificates that stand, as a ZIP.
 */
export const getDownloadProjectCertificatesUrl = (id: number,
    params?: DownloadProjectCertificatesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/proyectos/${id}/certificates/zip?${stringifiedParams}` : `/api/proyectos/${id}/certificates/zip`
}

export const downloadProjectCertificates = async (id: number,
    params?: DownloadProjectCertificatesParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadProjectCertificatesUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadProjectCertificatesQueryKey = (id?: number,
    params?: DownloadProjectCertificatesParams,) => {
    return [
    `/api/proyectos/${id}/certificates/zip`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadProjectCertificatesQueryOptions = <TData = Awaited<ReturnType<typeof downloadProjectCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: DownloadProjectCertificatesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadProjectCertificatesQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadProjectCertificates>>> = ({ signal }) => downloadProjectCertificates(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadProjectCertificates>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadProjectCertificatesQueryResult = NonNullable<Awaited<ReturnType<typeof downloadProjectCertificates>>>
export type DownloadProjectCertificatesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadProjectCertificates<TData = Awaited<ReturnType<typeof downloadProjectCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  DownloadProjectCertificatesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectCertificates>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadProjectCertificates>>,
          TError,
          Awaited<ReturnType<typeof downloadProjectCertificates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadProjectCertificates<TData = Awaited<ReturnType<typeof downloadProjectCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadProjectCertificatesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectCertificates>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadProjectCertificates>>,
          TError,
          Awaited<ReturnType<typeof downloadProjectCertificates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadProjectCertificates<TData = Awaited<ReturnType<typeof downloadProjectCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadProjectCertificatesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A project's certificates that stand, as a ZIP.
 */

export function useDownloadProjectCertificates<TData = Awaited<ReturnType<typeof downloadProjectCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadProjectCertificatesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadProjectCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadProjectCertificatesQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary A call's certificates that stand, as a ZIP.
 */
export const getDownloadCallCertificatesUrl = (id: number,
    params?: DownloadCallCertificatesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/convocatorias/${id}/certificates/zip?${stringifiedParams}` : `/api/convocatorias/${id}/certificates/zip`
}

export const downloadCallCertificates = async (id: number,
    params?: DownloadCallCertificatesParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadCallCertificatesUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadCallCertificatesQueryKey = (id?: number,
    params?: DownloadCallCertificatesParams,) => {
    return [
    `/api/convocatorias/${id}/certificates/zip`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadCallCertificatesQueryOptions = <TData = Awaited<ReturnType<typeof downloadCallCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: DownloadCallCertificatesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadCallCertificatesQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadCallCertificates>>> = ({ signal }) => downloadCallCertificates(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadCallCertificates>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadCallCertificatesQueryResult = NonNullable<Awaited<ReturnType<typeof downloadCallCertificates>>>
export type DownloadCallCertificatesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadCallCertificates<TData = Awaited<ReturnType<typeof downloadCallCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  DownloadCallCertificatesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallCertificates>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCallCertificates>>,
          TError,
          Awaited<ReturnType<typeof downloadCallCertificates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCallCertificates<TData = Awaited<ReturnType<typeof downloadCallCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCallCertificatesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallCertificates>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCallCertificates>>,
          TError,
          Awaited<ReturnType<typeof downloadCallCertificates>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCallCertificates<TData = Awaited<ReturnType<typeof downloadCallCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCallCertificatesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A call's certificates that stand, as a ZIP.
 */

export function useDownloadCallCertificates<TData = Awaited<ReturnType<typeof downloadCallCertificates>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCallCertificatesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallCertificates>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadCallCertificatesQueryOptions(id,params,options)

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



