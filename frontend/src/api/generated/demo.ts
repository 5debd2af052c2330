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
  AdvanceClockDto,
  BadInputResponse,
  ConflictResponse,
  DemoAccountDto,
  ForbiddenResponse,
  OtherResponse,
  TooLargeResponse,
  UnauthenticatedResponse
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Public.
 * @summary Lists the sample accounts. Only with --demo.
 */
export const getListDemoAccountsUrl = () => {


  

  return `/api/demo/accounts`
}

export const listDemoAccounts = async ( options?: RequestInit): Promise<DemoAccountDto[]> => {
  
  return apiFetch<DemoAccountDto[]>(getListDemoAccountsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListDemoAccountsQueryKey = () => {
    return [
    `/api/demo/accounts`
    ] as const;
    }

    
export const getListDemoAccountsQueryOptions = <TData = Awaited<ReturnType<typeof listDemoAccounts>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDemoAccounts>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListDemoAccountsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listDemoAccounts>>> = ({ signal }) => listDemoAccounts({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listDemoAccounts>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListDemoAccountsQueryResult = NonNullable<Awaited<ReturnType<typeof listDemoAccounts>>>
export type ListDemoAccountsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>


export function useListDemoAccounts<TData = Awaited<ReturnType<typeof listDemoAccounts>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDemoAccounts>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listDemoAccounts>>,
          TError,
          Awaited<ReturnType<typeof listDemoAccounts>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListDemoAccounts<TData = Awaited<ReturnType<typeof listDemoAccounts>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDemoAccounts>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listDemoAccounts>>,
          TError,
          Awaited<ReturnType<typeof listDemoAccounts>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListDemoAccounts<TData = Awaited<ReturnType<typeof listDemoAccounts>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDemoAccounts>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the sample accounts. Only with --demo.
 */

export function useListDemoAccounts<TData = Awaited<ReturnType<typeof listDemoAccounts>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDemoAccounts>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListDemoAccountsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Moves the portal's clock forward. Only with --demo.
 */
export const getAdvanceClockUrl = () => {


  

  return `/api/demo/clock`
}

export const advanceClock = async (advanceClockDto: AdvanceClockDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getAdvanceClockUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      advanceClockDto,)
  }
);}




export const getAdvanceClockMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof advanceClock>>, TError,{data: AdvanceClockDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof advanceClock>>, TError,{data: AdvanceClockDto}, TContext> => {

const mutationKey = ['advanceClock'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof advanceClock>>, {data: AdvanceClockDto}> = (props) => {
          const {data} = props ?? {};

          return  advanceClock(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AdvanceClockMutationResult = NonNullable<Awaited<ReturnType<typeof advanceClock>>>
    export type AdvanceClockMutationBody = AdvanceClockDto
    export type AdvanceClockMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Moves the portal's clock forward. Only with --demo.
 */
export const useAdvanceClock = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof advanceClock>>, TError,{data: AdvanceClockDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof advanceClock>>,
        TError,
        {data: AdvanceClockDto},
        TContext
      > => {

      const mutationOptions = getAdvanceClockMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    