import { BarChartOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { GetReportParams, ReportDto } from '#api/generated/api.schemas';
import { useGetReport } from '#api/generated/reports';
import { Callout } from '#components/callout';
import { EmptyPanel } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { TABLE_QUERY } from '#lib/use-table-state';
import { ChartPanel } from './chart-panel';
import { ReportFilters, useReportFilters } from './report-filters';
import { Totals } from './totals';
import './reports.css';

export default function ReportsPage(): ReactElement {
  const { params, clear } = useReportFilters();
  const query = useGetReport(params, TABLE_QUERY);
  const lead = useActsAs(STAFF)
    ? 'Las cifras de hoy, también las que aún no se han publicado.'
    : 'Las cifras de la última lista publicada de cada convocatoria.';
  const clearButton = <Button onClick={clear}>Quitar los filtros</Button>;
  const icon = <BarChartOutlined aria-hidden />;
  const refused = query.error?.status === 404 || query.error?.status === 400;
  return (
    <Page title="Informes" lead={lead}>
      {refused ? (
        <EmptyPanel icon={icon} title="No hay datos de esa convocatoria">
          {clearButton}
        </EmptyPanel>
      ) : (
        <Loaded query={query}>
          {(report) =>
            report.choices.calls.length === 0 ? (
              <EmptyPanel
                icon={icon}
                title="Todavía no hay cifras"
                hint={`Aparecerán con la primera ${report.publishedOnly ? 'lista publicada' : 'convocatoria publicada'}.`}
              />
            ) : (
              <>
                <ReportFilters report={report} />
                <Report report={report} params={params} />
              </>
            )
          }
        </Loaded>
      )}
    </Page>
  );
}

function Report({ report, params }: { report: ReportDto; params: GetReportParams }): ReactElement {
  return (
    <>
      {report.withholdsScores && (
        <Callout type="info">
          Participas en un proyecto que compite: de su convocatoria solo cuentan las puntuaciones ya
          publicadas.
        </Callout>
      )}
      <Totals report={report} />
      <div className="charts">
        {report.charts.map((chart) => (
          <ChartPanel key={chart.key} chart={chart} params={params} />
        ))}
      </div>
    </>
  );
}
