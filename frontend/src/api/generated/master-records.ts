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
  CalendarChangePageDto,
  CalendarDto,
  CalendarInputDto,
  CenterDto,
  CenterInputDto,
  CenterPageDto,
  ConflictResponse,
  CreateHolidayParams,
  ExportCentersParams,
  ExportFamiliesParams,
  ExportHolidaysParams,
  ExportReasonsParams,
  FamilyDto,
  FamilyInputDto,
  ForbiddenResponse,
  HolidayImportResultDto,
  HolidayInputDto,
  ImportCentersBody,
  ImportFamiliesBody,
  ImportHolidaysBody,
  ImportReasonsBody,
  ImportResultDto,
  InactiveRecordsDto,
  ListCalendarChangesParams,
  ListReasonsParams,
  ManagedCalendarDto,
  ManagedFamilyDto,
  ManagedReasonDto,
  NotFoundResponse,
  OtherResponse,
  PreviewCalendarChangeParams,
  ReasonInputDto,
  ReasonRecordDto,
  RemovalDto,
  RemoveCalendarParams,
  RemoveCenterParams,
  RemoveFamilyParams,
  RemoveHolidayParams,
  RemoveReasonParams,
  SavedRecordDto,
  SearchCentersParams,
  TermMovesDto,
  TooLargeResponse,
  UnauthenticatedResponse,
  UndoCalendarChangeParams,
  UndoPreviewDto,
  UpdateCalendarParams,
  UpdateCenterParams,
  UpdateFamilyParams,
  UpdateHolidayParams,
  UpdateReasonParams
} from './api.schemas';

import { apiFetch } from '../api-fetch';
import type { ErrorType } from '../api-fetch';


type AwaitedInput<T> = PromiseLike<T> | T;

      type Awaited<O> = O extends AwaitedInput<infer T> ? T : never;


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



/**
 * Roles: administrador.
 * @summary Lists the running terms that a change to a calendar would move.
 */
export const getPreviewCalendarChangeUrl = (id: number,
    params?: PreviewCalendarChangeParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/calendars/${id}/term-moves?${stringifiedParams}` : `/api/calendars/${id}/term-moves`
}

export const previewCalendarChange = async (id: number,
    params?: PreviewCalendarChangeParams, options?: RequestInit): Promise<TermMovesDto> => {
  
  return apiFetch<TermMovesDto>(getPreviewCalendarChangeUrl(id,params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getPreviewCalendarChangeQueryKey = (id?: number,
    params?: PreviewCalendarChangeParams,) => {
    return [
    `/api/calendars/${id}/term-moves`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getPreviewCalendarChangeQueryOptions = <TData = Awaited<ReturnType<typeof previewCalendarChange>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number,
    params?: PreviewCalendarChangeParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewCalendarChange>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getPreviewCalendarChangeQueryKey(id,params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof previewCalendarChange>>> = ({ signal }) => previewCalendarChange(id,params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof previewCalendarChange>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type PreviewCalendarChangeQueryResult = NonNullable<Awaited<ReturnType<typeof previewCalendarChange>>>
export type PreviewCalendarChangeQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function usePreviewCalendarChange<TData = Awaited<ReturnType<typeof previewCalendarChange>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params: undefined |  PreviewCalendarChangeParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewCalendarChange>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewCalendarChange>>,
          TError,
          Awaited<ReturnType<typeof previewCalendarChange>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewCalendarChange<TData = Awaited<ReturnType<typeof previewCalendarChange>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: PreviewCalendarChangeParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewCalendarChange>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewCalendarChange>>,
          TError,
          Awaited<ReturnType<typeof previewCalendarChange>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewCalendarChange<TData = Awaited<ReturnType<typeof previewCalendarChange>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: PreviewCalendarChangeParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewCalendarChange>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the running terms that a change to a calendar would move.
 */

export function usePreviewCalendarChange<TData = Awaited<ReturnType<typeof previewCalendarChange>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number,
    params?: PreviewCalendarChangeParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewCalendarChange>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getPreviewCalendarChangeQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Lists the changes made to holidays and to calendars' parents, the latest first.
 */
export const getListCalendarChangesUrl = (params?: ListCalendarChangesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/calendar-changes?${stringifiedParams}` : `/api/calendar-changes`
}

export const listCalendarChanges = async (params?: ListCalendarChangesParams, options?: RequestInit): Promise<CalendarChangePageDto> => {
  
  return apiFetch<CalendarChangePageDto>(getListCalendarChangesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListCalendarChangesQueryKey = (params?: ListCalendarChangesParams,) => {
    return [
    `/api/calendar-changes`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListCalendarChangesQueryOptions = <TData = Awaited<ReturnType<typeof listCalendarChanges>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListCalendarChangesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendarChanges>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCalendarChangesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCalendarChanges>>> = ({ signal }) => listCalendarChanges(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCalendarChanges>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCalendarChangesQueryResult = NonNullable<Awaited<ReturnType<typeof listCalendarChanges>>>
export type ListCalendarChangesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListCalendarChanges<TData = Awaited<ReturnType<typeof listCalendarChanges>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListCalendarChangesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendarChanges>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCalendarChanges>>,
          TError,
          Awaited<ReturnType<typeof listCalendarChanges>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCalendarChanges<TData = Awaited<ReturnType<typeof listCalendarChanges>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListCalendarChangesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendarChanges>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCalendarChanges>>,
          TError,
          Awaited<ReturnType<typeof listCalendarChanges>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCalendarChanges<TData = Awaited<ReturnType<typeof listCalendarChanges>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListCalendarChangesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendarChanges>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the changes made to holidays and to calendars' parents, the latest first.
 */

export function useListCalendarChanges<TData = Awaited<ReturnType<typeof listCalendarChanges>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListCalendarChangesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendarChanges>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCalendarChangesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Says what undoing a change would do to the calendars and to running terms.
 */
export const getPreviewCalendarUndoUrl = (id: number,) => {


  

  return `/api/calendar-changes/${id}/undo`
}

export const previewCalendarUndo = async (id: number, options?: RequestInit): Promise<UndoPreviewDto> => {
  
  return apiFetch<UndoPreviewDto>(getPreviewCalendarUndoUrl(id),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getPreviewCalendarUndoQueryKey = (id?: number,) => {
    return [
    `/api/calendar-changes/${id}/undo`
    ] as const;
    }

    
export const getPreviewCalendarUndoQueryOptions = <TData = Awaited<ReturnType<typeof previewCalendarUndo>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewCalendarUndo>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getPreviewCalendarUndoQueryKey(id);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof previewCalendarUndo>>> = ({ signal }) => previewCalendarUndo(id, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, enabled: !!(id), ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof previewCalendarUndo>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type PreviewCalendarUndoQueryResult = NonNullable<Awaited<ReturnType<typeof previewCalendarUndo>>>
export type PreviewCalendarUndoQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>


export function usePreviewCalendarUndo<TData = Awaited<ReturnType<typeof previewCalendarUndo>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewCalendarUndo>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewCalendarUndo>>,
          TError,
          Awaited<ReturnType<typeof previewCalendarUndo>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewCalendarUndo<TData = Awaited<ReturnType<typeof previewCalendarUndo>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewCalendarUndo>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewCalendarUndo>>,
          TError,
          Awaited<ReturnType<typeof previewCalendarUndo>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function usePreviewCalendarUndo<TData = Awaited<ReturnType<typeof previewCalendarUndo>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewCalendarUndo>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Says what undoing a change would do to the calendars and to running terms.
 */

export function usePreviewCalendarUndo<TData = Awaited<ReturnType<typeof previewCalendarUndo>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | OtherResponse>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewCalendarUndo>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getPreviewCalendarUndoQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Undoes a change made in error, and tells those whose terms end sooner.
 */
export const getUndoCalendarChangeUrl = (id: number,
    params: UndoCalendarChangeParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/calendar-changes/${id}/undo?${stringifiedParams}` : `/api/calendar-changes/${id}/undo`
}

export const undoCalendarChange = async (id: number,
    params: UndoCalendarChangeParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getUndoCalendarChangeUrl(id,params),
  {      
    ...options,
    method: 'POST'
    
    
  }
);}




export const getUndoCalendarChangeMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof undoCalendarChange>>, TError,{id: number;params: UndoCalendarChangeParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof undoCalendarChange>>, TError,{id: number;params: UndoCalendarChangeParams}, TContext> => {

const mutationKey = ['undoCalendarChange'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof undoCalendarChange>>, {id: number;params: UndoCalendarChangeParams}> = (props) => {
          const {id,params} = props ?? {};

          return  undoCalendarChange(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UndoCalendarChangeMutationResult = NonNullable<Awaited<ReturnType<typeof undoCalendarChange>>>
    
    export type UndoCalendarChangeMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Undoes a change made in error, and tells those whose terms end sooner.
 */
export const useUndoCalendarChange = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof undoCalendarChange>>, TError,{id: number;params: UndoCalendarChangeParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof undoCalendarChange>>,
        TError,
        {id: number;params: UndoCalendarChangeParams},
        TContext
      > => {

      const mutationOptions = getUndoCalendarChangeMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Lists the active calendars with their holidays, each before those that extend it.
 */
export const getListCalendarsUrl = () => {


  

  return `/api/calendars`
}

export const listCalendars = async ( options?: RequestInit): Promise<CalendarDto[]> => {
  
  return apiFetch<CalendarDto[]>(getListCalendarsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListCalendarsQueryKey = () => {
    return [
    `/api/calendars`
    ] as const;
    }

    
export const getListCalendarsQueryOptions = <TData = Awaited<ReturnType<typeof listCalendars>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCalendarsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCalendars>>> = ({ signal }) => listCalendars({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCalendarsQueryResult = NonNullable<Awaited<ReturnType<typeof listCalendars>>>
export type ListCalendarsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListCalendars<TData = Awaited<ReturnType<typeof listCalendars>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCalendars>>,
          TError,
          Awaited<ReturnType<typeof listCalendars>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCalendars<TData = Awaited<ReturnType<typeof listCalendars>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCalendars>>,
          TError,
          Awaited<ReturnType<typeof listCalendars>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCalendars<TData = Awaited<ReturnType<typeof listCalendars>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the active calendars with their holidays, each before those that extend it.
 */

export function useListCalendars<TData = Awaited<ReturnType<typeof listCalendars>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCalendars>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCalendarsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Adds a calendar.
 */
export const getCreateCalendarUrl = () => {


  

  return `/api/calendars`
}

export const createCalendar = async (calendarInputDto: CalendarInputDto, options?: RequestInit): Promise<SavedRecordDto> => {
  
  return apiFetch<SavedRecordDto>(getCreateCalendarUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      calendarInputDto,)
  }
);}




export const getCreateCalendarMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createCalendar>>, TError,{data: CalendarInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createCalendar>>, TError,{data: CalendarInputDto}, TContext> => {

const mutationKey = ['createCalendar'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createCalendar>>, {data: CalendarInputDto}> = (props) => {
          const {data} = props ?? {};

          return  createCalendar(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateCalendarMutationResult = NonNullable<Awaited<ReturnType<typeof createCalendar>>>
    export type CreateCalendarMutationBody = CalendarInputDto
    export type CreateCalendarMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a calendar.
 */
export const useCreateCalendar = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createCalendar>>, TError,{data: CalendarInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createCalendar>>,
        TError,
        {data: CalendarInputDto},
        TContext
      > => {

      const mutationOptions = getCreateCalendarMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Lists the calendars, inactive ones too.
 */
export const getListAllCalendarsUrl = () => {


  

  return `/api/calendars/all`
}

export const listAllCalendars = async ( options?: RequestInit): Promise<ManagedCalendarDto[]> => {
  
  return apiFetch<ManagedCalendarDto[]>(getListAllCalendarsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListAllCalendarsQueryKey = () => {
    return [
    `/api/calendars/all`
    ] as const;
    }

    
export const getListAllCalendarsQueryOptions = <TData = Awaited<ReturnType<typeof listAllCalendars>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllCalendars>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListAllCalendarsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listAllCalendars>>> = ({ signal }) => listAllCalendars({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listAllCalendars>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListAllCalendarsQueryResult = NonNullable<Awaited<ReturnType<typeof listAllCalendars>>>
export type ListAllCalendarsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListAllCalendars<TData = Awaited<ReturnType<typeof listAllCalendars>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllCalendars>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAllCalendars>>,
          TError,
          Awaited<ReturnType<typeof listAllCalendars>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAllCalendars<TData = Awaited<ReturnType<typeof listAllCalendars>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllCalendars>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAllCalendars>>,
          TError,
          Awaited<ReturnType<typeof listAllCalendars>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAllCalendars<TData = Awaited<ReturnType<typeof listAllCalendars>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllCalendars>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the calendars, inactive ones too.
 */

export function useListAllCalendars<TData = Awaited<ReturnType<typeof listAllCalendars>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllCalendars>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListAllCalendarsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Renames, moves, deactivates or reactivates a calendar.
 */
export const getUpdateCalendarUrl = (id: number,
    params: UpdateCalendarParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/calendars/${id}?${stringifiedParams}` : `/api/calendars/${id}`
}

export const updateCalendar = async (id: number,
    calendarInputDto: CalendarInputDto,
    params: UpdateCalendarParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getUpdateCalendarUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      calendarInputDto,)
  }
);}




export const getUpdateCalendarMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateCalendar>>, TError,{id: number;data: CalendarInputDto;params: UpdateCalendarParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateCalendar>>, TError,{id: number;data: CalendarInputDto;params: UpdateCalendarParams}, TContext> => {

const mutationKey = ['updateCalendar'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateCalendar>>, {id: number;data: CalendarInputDto;params: UpdateCalendarParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateCalendar(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateCalendarMutationResult = NonNullable<Awaited<ReturnType<typeof updateCalendar>>>
    export type UpdateCalendarMutationBody = CalendarInputDto
    export type UpdateCalendarMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Renames, moves, deactivates or reactivates a calendar.
 */
export const useUpdateCalendar = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateCalendar>>, TError,{id: number;data: CalendarInputDto;params: UpdateCalendarParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateCalendar>>,
        TError,
        {id: number;data: CalendarInputDto;params: UpdateCalendarParams},
        TContext
      > => {

      const mutationOptions = getUpdateCalendarMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Deletes a calendar with its holidays, or deactivates it if it is in use.
 */
export const getRemoveCalendarUrl = (id: number,
    params: RemoveCalendarParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/calendars/${id}?${stringifiedParams}` : `/api/calendars/${id}`
}

export const removeCalendar = async (id: number,
    params: RemoveCalendarParams, options?: RequestInit): Promise<RemovalDto> => {
  
  return apiFetch<RemovalDto>(getRemoveCalendarUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveCalendarMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCalendar>>, TError,{id: number;params: RemoveCalendarParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeCalendar>>, TError,{id: number;params: RemoveCalendarParams}, TContext> => {

const mutationKey = ['removeCalendar'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeCalendar>>, {id: number;params: RemoveCalendarParams}> = (props) => {
          const {id,params} = props ?? {};

          return  removeCalendar(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveCalendarMutationResult = NonNullable<Awaited<ReturnType<typeof removeCalendar>>>
    
    export type RemoveCalendarMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a calendar with its holidays, or deactivates it if it is in use.
 */
export const useRemoveCalendar = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCalendar>>, TError,{id: number;params: RemoveCalendarParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeCalendar>>,
        TError,
        {id: number;params: RemoveCalendarParams},
        TContext
      > => {

      const mutationOptions = getRemoveCalendarMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Adds a holiday to a calendar.
 */
export const getCreateHolidayUrl = (id: number,
    params?: CreateHolidayParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/calendars/${id}/holidays?${stringifiedParams}` : `/api/calendars/${id}/holidays`
}

export const createHoliday = async (id: number,
    holidayInputDto: HolidayInputDto,
    params?: CreateHolidayParams, options?: RequestInit): Promise<SavedRecordDto> => {
  
  return apiFetch<SavedRecordDto>(getCreateHolidayUrl(id,params),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      holidayInputDto,)
  }
);}




export const getCreateHolidayMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createHoliday>>, TError,{id: number;data: HolidayInputDto;params?: CreateHolidayParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createHoliday>>, TError,{id: number;data: HolidayInputDto;params?: CreateHolidayParams}, TContext> => {

const mutationKey = ['createHoliday'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createHoliday>>, {id: number;data: HolidayInputDto;params?: CreateHolidayParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  createHoliday(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateHolidayMutationResult = NonNullable<Awaited<ReturnType<typeof createHoliday>>>
    export type CreateHolidayMutationBody = HolidayInputDto
    export type CreateHolidayMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a holiday to a calendar.
 */
export const useCreateHoliday = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createHoliday>>, TError,{id: number;data: HolidayInputDto;params?: CreateHolidayParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createHoliday>>,
        TError,
        {id: number;data: HolidayInputDto;params?: CreateHolidayParams},
        TContext
      > => {

      const mutationOptions = getCreateHolidayMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Renames or moves a holiday.
 */
export const getUpdateHolidayUrl = (id: number,
    params: UpdateHolidayParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/holidays/${id}?${stringifiedParams}` : `/api/holidays/${id}`
}

export const updateHoliday = async (id: number,
    holidayInputDto: HolidayInputDto,
    params: UpdateHolidayParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getUpdateHolidayUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      holidayInputDto,)
  }
);}




export const getUpdateHolidayMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateHoliday>>, TError,{id: number;data: HolidayInputDto;params: UpdateHolidayParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateHoliday>>, TError,{id: number;data: HolidayInputDto;params: UpdateHolidayParams}, TContext> => {

const mutationKey = ['updateHoliday'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateHoliday>>, {id: number;data: HolidayInputDto;params: UpdateHolidayParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateHoliday(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateHolidayMutationResult = NonNullable<Awaited<ReturnType<typeof updateHoliday>>>
    export type UpdateHolidayMutationBody = HolidayInputDto
    export type UpdateHolidayMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Renames or moves a holiday.
 */
export const useUpdateHoliday = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateHoliday>>, TError,{id: number;data: HolidayInputDto;params: UpdateHolidayParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateHoliday>>,
        TError,
        {id: number;data: HolidayInputDto;params: UpdateHolidayParams},
        TContext
      > => {

      const mutationOptions = getUpdateHolidayMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Deletes a holiday.
 */
export const getRemoveHolidayUrl = (id: number,
    params: RemoveHolidayParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/holidays/${id}?${stringifiedParams}` : `/api/holidays/${id}`
}

export const removeHoliday = async (id: number,
    params: RemoveHolidayParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getRemoveHolidayUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveHolidayMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeHoliday>>, TError,{id: number;params: RemoveHolidayParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeHoliday>>, TError,{id: number;params: RemoveHolidayParams}, TContext> => {

const mutationKey = ['removeHoliday'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeHoliday>>, {id: number;params: RemoveHolidayParams}> = (props) => {
          const {id,params} = props ?? {};

          return  removeHoliday(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveHolidayMutationResult = NonNullable<Awaited<ReturnType<typeof removeHoliday>>>
    
    export type RemoveHolidayMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a holiday.
 */
export const useRemoveHoliday = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeHoliday>>, TError,{id: number;params: RemoveHolidayParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeHoliday>>,
        TError,
        {id: number;params: RemoveHolidayParams},
        TContext
      > => {

      const mutationOptions = getRemoveHolidayMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Imports holidays from a CSV, XLSX or ICS file, matching them by calendar and day.
 */
export const getImportHolidaysUrl = () => {


  

  return `/api/holidays/import`
}

export const importHolidays = async (importHolidaysBody: ImportHolidaysBody, options?: RequestInit): Promise<HolidayImportResultDto> => {
    const formData = new FormData();
formData.append(`file`, importHolidaysBody.file)
if(importHolidaysBody.dryRun !== undefined) {
 formData.append(`dryRun`, importHolidaysBody.dryRun.toString())
 }
if(importHolidaysBody.skipErrors !== undefined) {
 formData.append(`skipErrors`, importHolidaysBody.skipErrors.toString())
 }
if(importHolidaysBody.mapping !== undefined) {
 formData.append(`mapping`, importHolidaysBody.mapping)
 }
if(importHolidaysBody.sheet !== undefined) {
 formData.append(`sheet`, importHolidaysBody.sheet)
 }
if(importHolidaysBody.calendarId !== undefined) {
 formData.append(`calendarId`, importHolidaysBody.calendarId.toString())
 }
if(importHolidaysBody.seenTerms !== undefined) {
 formData.append(`seenTerms`, importHolidaysBody.seenTerms)
 }

  return apiFetch<HolidayImportResultDto>(getImportHolidaysUrl(),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getImportHolidaysMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importHolidays>>, TError,{data: ImportHolidaysBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof importHolidays>>, TError,{data: ImportHolidaysBody}, TContext> => {

const mutationKey = ['importHolidays'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importHolidays>>, {data: ImportHolidaysBody}> = (props) => {
          const {data} = props ?? {};

          return  importHolidays(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ImportHolidaysMutationResult = NonNullable<Awaited<ReturnType<typeof importHolidays>>>
    export type ImportHolidaysMutationBody = ImportHolidaysBody
    export type ImportHolidaysMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Imports holidays from a CSV, XLSX or ICS file, matching them by calendar and day.
 */
export const useImportHolidays = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importHolidays>>, TError,{data: ImportHolidaysBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importHolidays>>,
        TError,
        {data: ImportHolidaysBody},
        TContext
      > => {

      const mutationOptions = getImportHolidaysMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Exports the holidays of every calendar, in a file that can be imported.
 */
export const getExportHolidaysUrl = (params?: ExportHolidaysParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/holidays/export?${stringifiedParams}` : `/api/holidays/export`
}

export const exportHolidays = async (params?: ExportHolidaysParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportHolidaysUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportHolidaysQueryKey = (params?: ExportHolidaysParams,) => {
    return [
    `/api/holidays/export`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportHolidaysQueryOptions = <TData = Awaited<ReturnType<typeof exportHolidays>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportHolidaysParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHolidays>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportHolidaysQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportHolidays>>> = ({ signal }) => exportHolidays(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportHolidays>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportHolidaysQueryResult = NonNullable<Awaited<ReturnType<typeof exportHolidays>>>
export type ExportHolidaysQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportHolidays<TData = Awaited<ReturnType<typeof exportHolidays>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportHolidaysParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHolidays>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportHolidays>>,
          TError,
          Awaited<ReturnType<typeof exportHolidays>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportHolidays<TData = Awaited<ReturnType<typeof exportHolidays>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportHolidaysParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHolidays>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportHolidays>>,
          TError,
          Awaited<ReturnType<typeof exportHolidays>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportHolidays<TData = Awaited<ReturnType<typeof exportHolidays>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportHolidaysParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHolidays>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Exports the holidays of every calendar, in a file that can be imported.
 */

export function useExportHolidays<TData = Awaited<ReturnType<typeof exportHolidays>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportHolidaysParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportHolidays>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportHolidaysQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Lists the active centres.
 */
export const getListCentersUrl = () => {


  

  return `/api/educational-centers`
}

export const listCenters = async ( options?: RequestInit): Promise<CenterDto[]> => {
  
  return apiFetch<CenterDto[]>(getListCentersUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListCentersQueryKey = () => {
    return [
    `/api/educational-centers`
    ] as const;
    }

    
export const getListCentersQueryOptions = <TData = Awaited<ReturnType<typeof listCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCentersQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCenters>>> = ({ signal }) => listCenters({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCentersQueryResult = NonNullable<Awaited<ReturnType<typeof listCenters>>>
export type ListCentersQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListCenters<TData = Awaited<ReturnType<typeof listCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCenters>>,
          TError,
          Awaited<ReturnType<typeof listCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCenters<TData = Awaited<ReturnType<typeof listCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCenters>>,
          TError,
          Awaited<ReturnType<typeof listCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListCenters<TData = Awaited<ReturnType<typeof listCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the active centres.
 */

export function useListCenters<TData = Awaited<ReturnType<typeof listCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCentersQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Adds a centre.
 */
export const getCreateCenterUrl = () => {


  

  return `/api/educational-centers`
}

export const createCenter = async (centerInputDto: CenterInputDto, options?: RequestInit): Promise<SavedRecordDto> => {
  
  return apiFetch<SavedRecordDto>(getCreateCenterUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      centerInputDto,)
  }
);}




export const getCreateCenterMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createCenter>>, TError,{data: CenterInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createCenter>>, TError,{data: CenterInputDto}, TContext> => {

const mutationKey = ['createCenter'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createCenter>>, {data: CenterInputDto}> = (props) => {
          const {data} = props ?? {};

          return  createCenter(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateCenterMutationResult = NonNullable<Awaited<ReturnType<typeof createCenter>>>
    export type CreateCenterMutationBody = CenterInputDto
    export type CreateCenterMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a centre.
 */
export const useCreateCenter = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createCenter>>, TError,{data: CenterInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createCenter>>,
        TError,
        {data: CenterInputDto},
        TContext
      > => {

      const mutationOptions = getCreateCenterMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Searches the directory of centres, a page at a time.
 */
export const getSearchCentersUrl = (params?: SearchCentersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/educational-centers/search?${stringifiedParams}` : `/api/educational-centers/search`
}

export const searchCenters = async (params?: SearchCentersParams, options?: RequestInit): Promise<CenterPageDto> => {
  
  return apiFetch<CenterPageDto>(getSearchCentersUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getSearchCentersQueryKey = (params?: SearchCentersParams,) => {
    return [
    `/api/educational-centers/search`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getSearchCentersQueryOptions = <TData = Awaited<ReturnType<typeof searchCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: SearchCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getSearchCentersQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof searchCenters>>> = ({ signal }) => searchCenters(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type SearchCentersQueryResult = NonNullable<Awaited<ReturnType<typeof searchCenters>>>
export type SearchCentersQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useSearchCenters<TData = Awaited<ReturnType<typeof searchCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  SearchCentersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof searchCenters>>,
          TError,
          Awaited<ReturnType<typeof searchCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useSearchCenters<TData = Awaited<ReturnType<typeof searchCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: SearchCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof searchCenters>>,
          TError,
          Awaited<ReturnType<typeof searchCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useSearchCenters<TData = Awaited<ReturnType<typeof searchCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: SearchCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Searches the directory of centres, a page at a time.
 */

export function useSearchCenters<TData = Awaited<ReturnType<typeof searchCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: SearchCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getSearchCentersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Changes, deactivates or reactivates a centre.
 */
export const getUpdateCenterUrl = (id: number,
    params: UpdateCenterParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/educational-centers/${id}?${stringifiedParams}` : `/api/educational-centers/${id}`
}

export const updateCenter = async (id: number,
    centerInputDto: CenterInputDto,
    params: UpdateCenterParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getUpdateCenterUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      centerInputDto,)
  }
);}




export const getUpdateCenterMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateCenter>>, TError,{id: number;data: CenterInputDto;params: UpdateCenterParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateCenter>>, TError,{id: number;data: CenterInputDto;params: UpdateCenterParams}, TContext> => {

const mutationKey = ['updateCenter'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateCenter>>, {id: number;data: CenterInputDto;params: UpdateCenterParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateCenter(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateCenterMutationResult = NonNullable<Awaited<ReturnType<typeof updateCenter>>>
    export type UpdateCenterMutationBody = CenterInputDto
    export type UpdateCenterMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes, deactivates or reactivates a centre.
 */
export const useUpdateCenter = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateCenter>>, TError,{id: number;data: CenterInputDto;params: UpdateCenterParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateCenter>>,
        TError,
        {id: number;data: CenterInputDto;params: UpdateCenterParams},
        TContext
      > => {

      const mutationOptions = getUpdateCenterMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Deletes a centre, or deactivates it if it is in use.
 */
export const getRemoveCenterUrl = (id: number,
    params: RemoveCenterParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/educational-centers/${id}?${stringifiedParams}` : `/api/educational-centers/${id}`
}

export const removeCenter = async (id: number,
    params: RemoveCenterParams, options?: RequestInit): Promise<RemovalDto> => {
  
  return apiFetch<RemovalDto>(getRemoveCenterUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveCenterMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCenter>>, TError,{id: number;params: RemoveCenterParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeCenter>>, TError,{id: number;params: RemoveCenterParams}, TContext> => {

const mutationKey = ['removeCenter'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeCenter>>, {id: number;params: RemoveCenterParams}> = (props) => {
          const {id,params} = props ?? {};

          return  removeCenter(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveCenterMutationResult = NonNullable<Awaited<ReturnType<typeof removeCenter>>>
    
    export type RemoveCenterMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a centre, or deactivates it if it is in use.
 */
export const useRemoveCenter = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeCenter>>, TError,{id: number;params: RemoveCenterParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeCenter>>,
        TError,
        {id: number;params: RemoveCenterParams},
        TContext
      > => {

      const mutationOptions = getRemoveCenterMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Imports centres from a CSV or XLSX file, matching them by code.
 */
export const getImportCentersUrl = () => {


  

  return `/api/educational-centers/import`
}

export const importCenters = async (importCentersBody: ImportCentersBody, options?: RequestInit): Promise<ImportResultDto> => {
    const formData = new FormData();
formData.append(`file`, importCentersBody.file)
if(importCentersBody.dryRun !== undefined) {
 formData.append(`dryRun`, importCentersBody.dryRun.toString())
 }
if(importCentersBody.skipErrors !== undefined) {
 formData.append(`skipErrors`, importCentersBody.skipErrors.toString())
 }
if(importCentersBody.mapping !== undefined) {
 formData.append(`mapping`, importCentersBody.mapping)
 }
if(importCentersBody.sheet !== undefined) {
 formData.append(`sheet`, importCentersBody.sheet)
 }

  return apiFetch<ImportResultDto>(getImportCentersUrl(),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getImportCentersMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importCenters>>, TError,{data: ImportCentersBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof importCenters>>, TError,{data: ImportCentersBody}, TContext> => {

const mutationKey = ['importCenters'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importCenters>>, {data: ImportCentersBody}> = (props) => {
          const {data} = props ?? {};

          return  importCenters(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ImportCentersMutationResult = NonNullable<Awaited<ReturnType<typeof importCenters>>>
    export type ImportCentersMutationBody = ImportCentersBody
    export type ImportCentersMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Imports centres from a CSV or XLSX file, matching them by code.
 */
export const useImportCenters = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importCenters>>, TError,{data: ImportCentersBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importCenters>>,
        TError,
        {data: ImportCentersBody},
        TContext
      > => {

      const mutationOptions = getImportCentersMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Exports all the centres, in a file that can be imported.
 */
export const getExportCentersUrl = (params?: ExportCentersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/educational-centers/export?${stringifiedParams}` : `/api/educational-centers/export`
}

export const exportCenters = async (params?: ExportCentersParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportCentersUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportCentersQueryKey = (params?: ExportCentersParams,) => {
    return [
    `/api/educational-centers/export`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportCentersQueryOptions = <TData = Awaited<ReturnType<typeof exportCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportCentersQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportCenters>>> = ({ signal }) => exportCenters(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportCenters>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportCentersQueryResult = NonNullable<Awaited<ReturnType<typeof exportCenters>>>
export type ExportCentersQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportCenters<TData = Awaited<ReturnType<typeof exportCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportCentersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCenters>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCenters>>,
          TError,
          Awaited<ReturnType<typeof exportCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportCenters<TData = Awaited<ReturnType<typeof exportCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCenters>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCenters>>,
          TError,
          Awaited<ReturnType<typeof exportCenters>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportCenters<TData = Awaited<ReturnType<typeof exportCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Exports all the centres, in a file that can be imported.
 */

export function useExportCenters<TData = Awaited<ReturnType<typeof exportCenters>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportCentersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCenters>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportCentersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Lists the active professional families.
 */
export const getListFamiliesUrl = () => {


  

  return `/api/professional-families`
}

export const listFamilies = async ( options?: RequestInit): Promise<FamilyDto[]> => {
  
  return apiFetch<FamilyDto[]>(getListFamiliesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListFamiliesQueryKey = () => {
    return [
    `/api/professional-families`
    ] as const;
    }

    
export const getListFamiliesQueryOptions = <TData = Awaited<ReturnType<typeof listFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListFamiliesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listFamilies>>> = ({ signal }) => listFamilies({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListFamiliesQueryResult = NonNullable<Awaited<ReturnType<typeof listFamilies>>>
export type ListFamiliesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListFamilies<TData = Awaited<ReturnType<typeof listFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listFamilies>>,
          TError,
          Awaited<ReturnType<typeof listFamilies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListFamilies<TData = Awaited<ReturnType<typeof listFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listFamilies>>,
          TError,
          Awaited<ReturnType<typeof listFamilies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListFamilies<TData = Awaited<ReturnType<typeof listFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the active professional families.
 */

export function useListFamilies<TData = Awaited<ReturnType<typeof listFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListFamiliesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Adds a family.
 */
export const getCreateFamilyUrl = () => {


  

  return `/api/professional-families`
}

export const createFamily = async (familyInputDto: FamilyInputDto, options?: RequestInit): Promise<SavedRecordDto> => {
  
  return apiFetch<SavedRecordDto>(getCreateFamilyUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      familyInputDto,)
  }
);}




export const getCreateFamilyMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createFamily>>, TError,{data: FamilyInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createFamily>>, TError,{data: FamilyInputDto}, TContext> => {

const mutationKey = ['createFamily'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createFamily>>, {data: FamilyInputDto}> = (props) => {
          const {data} = props ?? {};

          return  createFamily(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateFamilyMutationResult = NonNullable<Awaited<ReturnType<typeof createFamily>>>
    export type CreateFamilyMutationBody = FamilyInputDto
    export type CreateFamilyMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a family.
 */
export const useCreateFamily = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createFamily>>, TError,{data: FamilyInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createFamily>>,
        TError,
        {data: FamilyInputDto},
        TContext
      > => {

      const mutationOptions = getCreateFamilyMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Lists the families, inactive ones too.
 */
export const getListAllFamiliesUrl = () => {


  

  return `/api/professional-families/all`
}

export const listAllFamilies = async ( options?: RequestInit): Promise<ManagedFamilyDto[]> => {
  
  return apiFetch<ManagedFamilyDto[]>(getListAllFamiliesUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListAllFamiliesQueryKey = () => {
    return [
    `/api/professional-families/all`
    ] as const;
    }

    
export const getListAllFamiliesQueryOptions = <TData = Awaited<ReturnType<typeof listAllFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListAllFamiliesQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listAllFamilies>>> = ({ signal }) => listAllFamilies({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listAllFamilies>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListAllFamiliesQueryResult = NonNullable<Awaited<ReturnType<typeof listAllFamilies>>>
export type ListAllFamiliesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListAllFamilies<TData = Awaited<ReturnType<typeof listAllFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllFamilies>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAllFamilies>>,
          TError,
          Awaited<ReturnType<typeof listAllFamilies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAllFamilies<TData = Awaited<ReturnType<typeof listAllFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllFamilies>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAllFamilies>>,
          TError,
          Awaited<ReturnType<typeof listAllFamilies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAllFamilies<TData = Awaited<ReturnType<typeof listAllFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the families, inactive ones too.
 */

export function useListAllFamilies<TData = Awaited<ReturnType<typeof listAllFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListAllFamiliesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Changes, deactivates or reactivates a family.
 */
export const getUpdateFamilyUrl = (id: number,
    params: UpdateFamilyParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/professional-families/${id}?${stringifiedParams}` : `/api/professional-families/${id}`
}

export const updateFamily = async (id: number,
    familyInputDto: FamilyInputDto,
    params: UpdateFamilyParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getUpdateFamilyUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      familyInputDto,)
  }
);}




export const getUpdateFamilyMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateFamily>>, TError,{id: number;data: FamilyInputDto;params: UpdateFamilyParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateFamily>>, TError,{id: number;data: FamilyInputDto;params: UpdateFamilyParams}, TContext> => {

const mutationKey = ['updateFamily'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateFamily>>, {id: number;data: FamilyInputDto;params: UpdateFamilyParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateFamily(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateFamilyMutationResult = NonNullable<Awaited<ReturnType<typeof updateFamily>>>
    export type UpdateFamilyMutationBody = FamilyInputDto
    export type UpdateFamilyMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes, deactivates or reactivates a family.
 */
export const useUpdateFamily = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateFamily>>, TError,{id: number;data: FamilyInputDto;params: UpdateFamilyParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateFamily>>,
        TError,
        {id: number;data: FamilyInputDto;params: UpdateFamilyParams},
        TContext
      > => {

      const mutationOptions = getUpdateFamilyMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Deletes a family, or deactivates it if it is in use.
 */
export const getRemoveFamilyUrl = (id: number,
    params: RemoveFamilyParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/professional-families/${id}?${stringifiedParams}` : `/api/professional-families/${id}`
}

export const removeFamily = async (id: number,
    params: RemoveFamilyParams, options?: RequestInit): Promise<RemovalDto> => {
  
  return apiFetch<RemovalDto>(getRemoveFamilyUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveFamilyMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeFamily>>, TError,{id: number;params: RemoveFamilyParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeFamily>>, TError,{id: number;params: RemoveFamilyParams}, TContext> => {

const mutationKey = ['removeFamily'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeFamily>>, {id: number;params: RemoveFamilyParams}> = (props) => {
          const {id,params} = props ?? {};

          return  removeFamily(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveFamilyMutationResult = NonNullable<Awaited<ReturnType<typeof removeFamily>>>
    
    export type RemoveFamilyMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a family, or deactivates it if it is in use.
 */
export const useRemoveFamily = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeFamily>>, TError,{id: number;params: RemoveFamilyParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeFamily>>,
        TError,
        {id: number;params: RemoveFamilyParams},
        TContext
      > => {

      const mutationOptions = getRemoveFamilyMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Imports families from a CSV or XLSX file, matching them by code.
 */
export const getImportFamiliesUrl = () => {


  

  return `/api/professional-families/import`
}

export const importFamilies = async (importFamiliesBody: ImportFamiliesBody, options?: RequestInit): Promise<ImportResultDto> => {
    const formData = new FormData();
formData.append(`file`, importFamiliesBody.file)
if(importFamiliesBody.dryRun !== undefined) {
 formData.append(`dryRun`, importFamiliesBody.dryRun.toString())
 }
if(importFamiliesBody.skipErrors !== undefined) {
 formData.append(`skipErrors`, importFamiliesBody.skipErrors.toString())
 }
if(importFamiliesBody.mapping !== undefined) {
 formData.append(`mapping`, importFamiliesBody.mapping)
 }
if(importFamiliesBody.sheet !== undefined) {
 formData.append(`sheet`, importFamiliesBody.sheet)
 }

  return apiFetch<ImportResultDto>(getImportFamiliesUrl(),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getImportFamiliesMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importFamilies>>, TError,{data: ImportFamiliesBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof importFamilies>>, TError,{data: ImportFamiliesBody}, TContext> => {

const mutationKey = ['importFamilies'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importFamilies>>, {data: ImportFamiliesBody}> = (props) => {
          const {data} = props ?? {};

          return  importFamilies(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ImportFamiliesMutationResult = NonNullable<Awaited<ReturnType<typeof importFamilies>>>
    export type ImportFamiliesMutationBody = ImportFamiliesBody
    export type ImportFamiliesMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Imports families from a CSV or XLSX file, matching them by code.
 */
export const useImportFamilies = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importFamilies>>, TError,{data: ImportFamiliesBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importFamilies>>,
        TError,
        {data: ImportFamiliesBody},
        TContext
      > => {

      const mutationOptions = getImportFamiliesMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Exports all the families, in a file that can be imported.
 */
export const getExportFamiliesUrl = (params?: ExportFamiliesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/professional-families/export?${stringifiedParams}` : `/api/professional-families/export`
}

export const exportFamilies = async (params?: ExportFamiliesParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportFamiliesUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportFamiliesQueryKey = (params?: ExportFamiliesParams,) => {
    return [
    `/api/professional-families/export`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportFamiliesQueryOptions = <TData = Awaited<ReturnType<typeof exportFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportFamiliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportFamiliesQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportFamilies>>> = ({ signal }) => exportFamilies(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportFamilies>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportFamiliesQueryResult = NonNullable<Awaited<ReturnType<typeof exportFamilies>>>
export type ExportFamiliesQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportFamilies<TData = Awaited<ReturnType<typeof exportFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportFamiliesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportFamilies>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportFamilies>>,
          TError,
          Awaited<ReturnType<typeof exportFamilies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportFamilies<TData = Awaited<ReturnType<typeof exportFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportFamiliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportFamilies>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportFamilies>>,
          TError,
          Awaited<ReturnType<typeof exportFamilies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportFamilies<TData = Awaited<ReturnType<typeof exportFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportFamiliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Exports all the families, in a file that can be imported.
 */

export function useExportFamilies<TData = Awaited<ReturnType<typeof exportFamilies>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportFamiliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportFamilies>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportFamiliesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador, presentador, visitante, corrector.
 * @summary Names the records that are no longer offered, for where they had been chosen.
 */
export const getListInactiveRecordsUrl = () => {


  

  return `/api/inactive-records`
}

export const listInactiveRecords = async ( options?: RequestInit): Promise<InactiveRecordsDto> => {
  
  return apiFetch<InactiveRecordsDto>(getListInactiveRecordsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListInactiveRecordsQueryKey = () => {
    return [
    `/api/inactive-records`
    ] as const;
    }

    
export const getListInactiveRecordsQueryOptions = <TData = Awaited<ReturnType<typeof listInactiveRecords>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listInactiveRecords>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListInactiveRecordsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listInactiveRecords>>> = ({ signal }) => listInactiveRecords({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listInactiveRecords>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListInactiveRecordsQueryResult = NonNullable<Awaited<ReturnType<typeof listInactiveRecords>>>
export type ListInactiveRecordsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListInactiveRecords<TData = Awaited<ReturnType<typeof listInactiveRecords>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listInactiveRecords>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listInactiveRecords>>,
          TError,
          Awaited<ReturnType<typeof listInactiveRecords>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListInactiveRecords<TData = Awaited<ReturnType<typeof listInactiveRecords>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listInactiveRecords>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listInactiveRecords>>,
          TError,
          Awaited<ReturnType<typeof listInactiveRecords>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListInactiveRecords<TData = Awaited<ReturnType<typeof listInactiveRecords>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listInactiveRecords>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Names the records that are no longer offered, for where they had been chosen.
 */

export function useListInactiveRecords<TData = Awaited<ReturnType<typeof listInactiveRecords>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listInactiveRecords>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListInactiveRecordsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador, coordinador, evaluador.
 * @summary Lists the active reasons for a subsanación or an exclusion.
 */
export const getListReasonsUrl = (params?: ListReasonsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/reasons?${stringifiedParams}` : `/api/reasons`
}

export const listReasons = async (params?: ListReasonsParams, options?: RequestInit): Promise<ReasonRecordDto[]> => {
  
  return apiFetch<ReasonRecordDto[]>(getListReasonsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListReasonsQueryKey = (params?: ListReasonsParams,) => {
    return [
    `/api/reasons`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getListReasonsQueryOptions = <TData = Awaited<ReturnType<typeof listReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ListReasonsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listReasons>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListReasonsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listReasons>>> = ({ signal }) => listReasons(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listReasons>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListReasonsQueryResult = NonNullable<Awaited<ReturnType<typeof listReasons>>>
export type ListReasonsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListReasons<TData = Awaited<ReturnType<typeof listReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ListReasonsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listReasons>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listReasons>>,
          TError,
          Awaited<ReturnType<typeof listReasons>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListReasons<TData = Awaited<ReturnType<typeof listReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListReasonsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listReasons>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listReasons>>,
          TError,
          Awaited<ReturnType<typeof listReasons>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListReasons<TData = Awaited<ReturnType<typeof listReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListReasonsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listReasons>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the active reasons for a subsanación or an exclusion.
 */

export function useListReasons<TData = Awaited<ReturnType<typeof listReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ListReasonsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listReasons>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListReasonsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Adds a reason.
 */
export const getCreateReasonUrl = () => {


  

  return `/api/reasons`
}

export const createReason = async (reasonInputDto: ReasonInputDto, options?: RequestInit): Promise<SavedRecordDto> => {
  
  return apiFetch<SavedRecordDto>(getCreateReasonUrl(),
  {      
    ...options,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonInputDto,)
  }
);}




export const getCreateReasonMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createReason>>, TError,{data: ReasonInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof createReason>>, TError,{data: ReasonInputDto}, TContext> => {

const mutationKey = ['createReason'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createReason>>, {data: ReasonInputDto}> = (props) => {
          const {data} = props ?? {};

          return  createReason(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type CreateReasonMutationResult = NonNullable<Awaited<ReturnType<typeof createReason>>>
    export type CreateReasonMutationBody = ReasonInputDto
    export type CreateReasonMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Adds a reason.
 */
export const useCreateReason = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createReason>>, TError,{data: ReasonInputDto}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createReason>>,
        TError,
        {data: ReasonInputDto},
        TContext
      > => {

      const mutationOptions = getCreateReasonMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Lists the reasons, inactive ones too.
 */
export const getListAllReasonsUrl = () => {


  

  return `/api/reasons/all`
}

export const listAllReasons = async ( options?: RequestInit): Promise<ManagedReasonDto[]> => {
  
  return apiFetch<ManagedReasonDto[]>(getListAllReasonsUrl(),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getListAllReasonsQueryKey = () => {
    return [
    `/api/reasons/all`
    ] as const;
    }

    
export const getListAllReasonsQueryOptions = <TData = Awaited<ReturnType<typeof listAllReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllReasons>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListAllReasonsQueryKey();

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof listAllReasons>>> = ({ signal }) => listAllReasons({ signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listAllReasons>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListAllReasonsQueryResult = NonNullable<Awaited<ReturnType<typeof listAllReasons>>>
export type ListAllReasonsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useListAllReasons<TData = Awaited<ReturnType<typeof listAllReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllReasons>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAllReasons>>,
          TError,
          Awaited<ReturnType<typeof listAllReasons>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAllReasons<TData = Awaited<ReturnType<typeof listAllReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllReasons>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAllReasons>>,
          TError,
          Awaited<ReturnType<typeof listAllReasons>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useListAllReasons<TData = Awaited<ReturnType<typeof listAllReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllReasons>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Lists the reasons, inactive ones too.
 */

export function useListAllReasons<TData = Awaited<ReturnType<typeof listAllReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAllReasons>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListAllReasonsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



/**
 * Roles: administrador.
 * @summary Changes, deactivates or reactivates a reason.
 */
export const getUpdateReasonUrl = (id: number,
    params: UpdateReasonParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/reasons/${id}?${stringifiedParams}` : `/api/reasons/${id}`
}

export const updateReason = async (id: number,
    reasonInputDto: ReasonInputDto,
    params: UpdateReasonParams, options?: RequestInit): Promise<void> => {
  
  return apiFetch<void>(getUpdateReasonUrl(id,params),
  {      
    ...options,
    method: 'PUT',
    headers: { 'Content-Type': 'application/json', ...options?.headers },
    body: JSON.stringify(
      reasonInputDto,)
  }
);}




export const getUpdateReasonMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateReason>>, TError,{id: number;data: ReasonInputDto;params: UpdateReasonParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof updateReason>>, TError,{id: number;data: ReasonInputDto;params: UpdateReasonParams}, TContext> => {

const mutationKey = ['updateReason'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateReason>>, {id: number;data: ReasonInputDto;params: UpdateReasonParams}> = (props) => {
          const {id,data,params} = props ?? {};

          return  updateReason(id,data,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type UpdateReasonMutationResult = NonNullable<Awaited<ReturnType<typeof updateReason>>>
    export type UpdateReasonMutationBody = ReasonInputDto
    export type UpdateReasonMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Changes, deactivates or reactivates a reason.
 */
export const useUpdateReason = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateReason>>, TError,{id: number;data: ReasonInputDto;params: UpdateReasonParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateReason>>,
        TError,
        {id: number;data: ReasonInputDto;params: UpdateReasonParams},
        TContext
      > => {

      const mutationOptions = getUpdateReasonMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Deletes a reason, or deactivates it if it is in use.
 */
export const getRemoveReasonUrl = (id: number,
    params: RemoveReasonParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/reasons/${id}?${stringifiedParams}` : `/api/reasons/${id}`
}

export const removeReason = async (id: number,
    params: RemoveReasonParams, options?: RequestInit): Promise<RemovalDto> => {
  
  return apiFetch<RemovalDto>(getRemoveReasonUrl(id,params),
  {      
    ...options,
    method: 'DELETE'
    
    
  }
);}




export const getRemoveReasonMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeReason>>, TError,{id: number;params: RemoveReasonParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof removeReason>>, TError,{id: number;params: RemoveReasonParams}, TContext> => {

const mutationKey = ['removeReason'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof removeReason>>, {id: number;params: RemoveReasonParams}> = (props) => {
          const {id,params} = props ?? {};

          return  removeReason(id,params,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type RemoveReasonMutationResult = NonNullable<Awaited<ReturnType<typeof removeReason>>>
    
    export type RemoveReasonMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>

    /**
 * @summary Deletes a reason, or deactivates it if it is in use.
 */
export const useRemoveReason = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | NotFoundResponse | ConflictResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof removeReason>>, TError,{id: number;params: RemoveReasonParams}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof removeReason>>,
        TError,
        {id: number;params: RemoveReasonParams},
        TContext
      > => {

      const mutationOptions = getRemoveReasonMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Imports reasons from a CSV or XLSX file, matching them by kind and code.
 */
export const getImportReasonsUrl = () => {


  

  return `/api/reasons/import`
}

export const importReasons = async (importReasonsBody: ImportReasonsBody, options?: RequestInit): Promise<ImportResultDto> => {
    const formData = new FormData();
formData.append(`file`, importReasonsBody.file)
if(importReasonsBody.dryRun !== undefined) {
 formData.append(`dryRun`, importReasonsBody.dryRun.toString())
 }
if(importReasonsBody.skipErrors !== undefined) {
 formData.append(`skipErrors`, importReasonsBody.skipErrors.toString())
 }
if(importReasonsBody.mapping !== undefined) {
 formData.append(`mapping`, importReasonsBody.mapping)
 }
if(importReasonsBody.sheet !== undefined) {
 formData.append(`sheet`, importReasonsBody.sheet)
 }

  return apiFetch<ImportResultDto>(getImportReasonsUrl(),
  {      
    ...options,
    method: 'POST'
    ,
    body: 
      formData,
  }
);}




export const getImportReasonsMutationOptions = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importReasons>>, TError,{data: ImportReasonsBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
): UseMutationOptions<Awaited<ReturnType<typeof importReasons>>, TError,{data: ImportReasonsBody}, TContext> => {

const mutationKey = ['importReasons'];
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};

      


      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importReasons>>, {data: ImportReasonsBody}> = (props) => {
          const {data} = props ?? {};

          return  importReasons(data,requestOptions)
        }

        


  return  { mutationFn, ...mutationOptions }}

    export type ImportReasonsMutationResult = NonNullable<Awaited<ReturnType<typeof importReasons>>>
    export type ImportReasonsMutationBody = ImportReasonsBody
    export type ImportReasonsMutationError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>

    /**
 * @summary Imports reasons from a CSV or XLSX file, matching them by kind and code.
 */
export const useImportReasons = <TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | ConflictResponse | TooLargeResponse | OtherResponse>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importReasons>>, TError,{data: ImportReasonsBody}, TContext>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importReasons>>,
        TError,
        {data: ImportReasonsBody},
        TContext
      > => {

      const mutationOptions = getImportReasonsMutationOptions(options);

      return useMutation(mutationOptions, queryClient);
    }
    /**
 * Roles: administrador.
 * @summary Exports all the reasons, in a file that can be imported.
 */
export const getExportReasonsUrl = (params?: ExportReasonsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    
    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : value.toString())
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/reasons/export?${stringifiedParams}` : `/api/reasons/export`
}

export const exportReasons = async (params?: ExportReasonsParams, options?: RequestInit): Promise<Blob> => {
  
  return apiFetch<Blob>(getExportReasonsUrl(params),
  {      
    ...options,
    method: 'GET'
    
    
  }
);}





export const getExportReasonsQueryKey = (params?: ExportReasonsParams,) => {
    return [
    `/api/reasons/export`, ...(params ? [params]: [])
    ] as const;
    }

    
export const getExportReasonsQueryOptions = <TData = Awaited<ReturnType<typeof exportReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(params?: ExportReasonsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportReasons>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportReasonsQueryKey(params);

  

    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportReasons>>> = ({ signal }) => exportReasons(params, { signal, ...requestOptions });

      

      

   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportReasons>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportReasonsQueryResult = NonNullable<Awaited<ReturnType<typeof exportReasons>>>
export type ExportReasonsQueryError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>


export function useExportReasons<TData = Awaited<ReturnType<typeof exportReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params: undefined |  ExportReasonsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportReasons>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportReasons>>,
          TError,
          Awaited<ReturnType<typeof exportReasons>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportReasons<TData = Awaited<ReturnType<typeof exportReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportReasonsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportReasons>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportReasons>>,
          TError,
          Awaited<ReturnType<typeof exportReasons>>
        > , 'initialData'
      >, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
export function useExportReasons<TData = Awaited<ReturnType<typeof exportReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportReasonsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportReasons>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * @summary Exports all the reasons, in a file that can be imported.
 */

export function useExportReasons<TData = Awaited<ReturnType<typeof exportReasons>>, TError = ErrorType<BadInputResponse | UnauthenticatedResponse | ForbiddenResponse | OtherResponse>>(
 params?: ExportReasonsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportReasons>>, TError, TData>>, request?: SecondParameter<typeof apiFetch>}
 , queryClient?: QueryClient 
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportReasonsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  query.queryKey = queryOptions.queryKey ;

  return query;
}



