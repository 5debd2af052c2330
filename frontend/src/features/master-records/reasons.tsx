import { Input, Radio } from 'antd';
import type { ReactElement } from 'react';
import type { ManagedReasonDto, ReasonInputDto, ReasonKind } from '#api/generated/api.schemas';
import {
  getExportReasonsUrl,
  importReasons,
  listAllReasons,
  updateReason,
  useCreateReason,
  useListAllReasons,
  useRemoveReason,
  useUpdateReason,
} from '#api/generated/master-records';
import { Field } from '#components/fields';
import { ImportDialog } from '#components/import/import-dialog';
import { Loaded } from '#components/loaded';
import { TwoLines } from '#components/panel';
import { FRESH } from '#lib/query-client';
import { RecordActions, RecordName } from './record-actions';
import { CodeField, RecordDialog } from './record-dialog';
import { RecordRows } from './record-rows';
import type { EditorProps, RecordView } from './record-view';

const KINDS: { value: ReasonKind; label: string }[] = [
  { value: 'subsanacion', label: 'Subsanación' },
  { value: 'exclusion', label: 'Exclusión' },
];

export const REASONS: RecordView = {
  key: 'motivos',
  label: 'Motivos',
  rows: 'motivos',
  newLabel: 'Nuevo motivo',
  wholeExport: { list: 'reasons', url: getExportReasonsUrl },
  List: ReasonList,
  Editor: ReasonEditor,
  Importer: ReasonImporter,
};

function ReasonList(): ReactElement {
  const query = useListAllReasons(FRESH);
  const actions = {
    Editor: ReasonEditor,
    remove: useRemoveReason().mutateAsync,
    update: useUpdateReason().mutate,
  };
  return (
    <Loaded query={query}>
      {(reasons) => (
        <div className="stack">
          {KINDS.map(({ value, label }) => (
            <RecordRows
              key={value}
              tools={<h2>Motivos de {label.toLowerCase()}</h2>}
              rows={reasons.filter(({ kind }) => kind === value)}
              empty={{
                title: 'No hay ninguno',
                hint: 'Con «Nuevo motivo» dejas escrito un texto que se repite.',
              }}
              columns={[
                {
                  title: 'Motivo',
                  cell: ({ title, text, isActive }) => (
                    <TwoLines detail={<span className="prose">{text}</span>}>
                      <RecordName isActive={isActive}>{title}</RecordName>
                    </TwoLines>
                  ),
                },
                { title: 'Código', width: 110, cell: ({ code }) => code },
                {
                  title: 'Acciones',
                  actions: true,
                  width: 200,
                  cell: (reason) => (
                    <RecordActions record={reason} name={reason.title} {...actions} />
                  ),
                },
              ]}
            />
          ))}
        </div>
      )}
    </Loaded>
  );
}

function ReasonEditor(props: EditorProps<ManagedReasonDto>): ReactElement {
  const create = useCreateReason();
  return (
    <RecordDialog<ReasonInputDto>
      {...props}
      titles={['Nuevo motivo', 'Editar el motivo']}
      create={(data) => create.mutateAsync({ data })}
      update={updateReason}
      list={listAllReasons}
      names={{ title: 'Título', text: 'Texto' }}
    >
      <Field name="kind" label="Tipo" required="Elige el tipo.">
        <Radio.Group aria-label="Tipo" options={KINDS} />
      </Field>
      <CodeField hint="Corto, como S07 o E07." />
      <Field name="title" label="Título" required="Escribe el título.">
        <Input maxLength={200} />
      </Field>
      <Field
        name="text"
        label="Texto"
        extra="Lo que leerá quien presentó el proyecto, en un solo párrafo."
        required="Escribe el texto."
      >
        <Input.TextArea rows={4} maxLength={2000} />
      </Field>
    </RecordDialog>
  );
}

function ReasonImporter(): ReactElement {
  return (
    <ImportDialog nouns={['motivo', 'motivos']} send={(body) => importReasons(body)}>
      Una fila por motivo, con su tipo (subsanación o exclusión), su código, su título y su texto.
    </ImportDialog>
  );
}
