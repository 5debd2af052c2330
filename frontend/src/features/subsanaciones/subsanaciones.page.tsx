import type { ReactElement } from 'react';
import { Page } from '../../components/page';
import { SubsanacionesTable } from './subsanaciones-table';

export default function SubsanacionesPage(): ReactElement {
  return (
    <Page title="Subsanaciones" lead="Las correcciones que esperan respuesta o verificación.">
      <SubsanacionesTable />
    </Page>
  );
}
