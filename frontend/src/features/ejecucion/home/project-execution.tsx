import type { ReactElement } from 'react';
import type { ProjectLedgerDto } from '#api/generated/api.schemas';
import { useGetExecution } from '#api/generated/execution';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { Deadline } from '#components/deadline';
import { Loaded } from '#components/loaded';
import { ProjectCertificates } from '#features/ejecucion/certificates/project-certificates';
import { AskChange } from '#features/ejecucion/changes/ask-change';
import { ChangeList } from '#features/ejecucion/changes/change-list';
import { Balance } from '#features/ejecucion/justification/balance';
import { MoneyPanel } from '#features/ejecucion/money/money-panel';
import { OpenedNotices } from '#features/official/opened-notices';
import { formatMoney } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { DueNext } from './due-next';
import { TeamPanel } from './team-panel';

/** A funded project's home for the year. */
export function ProjectExecution({
  projectId,
  isAuthor,
}: {
  projectId: number;
  isAuthor: boolean;
}): ReactElement {
  const query = useGetExecution(projectId, FRESH);
  return (
    <Loaded query={query}>
      {(execution) => {
        const { status, balance, changes } = execution;
        const enters = isAuthor && status === 'aceptado';
        return (
          <div className="stack">
            {isAuthor && (
              <OpenedNotices
                projectId={projectId}
                shown={[paths.project(projectId, 'ejecucion')]}
              />
            )}
            <RefundDue money={execution.money} />
            <ChangeList
              title="Cambios por decidir"
              projectId={projectId}
              changes={changes.filter((change) => change.status === 'solicitado')}
            />
            {status === 'cerrado' && <ProjectCertificates projectId={projectId} />}
            <DueNext execution={execution} isAuthor={isAuthor} />
            <TeamPanel execution={execution} />
            {balance && (
              <Balance
                balance={balance}
                isUnknown={
                  !isAuthor &&
                  (status === 'aceptado' || (status === 'incumplido' && balance.spent === 0))
                }
                extra={
                  <span className="row">
                    {execution.choices.sections.length > 0 && (
                      <AskChange execution={execution} kind="presupuesto" />
                    )}
                    {enters && (
                      <LinkButton to={paths.expenses(projectId)}>Anotar gastos</LinkButton>
                    )}
                  </span>
                }
              />
            )}
            <MoneyPanel execution={execution} />
            <ChangeList
              title="Cambios anteriores"
              projectId={projectId}
              changes={changes.filter((change) => change.status !== 'solicitado')}
            />
          </div>
        );
      }}
    </Loaded>
  );
}

function RefundDue({
  money: { lines, sums, refundTerm, refundInstructions },
}: {
  money: ProjectLedgerDto;
}): ReactElement | null {
  if (sums.toRefund === 0) return null;
  return (
    <Callout type="warning" title={`Hay que reintegrar ${formatMoney(sums.toRefund)}`}>
      <div className="row spread top">
        <p className="grows">
          {lines
            .filter(({ toRefund }) => toRefund > 0)
            .map(({ center, toRefund }) => `${center} devuelve ${formatMoney(toRefund)}. `)}
          Seguirá pendiente hasta que la coordinación registre el ingreso.
        </p>
        {refundTerm && <Deadline deadline={refundTerm} />}
      </div>
      {refundInstructions && (
        <p className="prose">
          <strong>Cómo se reintegra:</strong> {refundInstructions}
        </p>
      )}
    </Callout>
  );
}
