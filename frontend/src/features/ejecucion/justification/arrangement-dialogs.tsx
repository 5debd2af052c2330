import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import type { AssignReviewerDto, JustificationDto } from '#api/generated/api.schemas';
import {
  useAssignReviewer,
  useExtendJustification,
  useListReviewerCandidates,
} from '#api/generated/justification';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import { LiftNamesake } from '#features/evaluations/assignment/lift-namesake';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';
import { DueDayDialog } from './due-day-dialog';

interface Props {
  projectId: number;
  onClose: () => void;
}

export function ReviewerDialog({
  justification: { projectId: id, reviewer, stamp },
  onClose,
}: {
  justification: JustificationDto;
  onClose: () => void;
}): ReactElement {
  const { data: candidates, isFetching } = useListReviewerCandidates(id, FRESH);
  const assign = useAssignReviewer();
  const options = candidates?.map(({ id: value, name, obstacle }) => ({
    value,
    label: obstacle ? `${name}. ${obstacle}` : name,
    disabled: obstacle !== null,
  }));
  return (
    <FormDialog<AssignReviewerDto>
      title={reviewer ? `Sustituir a ${reviewer.name} en la revisión` : 'Asignar la revisión'}
      submitLabel="Asignar"
      onSubmit={(data) =>
        assign
          .mutateAsync({ id, params: { seen: stamp }, data })
          .then(() => toastSuccess('Revisión asignada'))
      }
      onClose={onClose}
    >
      <Form.Item
        name="reviewerId"
        label="Corrector"
        extra={
          candidates?.length === 0
            ? 'Nadie tiene el rol de corrector. Dáselo a alguien en Usuarios, o revísala tú.'
            : 'Podrá abrir el proyecto, pedir correcciones y aprobar la justificación.'
        }
        rules={required('Elige a una persona.')}
      >
        <Select loading={isFetching} options={options} />
      </Form.Item>
      {candidates
        ?.filter(({ namesake }) => namesake)
        .map((person) => (
          <LiftNamesake key={person.id} projectId={id} person={person} />
        ))}
    </FormDialog>
  );
}

export function ExtendDialog({ projectId: id, onClose }: Props): ReactElement {
  const extend = useExtendJustification();
  return (
    <DueDayDialog
      title="Plazo para justificar este proyecto"
      onSubmit={(data) => extend.mutateAsync({ id, data })}
      onClose={onClose}
    />
  );
}
