import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ProjectDto } from '#api/generated/api.schemas';
import {
  getDownloadApplicationUrl,
  getDownloadReceiptUrl,
  useGetProject,
} from '#api/generated/proyectos';
import { Instant } from '#components/deadline';
import { PdfButton } from '#components/file-link';
import { LoadedPage } from '#components/loaded';
import { Money } from '#components/money';
import { Page } from '#components/page';
import { Facts, Panel, TwoLines } from '#components/panel';
import { Person } from '#components/person';
import { WhatComesNext } from '#components/phase-line';
import { OpenedNotices } from '#features/official/opened-notices';
import { AddedDocuments } from '#features/proyectos/added-documents';
import { StrandedEdits } from '#features/proyectos/history/stranded-edits';
import { ProjectStatus, titleOf } from '#features/proyectos/project-name';
import { isOwnProject } from '#forms/own-project';
import { isResolved } from '#lib/convocatoria-stages';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { useRouteId } from '#lib/use-route-id';
import { ProjectActions } from './project-actions';
import { ProjectNotice } from './project-notice';
import { nextForProject } from './project-phases';
import { ProjectTabs } from './project-tabs';

const VERSION_NOTES: Partial<Record<ProjectDto['status'], string>> = {
  retirado: ', retirada',
  desistido: ', desistida',
};

export default function ProjectPage(): ReactElement {
  const query = useGetProject(useRouteId(), FRESH);
  return <LoadedPage query={query}>{(project) => <ProjectDetail project={project} />}</LoadedPage>;
}

function ProjectDetail({ project }: { project: ProjectDto }): ReactElement {
  const { id, submitted, workingCopy, convocatoria, submittedAt, registryNumber } = project;
  const isStaff = useActsAs(STAFF);
  const inside = isStaff || workingCopy !== null;
  const content = (submitted ?? workingCopy)?.content;
  const own = isOwnProject(project) ? project : undefined;
  const versionNote = VERSION_NOTES[project.status] ?? ' en vigor';
  const convocatoriaPath = isStaff ? paths.gestion(convocatoria.id) : paths.bases(convocatoria.id);
  return (
    <Page
      title={titleOf(content ?? project)}
      trail={[['Proyectos', paths.projects]]}
      lead={
        <>
          <ProjectStatus project={project} />
          <WhatComesNext>{nextForProject(project)}</WhatComesNext>
        </>
      }
      actions={<ProjectActions project={project} />}
    >
      <ProjectNotice project={project} />
      {own && submitted && <OpenedNotices projectId={id} shown={[paths.project(id)]} />}
      {own && <StrandedEdits project={own} />}
      <Panel>
        <Facts
          items={{
            Convocatoria: (
              <TwoLines detail={project.projectType.name}>
                <Link to={convocatoriaPath}>{convocatoria.title}</Link>
              </TwoLines>
            ),
            Responsable: project.owner.id ? (
              <Person name={project.owner.name} detail={project.center?.name} />
            ) : (
              project.owner.name
            ),

            Registro: submittedAt && (
              <TwoLines detail={<Instant at={submittedAt} withZone />}>
                {registryNumber ? `N.º ${registryNumber}` : `Proyecto ${project.alias}`}
                {isStaff && project.alias && ` · alias ${project.alias}`}
              </TwoLines>
            ),
            [isResolved(convocatoria.status) ? 'Presupuesto' : 'Solicita']: submitted && (
              <TwoLines detail={`Versión ${submitted.number}${versionNote}`}>
                {project.form?.limits?.noMoney ? (
                  'Sin dotación económica'
                ) : (
                  <Money cents={submitted.content.total} />
                )}
              </TwoLines>
            ),
          }}
        />
        {content && (
          <div className="row">
            <PdfButton url={(role) => getDownloadApplicationUrl(id, { role })}>
              {submitted ? 'Solicitud en PDF' : 'Borrador en PDF'}
            </PdfButton>
            {submitted && inside && (
              <PdfButton url={(role) => getDownloadReceiptUrl(id, { role })}>
                Justificante
              </PdfButton>
            )}
          </div>
        )}
      </Panel>
      <AddedDocuments project={project} />
      <ProjectTabs project={project} />
    </Page>
  );
}
