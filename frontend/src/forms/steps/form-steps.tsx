import { Button } from 'antd';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { ErrorSummary, focusTarget } from '#components/error-summary';
import { loadEditor } from '#components/rich-text/rich-text-input';
import { ContentView } from '#forms/content-view';
import type { Sheet } from '#forms/sheet';
import { TargetEditor } from '#forms/target-editor';
import { StepList } from './step-list';
import { type Step, stepsOf } from './steps';
import './steps.css';

interface Props {
  sheet: Sheet;
  /** Shown over the list of steps, where a laptop needs no scrolling to see it. */
  side?: ReactNode;
  /** Shown above every step. */
  above?: ReactNode;
  /** What it shows has been submitted as it stands. */
  isSent?: boolean;
  /** Shown under the step that edits the team. */
  underTeam?: ReactNode;
  /** Draws further checks under the review step's problems. It is given a way to go to a part. */
  checks?: (onPick: (target: string) => void) => ReactNode;
  /** Draws the end of the review step. It is given a way to move the focus to the problems. */
  ending: (showProblems: () => void) => ReactNode;
  onLeaveStep?: () => void;
}

/** A form, a step at a time. `?paso=` keeps the step, and `?apartado=` leads to one part. */
export function FormSteps({
  sheet,
  side,
  above,
  isSent,
  underTeam,
  checks,
  ending,
  onLeaveStep,
}: Props): ReactElement {
  const steps = [
    ...stepsOf(sheet.form, sheet.values),
    { title: 'Revisar y presentar', targets: [] },
  ];
  const [search, setSearch] = useSearchParams();
  const { key: visit } = useLocation();
  const wanted = search.get('apartado');
  const asked = wanted
    ? steps.findIndex(({ targets }) => targets.includes(wanted))
    : Number(search.get('paso')) - 1;
  const current = steps[asked] ? asked : 0;
  const { title, targets } = steps[current] as Step;
  const isReview = targets.length === 0;
  const [reviewed, setReviewed] = useState(false);
  if ((isReview || wanted) && !reviewed) setReviewed(true);

  useEffect(() => void loadEditor().catch(() => undefined), []);

  const heading = useRef<HTMLHeadingElement>(null);
  const firstVisit = useRef(visit);
  useEffect(() => {
    if (visit === firstVisit.current && !wanted) return;
    // This waits for the page's own effect, which puts the focus on its title.
    const frame = requestAnimationFrame(() => {
      window.scrollTo(0, 0);
      heading.current?.focus({ preventScroll: true });
      if (wanted) focusTarget(wanted);
    });
    return () => cancelAnimationFrame(frame);
  }, [visit, wanted]);

  const show = (place: Record<string, string>): void => {
    onLeaveStep?.();
    setSearch({
      ...Object.fromEntries([...search].filter(([name]) => name !== 'paso' && name !== 'apartado')),
      ...place,
    });
  };
  const goTo = (index: number): void => show({ paso: String(index + 1) });

  return (
    <div className="editor">
      <div className="editor-side stack">
        {side}
        <StepList
          steps={steps}
          current={current}
          problems={sheet.problems}
          isSent={isSent}
          onPick={goTo}
        />
      </div>
      <div className="editor-column stack">
        {above}
        <div className={isReview ? 'stack' : 'panel stack roomy'}>
          <h2 ref={heading} tabIndex={-1}>
            <span className="muted">{current + 1}.</span> {title}
          </h2>
          {isReview && (
            <Review
              sheet={sheet}
              checks={checks}
              ending={ending}
              onEdit={(apartado) => show({ apartado })}
            />
          )}
          {targets.map((target) => (
            <TargetEditor key={target} sheet={sheet} target={target} strict={reviewed} />
          ))}
        </div>
        {targets.includes('team') && underTeam}
        <div className="row">
          {current > 0 && <Button onClick={() => goTo(current - 1)}>Anterior</Button>}
          {!isReview && (
            <Button type="primary" onClick={() => goTo(current + 1)}>
              Siguiente
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

const SUMMARY_ID = 'que-revisar';

function Review({
  sheet,
  checks,
  ending,
  onEdit,
}: Pick<Props, 'sheet' | 'checks' | 'ending'> & {
  onEdit: (target: string) => void;
}): ReactElement {
  const { projectId, form, content, problems } = sheet;
  const change = (target: string, title: string): ReactElement => (
    <button
      type="button"
      className="text-button"
      aria-label={`Cambiar ${title}`}
      onClick={() => onEdit(target)}
    >
      Cambiar
    </button>
  );
  return (
    <>
      <ErrorSummary id={SUMMARY_ID} problems={problems} before="presentar" onPick={onEdit} />
      {checks?.(onEdit)}
      {content && (
        <ContentView projectId={projectId} form={form} content={content} extra={change} />
      )}
      {ending(() => document.getElementById(SUMMARY_ID)?.focus())}
    </>
  );
}
