import { Alert } from 'antd';
import type { ReactElement } from 'react';
import type { EvaluationDto } from '../../api/generated/api.schemas';
import {
  useAnnulEvaluation,
  useGetEvaluation,
  useListEvaluations,
} from '../../api/generated/evaluations';
import { LinkButton } from '../../components/action-button';
import { ConfirmAction } from '../../components/confirm-action';
import { LoadedPage } from '../../components/loaded';
import { formatNumber } from '../../lib/numbers';
import { FRESH } from '../../lib/query-client';
import { STAFF } from '../../lib/roles';
import { useActsAs } from '../../lib/session';
import { useRouteId } from '../../lib/use-route-id';
import { EvaluationFrame } from './evaluation-frame';
import { RubricPanel } from './rubric-panel';
import { ScoringForm } from './scoring-form';

export default function EvaluationPage(): ReactElement {
  const query = useGetEvaluation(useRouteId(), FRESH);
  return (
    <LoadedPage query={query}>
      {(evaluation) =>
        evaluation.actions.score?.allowed ? (
          <ScoringForm initial={evaluation} />
        ) : (
          <Reading evaluation={evaluation} />
        )
      }
    </LoadedPage>
  );
}

function Reading({ evaluation }: { evaluation: EvaluationDto }): ReactElement {
  const { id, project, evaluator, scores, comments, closingReason, sentAt, actions } = evaluation;
  const annul = useAnnulEvaluation();
  const isStaff = useActsAs(STAFF);
  const notice = closingReason
    ? `Ya no cuenta. Motivo: ${closingReason}`
    : !sentAt && 'Sus puntuaciones se verán cuando se envíe.';
  const staffButtons = (
    <>
      <ConfirmAction
        action={actions.annul}
        danger
        label="Anular"
        question={`¿Anular la evaluación de ${evaluator.name}?`}
        consequence="Dejará de contar y su puesto quedará libre para otra persona. No se puede deshacer."
        asksReason
        done="Evaluación anulada"
        onConfirm={(reason) => annul.mutateAsync({ id, data: { reason } })}
      />
      <LinkButton to={`/proyectos/${project.id}?vista=evaluaciones`}>Ir al proyecto</LinkButton>
    </>
  );
  return (
    <EvaluationFrame evaluation={evaluation} actions={isStaff ? staffButtons : <NextProject />}>
      <RubricPanel
        evaluation={evaluation}
        notice={notice && <Alert type="info" showIcon title={notice} />}
        criterion={(criterion) => {
          const points = scores[criterion.id];
          return (
            <>
              <div className="row spread">
                <h3>{criterion.title}</h3>
                <span className="figure">
                  <strong>{points === undefined ? '–' : formatNumber(points)}</strong> de{' '}
                  {formatNumber(criterion.maxPoints)}
                </span>
              </div>
              <p className="prose muted">{comments[criterion.id]}</p>
            </>
          );
        }}
      />
    </EvaluationFrame>
  );
}

function NextProject(): ReactElement {
  // The list puts unsent evaluations first.
  const next = useListEvaluations({ pageSize: 1 }, FRESH).data?.items.find(
    ({ actions }) => actions.score,
  );
  return next ? (
    <LinkButton type="primary" to={`/evaluations/${next.id}`}>
      Siguiente proyecto
    </LinkButton>
  ) : (
    <LinkButton to="/evaluations">Volver a mis evaluaciones</LinkButton>
  );
}
