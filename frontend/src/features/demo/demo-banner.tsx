import { Button, Form } from 'antd';
import { useState, type ReactElement } from 'react';
import { useAdvanceClock } from '#api/generated/demo';
import { DecimalInput } from '#components/decimal-input';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import { formatDate } from '#lib/dates';
import { usePortal } from '#lib/portal';
import { reloadPortal } from '#lib/query-client';

export function DemoBanner(): ReactElement {
  const { now, zone } = usePortal();
  const [open, setOpen] = useState(false);
  const advance = useAdvanceClock({
    mutation: {
      onSuccess: reloadPortal,
    },
  });
  return (
    <aside className="banner" aria-label="Modo de demostración">
      <span>
        <strong>Demostración con datos inventados.</strong> Aquí es {formatDate(now, zone)}.
      </span>
      <Button size="small" onClick={() => setOpen(true)}>
        Avanzar N días
      </Button>
      {open && (
        <FormDialog<{ days: number }>
          title="Avanzar el reloj del portal"
          submitLabel="Avanzar"
          initialValues={{ days: 1 }}
          onSubmit={(data) => advance.mutateAsync({ data })}
          onClose={() => setOpen(false)}
        >
          <Form.Item
            name="days"
            label="Días"
            extra="Los plazos corren para todas las cuentas. El reloj no vuelve atrás."
            rules={required('Escribe cuántos días.')}
          >
            <DecimalInput decimals={0} min={1} max={365} />
          </Form.Item>
        </FormDialog>
      )}
    </aside>
  );
}
