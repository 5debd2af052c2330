import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { draftOf, FilingsService } from '#filings/filings.service';
import { fieldsOf } from '#model/convocatorias/form';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { type Cell, rowsOf, type TableRow } from '#model/proyectos/content';
import { lockCase, readCase } from '#model/proyectos/project-case';
import type { Actor } from '#platform/access/actor';
import { conflict } from '#platform/http/api-error';
import { ImportResultDto } from '#platform/imports/import.dto';
import { cellsOf, LeftOut, type ReadRows, readRows, RowFault } from '#platform/imports/read-rows';
import type { ImportRequest } from '#platform/imports/receive-import';
import { type ImportPlan, runImport } from '#platform/imports/run-import';
import { Tally } from '#platform/imports/tally';
import { centsReader } from '#platform/imports/typed-amounts';
import { dayReader } from '#platform/imports/typed-days';
import { allRead, isTotalsRow, plainCode } from '#platform/imports/typed-values';
import { LIMITS } from '#platform/limits';
import type { MappedRow } from '#platform/tables/column-mapping';
import { type ColumnSpec, looseKey } from '#platform/tables/guess-columns';
import { words } from '#platform/tables/header-words';
import { eitherOf, formatEuros } from '#platform/text/spanish';
import { inTurns } from '#platform/workers/in-turns';
import { centerOption, expensesField } from './justification-form.js';
import { BudgetedExpenseDto, ImportExpensesDto } from './justification.dto.js';
import { JustificationService, type JustificationSheet } from './justification.service.js';

type Field =
  'concepto' | 'proveedor' | 'factura' | 'fecha' | 'pago' | 'importe' | 'partida' | 'centro';

const DAY_WORDS = words('fecha dia data');
const OPTIONAL = { required: false };
const COLUMNS: readonly ColumnSpec<Field>[] = [
  {
    field: 'concepto',
    label: 'Concepto',
    required: true,
    synonyms: words('concepto descripcion detalle gasto articulo'),
  },
  {
    field: 'importe',
    label: 'Importe',
    required: true,
    synonyms: words('total importe cuantia coste euros'),
    of: words('con_iva con_igic con_impuestos iva_incluido igic_incluido'),
    qualifiers: words('factura eur'),
  },
  {
    ...OPTIONAL,
    field: 'proveedor',
    label: 'Proveedor',
    synonyms: words('proveedor acreedor emisor empresa'),
    qualifiers: words('nombre'),
  },
  {
    ...OPTIONAL,
    field: 'pago',
    label: 'Fecha de pago',
    synonyms: words('pago pagado pagada abono'),
    of: DAY_WORDS,
    holds: /\d/,
  },
  {
    ...OPTIONAL,
    field: 'fecha',
    label: 'Fecha de la factura',
    synonyms: DAY_WORDS,
    of: words('factura emision fra'),
  },
  {
    ...OPTIONAL,
    field: 'factura',
    label: 'Número de factura',
    synonyms: words('factura fra'),
    of: words('numero num n no'),
    max: 60,
  },
  {
    ...OPTIONAL,
    field: 'partida',
    label: 'Partida',
    synonyms: words('partida capitulo categoria'),
  },
  {
    ...OPTIONAL,
    field: 'centro',
    label: 'Centro',
    synonyms: words('centro'),
    qualifiers: words('que gasta nombre codigo'),
  },
];

interface ExpenseRow {
  fieldId: string;
  cells: TableRow['cells'];
  /** The sheet itself says whose it is. */
  namesCenter: boolean;
}

const DETAILS = ['proveedor', 'factura', 'fecha', 'pago'];

const plain = (cell: Cell | undefined): string => looseKey(String(cell ?? ''));

/** A row that is typed, or that an earlier import brought, is the same expense if nothing that both say differs. */
function isSameExpense({ cells: stored }: TableRow, { cells, namesCenter }: ExpenseRow): boolean {
  const agrees = (column: string): boolean =>
    !stored[column] || !cells[column] || plain(stored[column]) === plain(cells[column]);
  // An invoice's number identifies it, even if its concept has been reworded since.
  const isNamed = (column: string): boolean =>
    plain(cells[column]) !== '' && plain(stored[column]) === plain(cells[column]);
  return (
    stored.importe === cells.importe &&
    (isNamed('concepto') || isNamed('factura')) &&
    ['proveedor', 'factura', 'fecha'].every(agrees) &&
    (!namesCenter || agrees('centro'))
  );
}

/** Adds a sheet's rows to the expenses of a justification's draft. It changes no cell that is already filled in. */
@Injectable()
export class ExpenseImport {
  constructor(
    private readonly db: EntityManager,
    private readonly justification: JustificationService,
    private readonly filings: FilingsService,
  ) {}

  async import(
    actor: Actor,
    id: number,
    receive: () => Promise<ImportRequest<ImportExpensesDto>>,
  ): Promise<ImportResultDto> {
    await this.justification.openSheet(this.db, actor, await readCase(this.db, actor, id));
    const request = await receive();
    return runImport(
      this.db,
      {
        columns: COLUMNS,
        plan: (tx, rows) => this.plan(tx, actor, id, rows, request.options.section),
      },
      request,
    );
  }

  private async plan(
    tx: EntityManager,
    actor: Actor,
    id: number,
    mapped: Iterable<MappedRow<Field>>,
    fallback?: string,
  ): Promise<ImportPlan> {
    const sheet = await this.justification.openSheet(tx, actor, await lockCase(tx, actor, id));
    if (sheet.grant.sections.length === 0)
      throw conflict('invalid_state', 'El proyecto no tiene gastos que justificar.');
    const centers = await tx.findBy(EducationalCenter, {
      id: In(sheet.grant.centers.map((center) => center.id)),
    });
    const { items, errors, leftOut } = await readExpenses(mapped, sheet, centers, fallback);
    const { version, answers } = await draftOf(tx, sheet);
    const tables = new Map(
      sheet.grant.sections.map((_section, index) => [
        expensesField(index),
        rowsOf(answers[expensesField(index)]),
      ]),
    );
    const unmatched = [...tables].flatMap(([fieldId, rows]) =>
      rows.map((row) => ({ fieldId, row })),
    );
    const changed = new Set<string>();
    const tally = new Tally();
    for await (const { row, item } of inTurns(items.values())) {
      const place = unmatched.findIndex((one) => isSameExpense(one.row, item));
      const [same] = place < 0 ? [] : unmatched.splice(place, 1);
      const { fieldId } = same ?? item;
      const rows = tables.get(fieldId) ?? [];
      const gained = DETAILS.filter((column) => item.cells[column] && !same?.row.cells[column]);
      if (same && gained.length === 0) tally.unchanged += 1;
      else if (sheet.correction && !sheet.correction.targets.includes(`field:${fieldId}`))
        errors.push({ row, message: 'La subsanación no pide corregir los gastos de esa partida.' });
      else if (!same && rows.length >= LIMITS.tableRows)
        errors.push({ row, message: `Una partida admite ${LIMITS.tableRows} gastos como mucho.` });
      else {
        if (same) for (const column of gained) same.row.cells[column] = item.cells[column] as Cell;
        else rows.push({ id: `i${version}-${row}`, cells: item.cells });
        changed.add(fieldId);
        tally.add(
          row,
          !same,
          () =>
            `${String(item.cells.concepto)} · ${formatEuros(item.cells.importe as number)} · ${fieldsOf(sheet.form).find((field) => field.id === fieldId)?.label}`,
        );
      }
    }
    return {
      ...{ tally, leftOut },
      errors: errors.sort((a, b) => a.row - b.row),
      apply: () =>
        this.filings.save(tx, actor, sheet, {
          version,
          answers: Object.fromEntries([...tables].filter(([fieldId]) => changed.has(fieldId))),
        }),
    };
  }
}

async function readExpenses(
  mapped: Iterable<MappedRow<Field>>,
  { grant, budgeted }: JustificationSheet,
  centers: readonly EducationalCenter[],
  fallback?: string,
): Promise<ReadRows<ExpenseRow>> {
  const [readDay, readCents] = [
    await dayReader(cellsOf(mapped, 'fecha', 'pago')),
    await centsReader(cellsOf(mapped, 'importe')),
  ];
  const fieldIds = grant.sections.map((_section, index) => expensesField(index));
  const readSection = (typed: string | undefined, line?: BudgetedExpenseDto): string | RowFault => {
    if (!typed)
      return (
        fieldIds.find((id) => id === fallback || fieldIds.length === 1) ??
        line?.fieldId ??
        new RowFault('No dice de qué partida es: elige una para esas filas.')
      );
    const index = grant.sections.findIndex(({ title }) =>
      [title, `Gastos: ${title}`].map(looseKey).includes(looseKey(typed)),
    );
    return (
      fieldIds[index] ??
      new RowFault(
        `«${typed}» no es una partida del presupuesto: ${eitherOf(grant.sections.map(({ title }) => `«${title}»`))}.`,
      )
    );
  };
  const readCenter = (
    typed: string | undefined,
    line?: BudgetedExpenseDto,
  ): string | undefined | RowFault => {
    if (grant.centers.length < 2 || looseKey(typed ?? '') === 'comun') return undefined;
    if (!typed) return line?.center ?? centerOption(grant.budget.centerIds[0] as number);
    const named = centers.filter(
      ({ code, name }) => code === plainCode(typed) || looseKey(name) === looseKey(typed),
    );
    return named.length === 1 && named[0]
      ? centerOption(named[0].id)
      : new RowFault(
          `«${typed}» no identifica a un centro del proyecto: escribe su código, o «Común».`,
        );
  };
  return readRows(mapped, {
    columns: COLUMNS,
    identify: ({ fieldId, cells }) =>
      [
        fieldId,
        ...['concepto', 'importe', 'centro', ...DETAILS].map((column) => plain(cells[column])),
      ].join('|'),
    repeats: (earlier) =>
      `Repite la fila ${earlier}. Si son dos gastos, distínguelos por su concepto o su factura.`,
    read({
      concepto,
      proveedor,
      factura,
      fecha,
      pago,
      importe = '',
      partida,
      centro,
    }): ExpenseRow | RowFault | LeftOut {
      if (isTotalsRow(concepto, proveedor, factura, fecha))
        return new LeftOut('Es una fila de totales.');
      if (!concepto) return new RowFault('Falta el concepto.');
      const lines = budgeted.filter(({ concept }) => looseKey(concept) === looseKey(concepto));
      const line = lines.length === 1 ? lines[0] : undefined;
      const read = allRead({
        fieldId: readSection(partida, line),
        centro: readCenter(centro, line),
        importe: readCents(importe),
        fecha: fecha && readDay(fecha),
        pago: pago && readDay(pago),
      });
      if (read instanceof RowFault) return read;
      const { fieldId, ...cells } = { ...read, concepto, proveedor, factura };
      return {
        fieldId,
        namesCenter: Boolean(centro),
        cells: Object.fromEntries(
          Object.entries(cells).filter(([, cell]) => cell),
        ) as TableRow['cells'],
      };
    },
  });
}
