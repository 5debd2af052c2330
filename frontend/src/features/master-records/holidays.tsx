import { PlusOutlined } from '@ant-design/icons';
import { Form, Select } from 'antd';
import type { ReactElement, RefObject } from 'react';
import type {
  ManagedHolidayDto,
  HolidayInputDto,
  ManagedCalendarDto,
} from '#api/generated/api.schemas';
import {
  getExportHolidaysUrl,
  listAllCalendars,
  updateHoliday,
  useCreateHoliday,
  useRemoveHoliday,
} from '#api/generated/master-records';
import { DayField } from '#components/day-input';
import { DialogAction } from '#components/dialog-action';
import { ExportLinks } from '#components/export/export-links';
import { formatDay } from '#lib/dates';
import { counted } from '#lib/numbers';
import { useTableState } from '#lib/use-table-state';
import { RecordActions } from './record-actions';
import { NameField, RecordDialog } from './record-dialog';
import { RecordRows } from './record-rows';
import type { EditorProps } from './record-view';
import { TermPreview, useSeenTerms } from './term-moves';

const yearOf = (day: string): number => Number(day.slice(0, 4));

interface Props {
  calendar: ManagedCalendarDto;
  ancestors: ManagedCalendarDto[];
}

/** One year's days off: the calendar's own, and those that it inherits. */
export function Holidays({ calendar, ancestors }: Props): ReactElement {
  const state = useTableState();
  const remove = useRemoveHoliday();
  const seenRef = useSeenTerms();
  const all = [...ancestors, calendar]
    .flatMap((owner) => owner.holidays.map((holiday) => ({ ...holiday, owner })))
    .sort((a, b) => a.day.localeCompare(b.day));
  const year = state.id('anio') ?? new Date().getFullYear();
  const years = [...new Set([year, ...all.map(({ day }) => yearOf(day))])].sort();
  const rows = all.filter(({ day }) => yearOf(day) === year);

  const tools = (
    <>
      <Select
        aria-label="Año"
        className="holiday-year"
        value={year}
        options={years.map((value) => ({ value }))}
        onChange={(anio) => state.change({ anio })}
      />
      <DialogAction icon={<PlusOutlined aria-hidden />} label="Añadir festivo">
        <HolidayEditor calendarId={calendar.id} />
      </DialogAction>
      <span role="status" className="muted small">
        {counted(rows.length, 'festivo', 'festivos')}
      </span>
      {rows.length > 0 && (
        <ExportLinks
          list="holidays"
          of={`festivos de ${year}`}
          url={(options) => getExportHolidaysUrl({ calendarId: calendar.id, year, ...options })}
        />
      )}
    </>
  );
  return (
    <RecordRows
      tools={tools}
      rows={rows}
      empty={{
        title: `No hay festivos en ${year}`,
        hint: 'Añádelos uno a uno o con «Importar festivos».',
      }}
      columns={[
        { title: 'Festivo', cell: ({ name }) => <span className="row-title">{name}</span> },
        { title: 'Fecha', cell: ({ day }) => <span className="figure">{formatDay(day)}</span> },
        {
          title: 'Acciones',
          actions: true,
          cell: ({ owner, ...holiday }) =>
            owner.id === calendar.id ? (
              <RecordActions
                record={{ ...holiday, calendarId: calendar.id }}
                name={holiday.name}
                Editor={HolidayEditor}
                consequence={`El ${formatDay(holiday.day)} dejará de ser festivo en ${calendar.name} y en los calendarios que dependen de él. Ningún plazo se acorta: si se añadió por error, usa «Deshacer» en los últimos cambios.`}
                preview={
                  <TermPreview
                    calendarId={calendar.id}
                    change={{ removedDay: holiday.day }}
                    seenRef={seenRef}
                  />
                }
                remove={({ id, params }) =>
                  remove.mutateAsync({ id, params: { ...params, seenTerms: seenRef.current } })
                }
              />
            ) : (
              <span className="muted small">De {owner.name}</span>
            ),
        },
      ]}
    />
  );
}

function HolidayEditor({
  record,
  calendarId = record?.calendarId ?? 0,
}: EditorProps<ManagedHolidayDto & { calendarId: number }> & {
  calendarId?: number;
}): ReactElement {
  const { change } = useTableState();
  const seenRef = useSeenTerms();
  // The list turns to the holiday's year, so that what was saved is on screen.
  const showYear = (_reply: unknown, { data }: { data: HolidayInputDto }): void =>
    change({ anio: yearOf(data.day) });
  const create = useCreateHoliday({ mutation: { onSuccess: showYear } });
  return (
    <RecordDialog<HolidayInputDto>
      record={record}
      titles={['Añadir un festivo', 'Editar el festivo']}
      create={(data) =>
        create.mutateAsync({ id: calendarId, data, params: { seenTerms: seenRef.current } })
      }
      update={(id, data, params) =>
        updateHoliday(id, data, { ...params, seenTerms: seenRef.current }).then(() =>
          showYear(undefined, { data }),
        )
      }
      list={async () => (await listAllCalendars()).flatMap(({ holidays }) => holidays)}
      names={{ day: 'Fecha' }}
    >
      <DayField name="day" label="Fecha" required="Escribe la fecha." />
      <NameField />
      <DayPreview calendarId={calendarId} storedDay={record?.day} seenRef={seenRef} />
    </RecordDialog>
  );
}

function DayPreview({
  storedDay,
  ...props
}: {
  calendarId: number;
  storedDay: string | undefined;
  seenRef: RefObject<string>;
}): ReactElement | null {
  const day = Form.useWatch<string | null | undefined>('day');
  return day ? <TermPreview {...props} change={{ addedDay: day, removedDay: storedDay }} /> : null;
}
