import type { ReactElement } from 'react';
import type { FamilyInputDto, ManagedFamilyDto } from '#api/generated/api.schemas';
import {
  getExportFamiliesUrl,
  importFamilies,
  listAllFamilies,
  updateFamily,
  useCreateFamily,
  useListAllFamilies,
  useRemoveFamily,
  useUpdateFamily,
} from '#api/generated/master-records';
import { ImportDialog } from '#components/import/import-dialog';
import { Loaded } from '#components/loaded';
import { FRESH } from '#lib/query-client';
import { RecordActions, RecordName } from './record-actions';
import { CodeField, NameField, RecordDialog } from './record-dialog';
import { RecordRows } from './record-rows';
import type { EditorProps, RecordView } from './record-view';

export const FAMILIES: RecordView = {
  key: 'familias',
  label: 'Familias',
  rows: 'familias',
  newLabel: 'Nueva familia',
  wholeExport: { list: 'families', url: getExportFamiliesUrl },
  List: FamilyList,
  Editor: FamilyEditor,
  Importer: FamilyImporter,
};

function FamilyList(): ReactElement {
  const query = useListAllFamilies(FRESH);
  const actions = {
    Editor: FamilyEditor,
    remove: useRemoveFamily().mutateAsync,
    update: useUpdateFamily().mutate,
  };
  return (
    <Loaded query={query}>
      {(families) => (
        <RecordRows
          rows={families}
          empty={{
            title: 'No hay familias profesionales',
            hint: 'Añádelas con «Nueva familia» o impórtalas.',
          }}
          columns={[
            {
              title: 'Familia profesional',
              cell: ({ name, isActive }) => <RecordName isActive={isActive}>{name}</RecordName>,
            },
            { title: 'Código', cell: ({ code }) => code },
            {
              title: 'Acciones',
              actions: true,
              cell: (family) => <RecordActions record={family} name={family.name} {...actions} />,
            },
          ]}
        />
      )}
    </Loaded>
  );
}

function FamilyEditor(props: EditorProps<ManagedFamilyDto>): ReactElement {
  const create = useCreateFamily();
  return (
    <RecordDialog<FamilyInputDto>
      {...props}
      titles={['Nueva familia', 'Editar la familia']}
      create={(data) => create.mutateAsync({ data })}
      update={updateFamily}
      list={listAllFamilies}
    >
      <CodeField hint="Sus siglas, como IFC." />
      <NameField />
    </RecordDialog>
  );
}

function FamilyImporter(): ReactElement {
  return (
    <ImportDialog nouns={['familia', 'familias']} send={(body) => importFamilies(body)}>
      Una fila por familia profesional, con su código y su nombre.
    </ImportDialog>
  );
}
