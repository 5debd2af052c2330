import { FileTextOutlined } from '@ant-design/icons';
import { Select } from 'antd';
import { maxAmountFor } from 'backend/src/platform/text/type-limits';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { useListConvocatorias } from '#api/generated/convocatorias';
import { useGetProject } from '#api/generated/proyectos';
import { useListTasks } from '#api/generated/reports';
import { closeCorner, CornerPanel } from '#components/corner';
import { Deadline } from '#components/deadline';
import { Loaded } from '#components/loaded';
import { Money } from '#components/money';
import { StatusTag, Tag } from '#components/status-tag';
import { DraftReview } from '#features/gara/draft-review';
import { titleOf } from '#features/proyectos/project-name';
import { labelAt } from '#forms/form-lookup';
import { isOwnProject, type OwnProject } from '#forms/own-project';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useStore } from '#lib/store';
import { shownDraft } from './shown-draft';
import './widget.css';

const PROBLEMS_SHOWN = 6;

/** «Mi solicitud»: what a teacher's draft still lacks, from any page. */
export function MyApplication(): ReactElement {
  const editing = useStore(shownDraft);
  return (
    <CornerPanel title="Mi solicitud" icon={<FileTextOutlined aria-hidden />}>
      {editing ? <Progress project={editing} /> : <UnsentWork />}
    </CornerPanel>
  );
}

function UnsentWork(): ReactElement {
  const query = useListTasks(FRESH);
  const { data: convocatorias } = useListConvocatorias(FRESH);
  const [chosen, setChosen] = useState<number>();
  return (
    <Loaded query={query}>
      {(tasks) => {
        const drafts = tasks.filter(
          ({ kind }) => kind === 'finish_draft' || kind === 'submit_changes',
        );
        const id = (drafts.find(({ subjectId }) => subjectId === chosen) ?? drafts[0])?.subjectId;
        if (!id)
          return (
            <>
              <p>No tienes ninguna solicitud a medias en una convocatoria abierta.</p>
              {convocatorias?.some(({ status }) => status === 'en_curso') && (
                <Link to={paths.newProject()} onClick={closeCorner}>
                  Empezar un proyecto
                </Link>
              )}
            </>
          );
        return (
          <>
            {drafts.length > 1 && (
              <Select
                aria-label="Solicitud"
                value={id}
                options={drafts.map(({ subjectId, title }) => ({ value: subjectId, label: title }))}
                onChange={setChosen}
              />
            )}
            <StoredProgress key={id} id={id} />
          </>
        );
      }}
    </Loaded>
  );
}

function StoredProgress({ id }: { id: number }): ReactElement {
  const query = useGetProject(id, FRESH);
  return (
    <Loaded query={query}>
      {(project) => isOwnProject(project) && <Progress project={project} />}
    </Loaded>
  );
}

function Progress({ project }: { project: OwnProject }): ReactElement {
  const {
    id,
    form,
    problems,
    convocatoria,
    status,
    workingCopy: { content, hasUnsentChanges },
  } = project;
  const closes = convocatoria.lateUntil ?? convocatoria.closes;
  const missing = problems.filter(
    ({ target }, index) => problems.findIndex((other) => other.target === target) === index,
  );
  const linkTo = (target: string): string => paths.editProject(id, target);

  return (
    <>
      <div className="stack tight">
        <Link className="row-title" to={paths.editProject(id)} onClick={closeCorner}>
          {titleOf(project)}
        </Link>
        <div>
          {status !== 'borrador' && hasUnsentChanges ? (
            <Tag tone="warning">Cambios sin presentar</Tag>
          ) : (
            <StatusTag of="project" status={status} />
          )}
        </div>
        {closes && <Deadline deadline={closes} />}
      </div>
      <div className="stack tight">
        <h3>{missing.length > 0 ? `Por completar (${missing.length})` : 'No falta nada'}</h3>
        {missing.length === 0 && hasUnsentChanges && (
          <p>No cuenta hasta que se presente, en el último paso.</p>
        )}
        {missing.slice(0, PROBLEMS_SHOWN).map(({ target, label }) => (
          <Link key={target} className="widget-link" to={linkTo(target)} onClick={closeCorner}>
            {label}
          </Link>
        ))}
        {missing.length > PROBLEMS_SHOWN && (
          <p className="muted">Y {missing.length - PROBLEMS_SHOWN} más.</p>
        )}
      </div>
      {!form.limits?.noMoney && (
        <div className="stack tight">
          <h3>Presupuesto</h3>
          <Meter label="Total" total={content.total} cap={maxAmountFor(form, content.partners)} />
          {content.sectionTotals.map(
            ({ sectionId, total, cap }) =>
              cap !== null && (
                <Meter
                  key={sectionId}
                  label={labelAt(form, `budget:${sectionId}`)}
                  total={total}
                  cap={cap}
                />
              ),
          )}
        </div>
      )}
      <DraftReview projectId={id} />
    </>
  );
}

function Meter({ label, total, cap }: { label: string; total: number; cap: number }): ReactElement {
  return (
    <div className="meter" data-over={total > cap}>
      <p className="row spread small">
        <span>{label}</span>
        <span>
          <Money cents={total} /> de <Money cents={cap} />
          {total > cap && ': supera el tope'}
        </span>
      </p>
      <div aria-hidden>
        <span style={{ width: `${Math.min(100, (100 * total) / (cap || 1))}%` }} />
      </div>
    </div>
  );
}
