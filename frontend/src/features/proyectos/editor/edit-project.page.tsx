import { useState, type ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import type { ProjectDto } from '#api/generated/api.schemas';
import { useGetProject } from '#api/generated/proyectos';
import { LoadedPage } from '#components/loaded';
import { isOwnProject } from '#forms/own-project';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { Confirmation } from './confirmation';
import { ProjectEditor } from './project-editor';

export default function EditProjectPage(): ReactElement {
  const query = useGetProject(useRouteId(), FRESH);
  return <LoadedPage query={query}>{(project) => <Editing opened={project} />}</LoadedPage>;
}

function Editing({ opened }: { opened: ProjectDto }): ReactElement {
  // This keeps its first value: a later reload must not take the form away from its writer.
  const [project] = useState(opened);
  const [submitted, setSubmitted] = useState<ProjectDto>();
  if (submitted) return <Confirmation project={submitted} />;
  if (project.openSubsanacion)
    return <Navigate to={paths.subsanacion(project.openSubsanacion.id)} replace />;
  if (!isOwnProject(project) || !project.actions.edit?.allowed)
    return <Navigate to={paths.project(project.id)} replace />;
  return <ProjectEditor project={project} onSubmitted={setSubmitted} />;
}
