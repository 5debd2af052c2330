import { Select } from 'antd';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ConvocatoriaStatus } from '#api/generated/api.schemas';
import { useListConvocatorias } from '#api/generated/convocatorias';
import { FRESH } from '#lib/query-client';
import { EmptyPanel } from './empty-state';
import { Loaded } from './loaded';

/** Picks a page's convocatoria, kept in `?convocatoria=`. It starts with the one being evaluated. */
export function ConvocatoriaChoice({
  startsWith = (status) => status === 'en_evaluacion',
  children,
}: {
  startsWith?: (status: ConvocatoriaStatus) => boolean;
  children: (convocatoriaId: number) => ReactNode;
}): ReactElement {
  const query = useListConvocatorias(FRESH);
  const [search, setSearch] = useSearchParams();
  return (
    <Loaded query={query}>
      {(all) => {
        const convocatorias = all.filter(({ status }) => status !== 'borrador');
        const convocatoria =
          convocatorias.find(({ id }) => id === Number(search.get('convocatoria'))) ??
          convocatorias.find(({ status }) => startsWith(status)) ??
          convocatorias[0];
        if (!convocatoria) return <EmptyPanel title="Todavía no hay convocatorias publicadas" />;
        return (
          <>
            <label className="row">
              <strong>Convocatoria</strong>
              <Select
                className="grows"
                style={{ maxWidth: 480 }}
                value={convocatoria.id}
                options={convocatorias.map(({ id, title }) => ({ value: id, label: title }))}
                onChange={(id) => setSearch({ convocatoria: String(id) }, { replace: true })}
              />
            </label>
            <Fragment key={convocatoria.id}>{children(convocatoria.id)}</Fragment>
          </>
        );
      }}
    </Loaded>
  );
}
