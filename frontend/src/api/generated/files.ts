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
  AntivirusDto,
  BadInputResponse,
  CallRecordDto,
  ConflictResponse,
  DownloadCallRecordParams,
  FileVerificationDto,
  ForbiddenResponse,
  NotFoundResponse,
  OtherResponse,
  ProbeDto,
  StartRecordDto,
  StorageDto,
  TooLargeResponse,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador.
 * @summary The last checks of the stored files, newest first.
 */
export const getListFileVerificationsUrl = () => {


  

  return `/api/files/verifications`
}

export const listFileVerifications = async ( options?: RequestInit): Promise<FileVerificationDto[]> => {
  
  return apiFetch<FileVerificationDto[]>(getListFileVerificationsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListFileVerificationsQueryKey = () => {
    return [
    `/api/files/verifications`
    ] as const;
    }

    
export const getListFileVerificationsQueryOptions = <TData = Awaited<ReturnType<typeof listFileVerifications>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFileVerifications>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListFileVerificationsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listFileVerifications>>> = ({ signal }) => listFileVerifications({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listFileVerifications>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListFileVerificationsQueryResult = NonNullable<Awaited<ReturnType<typeof listFileVerifications>>>
export type ListFileVerificationsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListFileVerifications<TData = Awaited<ReturnType<typeof listFileVerifications>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFileVerifications>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listFileVerifications>>,
          TError,
          Awaited<ReturnType<typeof listFileVerifications>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListFileVerifications<TData = Awaited<ReturnType<typeof listFileVerifications>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFileVerifications>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listFileVerifications>>,
          TError,
          Awaited<ReturnType<typeof listFileVerifications>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListFileVerifications<TData = Awaited<ReturnType<typeof listFileVerifications>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFileVerifications>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The last checks of the stored files, newest first.
 */

export function useListFileVerifications<TData = Awaited<ReturnType<typeof listFileVerifications>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFileVerifications>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListFileVerificationsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Starts hashing every stored file again, unless that is under way.
 */
export const getStartFileVerificationUrl = () => {


  

  return `/api/files/verifications`
}

export const startFileVerification = async ( options?: RequestInit): Promise<FileVerificationDto> => {
  
  return apiFetch<FileVerificationDto>(getStartFileVerificationUrl(),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getStartFileVerificationMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof startFileVerification>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof startFileVerification>>, TError,void, TContext> => {

const mutationKey = ['startFileVerification'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof startFileVerification>>, void> = () => {
          

          return  startFileVerification(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type StartFileVerificationMutationResult = NonNullable<Awaited<ReturnType<typeof startFileVerification>>>
    
    export type StartFileVerificationMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Starts hashing every stored file again, unless that is under way.
 */
export const useStartFileVerification = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof startFileVerification>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof startFileVerification>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getStartFileVerificationMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Where files are kept, and the room that they take.
 */
export const getGetStorageUrl = () => {


  

  return `/api/storage`
}

export const getStorage = async ( options?: RequestInit): Promise<StorageDto> => {
  
  return apiFetch<StorageDto>(getGetStorageUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetStorageQueryKey = () => {
    return [
    `/api/storage`
    ] as const;
    }

    
export const getGetStorageQueryOptions = <TData = Awaited<ReturnType<typeof getStorage>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getStorage>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetStorageQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getStorage>>> = ({ signal }) => getStorage({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getStorage>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetStorageQueryResult = NonNullable<Awaited<ReturnType<typeof getStorage>>>
export type GetStorageQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetStorage<TData = Awaited<ReturnType<typeof getStorage>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getStorage>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getStorage>>,
          TError,
          Awaited<ReturnType<typeof getStorage>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetStorage<TData = Awaited<ReturnType<typeof getStorage>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getStorage>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getStorage>>,
          TError,
          Awaited<ReturnType<typeof getStorage>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetStorage<TData = Awaited<ReturnType<typeof getStorage>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getStorage>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Where files are kept, and the room that they take.
 */

export function useGetStorage<TData = Awaited<ReturnType<typeof getStorage>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getStorage>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetStorageQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Writes, reads, compares and deletes a probe. A step that fails is part of the reply.
 */
export const getTestStorageUrl = () => {


  

  return `/api/storage/test`
}

export const testStorage = async ( options?: RequestInit): Promise<ProbeDto> => {
  
  return apiFetch<ProbeDto>(getTestStorageUrl(),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getTestStorageMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof testStorage>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof testStorage>>, TError,void, TContext> => {

const mutationKey = ['testStorage'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof testStorage>>, void> = () => {
          

          return  testStorage(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type TestStorageMutationResult = NonNullable<Awaited<ReturnType<typeof testStorage>>>
    
    export type TestStorageMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Writes, reads, compares and deletes a probe. A step that fails is part of the reply.
 */
export const useTestStorage = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof testStorage>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof testStorage>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getTestStorageMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Whether the antivirus answers, and the files that it has yet to scan or has withheld.
 */
export const getGetAntivirusUrl = () => {


  

  return `/api/storage/antivirus`
}

export const getAntivirus = async ( options?: RequestInit): Promise<AntivirusDto> => {
  
  return apiFetch<AntivirusDto>(getGetAntivirusUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetAntivirusQueryKey = () => {
    return [
    `/api/storage/antivirus`
    ] as const;
    }

    
export const getGetAntivirusQueryOptions = <TData = Awaited<ReturnType<typeof getAntivirus>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAntivirus>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetAntivirusQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getAntivirus>>> = ({ signal }) => getAntivirus({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getAntivirus>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetAntivirusQueryResult = NonNullable<Awaited<ReturnType<typeof getAntivirus>>>
export type GetAntivirusQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetAntivirus<TData = Awaited<ReturnType<typeof getAntivirus>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAntivirus>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getAntivirus>>,
          TError,
          Awaited<ReturnType<typeof getAntivirus>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetAntivirus<TData = Awaited<ReturnType<typeof getAntivirus>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAntivirus>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getAntivirus>>,
          TError,
          Awaited<ReturnType<typeof getAntivirus>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetAntivirus<TData = Awaited<ReturnType<typeof getAntivirus>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAntivirus>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Whether the antivirus answers, and the files that it has yet to scan or has withheld.
 */

export function useGetAntivirus<TData = Awaited<ReturnType<typeof getAntivirus>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAntivirus>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetAntivirusQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Puts a withheld file back in the antivirus's queue.
 */
export const getRescanFileUrl = (id: number,) => {


  

  return `/api/storage/antivirus/${id}/rescan`
}

export const rescanFile = async (id: number, options?: RequestInit): Promise<AntivirusDto> => {
  
  return apiFetch<AntivirusDto>(getRescanFileUrl(id),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getRescanFileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof rescanFile>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof rescanFile>>, TError,{id: number}, TContext> => {

const mutationKey = ['rescanFile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof rescanFile>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  rescanFile(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RescanFileMutationResult = NonNullable<Awaited<ReturnType<typeof rescanFile>>>
    
    export type RescanFileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Puts a withheld file back in the antivirus's queue.
 */
export const useRescanFile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof rescanFile>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof rescanFile>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getRescanFileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary The caller's exports with their progress, newest first.
 */
export const getListCallRecordsUrl = () => {


  

  return `/api/files/exports`
}

export const listCallRecords = async ( options?: RequestInit): Promise<CallRecordDto[]> => {
  
  return apiFetch<CallRecordDto[]>(getListCallRecordsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListCallRecordsQueryKey = () => {
    return [
    `/api/files/exports`
    ] as const;
    }

    
export const getListCallRecordsQueryOptions = <TData = Awaited<ReturnType<typeof listCallRecords>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCallRecords>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCallRecordsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCallRecords>>> = ({ signal }) => listCallRecords({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCallRecords>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCallRecordsQueryResult = NonNullable<Awaited<ReturnType<typeof listCallRecords>>>
export type ListCallRecordsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListCallRecords<TData = Awaited<ReturnType<typeof listCallRecords>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCallRecords>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCallRecords>>,
          TError,
          Awaited<ReturnType<typeof listCallRecords>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCallRecords<TData = Awaited<ReturnType<typeof listCallRecords>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCallRecords>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCallRecords>>,
          TError,
          Awaited<ReturnType<typeof listCallRecords>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCallRecords<TData = Awaited<ReturnType<typeof listCallRecords>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCallRecords>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The caller's exports with their progress, newest first.
 */

export function useListCallRecords<TData = Awaited<ReturnType<typeof listCallRecords>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCallRecords>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCallRecordsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Starts making a ZIP of a call's expediente, unless that is under way.
 */
export const getStartCallRecordUrl = () => {


  

  return `/api/files/exports`
}

export const startCallRecord = async (startRecordDto: StartRecordDto, options?: RequestInit): Promise<CallRecordDto> => {
  
  return apiFetch<CallRecordDto>(getStartCallRecordUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      startRecordDto,)
  }
);}




export const getStartCallRecordMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof startCallRecord>>, TError,{data: StartRecordDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof startCallRecord>>, TError,{data: StartRecordDto}, TContext> => {

const mutationKey = ['startCallRecord'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof startCallRecord>>, {data: StartRecordDto}> = (props) => {
          const {data} = props ?? {};

          return  startCallRecord(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type StartCallRecordMutationResult = NonNullable<Awaited<ReturnType<typeof startCallRecord>>>
    export type StartCallRecordMutationBody = StartRecordDto
    export type StartCallRecordMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Starts making a ZIP of a call's expediente, unless that is under way.
 */
export const useStartCallRecord = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof startCallRecord>>, TError,{data: StartRecordDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof startCallRecord>>,
        TError,
        {data: StartRecordDto},
        TContext
      > => {

      const mutationOptions = getStartCallRecordMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary A finished export's ZIP.
 */
export const getDownloadCallRecordUrl = (id: number,
    params?: DownloadCallRecordParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/files/exports/${id}/zip?${stringifiedParams}` : `/api/files/exports/${id}/zip`
}

export const downloadCallRecord = async (id: number,
    params?: DownloadCallRecordParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getDownloadCallRecordUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getDownloadCallRecordQueryKey = (id?: number,
    params?: DownloadCallRecordParams,) => {
    return [
    `/api/files/exports/${id}/zip`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getDownloadCallRecordQueryOptions = <TData = Awaited<ReturnType<typeof downloadCallRecord>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: DownloadCallRecordParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallRecord>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadCallRecordQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadCallRecord>>> = ({ signal }) => downloadCallRecord(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadCallRecord>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadCallRecordQueryResult = NonNullable<Awaited<ReturnType<typeof downloadCallRecord>>>
export type DownloadCallRecordQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useDownloadCallRecord<TData = Awaited<ReturnType<typeof downloadCallRecord>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  DownloadCallRecordParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallRecord>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCallRecord>>,
          TError,
          Awaited<ReturnType<typeof downloadCallRecord>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCallRecord<TData = Awaited<ReturnType<typeof downloadCallRecord>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCallRecordParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallRecord>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadCallRecord>>,
          TError,
          Awaited<ReturnType<typeof downloadCallRecord>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useDownloadCallRecord<TData = Awaited<ReturnType<typeof downloadCallRecord>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCallRecordParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallRecord>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary A finished export's ZIP.
 */

export function useDownloadCallRecord<TData = Awaited<ReturnType<typeof downloadCallRecord>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: DownloadCallRecordParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadCallRecord>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadCallRecordQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Cancels an export, or deletes its ZIP.
 */
export const getDiscardCallRecordUrl = (id: number,) => {


  

  return `/api/files/exports/${id}`
}

export const discardCallRecord = async (id: number, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDiscardCallRecordUrl(id),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDiscardCallRecordMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof discardCallRecord>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof discardCallRecord>>, TError,{id: number}, TContext> => {

const mutationKey = ['discardCallRecord'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof discardCallRecord>>, {id: number}> = (props) => {
          const {id} = props ?? {};

          return  discardCallRecord(id,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DiscardCallRecordMutationResult = NonNullable<Awaited<ReturnType<typeof discardCallRecord>>>
    
    export type DiscardCallRecordMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Cancels an export, or deletes its ZIP.
 */
export const useDiscardCallRecord = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof discardCallRecord>>, TError,{id: number}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof discardCallRecord>>,
        TError,
        {id: number},
        TContext
      > => {

      const mutationOptions = getDiscardCallRecordMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    