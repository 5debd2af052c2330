import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import type { FileDto } from '#files/file.dto';
import type { ReceivedFile } from '#files/files.service';
import { receiptInWords } from '#filings/filing-receipts.service';
import type { FilingDraftDto, SaveFilingDto } from '#filings/filing.dto';
import { FilingsService, type OpenSheet, type Sheet } from '#filings/filings.service';
import { lockCase, onCase, type ProjectCase, readCase } from '#model/proyectos/project-case';
import { unlessAuthor, unlessInCharge } from '#model/proyectos/project.rules';
import { Alegacion } from '#model/resoluciones/alegacion.entity';
import { ALEGACION_LIFECYCLE } from '#model/resoluciones/alegacion.lifecycle';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { conflict } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { resultNews } from '#resoluciones/news';
import { ProjectTerms } from '#work/project-terms.service';
import { ALEGACION_FORM } from './alegacion-form.js';
import { alegacionFacts, alegacionStamp } from './alegacion-views.service.js';

const sheetOf = (projectId: number): Sheet => ({
  projectId,
  kind: 'alegacion',
  form: ALEGACION_FORM,
});

async function lastAlegacion(db: EntityManager, projectId: number): Promise<Alegacion> {
  const alegacion = await db.findOne(Alegacion, { where: { projectId }, order: { id: 'DESC' } });
  if (!alegacion)
    throw conflict('invalid_state', 'El proyecto no tiene abierto ningún plazo de alegaciones.');
  return alegacion;
}

/** A draft keeps saving after its term: it cannot be sent, but nothing typed is lost. */
const openSheet: OpenSheet = async (db, { project, facts }) => {
  refuseWith(unlessAuthor(facts));
  const { status } = await lastAlegacion(db, project.id);
  if (status !== 'abierta') throw conflict('locked', 'La alegación ya no se puede cambiar.');
  return sheetOf(project.id);
};

/** The owner's side. */
@Injectable()
export class AlegacionesService {
  constructor(
    private readonly db: EntityManager,
    private readonly filings: FilingsService,
    private readonly terms: ProjectTerms,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async draft(actor: Actor, projectId: number): Promise<FilingDraftDto> {
    refuseWith(unlessAuthor((await readCase(this.db, actor, projectId)).facts));
    return this.filings.draftView(this.db, sheetOf(projectId));
  }

  save(actor: Actor, projectId: number, changes: SaveFilingDto): Promise<FilingDraftDto> {
    return this.db.transaction(async (tx) => {
      const sheet = await openSheet(tx, await lockCase(tx, actor, projectId));
      await this.filings.save(tx, actor, sheet, changes);
      return this.filings.draftView(tx, sheet);
    });
  }

  attach(actor: Actor, projectId: number, receive: () => Promise<ReceivedFile>): Promise<FileDto> {
    return this.filings.attach(actor, projectId, openSheet, receive);
  }

  send(actor: Actor, projectId: number, version?: number): Promise<void> {
    return this.act(actor, projectId, 'presentar', async (tx, { project }) => {
      const filing = await this.filings.send(tx, actor, sheetOf(projectId), {
        version,
        late: false,
      });
      await this.filings.clear(tx, sheetOf(projectId));
      const news = resultNews(
        project,
        'Alegación presentada',
        receiptInWords(filing, this.clock.zone),
      );
      await this.notices.toAuthors(tx, actor, news);
      return { filingId: filing.id };
    });
  }

  waive(actor: Actor, projectId: number, seen?: Seen): Promise<void> {
    return this.act(actor, projectId, 'renunciar', async (tx, { project }) => {
      requireSeen(
        seen,
        alegacionStamp(await lastAlegacion(tx, projectId)),
        'Tu resultado provisional',
      );
      const body =
        'Consta que no se presentará ninguna alegación a la lista provisional. El proyecto sigue en la convocatoria.';
      await this.notices.toAuthors(tx, actor, resultNews(project, 'Renuncia a alegar', body));
      return {};
    });
  }

  /** Repeating an act whose reply was lost changes nothing. */
  private act(
    actor: Actor,
    projectId: number,
    event: 'presentar' | 'renunciar',
    work: (tx: EntityManager, projectCase: ProjectCase) => Promise<{ filingId?: number }>,
  ): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, projectCase) => {
      refuseWith(unlessInCharge(projectCase.facts));
      const alegacion = await lastAlegacion(tx, projectId);
      if (ALEGACION_LIFECYCLE.transitions[event].to.includes(alegacion.status)) return;

      const term = await this.terms.of(tx, projectId, 'alegacion');
      const status = ALEGACION_LIFECYCLE.next(
        event,
        alegacionFacts(actor, alegacion, projectCase, term),
      );
      await tx.update(Alegacion, alegacion.id, { ...(await work(tx, projectCase)), status });
      await this.audit.record(tx, actor, `alegacion.${event}`, {
        subjectId: alegacion.id,
        projectId,
      });
    });
  }
}
