import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ProjectRefDto, ProjectSummaryDto } from '#api/generated/api.schemas';
import { TwoLines } from '#components/panel';
import { StatusTag, Tag } from '#components/status-tag';
import { paths } from '#lib/paths';

export function titleOf({ title }: Pick<ProjectRefDto, 'title'>): string {
  return title.trim() || 'Proyecto sin título';
}

/** Names several projects to a bulk command, each with the stamp that its user saw. */
export function asShown(projects: ProjectSummaryDto[]): {
  projectIds: number[];
  seen: Record<string, string>;
} {
  return {
    projectIds: projects.map(({ id }) => id),
    seen: Object.fromEntries(projects.map(({ id, stamp }) => [id, stamp])),
  };
}

interface Props {
  project: ProjectRefDto;
  detail?: string | false;
  /** Where the link leads, if not to the project's page. */
  to?: string;
}

/** A project as the first cell of a row. */
export function ProjectName({
  project,
  detail,
  to = paths.project(project.id),
}: Props): ReactElement {
  const number = project.registryNumber ? `N.º ${project.registryNumber}` : project.alias;
  return (
    <TwoLines detail={[number, detail].filter(Boolean).join(' · ')}>
      <Link className="row-title" to={to}>
        {titleOf(project)}
      </Link>
    </TwoLines>
  );
}

export function ProjectStatus({ project }: { project: ProjectSummaryDto }): ReactElement {
  const open = project.openSubsanacion?.status;
  return (
    <span className="row">
      <StatusTag of="project" status={project.status} />
      {project.needsOwner && <Tag tone="error">Sin responsable</Tag>}
      {project.lacksEndorsements && <Tag tone="warning">Falta un visto bueno</Tag>}
      {open && (
        <Tag tone="warning">
          {open === 'pendiente' ? 'En subsanación' : 'Subsanación respondida'}
        </Tag>
      )}
    </span>
  );
}
