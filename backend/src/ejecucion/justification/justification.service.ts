import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { justificationNews } from '#ejecucion/news';
import type { FileDto } from '#files/file.dto';
import type { ReceivedFile } from '#files/files.service';
import { receiptInWords } from '#filings/filing-receipts.service';
import type { SaveFilingDto } from '#filings/filing.dto';
import { FilingsService, type Sheet } from '#filings/filings.service';
import type { Filing } from '#model/filings/filing.entity';
import { lockCase, onCase, type ProjectCase, readCase } from '#model/proyectos/project-case';
import { PROJECT_LIFECYCLE } from '#model/proyectos/project.lifecycle';
import { unlessAuthor, unlessInCharge } from '#model/proyectos/project.rules';
import { impartialStaffIds } from '#model/proyectos/project.scope';
import { targetsOfItems } from '#model/subsanaciones/subsanacion.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { conflict } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { isOver } from '#resoluciones/awards/award-rules';
import { SubsanacionTransitions } from '#subsanaciones/subsanacion-transitions.service';
import { ProjectTerms } from '#work/project-terms.service';
import { balanceOf, futureDateProblems } from './balance.js';
import { type JustificationCase, justificationOf } from './justification-case.js';
import type { JustificationDraftDto } from './justification.dto.js';

export type JustificationSheet = Sheet & Pick<JustificationCase, 'grant' | 'budgeted'>;

/** The authors' side: writing the final report, sending it, and answering a subsanación on it. */
@Injectable()
export class JustificationService {
  constructor(
    private readonly db: EntityManager,
    private readonly filings: FilingsService,
    private readonly projects: ProjectTransitions,
    private readonly subsanaciones: SubsanacionTransitions,
    private readonly terms: ProjectTerms,
    private readonly notices: NoticesService,
    private readonly clock: Clock,
  ) {}

  async draft(actor: Actor, id: number): Promise<JustificationDraftDto> {
    return this.view(
      this.db,
      await this.sheetOf(this.db, actor, await readCase(this.db, actor, id)),
    );
  }

  save(actor: Actor, id: number, changes: SaveFilingDto): Promise<JustificationDraftDto> {
    return this.db.transaction(async (tx) => {
      const sheet = await this.openSheet(tx, actor, await lockCase(tx, actor, id));
      await this.filings.save(tx, actor, sheet, changes);
      return this.view(tx, sheet);
    });
  }

  attach(actor: Actor, id: number, receive: () => Promise<ReceivedFile>): Promise<FileDto> {
    return this.filings.attach(
      actor,
      id,
      (db, projectCase) => this.openSheet(db, actor, projectCase),
      receive,
    );
  }

  /** The report, or the answer to its open subsanación. A late one is taken, and marked. */
  send(actor: Actor, id: number, version?: number): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      const { project, facts } = projectCase;
      const sheet = await this.sheetOf(tx, actor, projectCase);
      // The draft is locked once sent, so this can only be the same one sent again.
      if (facts.status === 'justificado' && !sheet.correction) return;

      const { subsanacionId } = sheet.correction ?? {};
      const filing = subsanacionId
        ? await this.answer(tx, actor, sheet, subsanacionId, version)
        : await this.justify(tx, actor, projectCase, sheet, version);
      const subject = sheet.correction ? 'Justificación corregida' : 'Justificación presentada';
      const receipt = justificationNews(project, subject, receiptInWords(filing, this.clock.zone));
      await this.notices.toAuthors(tx, actor, receipt);
      // Only staff can take or refuse a correction that comes late.
      if (sheet.correction && filing.late)
        await this.notices.notify(tx, actor.at, await impartialStaffIds(tx, project), {
          ...receipt,
          body: 'Ha llegado fuera de plazo, así que la revisa la coordinación.',
          role: 'coordinador',
        });
      else if (project.reviewerId)
        await this.notices.notify(tx, actor.at, [project.reviewerId], {
          ...receipt,
          body: 'Ya puedes revisarla.',
          role: 'corrector',
          blindProjectId: project.id,
        });
    });
  }

  private async justify(
    tx: EntityManager,
    actor: Actor,
    projectCase: ProjectCase,
    sheet: Sheet,
    version?: number,
  ): Promise<Filing> {
    refuseWith(
      unlessInCharge(projectCase.facts) ??
        PROJECT_LIFECYCLE.refusal('justificar', projectCase.facts),
    );
    const late = isOver(actor, await this.terms.of(tx, sheet.projectId, 'justificacion'));
    const filing = await this.filings.send(tx, actor, sheet, { version, late });
    await this.projects.apply(tx, actor, projectCase, 'justificar', {
      note: late ? 'Fuera de plazo.' : undefined,
    });
    return filing;
  }

  private async answer(
    tx: EntityManager,
    actor: Actor,
    sheet: Sheet,
    subsanacionId: number,
    version?: number,
  ): Promise<Filing> {
    const locked = await this.subsanaciones.lock(tx, actor, subsanacionId);
    const late = locked.facts.overdue;
    await this.subsanaciones.apply(tx, actor, locked, 'responder', {
      columns: { respondedAt: actor.at },
      note: late ? 'Fuera de plazo.' : undefined,
    });
    return this.filings.send(tx, actor, sheet, { version, late });
  }

  private async view(db: EntityManager, sheet: JustificationSheet): Promise<JustificationDraftDto> {
    const draft = await this.filings.draftView(db, sheet);
    return {
      ...draft,
      budgeted: sheet.budgeted,
      balance: balanceOf(sheet.grant, draft.content.answers),
    };
  }

  /** Throws the refusal when the actor cannot write it now. */
  async openSheet(
    db: EntityManager,
    actor: Actor,
    projectCase: ProjectCase,
  ): Promise<JustificationSheet> {
    const sheet = await this.sheetOf(db, actor, projectCase);
    if (projectCase.facts.status !== 'aceptado' && !sheet.correction)
      throw conflict('locked', 'La justificación ya no se puede cambiar.');
    return sheet;
  }

  private async sheetOf(
    db: EntityManager,
    actor: Actor,
    projectCase: ProjectCase,
  ): Promise<JustificationSheet> {
    const { project, facts, openSubsanacion: subsanacion } = projectCase;
    refuseWith(unlessAuthor(facts));
    const { grant, budgeted, form, inForce } = await justificationOf(db, projectCase);
    const corrects =
      inForce && subsanacion?.kind === 'justificacion' && subsanacion.status === 'pendiente';
    return {
      ...{ grant, budgeted, form },
      projectId: project.id,
      kind: 'justificacion',
      correction: corrects
        ? {
            base: inForce,
            targets: targetsOfItems(subsanacion.items),
            subsanacionId: subsanacion.id,
          }
        : undefined,
      problems: (answers) =>
        futureDateProblems(grant.sections, answers, this.clock.dayOf(actor.at)),
    };
  }
}
