import { ImportOutlined, PlusOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import {
  getExportHeadsUrl,
  importHeads,
  useCreateHead,
  useDeleteHead,
  useListHeads,
  useUpdateHead,
} from '#api/generated/heads';
import type { HeadDto, NewHeadDto } from '#api/generated/api.schemas';
import { ConfirmAction } from '#components/confirm-action';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn } from '#components/data-table/rows';
import { DayField } from '#components/day-input';
import { DialogAction } from '#components/dialog-action';
import { CenterSelect } from '#components/directory-selects';
import { EmptyState } from '#components/empty-state';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { ImportDialog } from '#components/import/import-dialog';
import { TwoLines } from '#components/panel';
import { Person } from '#components/person';
import { AccountSelect } from '#components/presentador-select';
import { Tag } from '#components/status-tag';
import { formatDay } from '#lib/dates';
import { usePortal } from '#lib/portal';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';

/** Heading a centre is no role: any account can, and keeps its own roles. */
export function HeadsTable(): ReactElement {
  const state = useTableState();
  const query = useListHeads(state.params, TABLE_QUERY);
  const remove = useDeleteHead();
  return (
    <div className="stack">
      <div className="row spread">
        <p className="muted grows">
          Quien dirige un centro ve sus proyectos en «Mi centro», y da sus vistos buenos.
        </p>
        <DialogAction icon={<ImportOutlined aria-hidden />} label="Importar direcciones">
          <ImportDialog nouns={['dirección', 'direcciones']} send={(body) => importHeads(body)}>
            Una fila por persona, con el código de su centro y el correo de su cuenta, que ya debe
            existir. Las fechas «Desde» y «Hasta» son opcionales: sin ellas, empieza hoy y no
            termina.
          </ImportDialog>
        </DialogAction>
        <DialogAction icon={<PlusOutlined aria-hidden />} label="Nombrar">
          <HeadDialog />
        </DialogAction>
      </div>
      <DataTable
        exported={{ url: getExportHeadsUrl }}
        query={query}
        state={state}
        rowKey={({ id }) => id}
        searchLabel="Buscar por centro o persona"
        empty={
          <EmptyState
            title="Aún no se ha nombrado a nadie"
            hint="Un centro sin dirección nombrada responde con el enlace que llega a su correo oficial."
          />
        }
        columns={[
          {
            title: 'Centro',
            cell: ({ center, centerCode }) => (
              <TwoLines detail={centerCode}>
                <span className="row-title">{center.name}</span>
              </TwoLines>
            ),
          },
          {
            title: 'Persona',
            cell: ({ person, email }) => <Person name={person.name} detail={email} />,
          },
          {
            title: 'Fechas',
            cell: ({ startsOn, endsOn, inOffice }) => (
              <TwoLines
                detail={`Desde el ${formatDay(startsOn)}${endsOn ? ` hasta el ${formatDay(endsOn)}` : ''}`}
              >
                <Tag tone={inOffice ? 'success' : 'neutral'}>
                  {inOffice ? 'En el cargo' : 'Hoy no ejerce'}
                </Tag>
              </TwoLines>
            ),
          },
          actionColumn<HeadDto>((head) => (
            <span className="row">
              <DialogAction
                action={head.edit}
                size="small"
                label="Fechas"
                aria-label={`Fechas de ${head.person.name} en ${head.center.name}`}
              >
                <HeadDialog head={head} />
              </DialogAction>
              {head.edit.allowed && (
                <ConfirmAction
                  size="small"
                  danger
                  label="Eliminar"
                  aria-label={`Eliminar a ${head.person.name} de ${head.center.name}`}
                  question="¿Eliminar este nombramiento?"
                  consequence="Hazlo solo si fue un error. Si ha dejado el cargo, indica su último día en «Fechas»."
                  done="Nombramiento eliminado"
                  onConfirm={() =>
                    remove.mutateAsync({ id: head.id, params: { seen: head.stamp } })
                  }
                />
              )}
            </span>
          )),
        ]}
      />
    </div>
  );
}

function HeadDialog({ head }: { head?: HeadDto }): ReactElement {
  const { now, zone } = usePortal();
  const create = useCreateHead();
  const update = useUpdateHead();
  const today = new Intl.DateTimeFormat('en-CA', { timeZone: zone }).format(new Date(now));
  return (
    <FormDialog<NewHeadDto>
      title={
        head ? `${head.person.name} en ${head.center.name}` : 'Nombrar a quien dirige un centro'
      }
      submitLabel={head ? 'Guardar' : 'Nombrar'}
      initialValues={{ startsOn: head?.startsOn ?? today, endsOn: head?.endsOn ?? null }}
      done={head ? 'Fechas guardadas' : 'Nombramiento guardado'}
      onSubmit={(data) =>
        head
          ? update.mutateAsync({ id: head.id, params: { seen: head.stamp }, data })
          : create.mutateAsync({ data })
      }
    >
      {!head && (
        <>
          <Field name="centerId" label="Centro" required="Elige el centro.">
            <CenterSelect />
          </Field>
          <Field
            name="userId"
            label="Persona"
            extra="No podrá tramitar ni evaluar los proyectos de ese centro."
            required="Elige su cuenta."
          >
            <AccountSelect />
          </Field>
        </>
      )}
      <div className="field-grid">
        <DayField name="startsOn" label="Primer día" required="Elige el día." />
        <DayField name="endsOn" label="Último día (opcional)" />
      </div>
    </FormDialog>
  );
}
