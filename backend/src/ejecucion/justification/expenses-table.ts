import { posix } from 'node:path';
import { fieldsOf } from '#model/convocatorias/form';
import type { Filing } from '#model/filings/filing.entity';
import type { TableRow } from '#model/proyectos/content';
import type { Day } from '#platform/clock/days';
import type { TableContent } from '#platform/tables/table-columns';
import { isExpensesField } from './justification-form.js';

interface ExpenseRow {
  section: string;
  center?: string;
  /** Its place in that section's table, from 1. */
  number: number;
  cells: TableRow['cells'];
}

/** A final report's expenses, each with the name that its invoice has in the expediente. */
export function expensesTable(
  { form, answers }: Pick<Filing, 'form' | 'answers'>,
  pathsByFileId: ReadonlyMap<number, string>,
): TableContent<ExpenseRow> {
  const rows = fieldsOf(form)
    .filter(({ id }) => isExpensesField(id))
    .flatMap(({ id, label, columns }) =>
      ((answers[id] ?? []) as TableRow[]).map(({ cells }, index) => ({
        section: label,
        center: columns
          ?.find((column) => column.id === 'centro')
          ?.options?.find((option) => option.id === cells.centro)?.label,
        number: index + 1,
        cells,
      })),
    );
  return {
    name: 'gastos',
    rows,
    columns: [
      { header: 'Partida', value: ({ section }) => section },
      { header: 'Fila', type: 'number', value: ({ number }) => number },
      { header: 'Concepto', width: 40, value: ({ cells }) => cells.concepto as string },
      { header: 'Proveedor', value: ({ cells }) => cells.proveedor as string },
      { header: 'Número de factura', value: ({ cells }) => cells.factura as string },
      { header: 'Fecha de la factura', type: 'date', value: ({ cells }) => cells.fecha as Day },
      { header: 'Fecha de pago', type: 'date', value: ({ cells }) => cells.pago as Day },
      { header: 'Importe', type: 'money', value: ({ cells }) => cells.importe as number },
      ...(rows.some(({ center }) => center)
        ? [{ header: 'Centro', width: 35, value: ({ center }: ExpenseRow) => center }]
        : []),
      {
        header: 'Archivo de la factura',
        width: 50,
        value: ({ cells }) => posix.basename(pathsByFileId.get(cells.archivo as number) ?? ''),
      },
    ],
  };
}
