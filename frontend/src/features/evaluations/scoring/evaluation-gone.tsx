import { StopOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import { LinkButton } from '#components/action-button';
import { EmptyState } from '#components/empty-state';
import { Page } from '#components/page';
import { paths } from '#lib/paths';

/** Replaces an evaluation that was taken from its evaluator while they had it open. */
export function EvaluationGone({ title }: { title: string }): ReactElement {
  return (
    <Page title={title} trail={[['Evaluaciones', paths.evaluations]]}>
      <div className="panel" role="alert">
        <EmptyState
          icon={<StopOutlined aria-hidden />}
          title="Esta evaluación ya no está a tu cargo"
          hint="Se ha anulado, o te has abstenido en otra ventana. No cuenta, y no tienes que hacer nada más."
        >
          <LinkButton type="primary" to={paths.evaluations}>
            Volver a mis evaluaciones
          </LinkButton>
        </EmptyState>
      </div>
    </Page>
  );
}
