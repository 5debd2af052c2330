import { CheckCircleOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import type { ProjectSummaryDto } from '#api/generated/api.schemas';
import { useGetProject, useListProjects } from '#api/generated/proyectos';
import { EmptyPanel } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { AdmissionButtons } from '#features/proyectos/admission/admission-buttons';
import { titleOf } from '#features/proyectos/project-name';
import { ProjectReview } from '#features/subsanaciones/asking/project-review';
import { counted } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';

/** The projects that await admission, one after another. One that is decided leaves, and the next takes its place. */
export function ReviewQueue({ convocatoriaId }: { convocatoriaId: number }): ReactElement {
  const state = useTableState();
  const query = useListProjects(
    {
      convocatoriaId,
      status: 'presentado',
      inSubsanacion: false,
      lacksEndorsements: false,
      sort: 'registryNumber',
      pageSize: 200,
    },
    TABLE_QUERY,
  );

  return (
    <Loaded query={query}>
      {({ items, total }) => {
        const queue = items.filter(({ actions }) => actions.admit?.allowed);
        const position = Math.max(
          0,
          queue.findIndex(
            ({ registryNumber }) => (registryNumber ?? 0) >= (state.id('desde') ?? 0),
          ),
        );
        const current = queue[position];
        const barred = items.length - queue.length;
        if (!current) {
          return (
            <EmptyPanel
              icon={<CheckCircleOutlined aria-hidden />}
              title="No queda ningún proyecto por revisar"
              hint={
                barred > 0
                  ? `Hay ${counted(barred, 'proyecto', 'proyectos')} que no puedes tramitar. ${items[0]?.actions.admit?.reason}`
                  : 'Los que están en subsanación vuelven aquí cuando se verifica su respuesta.'
              }
            />
          );
        }
        const step = (label: string, to: ProjectSummaryDto | undefined): ReactElement => (
          <Button
            disabled={!to}
            onClick={() => state.change({ desde: to?.registryNumber ?? undefined })}
          >
            {label}
          </Button>
        );
        return (
          <QueuedProject key={current.id} summary={current}>
            <span className="muted" role="status">
              {position + 1} de {total - barred} por revisar
            </span>
            {step('Anterior', queue[position - 1])}
            {step('Saltar', queue[position + 1])}
          </QueuedProject>
        );
      }}
    </Loaded>
  );
}

function QueuedProject({
  summary,
  children,
}: {
  summary: ProjectSummaryDto;
  children: ReactNode;
}): ReactElement {
  const { id, registryNumber, projectType, owner, center } = summary;
  const query = useGetProject(id, FRESH);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className="stack">
      <div className="panel row spread">
        <div className="grows">
          <h2 ref={heading} tabIndex={-1}>
            <Link className="row-title" to={paths.project(id)}>
              {titleOf(summary)}
            </Link>
          </h2>
          <p className="muted small">
            {[`N.º ${registryNumber}`, projectType.name, owner.name, center?.name].join(' · ')}
          </p>
        </div>
        <div className="row">{children}</div>
      </div>
      <Loaded fresh query={query}>
        {(project) => (
          <ProjectReview
            project={project}
            decisions={
              <div className="review-decisions">
                <AdmissionButtons project={project} />
              </div>
            }
          />
        )}
      </Loaded>
    </div>
  );
}
