import { Input } from 'antd';
import type { ReactElement } from 'react';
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
import { ConfirmAction } from '#components/confirm-action';
import { DayField } from '#components/day-input';
import { DialogAction } from '#components/dialog-action';
import { Field, ReasonField } from '#components/fields';
import { Fold } from '#components/fold';
import { FormDialog } from '#components/form-dialog';
import { HistoryTimeline } from '#components/history-timeline';
import { Panel } from '#components/panel';
import { PresentadorSelect } from '#components/presentador-select';
import { formatDay, zoneName } from '#lib/dates';
import { counted } from '#lib/numbers';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';
import { FRESH } from '#lib/query-client';
import { AnonymiseConvocatoria } from './anonymise-convocatoria';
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
  const extend = useExtendConvocatoria();
  const admitLate = useAdmitLateApplicant();
  const annul = useAnnulConvocatoria();
  const archive = useArchiveConvocatoria();

  return (
    <Panel title="Plazo y estado">
      <div className="convocatoria-commands">
        <DialogAction action={actions.extend} label="Ampliar el plazo">
          <FormDialog<ExtendCallDto>
            title="Ampliar el plazo"
            submitLabel="Ampliar"
            onSubmit={(data) => extend.mutateAsync({ id, params, data })}
            done="Plazo ampliado"
          >
            <DayField
              name="closesOn"
              label="Nuevo último día"
              extra={`Ahora es el ${formatDay(convocatoria.closesOn ?? '')}. Terminará a las 23:59:59, ${zoneName(zone)}.`}
              required="Elige el día."
            />
            <ReasonField extra="Se publica con la convocatoria, y se avisa a quienes tienen un proyecto en ella." />
          </FormDialog>
        </DialogAction>
        <CloseConvocatoria convocatoria={convocatoria} />
        <ConfirmAction
          action={actions.archive}
          label="Archivar"
          question="¿Archivar la convocatoria?"
          consequence="Se podrá seguir consultando, y no se puede deshacer."
          done="Convocatoria archivada"
          onConfirm={() => archive.mutateAsync({ id, params })}
        />
        <AnonymiseConvocatoria convocatoria={convocatoria} />
        {(actions.admitLate ?? actions.annul) && (
          <Fold title="Casos excepcionales">
            <div className="convocatoria-commands">
              <DialogAction action={actions.admitLate} label="Autorizar fuera de plazo">
                <FormDialog<LateApplicantDto>
                  title="Autorizar una presentación fuera de plazo"
                  submitLabel="Autorizar"
                  initialValues={{ time: '23:59' }}
                  onSubmit={(data) => admitLate.mutateAsync({ id, params, data })}
                  done="Presentación autorizada"
                >
                  <Field
                    name="userId"
                    label="Persona"
                    extra="Para las demás, el plazo no cambia."
                    required="Elige a la persona."
                  >
                    <PresentadorSelect />
                  </Field>
                  <div className="field-grid">
                    <DayField name="day" label="Hasta el día" required="Elige el día." />
                    <Field
                      name="time"
                      label={`Hora (${zoneName(zone)})`}
                      required="Escribe la hora."
                    >
                      <Input placeholder="hh:mm" />
                    </Field>
                  </div>
                  <ReasonField />
                </FormDialog>
              </DialogAction>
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
          </Fold>
        )}
      </div>
      <HistoryTimeline entries={convocatoria.history} />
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
