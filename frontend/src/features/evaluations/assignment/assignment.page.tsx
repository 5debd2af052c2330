import type { ReactElement } from 'react';
import { CallChoice } from '#components/call-choice';
import { Page } from '#components/page';
import { CallAssignment } from './call-assignment';

export default function AssignmentPage(): ReactElement {
  return (
    <Page title="Asignación de evaluadores" trail={[['Evaluaciones', '/evaluations']]}>
      <CallChoice>{(callId) => <CallAssignment callId={callId} />}</CallChoice>
    </Page>
  );
}
