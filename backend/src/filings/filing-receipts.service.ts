import { Injectable, type StreamableFile } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { ProjectFolder } from '#files/expediente-archive';
import { anonymisationMark } from '#model/convocatorias/anonymisation-fence';
import { Filing, type FilingKind } from '#model/filings/filing.entity';
import { readCase } from '#model/proyectos/project-case';
import { seesOutcomeOf } from '#model/proyectos/project.scope';
import { fullName, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { spelledOut } from '#platform/clock/days';
import { found } from '#platform/http/api-error';
import { asPdfFile } from '#platform/pdf/pdf-file';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { attachedFiles } from '#proyectos/content/content-view';
import { writeAnswers } from '#proyectos/documents/answers-pdf';
import { groupedCode, writeVerification } from '#official/official-pdf';
import { IllustratedPdfs } from '#proyectos/documents/illustrated-pdfs.service';
import { Letterhead } from '#settings/letterhead.service';
import { answersView } from './filing-content.js';
import { filingCaveat, FILINGS } from './filing-kinds.js';

/** Words a filing's receipt for the notice that confirms it. */
export function receiptInWords({ sentAt, late, verificationCode }: Filing, zone: string): string {
  return `Entró el ${spelledOut(sentAt, zone)}${late ? ', fuera de plazo' : ''}. El justificante está en el portal, y su código de verificación es ${groupedCode(verificationCode)}.`;
}

@Injectable()
export class FilingReceipts {
  constructor(
    private readonly db: EntityManager,
    private readonly pdfs: IllustratedPdfs,
    private readonly letterhead: Letterhead,
  ) {}

  /** The receipt shows all that was sent, when and by whom. */
  async pdf(actor: Actor, projectId: number, id: number): Promise<StreamableFile> {
    const { db } = this;
    const mark = await anonymisationMark(db);
    const { project } = await readCase(db, actor, projectId);
    const filing = found(
      seesOutcomeOf(actor, project) ? await db.findOneBy(Filing, { id, projectId }) : null,
      'el justificante',
    );
    const sender = await db.findOneByOrFail(User, { id: filing.sentById });
    const content = await answersView(db, projectId, filing.form, filing.answers);

    const { issuer, zone, publicUrl } = this.letterhead;
    const footer = `Código de verificación: ${groupedCode(filing.verificationCode)}`;
    const pdf = new PdfWriter(FILINGS[filing.kind].title(filing), { issuer, footer });
    const caveat = await filingCaveat(db, filing, project);
    if (caveat) pdf.write('warning', caveat);
    pdf.facts({
      'Fecha y hora de entrada':
        spelledOut(filing.sentAt, zone, 'HH:mm:ss') + (filing.late ? ', fuera de plazo' : ''),
      Proyecto: `N.º ${project.registryNumber}, ${project.title}`,
      Convocatoria: project.convocatoria.title,
      'Enviada por': fullName(sender),
    });
    writeAnswers(pdf, filing.form, content);
    pdf.write('H2', 'Cómo comprobar este justificante');
    pdf.write('H3', 'Huella del contenido (SHA-256)').write('code', filing.digest);
    for (const { name, sha256 } of content.files) pdf.write('H3', name).write('code', sha256);
    writeVerification(pdf, publicUrl, filing.verificationCode);
    return asPdfFile(
      await this.pdfs.sent(mark, projectId, pdf.outline),
      `${filing.kind}-${project.registryNumber}-${id}`,
    );
  }

  /** Adds a project's filings of one kind, and their files, to `folder`. Returns them, with each file's path. */
  async archive(
    { archive, actor, db, project: { id: projectId } }: ProjectFolder,
    kind: FilingKind,
    folder: string,
  ): Promise<{ filings: Filing[]; paths: Map<number, string> }> {
    const filings = await db.find(Filing, { where: { projectId, kind }, order: { id: 'ASC' } });
    for (const [index, { id }] of filings.entries())
      await archive.pdf(`${folder}/${kind}-${index + 1}.pdf`, this.pdf(actor, projectId, id));
    const fileIds = filings.flatMap((filing) => filing.fileIds);
    const paths = new Map<number, string>();
    for (const file of await attachedFiles(db, projectId, fileIds))
      paths.set(file.id, await archive.upload(folder, file));
    return { filings, paths };
  }
}
