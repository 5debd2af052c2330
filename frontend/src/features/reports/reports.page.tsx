import { BarChartOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import type { ReactElement } from 'react';
import type { GetReportParams, ReportDto } from '#api/generated/api.schemas';
import { useGetReport } from '#api/generated/reports';
import { EmptyState } from '#components/empty-state';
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
  const refused = query.error?.status === 404 || query.error?.status === 400;
  return (
    <Page title="Informes" lead={lead}>
      {refused ? (
        <Nothing title="No hay datos de esa convocatoria">{clearButton}</Nothing>
      ) : (
        <Loaded query={query}>
          {(report) =>
            report.choices.calls.length === 0 ? (
              <Nothing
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

function Nothing(props: { title: string; hint?: string; children?: ReactElement }): ReactElement {
  return (
    <div className="panel">
      <EmptyState icon={<BarChartOutlined aria-hidden />} {...props} />
    </div>
  );
}

function Report({ report, params }: { report: ReportDto; params: GetReportParams }): ReactElement {
  return (
    <>
      {report.withholdsScores && (
        <Alert
          type="info"
          showIcon
          title="Participas en un proyecto que compite: de su convocatoria solo cuentan las puntuaciones ya publicadas."
        />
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
