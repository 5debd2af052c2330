import { Form, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ConvocatoriaDto, ExtendCallDto, LateApplicantDto } from '#api/generated/api.schemas';
import {
  useAdmitLateApplicant,
  useAnnulConvocatoria,
  useArchiveConvocatoria,
  useDuplicateConvocatoria,
  useExtendConvocatoria,
} from '#api/generated/convocatorias';
import { useListProjects } from '#api/generated/proyectos';
import { ActionButton } from '#components/action-button';
import { ConfirmAction } from '#components/confirm-action';
import { DayInput } from '#components/day-input';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import { HistoryTimeline } from '#components/history-timeline';
import { Panel } from '#components/panel';
import { PresentadorSelect } from '#components/presentador-select';
import { ReasonField } from '#components/reason-field';
import { formatDay, zoneName } from '#lib/dates';
import { counted } from '#lib/numbers';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';
import { CloseConvocatoria } from './close-convocatoria';

/** Offers what an administrador can do to a published convocatoria. */
export function ConvocatoriaLife({
  convocatoria,
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  const { id, actions } = convocatoria;
  const params = { seen: convocatoria.stamp };
  const { zone } = usePortal();
  const [dialog, setDialog] = useState<'extend' | 'late'>();
  const close = (): void => setDialog(undefined);
  const extend = useExtendConvocatoria();
  const admitLate = useAdmitLateApplicant();
  const annul = useAnnulConvocatoria();
  const archive = useArchiveConvocatoria();

  return (
    <Panel title="Plazo y estado">
      <div className="convocatoria-commands">
        <ActionButton action={actions.extend} onClick={() => setDialog('extend')}>
          Ampliar el plazo
        </ActionButton>
        <ActionButton action={actions.admitLate} onClick={() => setDialog('late')}>
          Autorizar fuera de plazo
        </ActionButton>
        <CloseConvocatoria convocatoria={convocatoria} />
        <ConfirmAction
          action={actions.archive}
          label="Archivar"
          question="¿Archivar la convocatoria?"
          consequence="Se podrá seguir consultando, y no se puede deshacer."
          done="Convocatoria archivada"
          onConfirm={() => archive.mutateAsync({ id, params })}
        />
        <ConfirmAction
          action={actions.annul}
          danger
          label="Anular la convocatoria"
          question="¿Anular la convocatoria?"
          consequence={<Annulment convocatoriaId={id} />}
          asksReason
          done="Convocatoria anulada"
          onConfirm={(reason) => annul.mutateAsync({ id, params, data: { reason } })}
        />
      </div>
      <HistoryTimeline entries={convocatoria.history} />
      {dialog === 'extend' && (
        <FormDialog<ExtendCallDto>
          title="Ampliar el plazo"
          submitLabel="Ampliar"
          onClose={close}
          onSubmit={(data) =>
            extend.mutateAsync({ id, params, data }).then(() => toastSuccess('Plazo ampliado'))
          }
        >
          <Form.Item
            name="closesOn"
            label="Nuevo último día"
            extra={`Ahora es el ${formatDay(convocatoria.closesOn ?? '')}. Terminará a las 23:59:59, ${zoneName(zone)}.`}
            rules={required('Elige el día.')}
          >
            <DayInput />
          </Form.Item>
          <ReasonField extra="Se publica con la convocatoria, y se avisa a quienes tienen un proyecto en ella." />
        </FormDialog>
      )}
      {dialog === 'late' && (
        <FormDialog<LateApplicantDto>
          title="Autorizar una presentación fuera de plazo"
          submitLabel="Autorizar"
          initialValues={{ time: '23:59' }}
          onClose={close}
          onSubmit={(data) =>
            admitLate
              .mutateAsync({ id, params, data })
              .then(() => toastSuccess('Presentación autorizada'))
          }
        >
          <Form.Item
            name="userId"
            label="Persona"
            extra="Para las demás, el plazo no cambia."
            rules={required('Elige a la persona.')}
          >
            <PresentadorSelect />
          </Form.Item>
          <div className="field-grid">
            <Form.Item name="day" label="Hasta el día" rules={required('Elige el día.')}>
              <DayInput />
            </Form.Item>
            <Form.Item
              name="time"
              label={`Hora (${zoneName(zone)})`}
              rules={required('Escribe la hora.')}
            >
              <Input placeholder="hh:mm" />
            </Form.Item>
          </div>
          <ReasonField />
        </FormDialog>
      )}
    </Panel>
  );
}

function Annulment({ convocatoriaId }: { convocatoriaId: number }): string {
  const total = useListProjects({ convocatoriaId, pageSize: 1 }, FRESH).data?.total;
  const affected = total
    ? ` Afecta a ${counted(total, 'proyecto', 'proyectos')}, y avisaremos a quienes los escriben.`
    : '';
  return `Se cancelan sus subsanaciones y evaluaciones abiertas, y no se puede deshacer.${affected} El motivo será público.`;
}

export function DuplicateConvocatoria({
  convocatoria: { id, actions },
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  const navigate = useNavigate();
  const duplicate = useDuplicateConvocatoria({
    mutation: { onSuccess: (copy) => navigate(paths.convocatoria(copy.id)) },
  });
  return (
    <ConfirmAction
      action={actions.duplicate}
      label="Duplicar"
      question="¿Duplicar la convocatoria?"
      consequence="Se crea un borrador con sus bases, modalidades, formularios y rúbricas, y con todas las fechas un año después. Los proyectos no se copian."
      done="Convocatoria duplicada"
      onConfirm={() => duplicate.mutateAsync({ id })}
    />
  );
}
