import { Checkbox, Form } from 'antd';
import { PUBLIC_PATHS } from 'backend/src/platform/public-paths';
import type { ReactElement } from 'react';
import type { ConvocatoriaDto, PublicityDto } from '#api/generated/api.schemas';
import { useSetConvocatoriaPublicity } from '#api/generated/convocatorias';
import { CopyField } from '#components/copy-field';
import { DialogAction } from '#components/dialog-action';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Panel } from '#components/panel';
import { useEditedForm } from '#components/use-edited-form';

export function PublicityPanel({ convocatoria }: { convocatoria: ConvocatoriaDto }): ReactElement {
  const { id, status, isPublic, hasBank, actions } = convocatoria;
  return (
    <Panel
      title="Parte pública"
      extra={
        <DialogAction
          action={actions.publicise}
          label="Cambiar"
          aria-label="Cambiar la parte pública"
        >
          <PublicityDialog convocatoria={convocatoria} />
        </DialogAction>
      }
    >
      {!isPublic && <p>Solo la ve quien tiene cuenta.</p>}
      {isPublic && status === 'borrador' && (
        <p>Cuando la publiques, la verá cualquiera, sin cuenta.</p>
      )}
      {isPublic && status !== 'borrador' && (
        <>
          <p>
            La ve cualquiera, sin cuenta, en{' '}
            <a href={PUBLIC_PATHS.convocatoria(id)}>su página pública</a>.
          </p>
          <CopyField
            label="Enlace para difundirla"
            value={window.location.origin + PUBLIC_PATHS.convocatoria(id)}
          />
        </>
      )}
      {hasBank && (
        <p>Sus proyectos con ayuda pueden publicar una ficha en el banco de proyectos.</p>
      )}
    </Panel>
  );
}

function PublicityDialog({
  convocatoria: { id, isPublic = false, hasBank = false, stamp },
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  const [form] = Form.useForm<PublicityDto>();
  const save = useEditedForm(form, { isPublic, hasBank }, stamp);
  const set = useSetConvocatoriaPublicity();
  return (
    <FormDialog
      form={form}
      title="Parte pública"
      submitLabel="Guardar"
      done="Parte pública guardada"
      initialValues={{ isPublic, hasBank }}
      onSubmit={(data) => save((seen) => set.mutateAsync({ id, data, params: { seen } }))}
    >
      <Field
        name="isPublic"
        valuePropName="checked"
        extra={
          'Sus fechas, bases con sus archivos, modalidades, criterios, preguntas publicadas y listas. ' +
          'Las listas salen sin personas ni puntuaciones y, con revisión ciega, solo tras la resolución.'
        }
      >
        <Checkbox>Mostrar la convocatoria a cualquiera, sin cuenta</Checkbox>
      </Field>
      <Field
        name="hasBank"
        valuePropName="checked"
        extra="Cada ficha necesita el consentimiento de su responsable y la aprobación de la coordinación. Si lo quitas, dejan de verse las publicadas."
      >
        <Checkbox>Ofrecer el banco de proyectos a los que reciban ayuda</Checkbox>
      </Field>
    </FormDialog>
  );
}
