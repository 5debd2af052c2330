import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { typePlanOf } from '#ejecucion/plan/stored-plan';
import { FileDto } from '#files/file.dto';
import type { ReceivedFile } from '#files/files.service';
import { formOf } from '#filings/filing-content';
import { receiptInWords } from '#filings/filing-receipts.service';
import { FilingDraftDto, SaveFilingDto } from '#filings/filing.dto';
import { FilingsService, type Sheet } from '#filings/filings.service';
import {
  DELIVERY_LIFECYCLE,
  OWED_DELIVERY_STATUSES,
  unlessExecuting,
} from '#model/ejecucion/delivery.lifecycle';
import { lockCase } from '#model/proyectos/project-case';
import { unlessAuthor, unlessInCharge } from '#model/proyectos/project.rules';
import { targetsOfItems } from '#model/subsanaciones/subsanacion.entity';
import { NoticesService } from '#notifications/notices.service';
import { NoticeOpenings } from '#official/notices/openings.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { conflict } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { type DeliveryCase, deliveryCaseOf, reviewerIdOf, sendingsOf } from './delivery-case.js';
import { DeliveryReview } from './delivery-review.service.js';
import { deliveryNews, deliveryTermKey } from './delivery-term.js';

/** The authors' side: writing a delivery, sending it, and correcting it. */
@Injectable()
export class DeliveriesService {
  constructor(
    private readonly db: EntityManager,
    private readonly filings: FilingsService,
    private readonly review: DeliveryReview,
    private readonly openings: NoticeOpenings,
    private readonly notices: NoticesService,
    private readonly clock: Clock,
  ) {}

  async draft(actor: Actor, id: number): Promise<FilingDraftDto> {
    return this.filings.draftView(
      this.db,
      await sheetOf(this.db, await deliveryCaseOf(this.db, actor, id)),
    );
  }

  save(actor: Actor, id: number, changes: SaveFilingDto): Promise<FilingDraftDto> {
    return this.db.transaction(async (tx) => {
      const sheet = await openSheet(tx, await deliveryCaseOf(tx, actor, id, lockCase));
      await this.filings.save(tx, actor, sheet, changes);
      return this.filings.draftView(tx, sheet);
    });
  }

  async attach(actor: Actor, id: number, receive: () => Promise<ReceivedFile>): Promise<FileDto> {
    const { project } = await deliveryCaseOf(this.db, actor, id);
    return this.filings.attach(
      actor,
      project.id,
      async (db) => openSheet(db, await deliveryCaseOf(db, actor, id)),
      receive,
    );
  }

  /** A late one is taken, and marked. */
  send(actor: Actor, id: number, version?: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      const deliveryCase = await deliveryCaseOf(tx, actor, id, lockCase);
      const { delivery, project, facts, projectFacts } = deliveryCase;
      refuseWith(unlessInCharge(projectFacts));
      // The draft is locked once sent, so this can only be the same one sent again.
      if (delivery.status === 'presentada') return;
      refuseWith(DELIVERY_LIFECYCLE.refusal('presentar', facts));
      await this.openings.actedOn(tx, actor, project.id, deliveryTermKey(id));
      const late = facts.overdue;
      const filing = await this.filings.send(tx, actor, await sheetOf(tx, deliveryCase), {
        version,
        late,
      });
      await this.review.apply(tx, actor, deliveryCase, 'presentar', {
        note: late ? 'Fuera de plazo.' : '',
      });
      const receipt = deliveryNews(
        project,
        delivery,
        'Entrega presentada',
        receiptInWords(filing, this.clock.zone),
      );
      await this.notices.toAuthors(tx, actor, receipt);
      const reviewerId = reviewerIdOf(delivery, project);
      if (reviewerId)
        await this.notices.notify(tx, actor.at, [reviewerId], {
          ...receipt,
          body: 'Ya puedes revisarla.',
          role: 'corrector',
          blindProjectId: project.id,
        });
    });
  }
}

/** A correction is written on the form that was sent, whatever the plan asks by then. */
async function sheetOf(
  db: EntityManager,
  { delivery, project, projectFacts }: DeliveryCase,
): Promise<Sheet> {
  refuseWith(unlessAuthor(projectFacts));
  const sent = (await sendingsOf(db, delivery)).at(-1);
  const planned = (await typePlanOf(db, project.projectTypeId)).deliveries.find(
    ({ id }) => id === delivery.key,
  );
  return {
    ...{ projectId: project.id, kind: 'entrega', delivery },
    form: sent?.form ?? formOf(planned?.sections ?? []),
    correction: sent && { base: sent.answers, targets: targetsOfItems(delivery.corrections) },
  };
}

async function openSheet(db: EntityManager, deliveryCase: DeliveryCase): Promise<Sheet> {
  const sheet = await sheetOf(db, deliveryCase);
  const { status, projectStatus } = deliveryCase.facts;
  if (!OWED_DELIVERY_STATUSES.includes(status) || unlessExecuting(projectStatus))
    throw conflict('locked', 'La entrega ya no se puede cambiar.');
  return sheet;
}
