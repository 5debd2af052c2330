import type { ReactElement } from 'react';
import { Page } from '../../components/page';
import { SeatsTable } from './seats-table';

export default function AssignmentPage(): ReactElement {
  return (
    <Page
      title="Asignación de evaluadores"
      trail={[['Evaluaciones', '/evaluations']]}
      lead="Primero, los proyectos con puestos sin cubrir."
    >
      <SeatsTable />
    </Page>
  );
}
