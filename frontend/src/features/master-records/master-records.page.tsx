import { ImportOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import type { SearchCentersSort } from '../../api/generated/api.schemas';
import {
  useListCalendars,
  useListFamilies,
  useSearchCenters,
} from '../../api/generated/master-records';
import { DataTable } from '../../components/data-table/data-table';
import { Rows } from '../../components/data-table/rows';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { Facts, Panel } from '../../components/panel';
import { UrlTabs } from '../../components/url-tabs';
import { formatDay } from '../../lib/dates';
import { TABLE_QUERY, useTableState } from '../../lib/use-table-state';
import { ImportDialog } from './import-dialog';

export default function MasterRecordsPage(): ReactElement {
  const [importing, setImporting] = useState(false);
  return (
    <Page
      title="Registros Maestros"
      actions={
        <Button
          type="primary"
          icon={<ImportOutlined aria-hidden />}
          onClick={() => setImporting(true)}
        >
          Importar centros
        </Button>
      }
    >
      <UrlTabs
        tabs={[
          { key: 'centros', label: 'Centros', children: <Centers /> },
          { key: 'familias', label: 'Familias', children: <Families /> },
          { key: 'calendarios', label: 'Calendarios', children: <Calendars /> },
        ]}
      />
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </Page>
  );
}

function Centers(): ReactElement {
  const state = useTableState<SearchCentersSort>();
  const query = useSearchCenters(state.params, TABLE_QUERY);
  return (
    <DataTable
      query={query}
      state={state}
      rowKey={({ id }) => id}
      searchLabel="Buscar centros"
      empty={
        <EmptyState
          title="Todavía no hay centros"
          hint="Carga el directorio oficial con «Importar centros»."
        />
      }
      columns={[
        {
          title: 'Centro',
          sort: 'name',
          cell: ({ name }) => <span className="row-title">{name}</span>,
        },
        {
          title: 'Código',
          sort: 'code',
          cell: ({ code }) => <span className="figure">{code}</span>,
        },
        { title: 'Municipio', sort: 'municipality', cell: ({ municipality }) => municipality },
        {
          title: 'Isla o provincia',
          sort: 'island',
          cell: ({ island, province }) => island ?? province,
        },
      ]}
    />
  );
}

function Families(): ReactElement {
  const query = useListFamilies();
  return (
    <Loaded query={query}>
      {(families) => (
        <div className="panel flush data-table">
          <Rows
            rows={families}
            rowKey={({ id }) => id}
            columns={[
              {
                title: 'Familia profesional',
                cell: ({ name }) => <span className="row-title">{name}</span>,
              },
              { title: 'Código', cell: ({ code }) => code },
            ]}
          />
        </div>
      )}
    </Loaded>
  );
}

function Calendars(): ReactElement {
  const query = useListCalendars();
  return (
    <Loaded query={query}>
      {(calendars) => (
        <div className="stack">
          <p className="muted">
            Los plazos en días hábiles se cuentan con estos festivos. Compáralos con el calendario
            oficial antes de publicar una convocatoria.
          </p>
          {calendars.map(({ id, name, parentId, holidays }) => (
            <Panel
              key={id}
              title={name}
              extra={
                parentId && (
                  <span className="muted">
                    Además de los de {calendars.find((other) => other.id === parentId)?.name}
                  </span>
                )
              }
            >
              <Facts
                items={Object.fromEntries(
                  holidays.map((holiday) => [formatDay(holiday.day), holiday.name]),
                )}
              />
            </Panel>
          ))}
        </div>
      )}
    </Loaded>
  );
}
