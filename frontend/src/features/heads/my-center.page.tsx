import { type ReactElement, useState } from 'react';
import { useGetMyCenterProject, useListMyCenters } from '#api/generated/heads';
import type { CenterProjectDto, MyCenterDto } from '#api/generated/api.schemas';
import { EntryLink } from '#components/action-button';
import { BigFigure } from '#components/big-figure';
import { BigMoney } from '#components/credit-figures';
import { type Column, Rows } from '#components/data-table/rows';
import { WholeRows } from '#components/data-table/whole-rows';
import { EmptyPanel } from '#components/empty-state';
import { InfoDialog } from '#components/info-dialog';
import { Loaded, LoadedPage } from '#components/loaded';
import { Money } from '#components/money';
import { Page } from '#components/page';
import { Facts, Panel, TablePanel, TwoLines } from '#components/panel';
import { Ranked } from '#components/ranked';
import { StatusTag } from '#components/status-tag';
import { HOURS_COLUMNS } from '#features/ejecucion/convocatoria-hours';
import { figureColumns } from '#features/ejecucion/money/figures';
import { ProjectBrief } from '#features/endorsements/project-brief';
import { formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';

export default function MyCenterPage(): ReactElement {
  const query = useListMyCenters(FRESH);
  return (
    <LoadedPage query={query}>
      {(centers) => (
        <Page
          title="Mi centro"
          lead="Los proyectos presentados que coordina o de los que es socio."
        >
          {centers.length === 0 && (
            <EmptyPanel
              title="Hoy no figuras en la dirección de ningún centro"
              hint="Si diriges uno, pide a la coordinación que te nombre."
            />
          )}
          {centers.map((center) => (
            <Center key={center.id} center={center} />
          ))}
        </Page>
      )}
    </LoadedPage>
  );
}

function Center({ center }: { center: MyCenterDto }): ReactElement {
  const { id: centerId, name, code, email, projects, hours } = center;
  const [open, setOpen] = useState<CenterProjectDto>();
  const awaited = projects.filter(({ endorsement }) => endorsement?.isAwaited);
  const awarded = projects.reduce((total, project) => total + (project.awarded ?? 0), 0);
  const paid = projects.flatMap(({ id, title, convocatoria, money }) =>
    money ? [{ id, title, convocatoria, ...money }] : [],
  );
  const toRefund = paid.reduce((total, line) => total + line.toRefund, 0);
  const columns: Column<CenterProjectDto>[] = [
    {
      title: 'Proyecto',
      cell: (project) => (
        <TwoLines
          detail={`${project.leads ? 'Lo coordina' : 'Es socio'} · ${project.owner} · ${project.convocatoria.name}`}
        >
          <button type="button" className="text-button row-title" onClick={() => setOpen(project)}>
            {project.title}
          </button>
        </TwoLines>
      ),
    },
    {
      title: 'Estado',
      cell: ({ status, annulled, result }) => (
        <TwoLines detail={result && `${result.list}: ${result.outcome}`}>
          {annulled ? (
            <StatusTag of="convocatoria" status="anulada" />
          ) : (
            <StatusTag of="project" status={status} />
          )}
        </TwoLines>
      ),
    },
    {
      title: 'Visto bueno',
      cell: ({ endorsement }) =>
        endorsement && <StatusTag of="endorsement" status={endorsement.status} />,
    },
    {
      title: 'Pide el centro',
      align: 'right',
      cell: ({ requested }) => requested > 0 && <Money cents={requested} />,
    },
    {
      title: 'Le corresponde',
      align: 'right',
      cell: (project) =>
        Boolean(project.awarded) && (
          <strong>
            <Money cents={project.awarded ?? 0} />
          </strong>
        ),
    },
  ];
  return (
    <>
      <Panel
        title={name}
        extra={<span className="muted prose">{[code, email].filter(Boolean).join(' · ')}</span>}
      >
        <Facts
          items={{
            Proyectos: <BigFigure>{projects.length}</BigFigure>,
            'Esperan tu respuesta': <BigFigure>{awaited.length}</BigFigure>,
            'Concedido al centro': <BigMoney cents={awarded} />,
            'Por reintegrar': toRefund > 0 && <BigMoney cents={toRefund} />,
          }}
        />
        {awaited.map(({ id, title, owner, leads, endorsement }) => (
          <div key={id} className="quote row spread">
            <div className="grows">
              <TwoLines
                detail={`${owner} pide el visto bueno del centro como ${leads ? 'coordinador' : 'socio'}.`}
              >
                <span className="row-title">{title}</span>
              </TwoLines>
            </div>
            <EntryLink
              type="primary"
              to={paths.endorsement(endorsement?.id ?? 0)}
              label="Responder"
              about={title}
            />
          </div>
        ))}
      </Panel>
      {projects.length > 0 && (
        <TablePanel title="Proyectos">
          <WholeRows columns={columns} rows={projects} rowKey={({ id }) => id} />
        </TablePanel>
      )}
      {paid.length > 0 && (
        <TablePanel title="Pagos al centro">
          <WholeRows
            columns={[
              {
                title: 'Proyecto',
                cell: ({ title, convocatoria }) => (
                  <Ranked title={title} details={[convocatoria.name]} />
                ),
              },
              ...figureColumns<(typeof paid)[number]>(paid),
            ]}
            rows={paid}
            rowKey={({ id }) => id}
          />
        </TablePanel>
      )}
      {hours.map(({ convocatoria, people, teachingHours, otherHours }) => (
        <TablePanel
          key={convocatoria.id}
          title={`Horas semanales en «${convocatoria.name}»`}
          extra={
            <span className="muted">{`Lectivas: ${formatNumber(teachingHours)} · Complementarias: ${formatNumber(otherHours)}`}</span>
          }
        >
          <Rows columns={HOURS_COLUMNS} rows={people} rowKey={(person) => people.indexOf(person)} />
        </TablePanel>
      ))}
      {open && (
        <BriefDialog centerId={centerId} project={open} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}

function BriefDialog({
  centerId,
  project,
  onClose,
}: {
  centerId: number;
  project: CenterProjectDto;
  onClose: () => void;
}): ReactElement {
  const query = useGetMyCenterProject(centerId, project.id, FRESH);
  return (
    <InfoDialog title="Proyecto del centro" onClose={onClose}>
      <Loaded query={query}>
        {(brief) => (
          <ProjectBrief
            project={brief}
            role={project.leads ? 'Centro coordinador' : 'Centro socio'}
          />
        )}
      </Loaded>
    </InfoDialog>
  );
}
