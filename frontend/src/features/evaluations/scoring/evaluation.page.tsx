import type { ReactElement } from 'react';
import type { EvaluationDto } from '#api/generated/api.schemas';
import {
  getDownloadEvaluationUrl,
  useAnnulEvaluation,
  useGetEvaluation,
  useListEvaluations,
  useRecuseEvaluator,
  useReopenEvaluation,
} from '#api/generated/evaluations';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { PdfButton } from '#components/file-link';
import { LoadedPage } from '#components/loaded';
import { levelText } from '#components/rubric-summary';
import { formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { useRouteId } from '#lib/use-route-id';
import { ConflictCheck } from './conflict-check';
import { EvaluationFrame } from './evaluation-frame';
import { EvaluationGone } from './evaluation-gone';
import { ProjectChange } from './project-change';
import { RubricPanel } from './rubric-panel';
import { ScoringForm } from './scoring-form';

export default function EvaluationPage(): ReactElement {
  const query = useGetEvaluation(useRouteId(), FRESH);
  if (query.data && query.error?.status === 404)
    return <EvaluationGone title={query.data.project.title} />;
  return (
    <LoadedPage query={query}>
      {(evaluation) => {
        if (!evaluation.projectVersion) return <ConflictCheck evaluation={evaluation} />;
        return evaluation.actions.score?.allowed ? (
          <ScoringForm initial={evaluation} />
        ) : (
          <ReadOnlyEvaluation evaluation={evaluation} />
        );
      }}
    </LoadedPage>
  );
}

function ReadOnlyEvaluation({ evaluation }: { evaluation: EvaluationDto }): ReactElement {
  const { id, scores, comments, closingReason, sentAt, published } = evaluation;
  const isStaff = useActsAs(STAFF);
  const notice = closingReason
    ? `Ya no cuenta. Motivo: ${closingReason}`
    : !published
      ? 'Esta asignación aún no está publicada.'
      : !sentAt && 'Sus puntuaciones se verán cuando se envíe.';
  const buttons = (
    <>
      {sentAt && <PdfButton url={(role) => getDownloadEvaluationUrl(id, { role })}>PDF</PdfButton>}
      {isStaff ? <StaffButtons evaluation={evaluation} /> : <NextProject />}
    </>
  );

  return (
    <EvaluationFrame
      evaluation={evaluation}
      actions={buttons}
      above={<ProjectChange evaluation={evaluation} />}
    >
      <RubricPanel
        evaluation={evaluation}
        notice={notice && <Callout type="info">{notice}</Callout>}
        criterion={({ id: criterionId, kind, title, maxPoints, levels }) => {
          const points = scores[criterionId];
          const level = levels?.find((candidate) => candidate.points === points);
          return (
            <>
              <div className="row spread">
                <h3>{title}</h3>
                {kind !== 'comment' && (
                  <span className="figure">
                    <strong>{points === undefined ? '–' : formatNumber(points)}</strong> de{' '}
                    {formatNumber(maxPoints)}
                  </span>
                )}
              </div>
              {level && <p>{levelText(level)}</p>}
              <p className="prose muted">{comments[criterionId]}</p>
            </>
          );
        }}
      />
    </EvaluationFrame>
  );
}

function StaffButtons({
  evaluation: { id, project, evaluator, status, actions, stamp },
}: {
  evaluation: EvaluationDto;
}): ReactElement {
  const params = { seen: stamp };
  const annul = useAnnulEvaluation();
  const reopen = useReopenEvaluation();
  const recuse = useRecuseEvaluator();
  return (
    <>
      <ConfirmAction
        action={actions.reopen}
        label="Reabrir"
        question={`¿Reabrir la evaluación de ${evaluator.name}?`}
        consequence="Dejará de contar hasta que vuelva a enviarla. Se conservan los dos envíos, y verá tu motivo."
        asksReason
        done="Evaluación reabierta"
        onConfirm={(reason) => reopen.mutateAsync({ id, params, data: { reason } })}
      />
      <ConfirmAction
        action={actions.annul}
        danger
        label="Anular"
        question={`¿Anular la evaluación de ${evaluator.name}?`}
        consequence={`${status === 'enviada' ? 'Ya está enviada, y dejará de contar.' : 'Aún no está enviada.'} Su puesto quedará libre para otra persona. No se puede deshacer.`}
        asksReason
        done="Evaluación anulada"
        onConfirm={(reason) => annul.mutateAsync({ id, params, data: { reason } })}
      />
      <ConfirmAction
        action={actions.recuse}
        danger
        label="Recusar"
        question={`¿Registrar una recusación de ${evaluator.name}?`}
        consequence="Se anula su evaluación, y no se le podrá volver a asignar este proyecto."
        asksReason
        done="Recusación registrada"
        onConfirm={(reason) =>
          recuse.mutateAsync({ data: { projectId: project.id, userId: evaluator.id, reason } })
        }
      />
      <LinkButton to={paths.project(project.id, 'evaluaciones')}>Ir al proyecto</LinkButton>
    </>
  );
}

function NextProject(): ReactElement {
  // The list puts unsent evaluations first.
  const next = useListEvaluations({ pageSize: 1 }, FRESH).data?.items.find(
    ({ actions }) => actions.score,
  );
  return next ? (
    <LinkButton type="primary" to={paths.evaluation(next.id)}>
      Siguiente proyecto
    </LinkButton>
  ) : (
    <LinkButton to={paths.evaluations}>Volver a mis evaluaciones</LinkButton>
  );
}
