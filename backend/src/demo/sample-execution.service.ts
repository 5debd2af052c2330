import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { CertificateIssuing } from '#ejecucion/certificates/certificate-issuing.service';
import { ChangesService } from '#ejecucion/changes/changes.service';
import { stintKey } from '#ejecucion/changes/dated-team';
import { DeliveriesService } from '#ejecucion/deliveries/deliveries.service';
import { DeliveryReview } from '#ejecucion/deliveries/delivery-review.service';
import { ExecutionHome } from '#ejecucion/home/execution-home.service';
import { BudgetedExpenseDto } from '#ejecucion/justification/justification.dto';
import { JustificationService } from '#ejecucion/justification/justification.service';
import { PaymentsService } from '#ejecucion/money/payments.service';
import { PlanService } from '#ejecucion/plan/plan.service';
import { ProjectChange } from '#model/ejecucion/change.entity';
import { Delivery } from '#model/ejecucion/delivery.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { namedProject } from '#model/proyectos/project.scope';
import { Clock } from '#platform/clock/clock';
import { addDays, type Day } from '#platform/clock/days';
import { NamedDto } from '#platform/http/common.dto';
import { workingCopyOf } from '#proyectos/content/stored-content';
import { WorkingCopyService } from '#proyectos/working-copy.service';
import { SampleCast } from './sample-cast.js';
import type { SampleConvocatoria, Tellers } from './sample-endings.js';
import { SAMPLE_IDEAS, type SampleIdea } from './sample-ideas.js';
import { SAMPLE_PLAN, sampleTypePlan } from './sample-plan.js';
import type { SampleProject } from './sample-steps.service.js';

/** The one sample call that has a plan of execution: an advance, deliveries, changes, a refund and certificates by period. */
@Injectable()
export class SampleExecution {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly workingCopy: WorkingCopyService,
    private readonly plans: PlanService,
    private readonly home: ExecutionHome,
    private readonly changes: ChangesService,
    private readonly deliveries: DeliveriesService,
    private readonly review: DeliveryReview,
    private readonly payments: PaymentsService,
    private readonly justification: JustificationService,
    private readonly certificates: CertificateIssuing,
  ) {}

  async tell(tellers: Tellers, { id, typeId }: SampleConvocatoria): Promise<void> {
    const { cast, outcomes } = tellers;
    cast.goBack(375);
    await this.plans.saveSettings(cast.as('coordinador'), id, SAMPLE_PLAN);
    await this.plans.saveType(cast.as('coordinador'), id, typeId, sampleTypePlan(this.daysAgo(0)));
    const projects: SampleProject[] = [];
    for (const [index, owner] of ['presentador2', 'docente3', 'docente4'].entries())
      projects.push(await this.scored(tellers, typeId, owner, index));
    const [running, closed, late] = projects as [SampleProject, SampleProject, SampleProject];
    cast.goBack(310);
    for (const kind of ['provisional', 'definitiva'] as const)
      await outcomes.publish(cast, id, kind);
    for (const project of projects) await outcomes.accept(cast, project);
    cast.goBack(280);
    for (const project of [running, closed]) await this.payAdvance(cast, project);
    cast.goBack(170);
    await this.substitute(cast, running, 'Nira Alemán Bolaños', 'nira.aleman');
    await this.substitute(cast, closed, 'Echedey Santana Ojeda', 'echedey.santana');
    cast.goBack(20);
    await this.deliver(cast, running, 'intermedio', [46, 2]);
    await this.deliver(cast, closed, 'intermedio', [31, 1]);
    await this.deliver(cast, closed, 'memoria', [58, 3]);
    await this.enterExpense(cast, running);
    cast.goBack(8);
    await outcomes.justify(cast, closed, 0.7);
    await outcomes.approve(cast, closed);
    const { holders } = await this.certificates.uncertifiedIn(
      this.db,
      cast.as('coordinador'),
      await namedProject(this.db, closed.id),
    );
    await this.certificates.confirm(
      cast.as('coordinador'),
      closed.id,
      holders.map((holder) => ({ key: stintKey(holder) })),
    );
    cast.goBack(2);
    await this.askToMove(cast, late);
  }

  private daysAgo(days: number): Day {
    return addDays(this.clock.dayOf(this.clock.now()), -days);
  }

  /** Its award is shared with two partner centres, one of which the sample head leads. */
  private async scored(
    { cast, steps }: Tellers,
    typeId: number,
    owner: string,
    index: number,
  ): Promise<SampleProject> {
    cast.goBack(370);
    const idea = SAMPLE_IDEAS[index + 1] as SampleIdea;
    const project = await steps.draft(
      cast,
      owner,
      typeId,
      { ...idea, title: `${idea.title}, en red` },
      true,
      index,
    );
    const { version, documents, partners } = await workingCopyOf(this.db, project.id);
    const centers = await this.db.findBy(EducationalCenter, { code: In(['99000001', '99000006']) });
    const line = {
      units: 1,
      taxRate: 0,
      sectionId: 'fungible',
      concept: 'Material para sus prácticas',
    };
    const letter = documents.memoria?.main as number;
    await this.workingCopy.save(cast.as('presentador', owner), project.id, {
      version,
      partners: [
        ...centers
          .sort((a, b) => a.id - b.id)
          .map(({ id }, place) => ({
            id: `c${place}`,
            kind: 'center' as const,
            centerId: id,
            name: '',
            taxId: '',
          })),
        ...partners,
      ],
      documents: { compromiso: { ...documents.compromiso, c0: letter, c1: letter } },
      budget: [
        {
          ...line,
          id: 'g1',
          sectionId: 'equipamiento',
          concept: idea.equipment,
          unitPrice: 280_000,
        },
        {
          ...line,
          id: 'g2',
          sectionId: 'difusion',
          concept: 'Encuentro de los tres centros',
          unitPrice: 40_000,
        },
        { ...line, id: 's0', unitPrice: 160_000, partnerId: 'c0' },
        { ...line, id: 's1', unitPrice: 120_000, partnerId: 'c1' },
      ],
    });
    await steps.submit(cast, project);
    cast.goBack(350);
    await steps.admit(cast, project);
    await steps.evaluate(cast, project, {
      evaluador: 0.9 - index / 20,
      evaluador2: 0.88 - index / 20,
    });
    return project;
  }

  private async payAdvance(cast: SampleCast, { id }: SampleProject): Promise<void> {
    for (const { centerId, toPay } of (await this.home.of(cast.as('coordinador'), id)).money.lines)
      await this.payments.record(cast.as('coordinador'), id, {
        centerId,
        kind: 'pago',
        amount: toPay,
        day: this.daysAgo(281),
        reference: `ADO-${id}${centerId}`,
      });
  }

  private async substitute(
    cast: SampleCast,
    { id, owner }: SampleProject,
    name: string,
    mailbox: string,
  ): Promise<void> {
    const { team, choices } = await this.home.of(cast.as('presentador', owner), id);
    await this.changes.ask(cast.as('presentador', owner), id, {
      kind: 'equipo',
      reason: 'Cambia de destino, y su plaza la ocupa otra persona.',
      leaves: { stintKey: team[1]?.key ?? '', lastDay: this.daysAgo(175) },
      joins: {
        name,
        email: `${mailbox}@example.org`,
        centerId: choices.centers[0]?.id ?? 0,
        role: 'docente',
        firstDay: this.daysAgo(174),
      },
    });
    await this.changes.grant(
      cast.as('coordinador'),
      id,
      (await this.db.findOneByOrFail(ProjectChange, { projectId: id })).id,
    );
  }

  private async deliver(
    cast: SampleCast,
    { id: projectId, owner }: SampleProject,
    key: string,
    [alumnado, empresas]: [number, number],
  ): Promise<void> {
    const { id } = await this.db.findOneByOrFail(Delivery, { projectId, key });
    const actividades =
      'El prototipo funciona en los tres centros, y el alumnado ha resuelto con él dos retos en equipos mixtos.';
    await this.deliveries.save(cast.as('presentador', owner), id, {
      version: 1,
      answers: { actividades, alumnado, empresas },
    });
    await this.deliveries.send(cast.as('presentador', owner), id);
    await this.review.approve(cast.as('coordinador'), id);
  }

  private async enterExpense(cast: SampleCast, { id, owner }: SampleProject): Promise<void> {
    const [{ fieldId, concept, center }] = (
      await this.justification.draft(cast.as('presentador', owner), id)
    ).budgeted as [BudgetedExpenseDto];
    const cells = {
      concepto: concept,
      proveedor: 'Suministros Alisio, S. L.',
      factura: 'F-2041',
      fecha: this.daysAgo(200),
      importe: 264_750,
      centro: center,
    };
    await this.justification.save(cast.as('presentador', owner), id, {
      version: 1,
      answers: { [fieldId]: [{ id: 'f1', cells }] },
    });
  }

  private async askToMove(cast: SampleCast, { id, owner }: SampleProject): Promise<void> {
    const [lead, , partner] = (await this.home.of(cast.as('presentador', owner), id)).choices
      .centers as [NamedDto, NamedDto, NamedDto];
    await this.changes.ask(cast.as('presentador', owner), id, {
      kind: 'presupuesto',
      reason: 'El equipamiento ha salido más barato, y el centro socio atiende a un grupo más.',
      from: { sectionId: 'equipamiento', centerId: lead.id },
      to: { sectionId: 'fungible', centerId: partner.id },
      amount: 35_000,
    });
  }
}
