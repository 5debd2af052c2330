import type { ReactElement } from 'react';
import { LinkButton } from '../../components/action-button';
import { Page } from '../../components/page';
import { STAFF } from '../../lib/roles';
import { useActsAs } from '../../lib/session';
import { EvaluationsTable } from './evaluations-table';

export default function EvaluationsPage(): ReactElement {
  const assign = useActsAs(STAFF) && (
    <LinkButton type="primary" to="/evaluations/asignar">
      Asignar evaluadores
    </LinkButton>
  );
  return (
    <Page title="Evaluaciones" actions={assign}>
      <EvaluationsTable />
    </Page>
  );
}
