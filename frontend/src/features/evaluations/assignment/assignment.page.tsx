import type { ReactElement } from 'react';
import { Page } from '../../../components/page';
import { CallChoice } from '../call-choice';
import { CallAssignment } from './call-assignment';

export default function AssignmentPage(): ReactElement {
  return (
    <Page title="Asignación de evaluadores" trail={[['Evaluaciones', '/evaluations']]}>
      <CallChoice>{(callId) => <CallAssignment callId={callId} />}</CallChoice>
    </Page>
  );
}
