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
  DeadlineJobDto,
  ExtendAllTermsParams,
  ForbiddenResponse,
  GeneralExtensionDto,
  MovedTermsDto,
  OtherResponse,
  ReminderSettingsDto,
  TermEndDto,
  TermQueryDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UpdateRemindersParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Works out the last day of a term.
 */
export const getPreviewDeadlineUrl = () => {


  

  return `/api/deadlines/preview`
}

export const previewDeadline = async (termQueryDto: TermQueryDto, options?: RequestInit): Promise<TermEndDto> => {
  
  return apiFetch<TermEndDto>(getPreviewDeadlineUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      termQueryDto,)
  }
);}




export const getPreviewDeadlineMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof previewDeadline>>, TError,{data: TermQueryDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof previewDeadline>>, TError,{data: TermQueryDto}, TContext> => {

const mutationKey = ['previewDeadline'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof previewDeadline>>, {data: TermQueryDto}> = (props) => {
          const {data} = props ?? {};

          return  previewDeadline(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type PreviewDeadlineMutationResult = NonNullable<Awaited<ReturnType<typeof previewDeadline>>>
    export type PreviewDeadlineMutationBody = TermQueryDto
    export type PreviewDeadlineMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Works out the last day of a term.
 */
export const usePreviewDeadline = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof previewDeadline>>, TError,{data: TermQueryDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof previewDeadline>>,
        TError,
        {data: TermQueryDto},
        TContext
      > => {

      const mutationOptions = getPreviewDeadlineMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Reads when reminders go, and the deadline job's last run.
 */
export const getGetDeadlineJobUrl = () => {


  

  return `/api/deadlines/job`
}

export const getDeadlineJob = async ( options?: RequestInit): Promise<DeadlineJobDto> => {
  
  return apiFetch<DeadlineJobDto>(getGetDeadlineJobUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetDeadlineJobQueryKey = () => {
    return [
    `/api/deadlines/job`
    ] as const;
    }

    
export const getGetDeadlineJobQueryOptions = <TData = Awaited<ReturnType<typeof getDeadlineJob>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeadlineJob>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetDeadlineJobQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getDeadlineJob>>> = ({ signal }) => getDeadlineJob({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getDeadlineJob>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetDeadlineJobQueryResult = NonNullable<Awaited<ReturnType<typeof getDeadlineJob>>>
export type GetDeadlineJobQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetDeadlineJob<TData = Awaited<ReturnType<typeof getDeadlineJob>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeadlineJob>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDeadlineJob>>,
          TError,
          Awaited<ReturnType<typeof getDeadlineJob>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetDeadlineJob<TData = Awaited<ReturnType<typeof getDeadlineJob>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeadlineJob>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDeadlineJob>>,
          TError,
          Awaited<ReturnType<typeof getDeadlineJob>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetDeadlineJob<TData = Awaited<ReturnType<typeof getDeadlineJob>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeadlineJob>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads when reminders go, and the deadline job's last run.
 */

export function useGetDeadlineJob<TData = Awaited<ReturnType<typeof getDeadlineJob>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeadlineJob>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetDeadlineJobQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador.
 * @summary Changes when reminders and the digest go.
 */
export const getUpdateRemindersUrl = (params: UpdateRemindersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/deadlines/job?${stringifiedParams}` : `/api/deadlines/job`
}

export const updateReminders = async (reminderSettingsDto: ReminderSettingsDto,
    params: UpdateRemindersParams, options?: RequestInit): Promise<DeadlineJobDto> => {
  
  return apiFetch<DeadlineJobDto>(getUpdateRemindersUrl(params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reminderSettingsDto,)
  }
);}




export const getUpdateRemindersMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateReminders>>, TError,{data: ReminderSettingsDto;params: UpdateRemindersParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateReminders>>, TError,{data: ReminderSettingsDto;params: UpdateRemindersParams}, TContext> => {

const mutationKey = ['updateReminders'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateReminders>>, {data: ReminderSettingsDto;params: UpdateRemindersParams}> = (props) => {
          const {data,params} = props ?? {};

          return  updateReminders(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateRemindersMutationResult = NonNullable<Awaited<ReturnType<typeof updateReminders>>>
    export type UpdateRemindersMutationBody = ReminderSettingsDto
    export type UpdateRemindersMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes when reminders and the digest go.
 */
export const useUpdateReminders = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateReminders>>, TError,{data: ReminderSettingsDto;params: UpdateRemindersParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateReminders>>,
        TError,
        {data: ReminderSettingsDto;params: UpdateRemindersParams},
        TContext
      > => {

      const mutationOptions = getUpdateRemindersMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador.
 * @summary Runs the deadline job now. It repeats nothing that has been sent.
 */
export const getRunDeadlineJobUrl = () => {


  

  return `/api/deadlines/job/run`
}

export const runDeadlineJob = async ( options?: RequestInit): Promise<DeadlineJobDto> => {
  
  return apiFetch<DeadlineJobDto>(getRunDeadlineJobUrl(),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getRunDeadlineJobMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof runDeadlineJob>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof runDeadlineJob>>, TError,void, TContext> => {

const mutationKey = ['runDeadlineJob'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof runDeadlineJob>>, void> = () => {
          

          return  runDeadlineJob(requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RunDeadlineJobMutationResult = NonNullable<Awaited<ReturnType<typeof runDeadlineJob>>>
    
    export type RunDeadlineJobMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Runs the deadline job now. It repeats nothing that has been sent.
 */
export const useRunDeadlineJob = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof runDeadlineJob>>, TError,void, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof runDeadlineJob>>,
        TError,
        void,
        TContext
      > => {

      const mutationOptions = getRunDeadlineJobMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary After an outage, extends every running term and publishes a notice.
 */
export const getExtendAllTermsUrl = (params: ExtendAllTermsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/deadlines/general-extension?${stringifiedParams}` : `/api/deadlines/general-extension`
}

export const extendAllTerms = async (generalExtensionDto: GeneralExtensionDto,
    params: ExtendAllTermsParams, options?: RequestInit): Promise<MovedTermsDto> => {
  
  return apiFetch<MovedTermsDto>(getExtendAllTermsUrl(params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      generalExtensionDto,)
  }
);}




export const getExtendAllTermsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof extendAllTerms>>, TError,{data: GeneralExtensionDto;params: ExtendAllTermsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof extendAllTerms>>, TError,{data: GeneralExtensionDto;params: ExtendAllTermsParams}, TContext> => {

const mutationKey = ['extendAllTerms'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof extendAllTerms>>, {data: GeneralExtensionDto;params: ExtendAllTermsParams}> = (props) => {
          const {data,params} = props ?? {};

          return  extendAllTerms(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ExtendAllTermsMutationResult = NonNullable<Awaited<ReturnType<typeof extendAllTerms>>>
    export type ExtendAllTermsMutationBody = GeneralExtensionDto
    export type ExtendAllTermsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary After an outage, extends every running term and publishes a notice.
 */
export const useExtendAllTerms = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof extendAllTerms>>, TError,{data: GeneralExtensionDto;params: ExtendAllTermsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof extendAllTerms>>,
        TError,
        {data: GeneralExtensionDto;params: ExtendAllTermsParams},
        TContext
      > => {

      const mutationOptions = getExtendAllTermsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    