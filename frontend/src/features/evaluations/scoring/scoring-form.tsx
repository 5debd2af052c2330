import { Input } from 'antd';
import { type ReactElement, useEffect, useState } from 'react';
import type { CriterionDto, EvaluationDto } from '#api/generated/api.schemas';
import { getEvaluation, saveEvaluation, sendEvaluation } from '#api/generated/evaluations';
import { ActionButton, LinkButton } from '#components/action-button';
import { Deadline } from '#components/deadline';
import { blockId, ErrorSummary, focusTarget } from '#components/error-summary';
import { FormDialog } from '#components/form-dialog';
import { SaveStatus, SaveTrouble } from '#forms/autosave/autosave-status';
import type { AutosaveSource } from '#forms/autosave/autosaver';
import { prefixed, under } from '#forms/autosave/prefixes';
import { useAutosave } from '#forms/autosave/use-autosave';
import { useSend } from '#forms/autosave/use-send';
import { Question } from '#forms/question';
import { formatNumber, formatTwoDecimals } from '#lib/numbers';
import { paths } from '#lib/paths';
import { refreshScreen } from '#lib/query-client';
import { useActsAs } from '#lib/session';
import { toastSuccess } from '#lib/toast';
import { AbstainButton } from './conflict-check';
import { EvaluationFrame } from './evaluation-frame';
import { OpenSubsanacionNotice } from './open-subsanacion-notice';
import { PointsInput } from './points-input';
import { RubricPanel } from './rubric-panel';

const SOURCE: AutosaveSource<EvaluationDto> = {
  valuesOf: ({ scores, comments }) => ({
    ...prefixed('score', scores),
    ...prefixed('comment', comments),
  }),
  save: ({ id, version }, changes) =>
    saveEvaluation(id, {
      version,
      scores: under('score', changes),
      comments: under('comment', changes),
    }),
  reload: ({ id }) => getEvaluation(id),
};

/** A criterion's points and comment share one block. */
function showProblem(target: string): void {
  const block = target.replace('comment:', 'score:');
  focusTarget(block);
  if (block !== target) document.getElementById(blockId(block))?.querySelector('textarea')?.focus();
}

export function ScoringForm({ initial }: { initial: EvaluationDto }): ReactElement {
  const autosave = useAutosave(SOURCE, initial, `evaluation:${initial.id}`);
  const { doc: evaluation, values, saver } = autosave;
  const mayRequest = useActsAs(['evaluador']);
  const [attempted, setAttempted] = useState(false);
  const [confirming, setConfirming] = useState(false);
  const send = useSend(
    saver,
    ({ id, version }) => sendEvaluation(id, { version }),
    () => toastSuccess('Evaluación enviada'),
  );
  // The server hides an annulled evaluation from its evaluator. Once reloaded, the page says so.
  const gone = autosave.error?.status === 404 || send.error?.status === 404;
  useEffect(() => {
    if (gone) void refreshScreen();
  }, [gone]);

  const review = async (): Promise<void> => {
    setAttempted(true);
    if (!(await saver.flush())) return;
    const [problem] = saver.state.get().doc.problems;
    if (problem) showProblem(problem.target);
    else setConfirming(true);
  };
  // The server has not judged a value that is still on its way.
  const errorsAt = (target: string): string[] =>
    (target in autosave.edits ? [] : evaluation.problems)
      .filter(
        (problem) => problem.target === target && (attempted || typeof values[target] === 'number'),
      )
      .map(({ message }) => message);
  const describe = (key: string, value: unknown): { label: string; text: string } => ({
    label:
      evaluation.rubric.sections
        .flatMap(({ criteria }) => criteria)
        .find(({ id }) => key.endsWith(`:${id}`))?.title ?? '',
    text: typeof value === 'number' ? formatNumber(value) : ((value as string | null) ?? ''),
  });

  const inputs = (criterion: CriterionDto): ReactElement => {
    const [score, comment] = [`score:${criterion.id}`, `comment:${criterion.id}`];
    const scored = criterion.kind !== 'comment';
    return (
      <Question
        target={score}
        label={criterion.title}
        help={criterion.description}
        errors={[...errorsAt(score), ...errorsAt(comment)]}
      >
        {(control) => (
          <>
            {scored && (
              <PointsInput
                criterion={criterion}
                control={control}
                value={values[score] as number | undefined}
                onChange={(points) => saver.set(score, points)}
              />
            )}
            <Input.TextArea
              {...(!scored && control)}
              aria-label={`Comentario sobre ${criterion.title}`}
              aria-required={criterion.commentRequired}
              aria-invalid={errorsAt(comment).length > 0}
              aria-describedby={control['aria-describedby']}
              placeholder={
                criterion.commentRequired ? 'Comentario (obligatorio)' : 'Comentario (opcional)'
              }
              autoSize={{ minRows: 2 }}
              value={(values[comment] as string | undefined) ?? ''}
              onChange={({ target }) => saver.set(comment, target.value)}
            />
          </>
        )}
      </Question>
    );
  };

  return (
    <EvaluationFrame
      evaluation={evaluation}
      above={mayRequest && <OpenSubsanacionNotice projectId={evaluation.project.id} />}
      actions={
        <>
          <AbstainButton evaluation={evaluation} />
          {mayRequest && (
            <LinkButton to={paths.project(evaluation.project.id, 'revision')}>
              Pedir subsanación
            </LinkButton>
          )}
        </>
      }
    >
      <RubricPanel
        evaluation={evaluation}
        criterion={inputs}
        notice={
          <>
            {evaluation.due && <Deadline deadline={evaluation.due} />}
            {attempted && (
              <ErrorSummary problems={evaluation.problems} before="enviar" onPick={showProblem} />
            )}
          </>
        }
        trouble={<SaveTrouble autosave={autosave} describe={describe} />}
        status={<SaveStatus autosave={autosave} />}
        action={
          <ActionButton
            action={evaluation.actions.send}
            type="primary"
            onClick={() => void review()}
          >
            Enviar evaluación
          </ActionButton>
        }
      />
      {confirming && (
        <FormDialog
          title="¿Enviar la evaluación?"
          submitLabel="Enviar"
          onSubmit={() => send.mutateAsync()}
          onClose={() => setConfirming(false)}
        >
          Das {formatTwoDecimals(evaluation.total ?? 0)} puntos a «{evaluation.project.title}».
          Después de enviarla no podrás cambiarla.
        </FormDialog>
      )}
    </EvaluationFrame>
  );
}
