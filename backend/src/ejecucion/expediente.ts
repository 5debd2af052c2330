import { Injectable } from '@nestjs/common';
import type { ConvocatoriaFolder, ExpedientePart, ProjectFolder } from '#files/expediente-archive';
import { FilingReceipts } from '#filings/filing-receipts.service';
import { RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { ProjectChange } from '#model/ejecucion/change.entity';
import { Clock } from '#platform/clock/clock';
import type { TableColumn } from '#platform/tables/table-columns';
import { capitalised } from '#platform/text/spanish';
import { portableName } from '#platform/zip/portable-names';
import { CertificatesService } from './certificates/certificates.service.js';
import { ChangeDto } from './changes/change.dto.js';
import { ExecutionHome } from './home/execution-home.service.js';
import { HoursService } from './hours/hours.service.js';
import { expensesTable } from './justification/expenses-table.js';
import { entryColumns, LEDGER_COLUMNS } from './money/ledger-columns.js';
import { LedgerViews } from './money/ledger-views.service.js';

const changeColumns = (zone: string): TableColumn<ChangeDto>[] => [
  { header: 'Pedido', type: 'instant', zone, value: (row) => row.askedAt },
  { header: 'Cambio', width: 70, value: (row) => row.summary },
  { header: 'Motivo', width: 50, value: (row) => row.reason },
  {
    header: 'Estado',
    value: (row) => (row.status === 'decaido' ? 'Sin efecto' : capitalised(row.status)),
  },
  { header: 'Decidido', type: 'instant', zone, value: (row) => row.decidedAt },
  { header: 'Respuesta', width: 50, value: (row) => row.answer },
];

@Injectable()
export class EjecucionExpediente implements ExpedientePart {
  constructor(
    private readonly filings: FilingReceipts,
    private readonly certificates: CertificatesService,
    private readonly hours: HoursService,
    private readonly home: ExecutionHome,
    private readonly ledgers: LedgerViews,
    private readonly clock: Clock,
  ) {}

  async ofProject(folder: ProjectFolder): Promise<void> {
    const { archive, actor, project, path } = folder;
    const reports = `${path}/justificacion`;
    const { filings, paths } = await this.filings.archive(folder, 'justificacion', reports);
    for (const [index, filing] of filings.entries())
      await archive.table(
        `${reports}/justificacion-${index + 1}-gastos`,
        expensesTable(filing, paths),
      );
    await this.filings.archive(folder, 'entrega', `${path}/entregas`);
    if (await folder.db.existsBy(ProjectChange, { projectId: project.id })) {
      const { changes } = await this.home.of(actor, project.id);
      await archive.table(`${path}/cambios`, {
        name: 'cambios',
        rows: changes.toReversed(),
        columns: changeColumns(this.clock.zone),
      });
    }
    for (const { id, name } of await this.certificates.ofProject(actor, project))
      await archive.pdf(
        `${path}/certificados/${portableName(`${name}.pdf`, 60)}`,
        this.certificates.pdf(actor, id),
      );
  }

  async ofConvocatoria({
    archive,
    actor,
    convocatoria: { id, stage },
  }: ConvocatoriaFolder): Promise<void> {
    if (!RESOLVED_STAGES.includes(stage)) return;
    await archive.pdf('listas/horas.pdf', this.hours.pdf(actor, id));
    await archive.table('listas/horas', await this.hours.table(actor, id));
    const entries = await this.ledgers.entriesOf(actor, id);
    if (entries.length === 0) return;
    const { items } = await this.ledgers.ofConvocatoria(actor, id);
    await archive.table('listas/cuentas', {
      name: 'cuentas',
      rows: items,
      columns: LEDGER_COLUMNS,
    });
    await archive.table('listas/apuntes', {
      name: 'apuntes',
      rows: entries,
      columns: entryColumns(this.clock.zone),
    });
  }
}
