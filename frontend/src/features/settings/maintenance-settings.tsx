import { Button, Input } from 'antd';
import { useState, type ReactElement } from 'react';
import { useGetMaintenance } from '#api/generated/portal';
import { useSetMaintenance } from '#api/generated/settings';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';

export function MaintenanceSettings(): ReactElement {
  const query = useGetMaintenance(FRESH);
  const [asking, setAsking] = useState(false);
  const set = useSetMaintenance({
    mutation: {
      onSuccess: ({ enabled }) =>
        toastSuccess(enabled ? 'Mantenimiento activado' : 'Mantenimiento terminado'),
    },
  });
  return (
    <Loaded query={query}>
      {({ enabled, message, stamp: seen }) => (
        <Panel
          title="Modo de mantenimiento"
          extra={
            <Tag tone={enabled ? 'error' : 'success'}>
              {enabled ? 'Portal cerrado' : 'Portal abierto'}
            </Tag>
          }
        >
          <p>
            Mientras dura, solo trabajan los administradores. Los demás ven tu mensaje y vuelven
            solos a su página al terminar, sin perder lo que escribían.
          </p>
          {enabled && <p className="quote prose">{message}</p>}
          <div>
            {enabled ? (
              <Button
                type="primary"
                loading={set.isPending}
                onClick={() => set.mutate({ data: { enabled: false }, params: { seen } })}
              >
                Terminar el mantenimiento
              </Button>
            ) : (
              <Button danger onClick={() => setAsking(true)}>
                Activar el mantenimiento
              </Button>
            )}
          </div>
          {asking && (
            <FormDialog<{ message?: string }>
              title="¿Cerrar el portal por mantenimiento?"
              submitLabel="Activar"
              danger
              onSubmit={(values) =>
                set.mutateAsync({ data: { ...values, enabled: true }, params: { seen } })
              }
              onClose={() => setAsking(false)}
            >
              {enabled && (
                <p className="quote prose">Ya está cerrado, con este mensaje: {message}</p>
              )}
              <Field
                name="message"
                label="Mensaje"
                extra="Los plazos siguen corriendo: nadie podrá presentar ni subsanar hasta que termine."
              >
                <Input.TextArea rows={3} placeholder="El sistema está en mantenimiento" />
              </Field>
            </FormDialog>
          )}
        </Panel>
      )}
    </Loaded>
  );
}
