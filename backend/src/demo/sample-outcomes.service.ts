import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { JustificationArrangements } from '#ejecucion/justification/arrangements.service';
import { expensesField } from '#ejecucion/justification/justification-form';
import { JustificationService } from '#ejecucion/justification/justification.service';
import { ReviewService } from '#ejecucion/justification/review.service';
import { FilesService, type ReceivedFile } from '#files/files.service';
import type { Answers } from '#model/proyectos/content';
import { Alegacion } from '#model/resoluciones/alegacion.entity';
import type { ListKind } from '#model/resoluciones/list-content';
import { Clock } from '#platform/clock/clock';
import { addDays } from '#platform/clock/days';
import { AlegacionAnswers } from '#resoluciones/alegaciones/alegacion-answers.service';
import { AlegacionesService } from '#resoluciones/alegaciones/alegaciones.service';
import { AcceptanceService } from '#resoluciones/awards/acceptance.service';
import { PublicationService } from '#resoluciones/lists/publication.service';
import { StruckLines } from '#resoluciones/ranking/struck-lines.service';
import type { SampleCast } from './sample-cast.js';
import { samplePdf } from './sample-content.js';
import type { SampleProject } from './sample-steps.service.js';

/** Takes sample projects on from the ranking, with the same services that the API uses. */
@Injectable()
export class SampleOutcomes {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly struckLines: StruckLines,
    private readonly publication: PublicationService,
    private readonly alegaciones: AlegacionesService,
    private readonly answers: AlegacionAnswers,
    private readonly acceptance: AcceptanceService,
    private readonly justification: JustificationService,
    private readonly arrangements: JustificationArrangements,
    private readonly review: ReviewService,
    private readonly clock: Clock,
  ) {}

  strike(cast: SampleCast, { id }: SampleProject): Promise<void> {
    const reason = 'Las bases no cubren la comida de una jornada.';
    return this.struckLines.replace(cast.as('coordinador'), id, {
      lines: [{ lineId: 'g3', reason }],
    });
  }

  async publish(cast: SampleCast, convocatoriaId: number, kind: ListKind): Promise<void> {
    await this.publication.publish(cast.as('coordinador'), convocatoriaId, { kind });
  }

  async allege(cast: SampleCast, { id, owner }: SampleProject, texto: string): Promise<void> {
    await this.alegaciones.save(cast.as('presentador', owner), id, {
      version: 1,
      answers: { texto },
    });
    await this.alegaciones.send(cast.as('presentador', owner), id);
  }

  waive(cast: SampleCast, { id, owner }: SampleProject): Promise<void> {
    return this.alegaciones.waive(cast.as('presentador', owner), id);
  }

  async dismiss(cast: SampleCast, { id: projectId }: SampleProject, answer: string): Promise<void> {
    const { id } = await this.db.findOneByOrFail(Alegacion, { projectId });
    await this.answers.answer(cast.as('coordinador'), id, { upheld: false, answer });
  }

  accept(cast: SampleCast, { id, owner }: SampleProject): Promise<void> {
    return this.acceptance.accept(cast.as('presentador', owner), id);
  }

  renounce(cast: SampleCast, { id, owner }: SampleProject): Promise<void> {
    return this.acceptance.renounce(
      cast.as('presentador', owner),
      id,
      'El equipo ha cambiado de centro.',
    );
  }

  /** One invoice for each section with a budget, for that part of it. The corrector is to review it. */
  async justify(cast: SampleCast, { id, owner }: SampleProject, part = 0.96): Promise<void> {
    const actor = cast.as('presentador', owner);
    const { balance } = await this.justification.draft(actor, id);
    const answers: Answers = {
      resultados:
        'El prototipo funciona en el taller desde marzo y se ha usado en 24 sesiones de dos módulos. La guía está publicada, y otro centro de la red la ha probado.',
      desviaciones: 'Los precios finales quedaron algo por debajo de lo presupuestado.',
      veracidad: true,
    };
    for (const [index, { title, budgeted }] of balance.sections.entries()) {
      if (budgeted === 0) continue;
      const factura = `F-${id}0${index + 1}`;
      const invoice = (): Promise<ReceivedFile> =>
        this.files.save(`Factura ${factura}.pdf`, [samplePdf(`Factura ${factura}`)]);
      const fecha = addDays(this.clock.dayOf(actor.at), -120 + 15 * index);
      const cells = {
        ...{ concepto: title, proveedor: 'Suministros Alisio, S. L.', factura, fecha },
        pago: addDays(fecha, 10),
        importe: Math.round(budgeted * part),
        archivo: (await this.justification.attach(actor, id, invoice)).id,
      };
      answers[expensesField(index)] = [{ id: 'f1', cells }];
    }
    await this.justification.save(actor, id, { version: 1, answers });
    await this.justification.send(cast.as('presentador', owner), id);
    await this.arrangements.assignReviewer(cast.as('coordinador'), id, cast.idOf('corrector'));
  }

  approve(cast: SampleCast, { id }: SampleProject): Promise<void> {
    return this.review.approve(cast.as('corrector'), id, {});
  }
}
