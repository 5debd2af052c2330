import type { ReactElement } from 'react';
import { useListEvaluations } from '#api/generated/evaluations';
import { LinkButton } from '#components/action-button';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';

/** An evaluator's way back from a project's page to its rubric. */
export function OwnEvaluationLink({ projectId }: { projectId: number }): ReactElement | null {
  const own = useListEvaluations({ projectId }, FRESH).data?.items[0];
  if (!own) return null;
  return (
    <LinkButton type="primary" to={paths.evaluation(own.id)}>
      Ir a mi evaluación
    </LinkButton>
  );
}
