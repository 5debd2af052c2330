import './committee.css';
import { type ReactElement, useState } from 'react';
import type { CommitteeTableDto, TableRowDto } from '#api/generated/api.schemas';
import { getExportCommitteeTableUrl } from '#api/generated/committee';
import { FilterSelect } from '#components/data-table/filter-select';
import { ExportLinks } from '#components/export/export-links';
import { SearchBox } from '#components/search-box';
import { counted } from '#lib/numbers';
import { useTableState } from '#lib/use-table-state';
import { PoolTable } from './pool-table';
import { ProjectDrawer, type ProjectView } from './project-drawer';
import { filteredRows, VIEWS } from './table-filters';

export function CommitteeRows({ table }: { table: CommitteeTableDto }): ReactElement {
  const { convocatoria, pools, types, rows } = table;
  const state = useTableState();
  const [opened, setOpened] = useState<{ projectId: number; view: ProjectView }>();
  const found = filteredRows(rows, state);
  const isScored = ({ score, awarded }: TableRowDto): boolean => score !== null || awarded > 0;
  const groups = [
    ...pools.map((pool) => ({
      pool,
      some: found.filter((row) => isScored(row) && row.poolId === pool.id),
    })),
    { pool: undefined, some: found.filter((row) => !isScored(row)) },
  ].filter(({ some }) => some.length > 0);
  const shown = rows.find(({ projectId }) => projectId === opened?.projectId);
  return (
    <>
      <div className="table-tools bare">
        <SearchBox
          label="Buscar proyecto o centro"
          value={state.text('buscar') ?? ''}
          onSearch={(buscar) => state.change({ buscar })}
        />
        {types.length > 1 && (
          <FilterSelect
            name="modalidad"
            label="Modalidad"
            state={state}
            options={types.map(({ id, name }) => ({ value: String(id), label: name }))}
          />
        )}
        <FilterSelect
          name="mostrar"
          label="Mostrar"
          state={state}
          options={Object.entries(VIEWS).map(([value, { label }]) => ({ value, label }))}
        />
        <span role="status" className="muted small">
          {counted(found.length, 'proyecto', 'proyectos')}
        </span>
        <ExportLinks url={(options) => getExportCommitteeTableUrl(convocatoria.id, options)} />
      </div>
      {groups.map(({ pool, some }) => (
        <PoolTable
          key={pool ? (pool.id ?? 0) : 'rest'}
          table={table}
          pool={pool}
          rows={some}
          onOpen={(projectId, view) => setOpened({ projectId, view })}
        />
      ))}
      {opened && shown && (
        <ProjectDrawer
          table={table}
          row={shown}
          view={opened.view}
          onView={(view) => setOpened({ ...opened, view })}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
