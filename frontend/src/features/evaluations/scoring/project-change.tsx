import { Fragment, type ReactElement } from 'react';
import type { EvaluationDto } from '#api/generated/api.schemas';
import { useReviseEvaluation, useUpholdEvaluation } from '#api/generated/evaluations';
import { ActionButton } from '#components/action-button';
import { FormError } from '#components/form-error';
import { Panel } from '#components/panel';
import { TargetComparison } from '#forms/target-comparison';
import { toasting } from '#lib/toast';

/** What has changed in the project since the evaluation was sent, and its evaluator's two ways to answer. */
export function ProjectChange({ evaluation }: { evaluation: EvaluationDto }): ReactElement | null {
  const { id, project, form, projectVersion, change, actions, version } = evaluation;
  const uphold = useUpholdEvaluation(toasting('Evaluación confirmada'));
  const revise = useReviseEvaluation();
  if (!change || !projectVersion) return null;
  const versions = {
    projectId: project.id,
    form,
    before: projectVersion.content,
    after: change.current.content,
  };

  return (
    <Panel title="El proyecto ha cambiado después de esta evaluación">
      {change.targets.length === 0 && (
        <p className="muted">No ha cambiado nada de lo que se ve aquí.</p>
      )}
      {change.targets.map(({ target, label }) => (
        <Fragment key={target}>
          <strong>{label}</strong>
          <TargetComparison versions={versions} target={target} />
        </Fragment>
      ))}
      <FormError error={uphold.error ?? revise.error} />
      <div className="row">
        <ActionButton
          action={actions.uphold}
          type="primary"
          loading={uphold.isPending}
          onClick={() => uphold.mutate({ id, data: { version } })}
        >
          Mantener mi evaluación
        </ActionButton>
        <ActionButton
          action={actions.revise}
          loading={revise.isPending}
          onClick={() => revise.mutate({ id })}
        >
          Revisar las puntuaciones
        </ActionButton>
      </div>
    </Panel>
  );
}
