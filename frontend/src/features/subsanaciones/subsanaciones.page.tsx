import type { ReactElement } from 'react';
import { Page } from '#components/page';
import { useActsAs } from '#lib/session';
import { SubsanacionCounts } from './subsanacion-counts';
import { SubsanacionesTable } from './subsanaciones-table';

export default function SubsanacionesPage(): ReactElement {
  const onlyCounts = useActsAs(['visitante']);
  return (
    <Page
      dense
      title="Subsanaciones"
      lead={
        onlyCounts
          ? 'Cuántas correcciones se han pedido. Su contenido no es público.'
          : 'Las correcciones que esperan respuesta o verificación.'
      }
    >
      <SubsanacionCounts />
      {!onlyCounts && <SubsanacionesTable />}
    </Page>
  );
}
