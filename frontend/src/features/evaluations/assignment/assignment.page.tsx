import type { ReactElement } from 'react';
import { ConvocatoriaChoice } from '#components/convocatoria-choice';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { ConvocatoriaAssignment } from './convocatoria-assignment';

export default function AssignmentPage(): ReactElement {
  return (
    <Page dense title="Asignación de evaluadores" trail={[['Evaluaciones', paths.evaluations]]}>
      <ConvocatoriaChoice>
        {(convocatoriaId) => <ConvocatoriaAssignment convocatoriaId={convocatoriaId} />}
      </ConvocatoriaChoice>
    </Page>
  );
}
