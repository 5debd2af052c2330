import type { ReactElement } from 'react';
import type { ApproveJustificationDto, JustificationDto } from '#api/generated/api.schemas';
import { useGetProjectCertificates } from '#api/generated/certificates';
import { useApproveJustification } from '#api/generated/justification';
import { MoneyField } from '#components/decimal-input';
import { LongTextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { servedInWords } from '#features/ejecucion/certificates/served';
import { formatMoney } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { SettlementPreview } from './settlement-preview';

export function ApproveDialog({
  justification: { projectId: id, balance, stamp },
}: {
  justification: JustificationDto;
}): ReactElement {
  const approve = useApproveJustification();
  const { data: certificates } = useGetProjectCertificates(id, FRESH);
  const centers = balance.centers.filter(({ awarded }) => awarded > 0);
  const isShared = centers.length > 1;
  return (
    <FormDialog<ApproveJustificationDto>
      title="¿Aprobar la justificación?"
      submitLabel="Aprobar y cerrar"
      initialValues={
        isShared
          ? {
              approvedByCenter: centers.map(({ id: centerId, justified }) => ({
                centerId,
                amount: justified,
              })),
            }
          : { approvedAmount: balance.justified }
      }
      onSubmit={({ approvedByCenter, ...data }) =>
        approve.mutateAsync({
          id,
          params: { seen: stamp },
          data: {
            ...data,
            approvedByCenter: approvedByCenter?.map(({ amount }, index) => ({
              amount,
              centerId: centers[index]?.id ?? 0,
            })),
          },
        })
      }
      done="Justificación aprobada"
    >
      <div className="stack">
        <p>
          El proyecto quedará cerrado.{' '}
          {certificates &&
            (certificates.needConfirming
              ? 'Sus certificados esperarán a que la coordinación los confirme.'
              : 'Se expedirán estos certificados:')}
        </p>
        {certificates && !certificates.needConfirming && (
          <ul className="plain-list">
            {certificates.uncertified.map((person) => (
              <li key={person.key}>
                {person.name} <span className="muted small">{servedInWords(person)}</span>
              </li>
            ))}
          </ul>
        )}
        <div>
          {isShared &&
            centers.map(({ name, justified }, index) => (
              <MoneyField
                key={index}
                name={['approvedByCenter', index, 'amount']}
                label={`Se da por justificado a ${name}`}
                extra={`Hasta ${formatMoney(justified)}, que es lo gastado dentro de su parte.`}
                required="Escribe el importe."
              />
            ))}
          {!isShared && balance.sections.length > 0 && (
            <MoneyField
              name="approvedAmount"
              label="Importe que se da por justificado"
              extra={`Hasta ${formatMoney(balance.justified)}, que es lo gastado dentro de la ayuda.`}
              required="Escribe el importe."
            />
          )}
          <LongTextField
            name="note"
            label="Observaciones"
            extra="Obligatorias si das por justificado menos. Las leen quienes presentan el proyecto."
          />
          <SettlementPreview projectId={id} centerIds={centers.map((center) => center.id)} />
        </div>
      </div>
    </FormDialog>
  );
}
