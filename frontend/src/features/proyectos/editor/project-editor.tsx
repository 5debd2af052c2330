import { Alert, Button } from 'antd';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ProjectDto } from '../../../api/generated/api.schemas';
import { SaveStatus, SaveTrouble } from '../../../components/autosave-status';
import { Deadline } from '../../../components/deadline';
import { focusTarget } from '../../../components/error-summary';
import { Page } from '../../../components/page';
import { BudgetTotal } from '../../../components/project-content/budget-total';
import { TargetEditor } from '../../../components/project-content/target-editor';
import {
  useProjectDraft,
  type OwnProject,
} from '../../../components/project-content/use-project-draft';
import { StatusTag, Tag } from '../../../components/status-tag';
import { titleOf } from '../project-name';
import './editor.css';
import { ReviewStep } from './review-step';
import { StepList } from './step-list';
import { stepsOf, type Step } from './steps';

interface Props {
  project: OwnProject;
  onSubmitted: (project: ProjectDto) => void;
}

export function ProjectEditor({ project, onSubmitted }: Props): ReactElement {
  const draft = useProjectDraft(project);
  const { form, problems, convocatoria, status, actions, workingCopy } = draft.doc;
  const steps = stepsOf(form);
  const [search, setSearch] = useSearchParams();
  const asked = Number(search.get('paso')) - 1;
  const current = steps[asked] ? asked : 0;
  const step = steps[current] as Step;
  const isReview = step.targets.length === 0;
  const [reviewed, setReviewed] = useState(false);
  if (isReview && !reviewed) setReviewed(true);

  const heading = useRef<HTMLHeadingElement>(null);
  const arriveAt = useRef<string>(undefined);
  const goTo = (index: number, target = ''): void => {
    arriveAt.current = target;
    void draft.saver.flush();
    setSearch({ paso: String(index + 1) });
  };
  useEffect(() => {
    if (arriveAt.current === undefined) return;
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
    focusTarget(arriveAt.current);
    arriveAt.current = undefined;
  }, [current]);
  const edit = (target: string): void =>
    goTo(
      steps.findIndex(({ targets }) => targets.includes(target)),
      target,
    );

  const tag =
    status === 'borrador' ? (
      <StatusTag of="project" status={status} />
    ) : (
      workingCopy.hasUnsentChanges && <Tag tone="warning">Cambios sin presentar</Tag>
    );
  return (
    <Page
      title={titleOf(draft.doc)}
      trail={[['Proyectos', '/proyectos']]}
      lead={
        <>
          {tag} {convocatoria.title}
        </>
      }
    >
      {actions.submit?.allowed === false && (
        <Alert
          type="error"
          showIcon
          title={actions.submit.reason}
          description="Tu borrador se conserva, pero ya no se puede presentar."
        />
      )}
      <div className="editor">
        <div className="editor-side stack">
          <StepList steps={steps} current={current} problems={problems} onPick={goTo} />
          <SaveStatus autosave={draft} />
          {convocatoria.closes && <Deadline deadline={convocatoria.closes} />}
        </div>
        <div className="stack">
          <SaveTrouble autosave={draft} describe={draft.describe} />
          <div className={isReview ? 'stack' : 'panel stack roomy'}>
            <h2 ref={heading} tabIndex={-1}>
              <span className="muted">{current + 1}.</span> {step.title}
            </h2>
            {isReview && <ReviewStep draft={draft} onEdit={edit} onSubmitted={onSubmitted} />}
            {step.targets.map((target) =>
              target === 'budget' ? (
                <BudgetTotal key={target} project={draft.doc} strict={reviewed} />
              ) : (
                <TargetEditor key={target} draft={draft} target={target} strict={reviewed} />
              ),
            )}
          </div>
          <div className="row spread">
            <span>
              {current > 0 && <Button onClick={() => goTo(current - 1)}>Anterior</Button>}
            </span>
            {!isReview && (
              <Button type="primary" onClick={() => goTo(current + 1)}>
                Siguiente
              </Button>
            )}
          </div>
        </div>
      </div>
    </Page>
  );
}
