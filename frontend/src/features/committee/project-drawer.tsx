import { Drawer, Segmented } from 'antd';
import './committee.css';
import { amountDue } from 'backend/src/platform/text/award-remarks';
import type { ReactElement } from 'react';
import type {
  CommitteeProjectDto,
  CommitteeTableDto,
  TableRowDto,
} from '#api/generated/api.schemas';
import { getDownloadCommitteeFileUrl, useGetCommitteeProject } from '#api/generated/committee';
import { getDownloadProjectFileUrl } from '#api/generated/proyectos';
import { BigFigure } from '#components/big-figure';
import { ProjectFileUrl } from '#components/file-link';
import { Loaded } from '#components/loaded';
import { Money, Score } from '#components/money';
import { Facts, TwoLines } from '#components/panel';
import { ContentView } from '#forms/content-view';
import { formatNumber } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { AmountButton } from './amount-dialog';
import { ForecastTag } from './forecast-tag';

export type ProjectView = 'solicitud' | 'lecturas';

const VIEW_OPTIONS: { value: ProjectView; label: string }[] = [
  { value: 'lecturas', label: 'Lecturas' },
  { value: 'solicitud', label: 'Solicitud' },
];

interface Props {
  table: CommitteeTableDto;
  row: TableRowDto;
  view: ProjectView;
  onView: (view: ProjectView) => void;
  onClose: () => void;
}

/** One project, over the table, which keeps its place. */
export function ProjectDrawer({
  table: { convocatoria, decide },
  row,
  view,
  onView,
  onClose,
}: Props): ReactElement {
  const { projectId, title, reference, center, committeeReason, conditions } = row;
  const query = useGetCommitteeProject(convocatoria.id, projectId, FRESH);
  const fileUrl: typeof getDownloadProjectFileUrl = (id, fileId, params) =>
    getDownloadCommitteeFileUrl(convocatoria.id, id, fileId, params);
  return (
    <Drawer open title={title} size={880} onClose={onClose}>
      <div className="stack" tabIndex={0} role="region" aria-label="Datos del proyecto">
        <div className="row spread">
          <span className="row">
            <ForecastTag item={row} />
            <span className="muted">{[reference, center].filter(Boolean).join(' · ')}</span>
          </span>
          <span className="row">
            {decide?.allowed && <AmountButton project={row} />}
            <Segmented aria-label="Qué ver" options={VIEW_OPTIONS} value={view} onChange={onView} />
          </span>
        </div>
        {row.notes.length > 0 && <p>{row.notes.join(' ')}</p>}
        {committeeReason && (
          <div className="quote">
            <Facts
              items={{
                'Importe de la comisión': row.requested > 0 && <Money cents={amountDue(row)} />,
                Motivo: committeeReason,
                Condiciones: conditions,
              }}
            />
          </div>
        )}
        <Loaded query={query}>
          {(project) =>
            view === 'lecturas' ? (
              <ReadingsView project={project} />
            ) : (
              <ProjectFileUrl value={fileUrl}>
                <ContentView projectId={projectId} form={project.form} content={project.content} />
              </ProjectFileUrl>
            )
          }
        </Loaded>
      </div>
    </Drawer>
  );
}

function ReadingsView({
  project: { readings, criteria },
}: {
  project: CommitteeProjectDto;
}): ReactElement {
  if (readings.length === 0)
    return <p className="muted">Aún no tiene ninguna evaluación enviada.</p>;
  const names = readings.map(
    ({ isThird }, index) => `Lectura ${index + 1}${isThird ? ' (tercera)' : ''}`,
  );
  return (
    <>
      <Facts
        compact
        items={Object.fromEntries(
          readings.map(({ total, counts }, index): [string, ReactElement] => [
            names[index]!,
            <TwoLines key={index} detail={!counts && 'No cuenta'}>
              <BigFigure>
                <Score points={total} />
              </BigFigure>
            </TwoLines>,
          ]),
        )}
      />
      {criteria.map(({ title, maxPoints, scores, comments }, row) => (
        <section key={row} className="stack tight">
          <h2 className="criterion-title">{title}</h2>
          <div className="side-by-side">
            {names.map((name, index) => (
              <div key={name} className="quote stack tight">
                <span className="row spread">
                  <span className="muted small">{name}</span>
                  {typeof scores[index] === 'number' && (
                    <span>
                      <strong>{formatNumber(scores[index])}</strong>{' '}
                      <span className="muted">de {formatNumber(maxPoints)}</span>
                    </span>
                  )}
                </span>
                {comments[index] && <p className="prose">{comments[index]}</p>}
              </div>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
