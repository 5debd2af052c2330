import { Input, Select } from 'antd';
import { OWNERSHIP_LABELS } from 'backend/src/platform/text/ownership';
import type { ReactElement } from 'react';
import {
  type CenterInputDto,
  type ManagedCenterDto,
  Ownership,
  type SearchCentersSort,
} from '#api/generated/api.schemas';
import {
  getExportCentersUrl,
  importCenters,
  searchCenters,
  updateCenter,
  useCreateCenter,
  useRemoveCenter,
  useSearchCenters,
  useUpdateCenter,
} from '#api/generated/master-records';
import { DataTable } from '#components/data-table/data-table';
import { OWNERSHIP_OPTIONS } from '#components/directory-selects';
import { EmptyState } from '#components/empty-state';
import { Field } from '#components/fields';
import { ImportDialog } from '#components/import/import-dialog';
import { TwoLines } from '#components/panel';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';
import { RecordActions, RecordName } from './record-actions';
import { CodeField, NameField, RecordDialog } from './record-dialog';
import type { EditorProps, RecordView } from './record-view';

const PLACES = { municipality: 'Municipio', island: 'Isla', province: 'Provincia' };
const STATES = [
  { value: 'activos', label: 'Activos' },
  { value: 'baja', label: 'De baja' },
];

export const CENTERS: RecordView = {
  key: 'centros',
  label: 'Centros',
  rows: 'centros',
  newLabel: 'Nuevo centro',
  List: CenterList,
  Editor: CenterEditor,
  Importer: CenterImporter,
};

function CenterList(): ReactElement {
  const state = useTableState<SearchCentersSort>();
  const wanted = state.text('estado');
  const isActive = wanted ? wanted === 'activos' : undefined;
  const query = useSearchCenters({ ...state.params, isActive }, TABLE_QUERY);
  const actions = {
    Editor: CenterEditor,
    remove: useRemoveCenter().mutateAsync,
    update: useUpdateCenter().mutate,
  };
  return (
    <DataTable
      exported={{
        list: 'centers',
        url: (params) => getExportCentersUrl({ ...params, sort: params.sort ?? 'name', isActive }),
      }}
      query={query}
      state={state}
      rowKey={({ id }) => id}
      searchLabel="Buscar centros"
      filters={[{ name: 'estado', label: 'Estado', options: STATES }]}
      empty={
        <EmptyState
          title="Todavía no hay centros"
          hint="Carga el directorio oficial con «Importar centros»."
        />
      }
      columns={[
        {
          title: 'Centro',
          sort: 'name',
          cell: ({ name, isActive }) => <RecordName isActive={isActive}>{name}</RecordName>,
        },
        {
          title: 'Código',
          sort: 'code',
          cell: ({ code }) => <span className="figure">{code}</span>,
        },
        { title: 'Municipio', sort: 'municipality', cell: ({ municipality }) => municipality },
        {
          title: 'Isla o provincia',
          sort: 'island',
          cell: ({ island, province }) => island ?? province,
        },
        {
          title: 'Titularidad y correo',
          cell: ({ ownership, email }) =>
            (ownership !== null || email !== null) && (
              <TwoLines detail={<span className="prose">{email}</span>}>
                {ownership && OWNERSHIP_LABELS[ownership]}
              </TwoLines>
            ),
        },
        {
          title: 'Acciones',
          actions: true,
          cell: (center) => (
            <RecordActions record={center} name={`${center.name} (${center.code})`} {...actions} />
          ),
        },
      ]}
    />
  );
}

function CenterEditor(props: EditorProps<ManagedCenterDto>): ReactElement {
  const create = useCreateCenter();
  // Either of the two may be what the other person has changed.
  const list = async (): Promise<ManagedCenterDto[]> => {
    const searches = [props.record?.code, props.record?.name].map((q) =>
      searchCenters({ q, pageSize: 200 }),
    );
    return (await Promise.all(searches)).flatMap(({ items }) => items);
  };
  return (
    <RecordDialog<CenterInputDto>
      {...props}
      titles={['Nuevo centro', 'Editar el centro']}
      create={(data) => create.mutateAsync({ data })}
      update={updateCenter}
      list={list}
      names={{
        ...PLACES,
        email: 'Correo oficial',
        ownership: ['Titularidad', (value: Ownership) => OWNERSHIP_LABELS[value]],
      }}
    >
      <CodeField hint="El oficial, con sus ceros iniciales." />
      <NameField />
      <div className="field-grid">
        {Object.entries(PLACES).map(([name, label]) => (
          <Field key={name} name={name} label={`${label} (opcional)`}>
            <Input maxLength={200} />
          </Field>
        ))}
      </div>
      <div className="field-grid">
        <Field
          name="email"
          label="Correo oficial (opcional)"
          extra="Recibe los enlaces para dar un visto bueno."
          normalize={(typed: string) => typed || null}
        >
          <Input type="email" maxLength={254} />
        </Field>
        <Field
          name="ownership"
          label="Titularidad (opcional)"
          normalize={(chosen?: Ownership) => chosen ?? null}
        >
          <Select allowClear options={OWNERSHIP_OPTIONS} />
        </Field>
      </div>
    </RecordDialog>
  );
}

function CenterImporter(): ReactElement {
  return (
    <ImportDialog nouns={['centro', 'centros']} send={(body) => importCenters(body)}>
      Una fila por centro, con su código y su nombre y, si los tiene, su correo oficial y su
      titularidad. Los que ya existen se reconocen por su código, y no se elimina ninguno.
    </ImportDialog>
  );
}
