import type { ReactElement, ReactNode } from 'react';
import type { EvaluationDto } from '../../api/generated/api.schemas';
import { Page } from '../../components/page';
import { ContentView } from '../../components/project-content/content-view';
import { EvaluationStatus } from './evaluations-table';

interface Props {
  evaluation: EvaluationDto;
  actions: ReactNode;
  /** The rubric. */
  children: ReactNode;
}

export function EvaluationFrame({ evaluation, actions, children }: Props): ReactElement {
  const { project, form, projectVersion, evaluator, convocatoria } = evaluation;
  return (
    <Page
      title={projectVersion.content.title}
      trail={[['Evaluaciones', '/evaluations']]}
      lead={
        <>
          <EvaluationStatus evaluation={evaluation} /> {convocatoria.name} · Evalúa {evaluator.name}
        </>
      }
      actions={actions}
    >
      <div className="scoring">
        <ContentView projectId={project.id} form={form} content={projectVersion.content} />
        {children}
      </div>
    </Page>
  );
}
