import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { ConvocatoriaDuplicated } from '#convocatorias/convocatoria-duplicated.event';
import { needsCredit } from '#convocatorias/credit-shares';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { DeliverySchedule } from '#ejecucion/deliveries/delivery-schedule.service';
import { LedgerStandings } from '#ejecucion/money/ledger-standings.service';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { currentForm } from '#model/convocatorias/current-form';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { LedgerEntry } from '#model/ejecucion/ledger.entity';
import { ExecutionPlan, TypePlan } from '#model/ejecucion/plan.entity';
import type { FilingKind } from '#model/filings/filing.entity';
import { LIVE_PROJECT_STATUSES } from '#model/proyectos/project.lifecycle';
import { HAS_STAKE, submittedIn } from '#model/proyectos/project.scope';
import { isOneOf, projectIs } from '#model/status-sql';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import type { Day } from '#platform/clock/days';
import { upsert } from '#platform/database/upsert';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, forbidden, found, invalidFields } from '#platform/http/api-error';
import { asAction, type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { projectsWhere } from '#work/on-projects';
import { TermsExtended } from '#work/terms-extended.event';
import { copyPlan, extendPlans } from './plan-days.js';
import { normalisedPlan, planFaults, type PlanInUse } from './plan-rules.js';
import { ExecutionPlanDto, PlanSettingsDto, TypePlanDto, TypePlanInputDto } from './plan.dto.js';
import { planOf, typePlanOf } from './stored-plan.js';

const settingsOf = ({ convocatoriaId: _call, ...settings }: ExecutionPlan): PlanSettingsDto =>
  settings;

/** A call's plan of execution, which staff can change until the call is archived. */
@Injectable()
export class PlanService implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly schedule: DeliverySchedule,
    private readonly standings: LedgerStandings,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(ConvocatoriaDuplicated, copyPlan);
    this.events.on(TermsExtended, (tx, event) =>
      extendPlans(tx, event, this.clock.dayOf(event.since)),
    );
  }

  async of(actor: Actor, convocatoriaId: number): Promise<ExecutionPlanDto> {
    const { db } = this;
    const convocatoria = await visibleConvocatoria(db, actor, convocatoriaId);
    const plan = await planOf(db, convocatoriaId);
    const types = await db.find(ProjectType, { where: { convocatoriaId }, order: { id: 'ASC' } });
    const views: TypePlanDto[] = [];
    for (const { id, name } of types) {
      const own = await typePlanOf(db, id);
      views.push({
        ...own,
        name,
        teamRoles: (await currentForm(db, id)).definition.teamRoles,
        stamp: stampOf(own),
      });
    }
    return {
      convocatoria: { id: convocatoriaId, name: convocatoria.title },
      settings: settingsOf(plan),
      hasMoney: needsCredit(types),
      justificationDueOn: convocatoria.justificationDueOn,
      types: views,
      edit: asAction(await unlessPlannable(db, actor, convocatoria)),
      stamp: stampOf(plan),
    };
  }

  saveSettings(
    actor: Actor,
    convocatoriaId: number,
    input: PlanSettingsDto,
    seen?: Seen,
  ): Promise<void> {
    return this.onPlan(actor, convocatoriaId, async (tx) => {
      requireSeen(seen, stampOf(await planOf(tx, convocatoriaId)), 'El plan de ejecución');
      const projects = await submittedIn(tx, convocatoriaId);
      if (
        !input.followsPayments &&
        (await tx.existsBy(LedgerEntry, { projectId: Any(projects.map(({ id }) => id)) }))
      )
        throw invalidFields({
          followsPayments:
            'La convocatoria ya tiene pagos registrados: no se pueden dejar de llevar.',
        });
      await upsert(tx, ExecutionPlan, { ...input, convocatoriaId });
      await this.standings.settle(tx, actor, projects);
      await this.audit.record(tx, actor, 'execution-plan.update', {
        subjectId: convocatoriaId,
        details: { ...input },
      });
    });
  }

  saveType(
    actor: Actor,
    convocatoriaId: number,
    projectTypeId: number,
    input: TypePlanInputDto,
    seen?: Seen,
  ): Promise<void> {
    return this.onPlan(actor, convocatoriaId, async (tx) => {
      const { name } = found(
        await tx.findOneBy(ProjectType, { id: projectTypeId, convocatoriaId }),
        'la modalidad',
      );
      const stored = await typePlanOf(tx, projectTypeId);
      requireSeen(seen, stampOf(stored), 'El plan de la modalidad');
      const plan = normalisedPlan(input);
      const faults = planFaults(
        plan,
        stored,
        await useOf(tx, projectTypeId, this.clock.dayOf(actor.at)),
      );
      if (Object.keys(faults).length > 0) throw invalidFields(faults);
      await upsert(tx, TypePlan, { ...plan, projectTypeId });
      const projects = (await submittedIn(tx, convocatoriaId)).filter(
        (project) => project.projectTypeId === projectTypeId,
      );
      await this.schedule.replan(tx, actor, projects, stored.deliveries, plan.deliveries);
      await this.audit.record(tx, actor, 'execution-plan.update', {
        subjectId: convocatoriaId,
        note: name,
      });
    });
  }

  private onPlan(
    actor: Actor,
    convocatoriaId: number,
    work: (tx: EntityManager) => Promise<void>,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      refuseWith(
        await unlessPlannable(tx, actor, await lockConvocatoria(tx, actor, convocatoriaId)),
      );
      await work(tx);
    });
  }
}

/** Nobody sets the days, the margin or the hours of a project of their own. */
async function unlessPlannable(
  db: EntityManager,
  actor: Actor,
  { id, stage }: Convocatoria,
): Promise<Refusal> {
  if (stage === 'archivada' || stage === 'anulada')
    return conflict('invalid_state', `La convocatoria está ${stage}.`);
  const isOwn = await projectsWhere(
    db,
    'convocatoria.id = :id',
    projectIs(...LIVE_PROJECT_STATUSES),
    HAS_STAKE,
  )
    .setParameters({ id, actorId: actor.userId })
    .getExists();
  return isOwn
    ? forbidden(
        'own_project',
        'Participas en un proyecto de esta convocatoria: su plan debe cambiarlo otra persona.',
      )
    : undefined;
}

async function useOf(db: EntityManager, projectTypeId: number, today: Day): Promise<PlanInUse> {
  const told = await db.query<{ key: string }[]>(
    'SELECT DISTINCT key FROM delivery JOIN project ON project.id = project_id WHERE project_type_id = $1',
    [projectTypeId],
  );
  const answered = await db.query<{ key: string; ids: string[] }[]>(
    `SELECT delivery_key AS key, array_agg(DISTINCT field) AS ids
     FROM (SELECT project_id, kind, delivery_key, answers FROM filing_draft
       UNION ALL SELECT project_id, kind, delivery_key, answers FROM filing) written
       JOIN project ON project.id = project_id, jsonb_object_keys(answers) field
     WHERE project_type_id = $1 AND ${isOneOf<FilingKind>('kind', ['justificacion', 'entrega'])} GROUP BY delivery_key`,
    [projectTypeId],
  );
  return {
    today,
    told: new Set(told.map(({ key }) => key)),
    answered: new Map(answered.map(({ key, ids }) => [key, new Set(ids)])),
  };
}
