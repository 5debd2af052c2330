import { Form } from 'antd';
import type { ReactElement } from 'react';
import type { ApproveJustificationDto } from '#api/generated/api.schemas';
import { useGetExecution } from '#api/generated/execution';
import { Callout } from '#components/callout';
import { formatMoney } from '#lib/numbers';
import { FRESH } from '#lib/query-client';

interface Props {
  projectId: number;
  /** The centres that have a part of the award, in the order of the form's amounts. */
  centerIds: number[];
}

/** Says, as the amounts are typed, what approving them will leave to pay or to claim back. */
export function SettlementPreview({ projectId, centerIds }: Props): ReactElement | null {
  const money = useGetExecution(projectId, FRESH).data?.money;
  const typed = Form.useWatch((values: ApproveJustificationDto) => values);
  if (!money?.followsPayments || !typed) return null;
  const amounts = typed.approvedByCenter?.map(({ amount }) => amount) ?? [typed.approvedAmount];
  const sentences = money.lines.flatMap(({ centerId, center, paid, refunded }) => {
    const balance = (amounts[centerIds.indexOf(centerId)] ?? 0) - (paid - refunded);
    if (balance === 0) return [];
    return balance > 0
      ? `A ${center} se le deberán ${formatMoney(balance)}.`
      : `A ${center} se le notificará un reintegro de ${formatMoney(-balance)}.`;
  });
  return sentences.length > 0 ? <Callout type="info">{sentences.join(' ')}</Callout> : null;
}
