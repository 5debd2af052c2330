import { Button, Select } from 'antd';
import type { ReactElement } from 'react';
import type { GetReportParams, NamedDto, ReportDto } from '#api/generated/api.schemas';
import { usePortal } from '#lib/portal';
import { useTableState } from '#lib/use-table-state';

const NAMES = ['convocatoria', 'comparar', 'modalidad', 'familia', 'isla'];
const NONE = Object.fromEntries(NAMES.map((name) => [name, undefined]));

/** The filters are kept in the URL, so that a report can be linked to. */
export function useReportFilters(): { params: GetReportParams; clear: () => void } {
  const { id, text, change } = useTableState();
  return {
    params: {
      convocatoriaId: id('convocatoria'),
      compareWithId: id('comparar'),
      projectType: text('modalidad'),
      family: text('familia'),
      island: text('isla'),
    },
    clear: () => change(NONE),
  };
}

const convocatoriaOptions = (convocatorias: NamedDto[]): Option[] =>
  convocatorias.map(({ id, name }) => ({ value: String(id), label: name }));
const named = (names: string[]): Option[] => names.map((value) => ({ value, label: value }));

interface Option {
  value: string;
  label: string;
}

export function ReportFilters({
  report: { choices, comparedWith },
}: {
  report: ReportDto;
}): ReactElement {
  const { id, text, change } = useTableState();
  const { territory } = usePortal();
  const others = choices.calls.filter((convocatoria) => convocatoria.id !== id('convocatoria'));
  const filter = (
    name: string,
    label: string,
    options: Option[],
    placeholder = 'Todas',
  ): ReactElement => (
    <label data-long={name === 'convocatoria' || name === 'comparar'}>
      <span className="small">{label}</span>
      <Select<string>
        aria-label={label}
        placeholder={placeholder}
        allowClear
        options={options}
        popupMatchSelectWidth={false}
        value={text(name)}
        // Another convocatoria has other project types, and another one to be compared with.
        onChange={(value) =>
          change({
            ...(name === 'convocatoria' && { comparar: undefined, modalidad: undefined }),
            [name]: value,
          })
        }
      />
    </label>
  );
  return (
    <div className="panel report-filters" role="group" aria-label="Filtros">
      {filter('convocatoria', 'Convocatoria', convocatoriaOptions(choices.calls))}
      {id('convocatoria') &&
        others.length > 0 &&
        filter(
          'comparar',
          'Comparar con',
          convocatoriaOptions(others),
          comparedWith?.name ?? 'Ninguna',
        )}
      {filter('modalidad', 'Modalidad', named(choices.projectTypes))}
      {filter('familia', 'Familia profesional', named(choices.families))}
      {filter('isla', territory, named(choices.islands))}
      {NAMES.some(text) && <Button onClick={() => change(NONE)}>Quitar los filtros</Button>}
    </div>
  );
}
