import type { ReactElement } from 'react';
import { useAdvanceClock } from '#api/generated/demo';
import { DecimalInput } from '#components/decimal-input';
import { DialogAction } from '#components/dialog-action';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { formatDate } from '#lib/dates';
import { usePortal } from '#lib/portal';
import { reloadPortal } from '#lib/query-client';

export function DemoBanner(): ReactElement {
  const { now, zone } = usePortal();
  const advance = useAdvanceClock({ mutation: { onSuccess: reloadPortal } });
  return (
    <aside className="banner" aria-label="Modo de demostración">
      <span>
        <strong>Demostración con datos inventados.</strong> Aquí es {formatDate(now, zone)}.
      </span>
      <DialogAction size="small" label="Avanzar N días">
        <FormDialog<{ days: number }>
          title="Avanzar el reloj del portal"
          submitLabel="Avanzar"
          initialValues={{ days: 1 }}
          onSubmit={(data) => advance.mutateAsync({ data })}
        >
          <Field
            name="days"
            label="Días"
            extra="Los plazos corren para todas las cuentas. El reloj no vuelve atrás."
            required="Escribe cuántos días."
          >
            <DecimalInput decimals={0} min={1} max={365} />
          </Field>
        </FormDialog>
      </DialogAction>
    </aside>
  );
}
