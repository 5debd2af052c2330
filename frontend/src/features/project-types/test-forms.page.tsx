import { Select } from 'antd';
import type { ReactElement } from 'react';
import {
  useGetConvocatoria,
  useListConvocatorias,
  useListFormTemplates,
} from '#api/generated/convocatorias';
import { EmptyPanel } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useTableState } from '#lib/use-table-state';
import { FormTrial } from './form-trial';

export default function TestFormsPage(): ReactElement {
  const state = useTableState();
  const convocatoriaId = state.id('convocatoria');
  const { data: convocatorias = [] } = useListConvocatorias(FRESH);
  const templates = useListFormTemplates();
  const convocatoria = useGetConvocatoria(convocatoriaId ?? 0, {
    query: { enabled: Boolean(convocatoriaId), refetchOnMount: 'always' },
  });
  const forms = convocatoriaId ? convocatoria.data?.projectTypes : templates.data;
  const position = state.id('modalidad') ?? 1;
  const chosen = forms?.[position - 1];
  const start = { paso: undefined, apartado: undefined };

  return (
    <Page title="Probar formularios" trail={[['Convocatorias', paths.convocatorias]]}>
      <div className="panel field-grid">
        <label className="stack tight">
          <strong>Convocatoria</strong>
          <Select
            value={convocatoriaId ?? 0}
            labelRender={({ label }) => label ?? '…'}
            options={[
              { value: 0, label: 'Plantillas del portal' },
              ...convocatorias.map(({ id, title }) => ({ value: id, label: title })),
            ]}
            onChange={(id) =>
              state.change({ ...start, convocatoria: id || undefined, modalidad: undefined })
            }
          />
        </label>
        <label className="stack tight">
          <strong>Modalidad</strong>
          <Select
            value={chosen && position}
            options={forms?.map(({ name }, index) => ({ value: index + 1, label: name }))}
            onChange={(modalidad) => state.change({ ...start, modalidad })}
          />
        </label>
      </div>
      <Loaded<unknown> query={convocatoriaId ? convocatoria : templates}>
        {() =>
          chosen ? (
            <FormTrial
              key={`${convocatoriaId}/${position}`}
              form={chosen.form}
              convocatoriaId={convocatoriaId}
            />
          ) : (
            <EmptyPanel
              title="Esta convocatoria aún no tiene modalidades"
              hint="Elige otra, o prueba una plantilla."
            />
          )
        }
      </Loaded>
    </Page>
  );
}
