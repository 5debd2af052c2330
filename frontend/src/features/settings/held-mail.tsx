import type { ReactElement } from 'react';
import { useSettleHeldMail } from '#api/generated/mail';
import { ALLOWED } from '#components/action-button';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { counted } from '#lib/numbers';
import { ADMINS } from '#lib/roles';
import { useActsAs } from '#lib/session';

/** Offers to send or drop the mail that was waiting in a restored backup. */
export function HeldMail({ count }: { count: number }): ReactElement {
  const action = useActsAs(ADMINS) ? ALLOWED : undefined;
  const settle = useSettleHeldMail();
  const messages = counted(count, 'mensaje', 'mensajes');
  return (
    <Callout type="warning" title={`Correo retenido tras restaurar una copia: ${messages}`}>
      <div className="stack tight">
        <p>
          Esperaba en la cola cuando se hizo la copia, y puede que ya se enviara. El correo nuevo no
          se retiene.
        </p>
        <div className="row">
          <ConfirmAction
            action={action}
            label="Enviarlo"
            question={`¿Enviar ${messages}?`}
            consequence="Quien ya lo recibió lo recibirá otra vez."
            done="El correo ha vuelto a la cola"
            onConfirm={() => settle.mutateAsync({ data: { send: true } })}
          />
          <ConfirmAction
            action={action}
            danger
            label="Descartarlo"
            question={`¿Descartar ${messages}?`}
            consequence="No se enviará. Los avisos siguen en la campana de cada persona."
            done="Correo descartado"
            onConfirm={() => settle.mutateAsync({ data: { send: false } })}
          />
        </div>
      </div>
    </Callout>
  );
}
