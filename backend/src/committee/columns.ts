import type { ExportColumn } from '#platform/tables/column-choice';
import { OUTCOME_LABELS } from '#resoluciones/lists/list-words';
import { TableColumnDto, TableRowDto, TableTypeDto } from './committee.dto.js';

/** The table's rows, with a column for each criterion of each type. Criteria of the same name share one. */
export function committeeColumns(types: readonly TableTypeDto[]): ExportColumn<TableRowDto>[] {
  const typeOf = ({ typeId }: TableRowDto): TableTypeDto | undefined =>
    types.find(({ id }) => id === typeId);
  const keyOf = (columns: readonly TableColumnDto[], index: number): string => {
    const title = columns[index]?.title;
    const repeats = columns.slice(0, index).filter((column) => column.title === title).length;
    return repeats > 0 ? `${title} (${repeats + 1})` : `${title}`;
  };
  const headers = new Map(
    types.map(({ id, columns }) => [id, columns.map((_column, index) => keyOf(columns, index))]),
  );
  const criteria = [...new Set([...headers.values()].flat())].map(
    (header, index): ExportColumn<TableRowDto> => ({
      ...{ key: `criterion${index + 1}`, header, type: 'number' },
      value: ({ typeId, points }) => points[headers.get(typeId)?.indexOf(header) ?? -1],
    }),
  );
  return [
    { key: 'position', header: 'Orden', type: 'number', value: (row) => row.position },
    { key: 'reference', header: 'Registro', value: (row) => row.reference },
    { key: 'project', header: 'Proyecto', width: 50, value: (row) => row.title },
    { key: 'center', header: 'Centro', value: (row) => row.center },
    { key: 'projectType', header: 'Modalidad', value: (row) => typeOf(row)?.name },
    ...criteria,
    { key: 'score', header: 'Puntuación', type: 'number', value: (row) => row.score },
    {
      key: 'spread',
      header: 'Distancia entre lecturas',
      type: 'number',
      value: (row) => (row.readings.length > 1 ? row.spread : null),
    },
    { key: 'requested', header: 'Solicitado', type: 'money', value: (row) => row.requested },
    { key: 'eligible', header: 'Subvencionable', type: 'money', value: (row) => row.eligible },
    {
      key: 'committeeAmount',
      header: 'Importe de la comisión',
      type: 'money',
      value: (row) => row.committeeAmount,
    },
    { key: 'awarded', header: 'Recibe', type: 'money', value: (row) => row.awarded },
    {
      key: 'outcome',
      header: 'Resultado calculado',
      width: 20,
      value: (row) => OUTCOME_LABELS[row.outcome],
    },
    {
      key: 'committeeReason',
      header: 'Motivo del importe',
      width: 50,
      value: (row) => row.committeeReason,
    },
    { key: 'conditions', header: 'Condiciones', width: 50, value: (row) => row.conditions },
  ];
}
