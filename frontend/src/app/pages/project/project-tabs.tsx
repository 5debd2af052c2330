import type { ReactElement } from 'react';
import { useMatch, useNavigate } from 'react-router-dom';
import type { ProjectDto } from '#api/generated/api.schemas';
import { useGetProjectHistory } from '#api/generated/proyectos';
import { HistoryTimeline } from '#components/history-timeline';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { PhasedTabs, present, type Tabs } from '#components/url-tabs';
import { ProjectThread } from '#features/conversations/thread/project-thread';
import { ProjectExecution } from '#features/ejecucion/home/project-execution';
import { ProjectJustification } from '#features/ejecucion/justification/project-justification';
import { ProjectEndorsements } from '#features/endorsements/endorsement-tables';
import { ProjectReadings } from '#features/evaluations/project-readings';
import { ProjectMerits } from '#features/merits/project-merits';
import { ProjectCard } from '#features/network/project-card';
import { NoticeRecords } from '#features/official/notice-records';
import { SelfScorePanel } from '#features/proyectos/editor/self-score';
import { EarlierTextsTab } from '#features/proyectos/history/earlier-texts-tab';
import { CoauthorsPanel } from '#features/proyectos/people/coauthors-panel';
import { ProjectVersions } from '#features/proyectos/project-versions';
import { ProjectResult } from '#features/resoluciones/project-result';
import { ProjectReview } from '#features/subsanaciones/asking/project-review';
import { WaitingItems } from '#features/subsanaciones/asking/waiting-items';
import { SubsanacionesTable } from '#features/subsanaciones/subsanaciones-table';
import { ContentView } from '#forms/content-view';
import { isOwnProject } from '#forms/own-project';
import { hasResults } from '#lib/convocatoria-stages';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { type ProjectPhase, projectPhases } from './project-phases';

const JUSTIFYING: ProjectDto['status'][] = ['aceptado', 'justificado', 'cerrado', 'incumplido'];

/** A step of the procedure shows its panel on the project's page by adding a tab to a phase here. */
export function ProjectTabs({ project }: { project: ProjectDto }): ReactElement {
  const { id, form, submitted, workingCopy, convocatoria, actions } = project;
  const isStaff = useActsAs(STAFF);
  const navigate = useNavigate();
  const onSubsanaciones = useMatch(paths.projectSubsanaciones(':id')) !== null;
  const reviews = Boolean(actions.requestSubsanacion?.allowed || actions.noteForNextRound);
  const inside = isStaff || workingCopy !== null;
  const content = (submitted ?? workingCopy)?.content;
  const tabs: Record<ProjectPhase, Tabs> = {
    solicitud: [
      form &&
        content && {
          key: 'solicitud',
          label: 'Contenido',
          children: <ContentView projectId={id} form={form} content={content} />,
        },
      submitted &&
        form && {
          key: 'versiones',
          label: 'Versiones',
          children: <ProjectVersions id={id} form={form} />,
        },
      isOwnProject(project) && {
        key: 'textos',
        label: 'Textos anteriores',
        children: <EarlierTextsTab project={project} />,
      },
    ],
    admision: [
      reviews && {
        key: 'revision',
        label: 'Revisión',
        children: (
          <ProjectReview
            project={project}
            onSent={() => void navigate(paths.projectSubsanaciones(id))}
          />
        ),
      },
      project.hasEndorsements && {
        key: 'vistos-buenos',
        label: 'Vistos buenos',
        children: <ProjectEndorsements projectId={id} />,
      },
      submitted && {
        key: 'subsanaciones',
        label: 'Subsanaciones',
        children: (
          <div className="stack">
            <SubsanacionesTable projectId={id} />
            {isStaff && reviews && <WaitingItems project={project} />}
          </div>
        ),
      },
    ],
    evaluacion: [
      submitted &&
        isStaff &&
        !project.participates && {
          key: 'evaluaciones',
          label: 'Evaluaciones',
          children: <ProjectReadings projectId={id} />,
        },
      project.hasMerits && {
        key: 'meritos',
        label: 'Méritos',
        children: workingCopy ? (
          <SelfScorePanel project={project} />
        ) : (
          <ProjectMerits projectId={id} />
        ),
      },
    ],
    resultado: [
      inside &&
        submitted &&
        hasResults(convocatoria.status) && {
          key: 'resultado',
          label: 'Puntuación y ayuda',
          children: <ProjectResult project={project} />,
        },
    ],
    ejecucion: [
      project.hasExecution && {
        key: 'ejecucion',
        label: 'Seguimiento',
        children: <ProjectExecution projectId={id} isAuthor={workingCopy !== null} />,
      },
    ],
    justificacion: [
      project.seesOutcome &&
        JUSTIFYING.includes(project.status) && {
          key: 'justificacion',
          label: 'Memoria y gastos',
          children: <ProjectJustification projectId={id} isAuthor={workingCopy !== null} />,
        },
      project.hasCard && {
        key: 'ficha',
        label: 'Ficha pública',
        children: <ProjectCard projectId={id} />,
      },
    ],
  };
  const always: Tabs = [
    project.hasThread && {
      key: 'mensajes',
      label: 'Mensajes',
      children: <ProjectThread projectId={id} />,
    },
    inside && {
      key: 'personas',
      label: 'Personas',
      children: <CoauthorsPanel project={project} />,
    },
    {
      key: 'historial',
      label: 'Historial',
      children: <History id={id} withNotices={inside && submitted !== null} />,
    },
  ];
  // An award that has to be accepted again opens on its result.
  const isUnderWay = project.hasExecution && JUSTIFYING.includes(project.status);
  const phases = projectPhases(project, (phase) => present(tabs[phase]).length > 0);
  return (
    <PhasedTabs
      opening={onSubsanaciones ? 'subsanaciones' : isUnderWay ? 'ejecucion' : 'resultado'}
      phases={phases.map((phase) => ({ ...phase, tabs: tabs[phase.key] }))}
      always={always}
    />
  );
}

function History({ id, withNotices }: { id: number; withNotices: boolean }): ReactElement {
  const query = useGetProjectHistory(id, FRESH);
  return (
    <Loaded query={query}>
      {(entries) => (
        <div className="stack">
          {withNotices && <NoticeRecords projectId={id} />}
          <Panel>
            <HistoryTimeline entries={entries} />
          </Panel>
        </div>
      )}
    </Loaded>
  );
}
