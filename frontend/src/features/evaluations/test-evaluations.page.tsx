import { Button, Select } from 'antd';
import { type ReactElement, useEffect, useState } from 'react';
import type {
  EvaluationTrialResultDto,
  RubricDto,
  ThirdReadingRule,
  TrialMeritDto,
  TrialReadingDto,
} from '#api/generated/api.schemas';
import { useListConvocatorias, useListRubrics } from '#api/generated/convocatorias';
import { useTryEvaluation } from '#api/generated/evaluations';
import { EmptyPanel } from '#components/empty-state';
import { FormError } from '#components/form-error';
import { Loaded } from '#components/loaded';
import { Score } from '#components/money';
import { Page } from '#components/page';
import { Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { RULE_OPTIONS } from '#features/convocatorias/third-reading-rules';
import { Question } from '#forms/question';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useTableState } from '#lib/use-table-state';
import { MeritTrial } from './merit-trial';
import { ResultSummary } from './result-summary';
import { PointsInput } from './scoring/points-input';
import './evaluations.css';

const MOST_READINGS = 6;
const PAUSE_MS = 250;

export default function TestEvaluationsPage(): ReactElement {
  const state = useTableState();
  const convocatoriaId = state.id('convocatoria');
  const { data: convocatorias = [] } = useListConvocatorias(FRESH);
  const query = useListRubrics({ convocatoriaId }, FRESH);
  const rubric = query.data?.find(({ id }) => id === state.id('rubrica')) ?? query.data?.[0];
  const [rule, setRule] = useState<ThirdReadingRule>('todas');

  return (
    <Page
      title="Probar una rúbrica"
      trail={[['Evaluaciones', paths.evaluations]]}
      lead="Puntúa varias lecturas y mira el resultado. No se guarda nada."
    >
      <div className="panel field-grid spaced">
        <label className="stack tight">
          <strong>Origen</strong>
          <Select
            value={convocatoriaId ?? 0}
            labelRender={({ label }) => label ?? '…'}
            options={[
              { value: 0, label: 'Biblioteca de rúbricas' },
              ...convocatorias.map(({ id, title }) => ({ value: id, label: title })),
            ]}
            onChange={(id) => state.change({ convocatoria: id || undefined, rubrica: undefined })}
          />
        </label>
        <label className="stack tight">
          <strong>Rúbrica</strong>
          <Select
            value={rubric?.id}
            options={query.data?.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(rubrica) => state.change({ rubrica })}
          />
        </label>
        <label className="stack tight">
          <strong>Con tercera lectura</strong>
          <Select value={rule} options={RULE_OPTIONS} onChange={setRule} />
        </label>
      </div>
      <Loaded query={query}>
        {() =>
          rubric ? (
            <Trial key={rubric.id} rubric={rubric} rule={rule} />
          ) : (
            <EmptyPanel title="Aquí no hay ninguna rúbrica" hint="Elige otro origen." />
          )
        }
      </Loaded>
    </Page>
  );
}

function Trial({ rubric, rule }: { rubric: RubricDto; rule: ThirdReadingRule }): ReactElement {
  const [readings, setReadings] = useState<TrialReadingDto[]>([{}, {}]);
  const [merits, setMerits] = useState<TrialMeritDto[]>([]);
  const { mutate, error } = useTryEvaluation({ mutation: { meta: { keepsCache: true } } });
  const [outcome, setOutcome] = useState<EvaluationTrialResultDto>();
  useEffect(() => {
    const timer = setTimeout(
      () =>
        mutate(
          { data: { rubricId: rubric.id, rule, readings, merits } },
          { onSuccess: setOutcome },
        ),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [mutate, rubric.id, rule, readings, merits]);

  const hasThird = readings.some(({ isThird }) => isThird);
  const score = (index: number, id: string, points: number | null): void =>
    setReadings(
      readings.map((reading, position) =>
        position === index ? { ...reading, scores: { ...reading.scores, [id]: points } } : reading,
      ),
    );

  return (
    <>
      <Panel title="Resultado">
        <div className="stack tight" aria-live="polite">
          {outcome?.result ? (
            <ResultSummary result={outcome.result} maxTotal={rubric.maxTotal} />
          ) : (
            <p className="muted">Completa al menos una lectura.</p>
          )}
          {outcome?.disagree && (
            <p>
              <strong>Las lecturas discrepan</strong>
              {hasThird ? ', y la tercera lo resuelve.' : ': hace falta una tercera.'}
            </p>
          )}
        </div>
        <FormError error={error} />
        <div className="row">
          <Button
            disabled={hasThird || readings.length >= MOST_READINGS - 1}
            onClick={() => setReadings([...readings, {}])}
          >
            Añadir lectura
          </Button>
          <Button disabled={hasThird} onClick={() => setReadings([...readings, { isThird: true }])}>
            Añadir la tercera lectura
          </Button>
          <Button
            type="text"
            disabled={readings.length < 2}
            onClick={() => setReadings(readings.slice(0, -1))}
          >
            Quitar la última
          </Button>
        </div>
      </Panel>
      {rubric.merits && (
        <MeritTrial
          merits={rubric.merits}
          found={merits}
          points={outcome?.merits ?? {}}
          onChange={setMerits}
        />
      )}
      <div className="side-by-side">
        {readings.map(({ scores = {}, isThird }, index) => {
          const name = isThird ? 'Tercera lectura' : `Lectura ${index + 1}`;
          const tried = outcome?.readings[index];
          return (
            <section key={index} className="panel stack" role="group" aria-label={name}>
              <div className="row spread">
                <h2>{name}</h2>
                {tried && (
                  <span>
                    <Score points={tried.total} />{' '}
                    {!tried.counts && (
                      <Tag>{tried.problems.length > 0 ? 'Incompleta' : 'No cuenta'}</Tag>
                    )}
                  </span>
                )}
              </div>
              {rubric.sections
                .flatMap(({ criteria }) => criteria)
                .filter(({ kind }) => kind !== 'comment')
                .map((criterion) => {
                  const faults =
                    typeof scores[criterion.id] === 'number'
                      ? (tried?.problems ?? []).filter(
                          ({ target }) => target === `score:${criterion.id}`,
                        )
                      : [];
                  return (
                    <Question
                      key={criterion.id}
                      target={`lectura${index}:${criterion.id}`}
                      label={criterion.title}
                      errors={faults.map(({ message }) => message)}
                    >
                      {(control) => (
                        <PointsInput
                          criterion={criterion}
                          control={control}
                          value={scores[criterion.id]}
                          onChange={(points) => score(index, criterion.id, points)}
                        />
                      )}
                    </Question>
                  );
                })}
            </section>
          );
        })}
      </div>
    </>
  );
}
