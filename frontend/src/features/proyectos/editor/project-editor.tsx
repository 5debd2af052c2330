import { type ReactElement, useMemo } from 'react';
import { type ProjectDto } from '#api/generated/api.schemas';
import { Callout } from '#components/callout';
import { Deadline } from '#components/deadline';
import { Page } from '#components/page';
import { StatusTag, Tag } from '#components/status-tag';
import { EarlierTextsButton } from '#features/proyectos/history/earlier-texts-button';
import { CoauthorsPanel } from '#features/proyectos/people/coauthors-panel';
import { titleOf } from '#features/proyectos/project-name';
import { useShownInWidget } from '#features/proyectos/widget/shown-draft';
import { SaveStatus, SaveTrouble } from '#forms/autosave/autosave-status';
import type { OwnProject } from '#forms/own-project';
import { PresentAuthors } from '#forms/present-authors';
import { FormSteps } from '#forms/steps/form-steps';
import { useProjectDraft } from '#forms/use-project-draft';
import { paths } from '#lib/paths';
import { useSession } from '#lib/session';
import { AnonymityCheck } from './anonymity-check';
import { FormChanges } from './form-changes';
import { SelfScoreButton, SelfScorePanel } from './self-score';
import { SubmitPanel } from './submit-panel';

interface Props {
  project: OwnProject;
  onSubmitted: (project: ProjectDto) => void;
}

export function ProjectEditor({ project, onSubmitted }: Props): ReactElement {
  const draft = useProjectDraft(project);
  const { doc } = draft;
  const { convocatoria, status, workingCopy, owner } = doc;
  const { user } = useSession();
  const closes = convocatoria.lateUntil ?? convocatoria.closes;
  const { content } = draft;
  useShownInWidget(
    useMemo(() => ({ ...doc, workingCopy: { ...doc.workingCopy, content } }), [doc, content]),
  );

  const isSent = status !== 'borrador' && !workingCopy.hasUnsentChanges && !draft.unsaved;
  const tag =
    status === 'borrador' ? (
      <StatusTag of="project" status={status} />
    ) : workingCopy.hasUnsentChanges ? (
      <Tag tone="warning">Cambios sin presentar</Tag>
    ) : (
      <StatusTag of="project" status={status} />
    );

  return (
    <Page
      title={titleOf(doc)}
      trail={[['Proyectos', paths.projects]]}
      lead={
        <>
          {tag} {convocatoria.title}
          {owner.id !== user.id && ` · Responsable: ${owner.name}`}
        </>
      }
    >
      <FormSteps
        sheet={draft}
        isSent={isSent}
        onLeaveStep={() => void draft.saver.flush()}
        side={
          <div className="stack tight">
            {closes && <Deadline deadline={closes} />}
            <SelfScoreButton project={doc} />
            <SaveStatus autosave={draft} />
            <EarlierTextsButton draft={draft} />
            <PresentAuthors sheet={draft} />
          </div>
        }
        above={
          <>
            <Standing project={doc} />
            <SaveTrouble autosave={draft} describe={draft.describe} />
            <FormChanges draft={draft} />
          </>
        }
        checks={(onPick) => <AnonymityCheck project={doc} onPick={onPick} />}
        underTeam={<CoauthorsPanel project={doc} />}
        ending={(showProblems) => (
          <>
            <SelfScorePanel project={doc} />
            <SubmitPanel draft={draft} onRefused={showProblems} onSubmitted={onSubmitted} />
          </>
        )}
      />
    </Page>
  );
}

/** What a writer has to know at every step. */
function Standing({
  project: { actions, owner, convocatoria, status },
}: {
  project: OwnProject;
}): ReactElement {
  // Of those who can edit, only co-authors cannot invite others.
  const isCoauthor = !actions.share;
  return (
    <>
      {isCoauthor && (
        <Callout type="info">
          {status === 'borrador'
            ? `Puedes editar toda la solicitud, pero tiene que presentarla ${owner.name}.`
            : `La solicitud ya está presentada. Lo que cambies no cuenta hasta que ${owner.name} la presente de nuevo.`}
        </Callout>
      )}
      {!isCoauthor && actions.submit?.allowed === false && (
        <Callout type="warning" title={actions.submit.reason}>
          {actions.edit?.allowed
            ? 'Lo que escribas se sigue guardando, pero ahora no puedes presentarlo.'
            : 'Cuenta la última versión presentada, que ya no se puede cambiar.'}
        </Callout>
      )}
      {convocatoria.blindReview && (
        <Callout type="info">
          La evaluación es ciega. No digáis quiénes sois en el título, los textos o los documentos:
          el último paso os señala dónde aparecen vuestros nombres.
        </Callout>
      )}
    </>
  );
}
