import { Button } from 'antd';
import { type ReactElement, type ReactNode, Suspense, useState } from 'react';
import type { EvaluationDto, FileDto } from '#api/generated/api.schemas';
import { Callout } from '#components/callout';
import { PageSkeleton } from '#components/loaded';
import { Page } from '#components/page';
import { PartUnavailable } from '#components/part-unavailable';
import { Tag } from '#components/status-tag';
import { EvaluationStatus } from '#features/evaluations/evaluations-table';
import { type ContentProps, ContentView } from '#forms/content-view';
import { lazyPart } from '#lib/lazy-part';
import { paths } from '#lib/paths';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { CRITERIA_ID } from './rubric-panel';

const PdfReader = lazyPart(() => import('#components/pdf/pdf-reader'), PartUnavailable);

interface Props {
  evaluation: EvaluationDto;
  actions?: ReactNode;
  children: ReactNode;
}

export function EvaluationPageFrame({
  evaluation,
  actions,
  children,
  narrow,
}: Props & { narrow?: boolean }): ReactElement {
  const { project, evaluator, convocatoria, blind, due, sentAt } = evaluation;
  const isStaff = useActsAs(STAFF);
  const lead = (
    <>
      <EvaluationStatus evaluation={evaluation} />
      {blind && <Tag>Revisión ciega · {project.alias}</Tag>}
      {convocatoria.name}
      {isStaff && ` · Evalúa ${evaluator.name}`}
    </>
  );
  return (
    <Page
      narrow={narrow}
      title={project.title}
      trail={[['Evaluaciones', paths.evaluations]]}
      lead={lead}
      actions={actions}
    >
      {due?.expired && !sentAt && evaluation.actions.score && (
        <Callout type="warning" title="El plazo para evaluar ha terminado">
          Aún puedes terminarla y enviarla, mientras la coordinación no la reasigne.
        </Callout>
      )}
      {children}
    </Page>
  );
}

function goToRubric(): void {
  const criteria = document.getElementById(CRITERIA_ID);
  criteria?.scrollIntoView();
  criteria?.focus({ preventScroll: true });
}

/** The project on the left, and on the right its children: the rubric. */
export function EvaluationFrame({
  evaluation,
  actions,
  above,
  children,
}: Props & { above?: ReactNode }): ReactElement {
  const { project, form, projectVersion, change } = evaluation;
  const content = (change?.current ?? projectVersion)?.content;
  return (
    <EvaluationPageFrame evaluation={evaluation} actions={actions}>
      {above}
      <Button className="to-rubric" onClick={goToRubric}>
        Ir a la rúbrica
      </Button>
      <div className="scoring">
        {content && <ProjectReader projectId={project.id} form={form} content={content} />}
        {children}
      </div>
    </EvaluationPageFrame>
  );
}

function ProjectReader({
  projectId,
  form,
  content,
}: ContentProps & { projectId: number }): ReactElement {
  const [shownId, setShownId] = useState<number>();
  const pdfs = content.files.filter(({ mediaType }) => mediaType === 'application/pdf');
  const shown = pdfs.find(({ id }) => id === shownId);
  const labelOf = ({ id, name }: FileDto): string => {
    const part = content.blocks
      .flatMap(({ parts }) => parts)
      .find(({ rows }) => rows.some(({ values }) => values.some(({ fileId }) => fileId === id)));
    return part?.rows.length === 1 ? part.label : name;
  };

  return (
    <div className="stack">
      {pdfs.length > 0 && (
        <nav className="tabs" aria-label="Qué leer">
          <button type="button" aria-current={!shown} onClick={() => setShownId(undefined)}>
            Solicitud
          </button>
          {pdfs.map((file) => (
            <button
              key={file.id}
              type="button"
              aria-current={file === shown}
              onClick={() => setShownId(file.id)}
            >
              {labelOf(file)}
            </button>
          ))}
        </nav>
      )}
      {shown ? (
        <Suspense fallback={<PageSkeleton />}>
          <PdfReader
            key={shown.id}
            title={labelOf(shown)}
            projectId={projectId}
            fileId={shown.id}
          />
        </Suspense>
      ) : (
        <ContentView projectId={projectId} form={form} content={content} />
      )}
    </div>
  );
}
