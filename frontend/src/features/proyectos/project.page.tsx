import type { ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import type { ProjectDto } from '#api/generated/api.schemas';
import {
  getDownloadApplicationUrl,
  getDownloadReceiptUrl,
  useGetProject,
  useGetProjectHistory,
} from '#api/generated/proyectos';
import { Instant } from '#components/deadline';
import { PdfButton } from '#components/file-link';
import { HistoryTimeline } from '#components/history-timeline';
import { Loaded, LoadedPage } from '#components/loaded';
import { Money } from '#components/money';
import { Page } from '#components/page';
import { Facts, Panel, TwoLines } from '#components/panel';
import { Person } from '#components/person';
import { ContentView } from '#components/project-content/content-view';
import { isOwnProject } from '#components/project-content/use-project-draft';
import { UrlTabs } from '#components/url-tabs';
import { hasResults, isResolved } from '#lib/convocatoria-stages';
import { FRESH } from '#lib/query-client';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { useRouteId } from '#lib/use-route-id';
import { ProjectReadings } from '#features/evaluations/project-readings';
import { ProjectJustification } from '#features/justificacion/project-justification';
import { ProjectResult } from '#features/resultado/project-result';
import { ProjectReview } from '#features/subsanaciones/request/project-review';
import { WaitingItems } from '#features/subsanaciones/request/waiting-items';
import { SubsanacionesTable } from '#features/subsanaciones/subsanaciones-table';
import { AddedDocuments } from './added-documents';
import { EarlierTextsTab } from './history/earlier-texts-tab';
import { StrandedEdits } from './history/stranded-edits';
import { CoauthorsPanel } from './people/coauthors-panel';
import { ProjectActions } from './project-actions';
import { ProjectStatus, titleOf } from './project-name';
import { ProjectNotice } from './project-notice';
import { ProjectVersions } from './project-versions';

const JUSTIFYING: ProjectDto['status'][] = ['aceptado', 'justificado', 'cerrado', 'incumplido'];

const STANDINGS: Partial<Record<ProjectDto['status'], string>> = {
  retirado: ', retirada',
  desistido: ', desistida',
};

export default function ProjectPage(): ReactElement {
  const query = useGetProject(useRouteId(), FRESH);
  return <LoadedPage query={query}>{(project) => <ProjectDetail project={project} />}</LoadedPage>;
}

function ProjectDetail({ project }: { project: ProjectDto }): ReactElement {
  const { id, form, submitted, workingCopy, convocatoria, submittedAt, registryNumber } = project;
  const isStaff = useActsAs(STAFF);
  const navigate = useNavigate();
  const { requestSubsanacion, noteForNextRound } = project.actions;
  const reviews = Boolean(requestSubsanacion?.allowed || noteForNextRound);
  const inside = isStaff || workingCopy !== null;
  const hasResult = inside && submitted !== null && hasResults(convocatoria.status);
  const justifies = project.seesOutcome && JUSTIFYING.includes(project.status);
  const onSubsanaciones = useLocation().pathname.endsWith('/subsanaciones');
  const content = (submitted ?? workingCopy)?.content;
  const own = isOwnProject(project) ? project : undefined;
  const standing = STANDINGS[project.status] ?? ' en vigor';
  const convocatoriaPath = isStaff
    ? `/convocatorias/${convocatoria.id}/gestion`
    : `/convocatorias?ver=${convocatoria.id}`;
  return (
    <Page
      title={titleOf(content ?? project)}
      trail={[['Proyectos', '/proyectos']]}
      lead={<ProjectStatus project={project} />}
      actions={<ProjectActions project={project} />}
    >
      <ProjectNotice project={project} />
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
              <TwoLines detail={`Versión ${submitted.number}${standing}`}>
                <Money cents={submitted.content.total} />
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
      <UrlTabs
        initial={
          onSubsanaciones
            ? 'subsanaciones'
            : justifies
              ? 'justificacion'
              : hasResult
                ? 'resultado'
                : undefined
        }
        tabs={[
          Boolean(form && content) && {
            key: 'solicitud',
            label: 'Solicitud',
            children: form && content && (
              <ContentView projectId={id} form={form} content={content} />
            ),
          },
          hasResult && {
            key: 'resultado',
            label: 'Resultado',
            children: <ProjectResult project={project} />,
          },
          justifies && {
            key: 'justificacion',
            label: 'Justificación',
            children: <ProjectJustification projectId={id} />,
          },
          reviews && {
            key: 'revision',
            label: 'Revisión',
            children: (
              <ProjectReview
                project={project}
                onSent={() => void navigate(`/projects/${id}/subsanaciones`)}
              />
            ),
          },
          inside && {
            key: 'personas',
            label: 'Personas',
            children: <CoauthorsPanel project={project} />,
          },
          submitted !== null &&
            form !== null && {
              key: 'versiones',
              label: 'Versiones',
              children: <ProjectVersions id={id} form={form} />,
            },
          submitted !== null && {
            key: 'subsanaciones',
            label: 'Subsanaciones',
            children: (
              <div className="stack">
                <SubsanacionesTable projectId={id} />
                {isStaff && reviews && <WaitingItems project={project} />}
              </div>
            ),
          },
          submitted !== null &&
            isStaff &&
            !project.participates && {
              key: 'evaluaciones',
              label: 'Evaluaciones',
              children: <ProjectReadings projectId={id} />,
            },
          own !== undefined && {
            key: 'textos',
            label: 'Textos anteriores',
            children: <EarlierTextsTab project={own} />,
          },
          { key: 'historial', label: 'Historial', children: <History id={id} /> },
        ]}
      />
    </Page>
  );
}

function History({ id }: { id: number }): ReactElement {
  const query = useGetProjectHistory(id, FRESH);
  return (
    <Loaded query={query}>
      {(entries) => (
        <Panel>
          <HistoryTimeline entries={entries} />
        </Panel>
      )}
    </Loaded>
  );
}
