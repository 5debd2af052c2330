import type { TableColumnDto, TableRowDto, TableTypeDto } from '#api/generated/api.schemas';
import { matchesSearch } from '#lib/text';
import type { TableState } from '#lib/use-table-state';

/** The rows that each choice of the filter «Mostrar» keeps. */
export const VIEWS: Record<string, { label: string; keeps: (row: TableRowDto) => boolean }> = {
  concedidos: { label: 'Con ayuda', keeps: ({ outcome }) => outcome === 'concedido' },
  reserva: { label: 'En reserva', keeps: ({ outcome }) => outcome === 'reserva' },
  denegados: { label: 'Denegados', keeps: ({ outcome }) => outcome === 'denegado' },
  pendientes: { label: 'En revisión', keeps: ({ outcome }) => outcome === 'pendiente' },
  dispares: { label: 'Con lecturas dispares', keeps: ({ disagree }) => disagree },
  decididos: {
    label: 'Con importe o condiciones',
    keeps: ({ committeeAmount, conditions }) =>
      committeeAmount !== undefined || conditions !== undefined,
  },
  fuera: { label: 'No admitidos', keeps: isOut },
};

function isOut({ outcome }: TableRowDto): boolean {
  return outcome === 'excluido' || outcome === 'desistido' || outcome === 'retirado';
}

/** Those that were not admitted show only when they are asked for. */
export function filteredRows(
  rows: TableRowDto[],
  { text, id }: Pick<TableState, 'text' | 'id'>,
): TableRowDto[] {
  const keeps = VIEWS[text('mostrar') ?? '']?.keeps ?? ((row: TableRowDto): boolean => !isOut(row));
  const typeId = id('modalidad');
  return rows.filter(
    (row) =>
      keeps(row) &&
      (!typeId || row.typeId === typeId) &&
      matchesSearch(`${row.reference} ${row.title} ${row.center}`, text('buscar') ?? ''),
  );
}

export interface CriterionColumn extends TableColumnDto {
  /** Its place among each type's own columns, by the type's id. */
  indexes: Map<number, number>;
}

/** One column for each criterion of these types. Types that have the same criterion share its column. */
export function criterionColumns(types: TableTypeDto[]): CriterionColumn[] {
  const shared: CriterionColumn[] = [];
  for (const { id, columns } of types)
    for (const [index, column] of columns.entries()) {
      const same = shared.find(
        ({ title, maxPoints, weight, indexes }) =>
          title === column.title &&
          maxPoints === column.maxPoints &&
          weight === column.weight &&
          !indexes.has(id),
      );
      if (same) same.indexes.set(id, index);
      else shared.push({ ...column, indexes: new Map([[id, index]]) });
    }
  return shared;
}
