/**
 * Generated from openapi.yaml by `npm run generate`. Do not edit.
 */
import {
  useMutation
} from '@tanstack/react-query';
import type {
  MutationFunction,
  QueryClient,
  UseMutationOptions,
  UseMutationResult
} from '@tanstack/react-query';

import type {
  ErrorDto,
  TermEndDto,
  TermQueryDto
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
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




export const getPreviewDeadlineMutationOptions = <TError = ErrorType<ErrorDto>,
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
    export type PreviewDeadlineMutationError = ErrorType<ErrorDto>

    /**
 * @summary Works out the last day of a term.
 */
export const usePreviewDeadline = <TError = ErrorType<ErrorDto>,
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
    