import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import type { AssignReviewerDto, ExtendJustificationDto } from '../../api/generated/api.schemas';
import {
  useAssignReviewer,
  useExtendJustification,
  useListReviewerCandidates,
} from '../../api/generated/justificacion';
import { DayInput } from '../../components/day-input';
import { FormDialog } from '../../components/form-dialog';
import { required } from '../../components/form-error';
import { ReasonField } from '../../components/reason-field';
import { FRESH } from '../../lib/query-client';
import { toastSuccess } from '../../lib/toast';

interface Props {
  projectId: number;
  onClose: () => void;
}

export function ReviewerDialog({ projectId: id, onClose }: Props): ReactElement {
  const { data: candidates, isFetching } = useListReviewerCandidates(id, FRESH);
  const assign = useAssignReviewer();
  const options = candidates?.map(({ id: value, name, obstacle }) => ({
    value,
    label: obstacle ? `${name}. ${obstacle}` : name,
    disabled: obstacle !== null,
  }));
  return (
    <FormDialog<AssignReviewerDto>
      title="Asignar la revisión"
      submitLabel="Asignar"
      onSubmit={(data) =>
        assign.mutateAsync({ id, data }).then(() => toastSuccess('Revisión asignada'))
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
    </FormDialog>
  );
}

export function ExtendDialog({ projectId: id, onClose }: Props): ReactElement {
  const extend = useExtendJustification();
  return (
    <FormDialog<ExtendJustificationDto>
      title="Plazo para justificar este proyecto"
      submitLabel="Guardar el plazo"
      onSubmit={(data) =>
        extend.mutateAsync({ id, data }).then(() => toastSuccess('Plazo guardado'))
      }
      onClose={onClose}
    >
      <Form.Item
        name="dueOn"
        label="Nuevo último día"
        extra="Después ya no se podrá adelantar."
        rules={required('Indica el día.')}
      >
        <DayInput />
      </Form.Item>
      <ReasonField extra="Lo leen quienes presentan el proyecto." />
    </FormDialog>
  );
}
