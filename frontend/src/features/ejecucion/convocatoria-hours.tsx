import type { ReactElement } from 'react';
import type { PersonHoursDto } from '#api/generated/api.schemas';
import { getDownloadHoursUrl, getExportHoursUrl, useGetHours } from '#api/generated/awards';
import { BigFigure } from '#components/big-figure';
import { type Column, Rows } from '#components/data-table/rows';
import { EmptyPanel } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { PdfButton } from '#components/file-link';
import { Loaded } from '#components/loaded';
import { Facts, Panel, TablePanel } from '#components/panel';
import { Ranked } from '#components/ranked';
import { formatNumber } from '#lib/numbers';
import { FRESH } from '#lib/query-client';

export const HOURS_COLUMNS: Column<PersonHoursDto>[] = [
  {
    title: 'Persona',
    cell: ({ name, taxId, projects }) => (
      <Ranked
        title={taxId ? `${name} (${taxId})` : name}
        details={projects.map(
          ({ role, title, pending }) =>
            `${role} en «${title}»${pending ? ', con la ayuda sin aceptar' : ''}`,
        )}
      />
    ),
  },
  {
    title: 'Lectivas',
    align: 'right',
    width: 120,
    cell: ({ teachingHours }) => formatNumber(teachingHours),
  },
  {
    title: 'Complementarias',
    align: 'right',
    width: 160,
    cell: ({ otherHours }) => formatNumber(otherHours),
  },
];

export function ConvocatoriaHours({ convocatoriaId }: { convocatoriaId: number }): ReactElement {
  const query = useGetHours(convocatoriaId, FRESH);
  const files = (
    <span className="row">
      <PdfButton url={(role) => getDownloadHoursUrl(convocatoriaId, { role })}>PDF</PdfButton>
      <ExportLinks list="hours" url={(options) => getExportHoursUrl(convocatoriaId, options)} />
    </span>
  );
  return (
    <Loaded query={query}>
      {({ centers, teachingHours, otherHours }) =>
        centers.length === 0 ? (
          <EmptyPanel
            title="No hay horas concedidas"
            hint="Salen de las funciones del equipo en cada proyecto con ayuda, si su modalidad les da horas."
          />
        ) : (
          <div className="stack">
            <Panel title="Horas semanales, según las ayudas de hoy" extra={files}>
              <Facts
                items={{
                  Lectivas: <BigFigure>{formatNumber(teachingHours)}</BigFigure>,
                  Complementarias: <BigFigure>{formatNumber(otherHours)}</BigFigure>,
                  Centros: <BigFigure>{centers.length}</BigFigure>,
                }}
              />
            </Panel>
            {centers.map((center) => (
              <TablePanel
                key={center.code}
                title={`${center.name} (${center.code})`}
                extra={
                  <span className="muted">{`Lectivas: ${formatNumber(center.teachingHours)} · Complementarias: ${formatNumber(center.otherHours)}`}</span>
                }
              >
                <Rows
                  columns={HOURS_COLUMNS}
                  rows={center.people}
                  rowKey={(person) => center.people.indexOf(person)}
                />
              </TablePanel>
            ))}
          </div>
        )
      }
    </Loaded>
  );
}
