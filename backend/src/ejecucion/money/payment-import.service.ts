import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { planOf } from '#ejecucion/plan/stored-plan';
import { CENTER_CODE, readCode } from '#master-records/codes';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import type { PaymentKind } from '#model/ejecucion/ledger.entity';
import { partiesOf } from '#model/proyectos/project-case';
import { notOwn } from '#model/proyectos/project.lifecycle';
import { submittedIn } from '#model/proyectos/project.scope';
import type { Actor } from '#platform/access/actor';
import { ImportErrorDto, ImportResultDto } from '#platform/imports/import.dto';
import { cellsOf, LeftOut, type ReadRows, readRows, RowFault } from '#platform/imports/read-rows';
import type { ImportRequest } from '#platform/imports/receive-import';
import { type ImportPlan, runImport } from '#platform/imports/run-import';
import { Tally } from '#platform/imports/tally';
import { centsReader } from '#platform/imports/typed-amounts';
import { dayReader } from '#platform/imports/typed-days';
import { allRead, isTotalsRow, plainCode } from '#platform/imports/typed-values';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { LIMITS } from '#platform/limits';
import type { MappedRow, Mapping } from '#platform/tables/column-mapping';
import { type ColumnSpec, looseKey } from '#platform/tables/guess-columns';
import { CENTER_WORDS, CODE_WORDS, words } from '#platform/tables/header-words';
import { folded, formatNumber } from '#platform/text/spanish';
import { centersOf } from './ledger-views.service.js';
import { ledgerLines, standingEntries } from './ledger.js';
import { ledgersOf, type ProjectLedger } from './ledgers.js';
import {
  isSameTransfer,
  type Payment,
  paymentKey,
  sameTransferFault,
  unlessBookkeeper,
  unlessPayable,
} from './payment-rules.js';
import { paymentInWords, PaymentsService } from './payments.service.js';

type Field = 'registryNumber' | 'code' | 'kind' | 'amount' | 'day' | 'reference';

const COLUMNS: readonly ColumnSpec<Field>[] = [
  {
    field: 'registryNumber',
    label: 'Número de registro',
    required: true,
    synonyms: words('registro expediente'),
    qualifiers: words('numero num n no proyecto'),
  },
  {
    field: 'code',
    label: 'Código del centro',
    required: true,
    synonyms: CODE_WORDS,
    of: CENTER_WORDS,
  },
  {
    field: 'amount',
    label: 'Importe',
    required: true,
    synonyms: words('importe cuantia cantidad pagado euros amount'),
    qualifiers: words('total pago eur liquido'),
  },
  {
    field: 'day',
    label: 'Fecha',
    required: true,
    synonyms: words('fecha dia data date'),
    of: words('pago valor'),
    qualifiers: words('reintegro ingreso abono transferencia'),
  },
  {
    field: 'kind',
    label: 'Tipo (pago o reintegro)',
    required: false,
    synonyms: words('tipo clase operacion movimiento concepto'),
    qualifiers: words('apunte'),
    holds: /^(pago|anticipo|liquidacion|reintegro|devolucion|ingreso|cobro|abono)/,
  },
  {
    field: 'reference',
    label: 'Referencia',
    required: false,
    synonyms: words('referencia ref documento'),
    qualifiers: words('pago numero num n no contable'),
    max: 120,
  },
];

const KINDS: Record<string, PaymentKind> = {
  '': 'pago',
  pago: 'pago',
  anticipo: 'pago',
  liquidacion: 'pago',
  reintegro: 'reintegro',
  devolucion: 'reintegro',
};

type PaymentRow = Omit<Payment, 'centerId'> & { registryNumber: number; code: string };

/** Records a sheet of payments and refunds under the rules of a single one. Those already entered are left as they are. */
@Injectable()
export class PaymentImport {
  constructor(
    private readonly db: EntityManager,
    private readonly payments: PaymentsService,
    private readonly audit: AuditService,
  ) {}

  async import(
    actor: Actor,
    convocatoriaId: number,
    request: ImportRequest,
  ): Promise<ImportResultDto> {
    await visibleConvocatoria(this.db, actor, convocatoriaId);
    return runImport(
      this.db,
      {
        columns: COLUMNS,
        plan: (tx, rows, mapping) => this.plan(tx, actor, convocatoriaId, rows, mapping),
      },
      request,
    );
  }

  private async plan(
    tx: EntityManager,
    actor: Actor,
    convocatoriaId: number,
    mapped: Iterable<MappedRow<Field>>,
    mapping: Mapping<Field>,
  ): Promise<ImportPlan> {
    const { items, errors, leftOut } = await readPayments(mapped);
    const convocatoria = await lockConvocatoria(tx, actor, convocatoriaId);
    refuseWith(unlessBookkeeper({ isOwn: false }, convocatoria));
    // A row that names no kind is a payment, which must not be assumed of a sheet that is about refunds.
    const hint = mapping.kind
      ? undefined
      : Object.values(mapping)
          .flat()
          .find((header) => /reintegr|devol|devuelt|ingres/.test(folded(header)));
    if (hint)
      errors.push({
        row: 0,
        message: `Por la columna «${hint}», pueden ser reintegros: añade una columna «Tipo» que diga «Pago» o «Reintegro».`,
      });
    if (items.size > LIMITS.importPayments)
      errors.push({
        row: 0,
        message: `Se pueden importar ${formatNumber(LIMITS.importPayments)} apuntes de una vez como mucho.`,
      });
    // A refund is checked against what was paid before it, wherever its row is.
    const rows = [...items.values()]
      .slice(0, LIMITS.importPayments)
      .sort(
        (a, b) => a.item.day.localeCompare(b.item.day) || a.item.kind.localeCompare(b.item.kind),
      );
    const all = await ledgersOf(tx, await submittedIn(tx, convocatoriaId));
    const ledgers = new Map(all.map((ledger) => [ledger.project.registryNumber, ledger]));
    const centers = await centersOf(tx, all);
    const added = new Map<ProjectLedger, Payment[]>();
    const tally = new Tally();
    for (const { row, item } of rows) {
      const { registryNumber, code, ...rest } = item;
      const ledger = ledgers.get(registryNumber);
      const centerId = ledger?.budget.centerIds.find((id) => centers.get(id)?.code === code);
      if (!ledger || !centerId) {
        errors.push({
          row,
          message: ledger
            ? `El centro ${code} no participa en el proyecto n.º ${registryNumber}.`
            : `La convocatoria no tiene ninguna ayuda con el registro n.º ${registryNumber}.`,
        });
        continue;
      }
      const payment = { ...rest, centerId };
      const [standing, earlier] = [standingEntries(ledger.entries), added.get(ledger) ?? []];
      const isSame = (entry: Payment): boolean => paymentKey(entry) === paymentKey(payment);
      const twin = [...standing, ...earlier].find((entry) => isSameTransfer(entry, payment));
      if (standing.some(isSame)) tally.unchanged += 1;
      else if (twin) errors.push({ row, message: sameTransferFault(twin) });
      else if (ledger.entries.some(isSame))
        leftOut.push({
          row,
          message:
            'Ese apunte se registró y después se anuló. Si vuelve a valer, regístralo en su proyecto.',
        });
      else if (
        standing.some(
          (entry) =>
            !(entry.reference && payment.reference) &&
            isSame({ ...entry, reference: payment.reference }),
        )
      )
        errors.push({
          row,
          message:
            'Ya hay un apunte igual ese día, y a uno de los dos le falta la referencia. Si es otro, regístralo en su proyecto.',
        });
      else {
        const { project } = ledger;
        const refusal =
          notOwn(partiesOf(actor, project)) ??
          unlessPayable(
            { ...ledger, lines: ledgerLines(ledger, [...standing, ...earlier]) },
            payment,
            await this.payments.factsOf(tx, actor, project),
          );
        if (refusal) errors.push({ row, message: refusal.message });
        else {
          added.set(ledger, [...earlier, payment]);
          tally.add(
            row,
            true,
            () =>
              `N.º ${registryNumber} · ${paymentInWords(payment, centers.get(centerId)?.name ?? '')}`,
          );
        }
      }
    }
    const byRow = (a: ImportErrorDto, b: ImportErrorDto): number => a.row - b.row;
    return {
      tally,
      errors: errors.sort(byRow),
      leftOut: leftOut.sort(byRow),
      apply: async (entry) => {
        for (const [{ project }, payments] of added)
          await this.payments.enter(tx, actor, project, payments);
        await this.payments.settle(
          tx,
          actor,
          await planOf(tx, convocatoriaId),
          [...added.keys()].map(({ project }) => project),
        );
        await this.audit.record(tx, actor, 'payment.import', {
          ...entry,
          subjectId: convocatoriaId,
        });
      },
    };
  }
}

async function readPayments(mapped: Iterable<MappedRow<Field>>): Promise<ReadRows<PaymentRow>> {
  const [readDay, readCents] = [
    await dayReader(cellsOf(mapped, 'day')),
    await centsReader(cellsOf(mapped, 'amount')),
  ];
  return readRows(mapped, {
    columns: COLUMNS,
    identify: (row) =>
      `El apunte ${row.registryNumber}|${row.code}|${paymentKey({ ...row, centerId: 0 })}`,
    // Two equal rows may be two transfers, or one that was copied, and only the treasury knows.
    repeats: (earlier) =>
      `Repite la fila ${earlier}. Si son dos apuntes distintos, dales referencias distintas.`,
    read(values): PaymentRow | RowFault | LeftOut {
      if (isTotalsRow(values.registryNumber, values.code))
        return new LeftOut('Es una fila de totales.');
      if (!values.day && !values.reference)
        return new LeftOut('No tiene fecha: aún no se ha pagado.');
      const number = plainCode(values.registryNumber ?? '').replace(
        /^N\.?\s?O\.?\s*|(?<=^\d{1,3})\.(?=\d{3}$)/,
        '',
      );
      if (!/^\d{1,9}$/.test(number))
        return new RowFault(
          number
            ? `«${values.registryNumber}» no es un número de registro.`
            : 'Falta el número de registro.',
        );
      const typedKind = looseKey(values.kind ?? '');
      if (!Object.hasOwn(KINDS, typedKind))
        return new RowFault(`El tipo debe ser «Pago» o «Reintegro», y es «${values.kind}».`);
      const read = allRead({
        code: readCode(values.code, CENTER_CODE),
        amount: readCents(values.amount ?? ''),
        day: readDay(values.day ?? ''),
      });
      return read instanceof RowFault
        ? read
        : {
            ...read,
            registryNumber: Number(number),
            kind: KINDS[typedKind] as PaymentKind,
            reference: values.reference ?? '',
          };
    },
  });
}
