import type { ReactElement } from 'react';
import { useGetProjectReadings, useWaiveReadings } from '#api/generated/evaluations';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { Loaded } from '#components/loaded';
import { Score } from '#components/money';
import { Panel, TwoLines } from '#components/panel';
import { formatNumber } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { EvaluationsTable } from './evaluations-table';
import { ResultSummary } from './result-summary';
import './evaluations.css';

/** A project's readings side by side, for staff. */
export function ProjectReadings({ projectId }: { projectId: number }): ReactElement {
  const query = useGetProjectReadings(projectId, FRESH);
  const waive = useWaiveReadings();

  return (
    <div className="stack">
      <Loaded query={query}>
        {({ rubric, readings, result, pending, waiver, waive: action, stamp }) =>
          result && (
            <Panel
              title="Puntuación del proyecto"
              extra={
                <ConfirmAction
                  action={action}
                  label="Dispensar las que faltan"
                  question="¿Puntuar el proyecto solo con las evaluaciones enviadas?"
                  consequence="Se cancelan las que están sin enviar, y no se buscará a nadie más."
                  asksReason
                  done="Lecturas dispensadas"
                  onConfirm={(reason) =>
                    waive.mutateAsync({ params: { seen: stamp }, data: { projectId, reason } })
                  }
                />
              }
            >
              <ResultSummary result={result} maxTotal={rubric.maxTotal} />
              {pending.length > 0 && (
                <Callout type="warning">Aún puede cambiar. {pending.join(' ')}</Callout>
              )}
              {waiver && <p className="muted">Se han dispensado lecturas. Motivo: {waiver}</p>}
              <div
                className="readings"
                role="region"
                aria-label="Lecturas, criterio por criterio"
                tabIndex={0}
              >
                <table>
                  <thead>
                    <tr>
                      <th scope="col">Criterio</th>
                      {readings.map(({ id, evaluator, isThird, counts }) => (
                        <th key={id} scope="col">
                          <TwoLines
                            detail={[isThird && 'Tercera lectura', !counts && 'No cuenta']
                              .filter(Boolean)
                              .join(' · ')}
                          >
                            {evaluator}
                          </TwoLines>
                        </th>
                      ))}
                      <th scope="col">Media</th>
                    </tr>
                  </thead>
                  <tbody>
                    {rubric.sections
                      .flatMap(({ criteria }) => criteria)
                      .map(({ id, title }) => (
                        <tr key={id}>
                          <th scope="row">{title}</th>
                          {readings.map(({ id: readingId, scores, comments }) => (
                            <td key={readingId}>
                              <strong className="figure">
                                {scores[id] !== undefined && formatNumber(scores[id])}
                              </strong>
                              <p className="prose muted small">{comments[id]}</p>
                            </td>
                          ))}
                          <td>
                            {result.criteria[id] !== undefined && (
                              <Score points={result.criteria[id]} />
                            )}
                          </td>
                        </tr>
                      ))}
                    {rubric.merits?.map(({ id, title }) => (
                      <tr key={id}>
                        <th scope="row" colSpan={readings.length + 1}>
                          Mérito: {title}
                        </th>
                        <td>
                          <Score points={result.criteria[id] ?? 0} />
                        </td>
                      </tr>
                    ))}
                  </tbody>
                  <tfoot>
                    <tr>
                      <th scope="row">Total</th>
                      {readings.map(({ id, total }) => (
                        <td key={id}>
                          <Score points={total} />
                        </td>
                      ))}
                      <td>
                        <Score points={result.total} />
                      </td>
                    </tr>
                  </tfoot>
                </table>
              </div>
            </Panel>
          )
        }
      </Loaded>
      <EvaluationsTable projectId={projectId} />
    </div>
  );
}
