import type { ReactElement } from 'react';
import type { ActionDto, AwardDto } from '#api/generated/api.schemas';
import { useLapseAward } from '#api/generated/awards';
import { ConfirmAction } from '#components/confirm-action';
import { formatMoney } from '#lib/numbers';

interface Props {
  action: ActionDto | undefined;
  project: { id: number; title: string };
  award: Pick<AwardDto, 'amount' | 'stamp'>;
}

export function LapseAward({
  action,
  project: { id, title },
  award: { amount, stamp },
}: Props): ReactElement {
  const lapse = useLapseAward();
  return (
    <ConfirmAction
      action={action}
      danger
      label="Dar por renunciada"
      aria-label={`Dar por renunciada la ayuda de ${title}`}
      question="¿Dar la ayuda por renunciada?"
      consequence={`«${title}» no la ha aceptado en plazo. La perderá${amount > 0 ? `, y sus ${formatMoney(amount)} quedarán libres para la reserva` : ''}.`}
      done="La ayuda se da por renunciada"
      onConfirm={() => lapse.mutateAsync({ id, params: { seen: stamp } })}
    />
  );
}
