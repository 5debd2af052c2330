import type { ReactElement } from 'react';
import type { ConvocatoriaDto } from '#api/generated/api.schemas';
import { useCloseConvocatoria } from '#api/generated/convocatorias';
import { useListProjects } from '#api/generated/proyectos';
import { ConfirmAction } from '#components/confirm-action';
import { counted } from '#lib/numbers';
import { FRESH } from '#lib/query-client';

export function CloseConvocatoria({
  convocatoria: { id, actions, stamp },
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  const close = useCloseConvocatoria();
  return (
    <ConfirmAction
      action={actions.close}
      danger
      label="Cerrar el plazo"
      question="¿Cerrar ahora el plazo de presentación?"
      consequence={<Consequence convocatoriaId={id} />}
      asksReason
      reasonHint="Se publica con la convocatoria, y lo recibirán quienes tienen un proyecto en ella."
      done="Plazo cerrado"
      onConfirm={(reason) => close.mutateAsync({ id, params: { seen: stamp }, data: { reason } })}
    />
  );
}

function Consequence({ convocatoriaId }: { convocatoriaId: number }): string {
  const drafts = useListProjects({ convocatoriaId, status: 'borrador', pageSize: 1 }, FRESH).data
    ?.total;
  const left = drafts ? ` Hay ${counted(drafts, 'borrador', 'borradores')} sin presentar.` : '';
  return `Nadie podrá presentar más proyectos.${left} Las subsanaciones y las evaluaciones continúan. Hasta la lista provisional, puedes reabrirlo con «Ampliar el plazo».`;
}
