import { Form } from 'antd';
import type { ReactElement, RefObject } from 'react';
import { Link } from 'react-router-dom';
import type {
  CalendarInputDto,
  HolidayImportResultDto,
  ManagedCalendarDto,
} from '#api/generated/api.schemas';
import {
  getExportHolidaysUrl,
  importHolidays,
  listAllCalendars,
  updateCalendar,
  useCreateCalendar,
  useListAllCalendars,
  useRemoveCalendar,
  useUpdateCalendar,
} from '#api/generated/master-records';
import { Callout } from '#components/callout';
import { CalendarSelect } from '#components/directory-selects';
import { EmptyState } from '#components/empty-state';
import { Field } from '#components/fields';
import { ImportDialog } from '#components/import/import-dialog';
import { Loaded } from '#components/loaded';
import { Tag } from '#components/status-tag';
import { counted } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { useTableState } from '#lib/use-table-state';
import { CalendarChanges } from './calendar-changes';
import { Holidays } from './holidays';
import { RecordActions } from './record-actions';
import { NameField, RecordDialog } from './record-dialog';
import type { EditorProps, RecordView } from './record-view';
import { TermMoves, TermPreview, useSeenTerms } from './term-moves';

export const CALENDARS: RecordView = {
  key: 'calendarios',
  label: 'Calendarios',
  rows: 'festivos',
  newLabel: 'Nuevo calendario',
  wholeExport: { list: 'holidays', url: getExportHolidaysUrl },
  List: CalendarBrowser,
  Editor: CalendarEditor,
  Importer: HolidayImporter,
};

const listed = (parts: (string | number)[]): string =>
  new Intl.ListFormat('es').format(parts.map(String));

/** Scrolls the list alone: `scrollIntoView` would move the page too. */
function centerInList(link: HTMLElement | null): void {
  const list = link?.parentElement;
  if (link && list) list.scrollTop = link.offsetTop - list.clientHeight / 2;
}

function CalendarBrowser(): ReactElement {
  const query = useListAllCalendars(FRESH);
  const wanted = useTableState().id('calendario');
  return (
    <Loaded query={query}>
      {(calendars) => {
        const current = calendars.find(({ id }) => id === wanted) ?? calendars[0];
        if (!current)
          return (
            <EmptyState
              title="No hay calendarios"
              hint="Crea el de tu comunidad con «Nuevo calendario»."
            />
          );
        return (
          <div className="calendar-browser">
            <nav className="panel calendar-tree" aria-label="Calendarios">
              {calendars.map(({ id, name, ancestorIds, isActive }) => (
                <Link
                  key={id}
                  to={`?vista=calendarios&calendario=${id}`}
                  replace
                  data-level={ancestorIds.length}
                  aria-current={id === current.id}
                  ref={id === current.id ? centerInList : undefined}
                >
                  {name} {!isActive && <Tag>De baja</Tag>}
                </Link>
              ))}
            </nav>
            <CalendarDetail
              key={current.id}
              calendar={current}
              ancestors={calendars.filter(({ id }) => current.ancestorIds.includes(id))}
            />
          </div>
        );
      }}
    </Loaded>
  );
}

function CalendarDetail({
  calendar,
  ancestors,
}: {
  calendar: ManagedCalendarDto;
  ancestors: ManagedCalendarDto[];
}): ReactElement {
  const { name, holidays, loadedYears } = calendar;
  const remove = useRemoveCalendar();
  const update = useUpdateCalendar();
  return (
    <div className="stack">
      <div className="row spread">
        <div>
          <h2 className="prose">{name}</h2>
          {ancestors.length > 0 && (
            <p className="muted">
              Suma sus festivos a los de {listed(ancestors.map((other) => other.name))}.
            </p>
          )}
        </div>
        <RecordActions
          record={calendar}
          name={name}
          Editor={CalendarEditor}
          consequence={`Nadie lo usa. Se eliminará definitivamente, con ${counted(holidays.length, 'festivo', 'festivos')}.`}
          remove={remove.mutateAsync}
          update={update.mutate}
        />
      </div>
      <Callout
        role="note"
        type={loadedYears.length > 0 ? 'info' : 'warning'}
        title={
          loadedYears.length > 0
            ? `Años cargados: ${listed(loadedYears)}`
            : 'No hay ningún año cargado'
        }
      >
        Un año está cargado cuando {(ancestors[0] ?? calendar).name} tiene festivos en él; en los
        demás, los plazos son provisionales. Compara las fechas con el calendario oficial.
      </Callout>
      <Holidays calendar={calendar} ancestors={ancestors} />
      <CalendarChanges />
    </div>
  );
}

function CalendarEditor(props: EditorProps<ManagedCalendarDto>): ReactElement {
  const { change } = useTableState();
  const seenRef = useSeenTerms();
  const { data: calendars } = useListAllCalendars();
  const nameOf = (id: number): string =>
    calendars?.find((calendar) => calendar.id === id)?.name ?? 'Otro calendario';
  const create = useCreateCalendar({
    mutation: { onSuccess: ({ id }) => change({ calendario: id }) },
  });
  return (
    <RecordDialog<CalendarInputDto>
      {...props}
      titles={['Nuevo calendario', 'Editar el calendario']}
      create={(data) => create.mutateAsync({ data })}
      update={(id, data, params) =>
        updateCalendar(id, data, { ...params, seenTerms: seenRef.current })
      }
      list={listAllCalendars}
      names={{ parentId: ['Depende de', nameOf] }}
    >
      <NameField />
      <Field
        name="parentId"
        label="Depende de"
        extra="Hereda sus festivos: una isla, los de su comunidad; un municipio, los de su isla."
      >
        <CalendarSelect none="Ninguno: es una comunidad" />
      </Field>
      {props.record && <ParentPreview calendar={props.record} seenRef={seenRef} />}
    </RecordDialog>
  );
}

function ParentPreview({
  calendar,
  seenRef,
}: {
  calendar: ManagedCalendarDto;
  seenRef: RefObject<string>;
}): ReactElement | null {
  const chosen = Form.useWatch(({ parentId }: CalendarInputDto) => parentId ?? 0);
  if (chosen === undefined || chosen === (calendar.parentId ?? 0)) return null;
  return <TermPreview calendarId={calendar.id} change={{ parentId: chosen }} seenRef={seenRef} />;
}

function HolidayImporter(): ReactElement {
  const { data: calendars = [] } = useListAllCalendars();
  return (
    <ImportDialog
      nouns={['festivo', 'festivos']}
      fallback={{
        label: 'Calendario de las filas que no traigan uno',
        placeholder: 'Ninguno',
        options: calendars.map(({ id, name }) => ({ value: String(id), label: name })),
      }}
      alsoTakes="ICS"
      send={(body, id, shown?: HolidayImportResultDto) =>
        importHolidays({
          ...body,
          calendarId: id ? Number(id) : undefined,
          seenTerms: shown?.terms.stamp,
        })
      }
      effects={({ terms }) => <TermMoves terms={terms} />}
    >
      Una fila por festivo, con su calendario, su fecha (día/mes/año) y su nombre. Vale también una
      lista de todos los días, si una columna dice cuáles son festivos. Con una columna «Depende de»
      se crean también los calendarios que falten.
    </ImportDialog>
  );
}
