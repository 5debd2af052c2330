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
  AiSettingsChangesDto,
  AiSettingsDto,
  AiStatusDto,
  AssistantProfileDto,
  AssistantProfileInputDto,
  BadInputResponse,
  BasesFileDto,
  ChatMessageDto,
  ChooseFindingsParams,
  ConflictResponse,
  ConnectionTestDto,
  ConversationDto,
  CreateFromBasesParams,
  DeleteAssistantProfileParams,
  DraftFromBasesDto,
  DraftReviewDto,
  ForbiddenResponse,
  FromBasesDto,
  ListChatMessagesParams,
  NotFoundResponse,
  OtherResponse,
  ProviderChoiceDto,
  QuestionDto,
  ReadBasesBody,
  ReadBasesParams,
  ReadingChoicesDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UpdateAssistantProfileParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary The caller's last 200 messages with a profile, oldest first.
 */
export const getListChatMessagesUrl = (params?: ListChatMessagesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/gara/chat/messages?${stringifiedParams}` : `/api/gara/chat/messages`
}

export const listChatMessages = async (params?: ListChatMessagesParams, options?: RequestInit): Promise<ChatMessageDto[]> => {
  
  return apiFetch<ChatMessageDto[]>(getListChatMessagesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListChatMessagesQueryKey = (params?: ListChatMessagesParams,) => {
    return [
    `/api/gara/chat/messages`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListChatMessagesQueryOptions = <TData = Awaited<ReturnType<typeof listChatMessages>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListChatMessagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listChatMessages>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListChatMessagesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listChatMessages>>> = ({ signal }) => listChatMessages(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listChatMessages>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListChatMessagesQueryResult = NonNullable<Awaited<ReturnType<typeof listChatMessages>>>
export type ListChatMessagesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListChatMessages<TData = Awaited<ReturnType<typeof listChatMessages>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListChatMessagesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listChatMessages>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listChatMessages>>,
          TError,
          Awaited<ReturnType<typeof listChatMessages>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListChatMessages<TData = Awaited<ReturnType<typeof listChatMessages>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListChatMessagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listChatMessages>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listChatMessages>>,
          TError,
          Awaited<ReturnType<typeof listChatMessages>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListChatMessages<TData = Awaited<ReturnType<typeof listChatMessages>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListChatMessagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listChatMessages>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary The caller's last 200 messages with a profile, oldest first.
 */

export function useListChatMessages<TData = Awaited<ReturnType<typeof listChatMessages>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListChatMessagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listChatMessages>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListChatMessagesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Asks Gara, and returns the reply once it is stored, or streams it. A provider's failure is a reply too.
 */
export const getAskGaraUrl = () => {


  

  return `/api/gara/chat`
}

export const askGara = async (questionDto: QuestionDto, options?: RequestInit): Promise<Response> => {
  
  return apiFetch<Response>(getAskGaraUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      questionDto,)
  }
);}




export const getAskGaraMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askGara>>, TError,{data: QuestionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof askGara>>, TError,{data: QuestionDto}, TContext> => {

const mutationKey = ['askGara'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof askGara>>, {data: QuestionDto}> = (props) => {
          const {data} = props ?? {};

          return  askGara(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type AskGaraMutationResult = NonNullable<Awaited<ReturnType<typeof askGara>>>
    export type AskGaraMutationBody = QuestionDto
    export type AskGaraMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Asks Gara, and returns the reply once it is stored, or streams it. A provider's failure is a reply too.
 */
export const useAskGara = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof askGara>>, TError,{data: QuestionDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof askGara>>,
        TError,
        {data: QuestionDto},
        TContext
      > => {

      const mutationOptions = getAskGaraMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Deletes the caller's conversation with a profile.
 */
export const getClearChatUrl = () => {


  

  return `/api/gara/chat/clear`
}

export const clearChat = async (conversationDto: ConversationDto, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getClearChatUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      conversationDto,)
  }
);}




export const getClearChatMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof clearChat>>, TError,{data: ConversationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof clearChat>>, TError,{data: ConversationDto}, TContext> => {

const mutationKey = ['clearChat'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof clearChat>>, {data: ConversationDto}> = (props) => {
          const {data} = props ?? {};

          return  clearChat(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ClearChatMutationResult = NonNullable<Awaited<ReturnType<typeof clearChat>>>
    export type ClearChatMutationBody = ConversationDto
    export type ClearChatMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Deletes the caller's conversation with a profile.
 */
export const useClearChat = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof clearChat>>, TError,{data: ConversationDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof clearChat>>,
        TError,
        {data: ConversationDto},
        TContext
      > => {

      const mutationOptions = getClearChatMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Lists Gara's profiles. One has the type `asistente`.
 */
export const getListAssistantProfilesUrl = () => {


  

  return `/api/gara/profiles`
}

export const listAssistantProfiles = async ( options?: RequestInit): Promise<AssistantProfileDto[]> => {
  
  return apiFetch<AssistantProfileDto[]>(getListAssistantProfilesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListAssistantProfilesQueryKey = () => {
    return [
    `/api/gara/profiles`
    ] as const;
    }

    
export const getListAssistantProfilesQueryOptions = <TData = Awaited<ReturnType<typeof listAssistantProfiles>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAssistantProfiles>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListAssistantProfilesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listAssistantProfiles>>> = ({ signal }) => listAssistantProfiles({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listAssistantProfiles>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListAssistantProfilesQueryResult = NonNullable<Awaited<ReturnType<typeof listAssistantProfiles>>>
export type ListAssistantProfilesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListAssistantProfiles<TData = Awaited<ReturnType<typeof listAssistantProfiles>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAssistantProfiles>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAssistantProfiles>>,
          TError,
          Awaited<ReturnType<typeof listAssistantProfiles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAssistantProfiles<TData = Awaited<ReturnType<typeof listAssistantProfiles>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAssistantProfiles>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAssistantProfiles>>,
          TError,
          Awaited<ReturnType<typeof listAssistantProfiles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAssistantProfiles<TData = Awaited<ReturnType<typeof listAssistantProfiles>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAssistantProfiles>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists Gara's profiles. One has the type `asistente`.
 */

export function useListAssistantProfiles<TData = Awaited<ReturnType<typeof listAssistantProfiles>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAssistantProfiles>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListAssistantProfilesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Adds a profile for a subject.
 */
export const getCreateAssistantProfileUrl = () => {


  

  return `/api/gara/profiles`
}

export const createAssistantProfile = async (assistantProfileInputDto: AssistantProfileInputDto, options?: RequestInit): Promise<AssistantProfileDto> => {
  
  return apiFetch<AssistantProfileDto>(getCreateAssistantProfileUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      assistantProfileInputDto,)
  }
);}




export const getCreateAssistantProfileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createAssistantProfile>>, TError,{data: AssistantProfileInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createAssistantProfile>>, TError,{data: AssistantProfileInputDto}, TContext> => {

const mutationKey = ['createAssistantProfile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createAssistantProfile>>, {data: AssistantProfileInputDto}> = (props) => {
          const {data} = props ?? {};

          return  createAssistantProfile(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateAssistantProfileMutationResult = NonNullable<Awaited<ReturnType<typeof createAssistantProfile>>>
    export type CreateAssistantProfileMutationBody = AssistantProfileInputDto
    export type CreateAssistantProfileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a profile for a subject.
 */
export const useCreateAssistantProfile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createAssistantProfile>>, TError,{data: AssistantProfileInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createAssistantProfile>>,
        TError,
        {data: AssistantProfileInputDto},
        TContext
      > => {

      const mutationOptions = getCreateAssistantProfileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Rewrites a profile.
 */
export const getUpdateAssistantProfileUrl = (id: number,
    params: UpdateAssistantProfileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/gara/profiles/${id}?${stringifiedParams}` : `/api/gara/profiles/${id}`
}

export const updateAssistantProfile = async (id: number,
    assistantProfileInputDto: AssistantProfileInputDto,
    params: UpdateAssistantProfileParams, options?: RequestInit): Promise<AssistantProfileDto> => {
  
  return apiFetch<AssistantProfileDto>(getUpdateAssistantProfileUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      assistantProfileInputDto,)
  }
);}




export const getUpdateAssistantProfileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateAssistantProfile>>, TError,{id: number;data: AssistantProfileInputDto;params: UpdateAssistantProfileParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateAssistantProfile>>, TError,{id: number;data: AssistantProfileInputDto;params: UpdateAssistantProfileParams}, TContext> => {

const mutationKey = ['updateAssistantProfile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateAssistantProfile>>, {id: number;data: AssistantProfileInputDto;params: UpdateAssistantProfileParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateAssistantProfile(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateAssistantProfileMutationResult = NonNullable<Awaited<ReturnType<typeof updateAssistantProfile>>>
    export type UpdateAssistantProfileMutationBody = AssistantProfileInputDto
    export type UpdateAssistantProfileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Rewrites a profile.
 */
export const useUpdateAssistantProfile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateAssistantProfile>>, TError,{id: number;data: AssistantProfileInputDto;params: UpdateAssistantProfileParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateAssistantProfile>>,
        TError,
        {id: number;data: AssistantProfileInputDto;params: UpdateAssistantProfileParams},
        TContext
      > => {

      const mutationOptions = getUpdateAssistantProfileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Deletes a subject's profile, and its conversations.
 */
export const getDeleteAssistantProfileUrl = (id: number,
    params: DeleteAssistantProfileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/gara/profiles/${id}?${stringifiedParams}` : `/api/gara/profiles/${id}`
}

export const deleteAssistantProfile = async (id: number,
    params: DeleteAssistantProfileParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getDeleteAssistantProfileUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getDeleteAssistantProfileMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteAssistantProfile>>, TError,{id: number;params: DeleteAssistantProfileParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteAssistantProfile>>, TError,{id: number;params: DeleteAssistantProfileParams}, TContext> => {

const mutationKey = ['deleteAssistantProfile'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteAssistantProfile>>, {id: number;params: DeleteAssistantProfileParams}> = (props) => {
          const {id,params} = props ?? {};

          return  deleteAssistantProfile(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type DeleteAssistantProfileMutationResult = NonNullable<Awaited<ReturnType<typeof deleteAssistantProfile>>>
    
    export type DeleteAssistantProfileMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a subject's profile, and its conversations.
 */
export const useDeleteAssistantProfile = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteAssistantProfile>>, TError,{id: number;params: DeleteAssistantProfileParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteAssistantProfile>>,
        TError,
        {id: number;params: DeleteAssistantProfileParams},
        TContext
      > => {

      const mutationOptions = getDeleteAssistantProfileMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Which provider would get the caller's questions, and what is left of their allowance.
 */
export const getGetAiStatusUrl = () => {


  

  return `/api/gara/status`
}

export const getAiStatus = async ( options?: RequestInit): Promise<AiStatusDto> => {
  
  return apiFetch<AiStatusDto>(getGetAiStatusUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetAiStatusQueryKey = () => {
    return [
    `/api/gara/status`
    ] as const;
    }

    
export const getGetAiStatusQueryOptions = <TData = Awaited<ReturnType<typeof getAiStatus>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAiStatus>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetAiStatusQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getAiStatus>>> = ({ signal }) => getAiStatus({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getAiStatus>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetAiStatusQueryResult = NonNullable<Awaited<ReturnType<typeof getAiStatus>>>
export type GetAiStatusQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetAiStatus<TData = Awaited<ReturnType<typeof getAiStatus>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAiStatus>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getAiStatus>>,
          TError,
          Awaited<ReturnType<typeof getAiStatus>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetAiStatus<TData = Awaited<ReturnType<typeof getAiStatus>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAiStatus>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getAiStatus>>,
          TError,
          Awaited<ReturnType<typeof getAiStatus>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetAiStatus<TData = Awaited<ReturnType<typeof getAiStatus>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAiStatus>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Which provider would get the caller's questions, and what is left of their allowance.
 */

export function useGetAiStatus<TData = Awaited<ReturnType<typeof getAiStatus>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAiStatus>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetAiStatusQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector. It needs a session: a token is refused.
 * @summary Tries one of the caller's own keys.
 */
export const getTestOwnKeyUrl = () => {


  

  return `/api/gara/connection-test`
}

export const testOwnKey = async (providerChoiceDto: ProviderChoiceDto, options?: RequestInit): Promise<ConnectionTestDto> => {
  
  return apiFetch<ConnectionTestDto>(getTestOwnKeyUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      providerChoiceDto,)
  }
);}




export const getTestOwnKeyMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof testOwnKey>>, TError,{data: ProviderChoiceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof testOwnKey>>, TError,{data: ProviderChoiceDto}, TContext> => {

const mutationKey = ['testOwnKey'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof testOwnKey>>, {data: ProviderChoiceDto}> = (props) => {
          const {data} = props ?? {};

          return  testOwnKey(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type TestOwnKeyMutationResult = NonNullable<Awaited<ReturnType<typeof testOwnKey>>>
    export type TestOwnKeyMutationBody = ProviderChoiceDto
    export type TestOwnKeyMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Tries one of the caller's own keys.
 */
export const useTestOwnKey = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof testOwnKey>>, TError,{data: ProviderChoiceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof testOwnKey>>,
        TError,
        {data: ProviderChoiceDto},
        TContext
      > => {

      const mutationOptions = getTestOwnKeyMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Reads the providers' settings and the daily allowance.
 */
export const getGetAiSettingsUrl = () => {


  

  return `/api/gara/settings`
}

export const getAiSettings = async ( options?: RequestInit): Promise<AiSettingsDto> => {
  
  return apiFetch<AiSettingsDto>(getGetAiSettingsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetAiSettingsQueryKey = () => {
    return [
    `/api/gara/settings`
    ] as const;
    }

    
export const getGetAiSettingsQueryOptions = <TData = Awaited<ReturnType<typeof getAiSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAiSettings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetAiSettingsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getAiSettings>>> = ({ signal }) => getAiSettings({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getAiSettings>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetAiSettingsQueryResult = NonNullable<Awaited<ReturnType<typeof getAiSettings>>>
export type GetAiSettingsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetAiSettings<TData = Awaited<ReturnType<typeof getAiSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAiSettings>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getAiSettings>>,
          TError,
          Awaited<ReturnType<typeof getAiSettings>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetAiSettings<TData = Awaited<ReturnType<typeof getAiSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAiSettings>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getAiSettings>>,
          TError,
          Awaited<ReturnType<typeof getAiSettings>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetAiSettings<TData = Awaited<ReturnType<typeof getAiSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAiSettings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Reads the providers' settings and the daily allowance.
 */

export function useGetAiSettings<TData = Awaited<ReturnType<typeof getAiSettings>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getAiSettings>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetAiSettingsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Changes some of the providers' settings, the network's keys or the allowance.
 */
export const getUpdateAiSettingsUrl = () => {


  

  return `/api/gara/settings`
}

export const updateAiSettings = async (aiSettingsChangesDto: AiSettingsChangesDto, options?: RequestInit): Promise<AiSettingsDto> => {
  
  return apiFetch<AiSettingsDto>(getUpdateAiSettingsUrl(),
  {      
    ...options,
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      aiSettingsChangesDto,)
  }
);}




export const getUpdateAiSettingsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateAiSettings>>, TError,{data: AiSettingsChangesDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateAiSettings>>, TError,{data: AiSettingsChangesDto}, TContext> => {

const mutationKey = ['updateAiSettings'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateAiSettings>>, {data: AiSettingsChangesDto}> = (props) => {
          const {data} = props ?? {};

          return  updateAiSettings(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateAiSettingsMutationResult = NonNullable<Awaited<ReturnType<typeof updateAiSettings>>>
    export type UpdateAiSettingsMutationBody = AiSettingsChangesDto
    export type UpdateAiSettingsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes some of the providers' settings, the network's keys or the allowance.
 */
export const useUpdateAiSettings = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateAiSettings>>, TError,{data: AiSettingsChangesDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateAiSettings>>,
        TError,
        {data: AiSettingsChangesDto},
        TContext
      > => {

      const mutationOptions = getUpdateAiSettingsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Tries one of the network's keys.
 */
export const getTestNetworkKeyUrl = () => {


  

  return `/api/gara/settings/connection-test`
}

export const testNetworkKey = async (providerChoiceDto: ProviderChoiceDto, options?: RequestInit): Promise<ConnectionTestDto> => {
  
  return apiFetch<ConnectionTestDto>(getTestNetworkKeyUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      providerChoiceDto,)
  }
);}




export const getTestNetworkKeyMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof testNetworkKey>>, TError,{data: ProviderChoiceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof testNetworkKey>>, TError,{data: ProviderChoiceDto}, TContext> => {

const mutationKey = ['testNetworkKey'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof testNetworkKey>>, {data: ProviderChoiceDto}> = (props) => {
          const {data} = props ?? {};

          return  testNetworkKey(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type TestNetworkKeyMutationResult = NonNullable<Awaited<ReturnType<typeof testNetworkKey>>>
    export type TestNetworkKeyMutationBody = ProviderChoiceDto
    export type TestNetworkKeyMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Tries one of the network's keys.
 */
export const useTestNetworkKey = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof testNetworkKey>>, TError,{data: ProviderChoiceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof testNetworkKey>>,
        TError,
        {data: ProviderChoiceDto},
        TContext
      > => {

      const mutationOptions = getTestNetworkKeyMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, presentador.
 * @summary What a review of the caller's draft would send and to whom, and their last one.
 */
export const getGetDraftReviewUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/gara-review`
}

export const getDraftReview = async (id: number, options?: RequestInit): Promise<DraftReviewDto> => {
  
  return apiFetch<DraftReviewDto>(getGetDraftReviewUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetDraftReviewQueryKey = (id?: number,) => {
    return [
    `/api/proyectos/${id}/gara-review`
    ] as const;
    }

    
export const getGetDraftReviewQueryOptions = <TData = Awaited<ReturnType<typeof getDraftReview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDraftReview>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetDraftReviewQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getDraftReview>>> = ({ signal }) => getDraftReview(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getDraftReview>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetDraftReviewQueryResult = NonNullable<Awaited<ReturnType<typeof getDraftReview>>>
export type GetDraftReviewQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useGetDraftReview<TData = Awaited<ReturnType<typeof getDraftReview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDraftReview>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDraftReview>>,
          TError,
          Awaited<ReturnType<typeof getDraftReview>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetDraftReview<TData = Awaited<ReturnType<typeof getDraftReview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDraftReview>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDraftReview>>,
          TError,
          Awaited<ReturnType<typeof getDraftReview>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetDraftReview<TData = Awaited<ReturnType<typeof getDraftReview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDraftReview>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary What a review of the caller's draft would send and to whom, and their last one.
 */

export function useGetDraftReview<TData = Awaited<ReturnType<typeof getDraftReview>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDraftReview>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetDraftReviewQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, presentador.
 * @summary Sends the draft to the provider named, which must be the one in use. 424 if it fails.
 */
export const getReviewDraftUrl = (id: number,) => {


  

  return `/api/proyectos/${id}/gara-review`
}

export const reviewDraft = async (id: number,
    providerChoiceDto: ProviderChoiceDto, options?: RequestInit): Promise<DraftReviewDto> => {
  
  return apiFetch<DraftReviewDto>(getReviewDraftUrl(id),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      providerChoiceDto,)
  }
);}




export const getReviewDraftMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reviewDraft>>, TError,{id: number;data: ProviderChoiceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof reviewDraft>>, TError,{id: number;data: ProviderChoiceDto}, TContext> => {

const mutationKey = ['reviewDraft'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof reviewDraft>>, {id: number;data: ProviderChoiceDto}> = (props) => {
          const {id,data} = props ?? {};

          return  reviewDraft(id,data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ReviewDraftMutationResult = NonNullable<Awaited<ReturnType<typeof reviewDraft>>>
    export type ReviewDraftMutationBody = ProviderChoiceDto
    export type ReviewDraftMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sends the draft to the provider named, which must be the one in use. 424 if it fails.
 */
export const useReviewDraft = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reviewDraft>>, TError,{id: number;data: ProviderChoiceDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof reviewDraft>>,
        TError,
        {id: number;data: ProviderChoiceDto},
        TContext
      > => {

      const mutationOptions = getReviewDraftMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Whether Gara can read bases for the caller, and what it found in their last ones.
 */
export const getGetBasesReadingUrl = () => {


  

  return `/api/gara/bases`
}

export const getBasesReading = async ( options?: RequestInit): Promise<FromBasesDto> => {
  
  return apiFetch<FromBasesDto>(getGetBasesReadingUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getGetBasesReadingQueryKey = () => {
    return [
    `/api/gara/bases`
    ] as const;
    }

    
export const getGetBasesReadingQueryOptions = <TData = Awaited<ReturnType<typeof getBasesReading>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getBasesReading>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetBasesReadingQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof getBasesReading>>> = ({ signal }) => getBasesReading({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getBasesReading>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetBasesReadingQueryResult = NonNullable<Awaited<ReturnType<typeof getBasesReading>>>
export type GetBasesReadingQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useGetBasesReading<TData = Awaited<ReturnType<typeof getBasesReading>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getBasesReading>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getBasesReading>>,
          TError,
          Awaited<ReturnType<typeof getBasesReading>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetBasesReading<TData = Awaited<ReturnType<typeof getBasesReading>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getBasesReading>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getBasesReading>>,
          TError,
          Awaited<ReturnType<typeof getBasesReading>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useGetBasesReading<TData = Awaited<ReturnType<typeof getBasesReading>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getBasesReading>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Whether Gara can read bases for the caller, and what it found in their last ones.
 */

export function useGetBasesReading<TData = Awaited<ReturnType<typeof getBasesReading>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getBasesReading>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetBasesReadingQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Sends the text of a PDF, DOCX or ODT to the provider named, which must be the one in use. 424 if it fails.
 */
export const getReadBasesUrl = (params: ReadBasesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/gara/bases?${stringifiedParams}` : `/api/gara/bases`
}

export const readBases = async (readBasesBody: ReadBasesBody,
    params: ReadBasesParams, options?: RequestInit): Promise<FromBasesDto> => {
    const formData = new FormData();
formData.append(`file`, readBasesBody.file)

  return apiFetch<FromBasesDto>(getReadBasesUrl(params),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getReadBasesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof readBases>>, TError,{data: ReadBasesBody;params: ReadBasesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof readBases>>, TError,{data: ReadBasesBody;params: ReadBasesParams}, TContext> => {

const mutationKey = ['readBases'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof readBases>>, {data: ReadBasesBody;params: ReadBasesParams}> = (props) => {
          const {data,params} = props ?? {};

          return  readBases(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ReadBasesMutationResult = NonNullable<Awaited<ReturnType<typeof readBases>>>
    export type ReadBasesMutationBody = ReadBasesBody
    export type ReadBasesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sends the text of a PDF, DOCX or ODT to the provider named, which must be the one in use. 424 if it fails.
 */
export const useReadBases = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof readBases>>, TError,{data: ReadBasesBody;params: ReadBasesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof readBases>>,
        TError,
        {data: ReadBasesBody;params: ReadBasesParams},
        TContext
      > => {

      const mutationOptions = getReadBasesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Sets the title, and which findings to leave out.
 */
export const getChooseFindingsUrl = (params: ChooseFindingsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/gara/bases?${stringifiedParams}` : `/api/gara/bases`
}

export const chooseFindings = async (readingChoicesDto: ReadingChoicesDto,
    params: ChooseFindingsParams, options?: RequestInit): Promise<FromBasesDto> => {
  
  return apiFetch<FromBasesDto>(getChooseFindingsUrl(params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      readingChoicesDto,)
  }
);}




export const getChooseFindingsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof chooseFindings>>, TError,{data: ReadingChoicesDto;params: ChooseFindingsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof chooseFindings>>, TError,{data: ReadingChoicesDto;params: ChooseFindingsParams}, TContext> => {

const mutationKey = ['chooseFindings'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof chooseFindings>>, {data: ReadingChoicesDto;params: ChooseFindingsParams}> = (props) => {
          const {data,params} = props ?? {};

          return  chooseFindings(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ChooseFindingsMutationResult = NonNullable<Awaited<ReturnType<typeof chooseFindings>>>
    export type ChooseFindingsMutationBody = ReadingChoicesDto
    export type ChooseFindingsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Sets the title, and which findings to leave out.
 */
export const useChooseFindings = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof chooseFindings>>, TError,{data: ReadingChoicesDto;params: ChooseFindingsParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof chooseFindings>>,
        TError,
        {data: ReadingChoicesDto;params: ChooseFindingsParams},
        TContext
      > => {

      const mutationOptions = getChooseFindingsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Makes a draft call of the findings, with its types, its rubrics and the document. It publishes nothing.
 */
export const getCreateFromBasesUrl = (params: CreateFromBasesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/gara/bases/draft?${stringifiedParams}` : `/api/gara/bases/draft`
}

export const createFromBases = async (draftFromBasesDto: DraftFromBasesDto,
    params: CreateFromBasesParams, options?: RequestInit): Promise<FromBasesDto> => {
  
  return apiFetch<FromBasesDto>(getCreateFromBasesUrl(params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      draftFromBasesDto,)
  }
);}




export const getCreateFromBasesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createFromBases>>, TError,{data: DraftFromBasesDto;params: CreateFromBasesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createFromBases>>, TError,{data: DraftFromBasesDto;params: CreateFromBasesParams}, TContext> => {

const mutationKey = ['createFromBases'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createFromBases>>, {data: DraftFromBasesDto;params: CreateFromBasesParams}> = (props) => {
          const {data,params} = props ?? {};

          return  createFromBases(data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateFromBasesMutationResult = NonNullable<Awaited<ReturnType<typeof createFromBases>>>
    export type CreateFromBasesMutationBody = DraftFromBasesDto
    export type CreateFromBasesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Makes a draft call of the findings, with its types, its rubrics and the document. It publishes nothing.
 */
export const useCreateFromBases = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createFromBases>>, TError,{data: DraftFromBasesDto;params: CreateFromBasesParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createFromBases>>,
        TError,
        {data: DraftFromBasesDto;params: CreateFromBasesParams},
        TContext
      > => {

      const mutationOptions = getCreateFromBasesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Says of each document of a call's bases what Gara cannot read.
 */
export const getListBasesLegibilityUrl = (id: number,) => {


  

  return `/api/gara/convocatorias/${id}/files`
}

export const listBasesLegibility = async (id: number, options?: RequestInit): Promise<BasesFileDto[]> => {
  
  return apiFetch<BasesFileDto[]>(getListBasesLegibilityUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListBasesLegibilityQueryKey = (id?: number,) => {
    return [
    `/api/gara/convocatorias/${id}/files`
    ] as const;
    }

    
export const getListBasesLegibilityQueryOptions = <TData = Awaited<ReturnType<typeof listBasesLegibility>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listBasesLegibility>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListBasesLegibilityQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listBasesLegibility>>> = ({ signal }) => listBasesLegibility(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listBasesLegibility>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListBasesLegibilityQueryResult = NonNullable<Awaited<ReturnType<typeof listBasesLegibility>>>
export type ListBasesLegibilityQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function useListBasesLegibility<TData = Awaited<ReturnType<typeof listBasesLegibility>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listBasesLegibility>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listBasesLegibility>>,
          TError,
          Awaited<ReturnType<typeof listBasesLegibility>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListBasesLegibility<TData = Awaited<ReturnType<typeof listBasesLegibility>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listBasesLegibility>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listBasesLegibility>>,
          TError,
          Awaited<ReturnType<typeof listBasesLegibility>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListBasesLegibility<TData = Awaited<ReturnType<typeof listBasesLegibility>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listBasesLegibility>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Says of each document of a call's bases what Gara cannot read.
 */

export function useListBasesLegibility<TData = Awaited<ReturnType<typeof listBasesLegibility>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listBasesLegibility>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListBasesLegibilityQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



