import '#features/ejecucion/ejecucion.css';
import { Select } from 'antd';
import { LIMITS } from 'backend/src/platform/limits';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type {
  BudgetedExpenseDto,
  ColumnDto,
  FormFieldDto,
  JustificationDraftDto,
} from '#api/generated/api.schemas';
import { importExpenses } from '#api/generated/justification';
import { DialogAction } from '#components/dialog-action';
import { blockId } from '#components/error-summary';
import { ImportDialog } from '#components/import/import-dialog';
import type { FilingDraft } from '#forms/filing/use-filing-draft';
import { fieldAt } from '#forms/form-lookup';
import type { TableRow } from '#forms/inputs/answer-props';
import { listAt, type Sheet } from '#forms/sheet';
import { formatMoney } from '#lib/numbers';
import { newKey } from '#lib/text';
import { toastError } from '#lib/toast';

export const EXPENSES_SECTION = 'gastos';

export const isExpenses = (target: string): boolean =>
  target.startsWith(`field:${EXPENSES_SECTION}-`);

const centerColumn = (table: FormFieldDto | undefined): ColumnDto | undefined =>
  table?.columns?.find(({ id }) => id === 'centro');

/** A blank row of expenses starts as the lead centre's, since one with no centre is shared among them all. */
export function withLeadCenter(sheet: Sheet): Sheet {
  return {
    ...sheet,
    update: (target, change) => {
      const centro =
        isExpenses(target) && centerColumn(fieldAt(sheet.form, target))?.options?.[0]?.id;
      if (!centro) return sheet.update(target, change);
      sheet.update<TableRow[]>(target, (before) =>
        (change(before as never) as TableRow[]).map((row) =>
          Object.keys(row.cells).length === 0 && !before?.some(({ id }) => id === row.id)
            ? { ...row, cells: { centro } }
            : row,
        ),
      );
    },
  };
}

interface Props {
  draft: FilingDraft<JustificationDraftDto>;
  tables: FormFieldDto[];
  onImported: () => void;
}

/** The two quick ways to enter expenses: from a line of the budget, and from a spreadsheet. */
export function ExpenseTools({ draft, tables, onImported }: Props): ReactElement {
  const { projectId, budgeted } = draft.doc;
  const sectionOf = ({ label }: FormFieldDto): string => label.replace(/^Gastos: /, '');
  const start = (index: number): void => {
    const { fieldId, concept, amount, center } = budgeted[index] as BudgetedExpenseDto;
    const target = `field:${fieldId}`;
    if (listAt(draft, target).length >= LIMITS.tableRows)
      return toastError(`Una partida admite ${LIMITS.tableRows} gastos como mucho.`);
    const cells = {
      concepto: concept,
      importe: amount,
      ...(centerColumn(tables[0]) && { centro: center }),
    };
    flushSync(() =>
      draft.update<TableRow[]>(target, (rows = []) => [...rows, { id: newKey(), cells }]),
    );
    // The supplier is the first thing that the budget does not know.
    [...(document.getElementById(blockId(target))?.querySelectorAll('.item-card') ?? [])]
      .at(-1)
      ?.querySelectorAll('input')[1]
      ?.focus();
  };
  return (
    <div className="row">
      <Select<number>
        className="budget-lines"
        aria-label="Añadir un gasto desde el presupuesto"
        placeholder="Añadir un gasto desde el presupuesto"
        value={null}
        options={budgeted.map(({ concept, amount, center }, value) => ({
          value,
          label: [
            concept,
            centerColumn(tables[0])?.options?.find(({ id }) => id === center)?.label,
            formatMoney(amount),
          ]
            .filter(Boolean)
            .join(' · '),
        }))}
        optionRender={({ label }) => <span className="prose">{label}</span>}
        onSelect={start}
      />
      <DialogAction label="Pegar o importar una hoja" disabled={draft.uploads > 0}>
        <ImportDialog
          pastes
          nouns={['gasto', 'gastos']}
          fallback={
            tables.length > 1
              ? {
                  label: 'Partida de las filas que no la indican',
                  placeholder: 'La que tenga su concepto en el presupuesto',
                  options: tables.map((table) => ({ value: table.id, label: sectionOf(table) })),
                }
              : undefined
          }
          send={async (body, section) => {
            await draft.saver.flush();
            return importExpenses(projectId, { ...body, section });
          }}
          onImported={onImported}
        >
          Hacen falta el concepto y el importe, con impuestos. Pueden venir también el proveedor, la
          factura, sus fechas, la partida y el centro. Lo que ya has anotado no se repite, y las
          facturas se adjuntan después.
        </ImportDialog>
      </DialogAction>
    </div>
  );
}
