import { Button } from 'antd';
import { type ReactElement, useId, useState } from 'react';
import { Link } from 'react-router-dom';
import type { ChartDto, GetReportParams } from '#api/generated/api.schemas';
import { getExportChartUrl } from '#api/generated/reports';
import { Rows } from '#components/data-table/rows';
import { ExportLinks } from '#components/export/export-links';
import { formatMeasure } from '#lib/measures';
import { formatNumber } from '#lib/numbers';
import { withQuery } from '#lib/paths';
import { Bars } from './bars';

const MOST_BARS = 12;

function inConvocatoria(path: string, { convocatoriaId }: GetReportParams): string {
  return withQuery(path, { convocatoria: convocatoriaId });
}

export function ChartPanel({
  chart,
  params,
}: {
  chart: ChartDto;
  params: GetReportParams;
}): ReactElement {
  const { key, title, method, subject, measures, drawn, rows } = chart;
  const [showsTable, setShowsTable] = useState(drawn.length === 0);
  const headingId = useId();
  const isEmpty =
    drawn.length > 0 && rows.every(({ values }) => drawn.every((measure) => !values[measure]));
  return (
    <section
      className="panel flush data-table chart"
      aria-labelledby={headingId}
      data-wide={showsTable && measures.length > 3}
    >
      <div className="stack tight">
        <h2 id={headingId}>{title}</h2>
        <p className="muted small">{method}</p>
      </div>
      {isEmpty ? (
        <p className="muted chart-empty">No hay datos que mostrar.</p>
      ) : (
        <>
          {showsTable ? (
            <Rows
              rows={rows}
              rowKey={(row) => rows.indexOf(row)}
              columns={[
                {
                  title: subject,
                  cell: ({ label, path }) =>
                    path ? (
                      <Link className="row-title" to={inConvocatoria(path, params)}>
                        {label}
                      </Link>
                    ) : (
                      <span className="row-title">{label}</span>
                    ),
                },
                ...measures.map((measure) => ({
                  title: measure.label,
                  align: 'right' as const,
                  cell: ({ values }: ChartDto['rows'][number]) => (
                    <span className="figure">
                      {formatMeasure(values[measure.key], measure.unit)}
                    </span>
                  ),
                })),
              ]}
            />
          ) : (
            <div className="chart-bars">
              <Bars chart={{ ...chart, rows: rows.slice(0, MOST_BARS) }} />
              {rows.length > MOST_BARS && (
                <p className="muted small">
                  Se dibujan {MOST_BARS} de {formatNumber(rows.length)}. La tabla está completa.
                </p>
              )}
            </div>
          )}
          <div className="row spread">
            {drawn.length > 0 && (
              <Button
                size="small"
                aria-label={`${showsTable ? 'Ver el gráfico' : 'Ver la tabla'}: ${title}`}
                onClick={() => setShowsTable(!showsTable)}
              >
                {showsTable ? 'Ver el gráfico' : 'Ver la tabla'}{' '}
              </Button>
            )}
            <ExportLinks
              of={title}
              url={({ format, role }) => getExportChartUrl({ ...params, chart: key, format, role })}
            />
          </div>
        </>
      )}
    </section>
  );
}
