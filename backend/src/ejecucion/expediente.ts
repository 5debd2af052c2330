import { Injectable } from '@nestjs/common';
import type { ConvocatoriaFolder, ExpedientePart, ProjectFolder } from '#files/expediente-archive';
import { FilingReceipts } from '#filings/filing-receipts.service';
import { RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { portableName } from '#platform/zip/portable-names';
import { CertificatesService } from './certificates/certificates.service.js';
import { HoursService } from './hours/hours.service.js';
import { expensesTable } from './justification/expenses-table.js';

@Injectable()
export class EjecucionExpediente implements ExpedientePart {
  constructor(
    private readonly filings: FilingReceipts,
    private readonly certificates: CertificatesService,
    private readonly hours: HoursService,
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
  }
}
