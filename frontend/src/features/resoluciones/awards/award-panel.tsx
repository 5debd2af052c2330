import { amountDue } from 'backend/src/platform/text/award-remarks';
import type { ReactElement } from 'react';
import type { AwardDto, ListRowDto, ProjectDto, ProjectStatus } from '#api/generated/api.schemas';
import { useAcceptAward, useAskReformulation, useRenounceAward } from '#api/generated/awards';
import { ConfirmAction } from '#components/confirm-action';
import { BigMoney } from '#components/credit-figures';
import { Deadline } from '#components/deadline';
import { DialogAction } from '#components/dialog-action';
import { Facts, Panel } from '#components/panel';
import { StatusTag } from '#components/status-tag';
import { Conditions } from '#features/resoluciones/published-result';
import { RectifyDialog } from '#features/resoluciones/rectify-dialog';
import { formatMoney } from '#lib/numbers';
import { LapseAward } from './lapse-award';

const MEANINGS: Partial<Record<ProjectStatus, string>> = {
  concedido: 'La ayuda está concedida, y falta aceptarla.',
  reserva: 'Si se libera crédito o una plaza, se ofrece por orden de la lista, con un aviso.',
  aceptado: 'La ayuda está aceptada. Al terminar el proyecto hay que justificarla.',
  incumplido: 'La ayuda no se ha justificado como correspondía. El motivo está en Justificación.',
};

const HELD: ProjectStatus[] = ['concedido', 'aceptado', 'justificado', 'cerrado', 'incumplido'];

function lossByRenouncing(
  amount: number,
  noMoney: boolean | undefined,
  isUnfunded: boolean,
): string {
  if (amount > 0) return `Sus ${formatMoney(amount)} podrán pasar a otros proyectos.`;
  if (noMoney) return 'Su plaza podrá pasar a otro proyecto.';
  return isUnfunded
    ? 'El equipo no tendrá horas ni certificados.'
    : 'Ya no se te ofrecerá el crédito que se libere.';
}

interface Props {
  project: ProjectDto;
  award: AwardDto;
  row: ListRowDto | undefined;
}

/** Shows the project's award as it is today, which may have changed since the last list. */
export function AwardPanel({ project, award, row }: Props): ReactElement | null {
  const { id } = project;
  const { status, amount, remark, term, partial, conditions, actions, stamp } = award;
  const params = { seen: stamp };
  const accept = useAcceptAward();
  const renounce = useRenounceAward();
  const reformulate = useAskReformulation();
  const noMoney = project.form?.limits?.noMoney;
  // A project that the committee approved with no funding holds an award, and no money.
  const isUnfunded = !noMoney && amount === 0 && HELD.includes(status);
  const hasActions = Object.keys(actions).length > 0;
  if (
    amount === 0 &&
    !remark &&
    !hasActions &&
    !conditions &&
    !((noMoney || isUnfunded) && MEANINGS[status])
  )
    return null;

  return (
    <Panel title="Situación actual">
      <Facts
        items={{
          Estado: <StatusTag of="project" status={status} />,
          [partial ? 'Ayuda parcial' : 'Ayuda']:
            amount > 0 ? <BigMoney cents={amount} /> : isUnfunded && 'Sin financiación',
          [status === 'concedido' ? 'Plazo para aceptarla' : 'Plazo para justificarla']: term && (
            <Deadline deadline={term} />
          ),
        }}
      />
      {(remark ?? MEANINGS[status]) && (
        <p>{[remark, MEANINGS[status]].filter(Boolean).join(' ')}</p>
      )}
      {(HELD.includes(status) || status === 'reserva') && <Conditions text={conditions} />}
      {hasActions && (
        <div className="row top">
          <ConfirmAction
            action={actions.accept}
            type="primary"
            label="Aceptar la ayuda"
            question={
              amount === 0
                ? '¿Aceptar la ayuda, sin dotación económica?'
                : `¿Aceptar la ayuda de ${formatMoney(amount)}?`
            }
            consequence={[
              `Te comprometes a realizar el proyecto y a ${amount === 0 ? 'presentar su memoria' : 'justificar sus gastos'}.`,
              conditions && `Aceptas también sus condiciones: «${conditions}».`,
              partial && 'Como es menor que tu presupuesto, a continuación tendrás que ajustarlo.',
              term?.expired && 'Constará como aceptada fuera de plazo.',
            ]
              .filter(Boolean)
              .join(' ')}
            done="Ayuda aceptada"
            onConfirm={() => accept.mutateAsync({ id, params })}
          />
          <ConfirmAction
            action={actions.renounce}
            danger
            label={status === 'reserva' ? 'Salir de la reserva' : 'Renunciar a la ayuda'}
            question={
              status === 'reserva' ? '¿Salir de la lista de reserva?' : '¿Renunciar a la ayuda?'
            }
            consequence={`${lossByRenouncing(amount, noMoney, isUnfunded)} No se puede deshacer.`}
            done="Renuncia registrada"
            onConfirm={() => renounce.mutateAsync({ id, params, data: {} })}
          />
          <LapseAward action={actions.lapse} project={project} award={award} />
          <ConfirmAction
            action={actions.reformulate}
            label="Pedir la reformulación"
            question="¿Pedir que se reformule el presupuesto?"
            consequence={`Se abrirá una subsanación, con su plazo, para ajustarlo a ${formatMoney(amount)}.`}
            done="Reformulación pedida"
            onConfirm={() => reformulate.mutateAsync({ id, params })}
          />
          <DialogAction action={actions.rectify} label="Rectificar la resolución">
            <RectifyDialog
              projectId={id}
              award={award}
              due={row && amountDue(row)}
              noMoney={noMoney}
            />
          </DialogAction>
        </div>
      )}
    </Panel>
  );
}
