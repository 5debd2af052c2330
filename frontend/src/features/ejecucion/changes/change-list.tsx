import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ChangeDto, GrantChangeDto } from '#api/generated/api.schemas';
import { useGrantChange, useRefuseChange, useWithdrawChange } from '#api/generated/execution';
import { ConfirmAction } from '#components/confirm-action';
import { Rows } from '#components/data-table/rows';
import { Instant } from '#components/deadline';
import { DialogAction } from '#components/dialog-action';
import { LongTextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Panel } from '#components/panel';
import { StatusTag } from '#components/status-tag';
import { paths } from '#lib/paths';

export function ChangeList({
  title,
  projectId,
  changes,
}: {
  title: string;
  projectId: number;
  changes: ChangeDto[];
}): ReactElement | null {
  if (changes.length === 0) return null;
  return (
    <Panel title={title}>
      {changes.map((change) => (
        <Change key={change.id} projectId={projectId} change={change} />
      ))}
    </Panel>
  );
}

function Change({ projectId, change }: { projectId: number; change: ChangeDto }): ReactElement {
  const { summary, status, reason, askedAt, decidedAt, answer, comparison, endorsements } = change;
  const isPending = status === 'solicitado';
  return (
    <article className="quote stack tight" aria-label={summary}>
      <div className="row spread top">
        <strong className="grows prose">{summary}</strong>
        <StatusTag of="change" status={status} />
      </div>
      <p className="prose">
        <span className="muted">
          Pedido el <Instant at={askedAt} />:
        </span>{' '}
        {reason}
      </p>
      {decidedAt && answer && (
        <p className="prose">
          <span className="muted">
            Respuesta del <Instant at={decidedAt} />:
          </span>{' '}
          {answer}
        </p>
      )}
      {isPending && (
        <>
          <div className="data-table">
            <Rows
              rows={comparison}
              rowKey={(row) => comparison.indexOf(row)}
              columns={[
                { title: 'Qué', cell: ({ label }) => label },
                { title: 'Antes', cell: ({ before }) => before },
                {
                  title: 'Después',
                  cell: ({ before, after }) =>
                    before === after ? (
                      <span className="muted">Igual</span>
                    ) : (
                      <strong>{after}</strong>
                    ),
                },
              ]}
            />
          </div>
          {endorsements.map((one, index) => (
            <p key={index} className="row">
              <Link className="in-text" to={paths.project(projectId, 'vistos-buenos')}>
                Conformidad de {one.name}
              </Link>
              <StatusTag of="endorsement" status={one.status} />
            </p>
          ))}
          <Decisions projectId={projectId} change={change} />
        </>
      )}
    </article>
  );
}

function Decisions({
  projectId: id,
  change: { id: changeId, kind, summary, actions, stamp },
}: {
  projectId: number;
  change: ChangeDto;
}): ReactElement {
  const [grant, refuse, withdraw] = [useGrantChange(), useRefuseChange(), useWithdrawChange()];
  const readers = 'Lo leen quienes presentan el proyecto.';
  return (
    <div className="row top">
      <DialogAction action={actions.grant} type="primary" label="Conceder">
        <FormDialog<GrantChangeDto>
          title="¿Conceder el cambio?"
          submitLabel="Conceder"
          onSubmit={(data) => grant.mutateAsync({ id, changeId, params: { seen: stamp }, data })}
          done="Cambio concedido"
        >
          <div className="stack">
            <p className="prose">
              {summary}{' '}
              {kind === 'responsable' && 'El acceso al proyecto cambia de manos al concederlo.'}
            </p>
            <LongTextField name="reason" label="Observaciones (opcional)" extra={readers} />
          </div>
        </FormDialog>
      </DialogAction>
      <ConfirmAction
        action={actions.refuse}
        danger
        label="Denegar"
        question="¿Denegar el cambio?"
        consequence={summary}
        asksReason
        reasonHint={readers}
        done="Cambio denegado"
        onConfirm={(reason) => refuse.mutateAsync({ id, changeId, data: { reason } })}
      />
      <ConfirmAction
        action={actions.withdraw}
        label="Retirar la petición"
        question="¿Retirar la petición?"
        consequence={summary}
        done="Petición retirada"
        onConfirm={() => withdraw.mutateAsync({ id, changeId })}
      />
    </div>
  );
}
