import { Injectable } from '@nestjs/common';
import { EntityManager, In, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { unlessEditable } from '#model/convocatorias/convocatoria.lifecycle';
import { currentForm } from '#model/convocatorias/current-form';
import type { FormDefinition } from '#model/convocatorias/form';
import { FormVersion } from '#model/convocatorias/form-version.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { Project } from '#model/proyectos/project.entity';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { readsTheSame } from '#platform/text/same-text';
import type { ProjectTypeInputDto } from './convocatoria-input.dto.js';
import { projectTypeStamp } from './convocatoria-stamps.js';
import { requireSoundShares } from './credit-shares.js';
import { FormRevised } from './form-revised.event.js';
import { usableForm } from './forms/form-definition.js';
import { withStoredLimits } from './forms/form-limits.js';
import { lockConvocatoria } from './lock-convocatoria.js';
import { requireMeritSources } from './rubrics/merit-definition.js';
import { RubricsService } from './rubrics/rubrics.service.js';

@Injectable()
export class ProjectTypesService {
  constructor(
    private readonly db: EntityManager,
    private readonly rubrics: RubricsService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  create(
    actor: Actor,
    convocatoriaId: number,
    input: ProjectTypeInputDto,
    db = this.db,
  ): Promise<number> {
    const definition = usableForm(input);
    return this.onConvocatoria(
      actor,
      convocatoriaId,
      async (tx, convocatoria) => {
        const { name } = input;
        await requireTemplates(tx, convocatoriaId, definition);
        await requireKnownCenters(tx, definition);
        const rubricId = await this.rubricFor(tx, convocatoria, input);
        const type = { convocatoriaId, rubricId, ...columnsOf(input, definition) };
        const { id } = await tx.save(tx.create(ProjectType, type));
        await requireSoundShares(tx, convocatoriaId, 'creditShare');
        await addFormVersion(tx, actor, id, 1, definition);
        await requireMeritSources(tx, convocatoriaId, 'rubricId');
        await this.audit.record(tx, actor, 'project-type.create', { subjectId: id, note: name });
        return id;
      },
      db,
    );
  }

  /** A changed form becomes a new version: drafts move to it, submitted projects stay on theirs. */
  update(
    actor: Actor,
    convocatoriaId: number,
    id: number,
    input: ProjectTypeInputDto,
    seen?: Seen,
  ): Promise<void> {
    return this.onConvocatoria(actor, convocatoriaId, async (tx, convocatoria) => {
      const type = await seenType(tx, convocatoriaId, id, seen);
      const current = await currentForm(tx, id);
      const definition = usableForm(withStoredLimits(input, current.definition));
      const columns = columnsOf(input, definition);
      const { name } = columns;
      if (
        columns.noMoney !== type.noMoney &&
        (await tx.existsBy(Project, { projectTypeId: id, status: Not('borrador') }))
      )
        throw conflict(
          'type_in_use',
          'La modalidad ya tiene proyectos presentados: no puede ganar ni perder su dotación económica.',
        );
      await requireTemplates(tx, convocatoriaId, definition);
      await requireKnownCenters(tx, definition);
      const rubricId = await this.rubricFor(tx, convocatoria, input);
      if (
        rubricId !== type.rubricId &&
        (await tx.existsBy(Evaluation, { project: { projectTypeId: id } }))
      ) {
        throw conflict('rubric_in_use', 'La rúbrica no se puede cambiar: ya tiene evaluaciones.');
      }
      await tx.update(ProjectType, id, { ...columns, rubricId });
      await requireSoundShares(tx, convocatoriaId, 'creditShare');

      if (!readsTheSame(current.definition, definition)) {
        const formVersionId = await addFormVersion(tx, actor, id, current.number + 1, definition);
        await this.events.emit(tx, new FormRevised(actor, id, formVersionId));
      }
      await requireMeritSources(tx, convocatoriaId, 'rubricId');
      await this.audit.record(tx, actor, 'project-type.update', { subjectId: id, note: name });
    });
  }

  delete(actor: Actor, convocatoriaId: number, id: number, seen?: Seen): Promise<void> {
    return this.onConvocatoria(actor, convocatoriaId, async (tx, convocatoria) => {
      const { name } = await seenType(tx, convocatoriaId, id, seen);
      if (await tx.existsBy(Project, { projectTypeId: id })) {
        throw conflict('type_in_use', 'La modalidad no se puede eliminar: ya tiene proyectos.');
      }
      if (
        convocatoria.stage !== 'borrador' &&
        (await tx.countBy(ProjectType, { convocatoriaId })) === 1
      ) {
        throw conflict('last_type', 'Una convocatoria publicada necesita al menos una modalidad.');
      }
      await tx.delete(ProjectType, id);
      await this.audit.record(tx, actor, 'project-type.delete', { subjectId: id, note: name });
    });
  }

  private onConvocatoria<Result>(
    actor: Actor,
    convocatoriaId: number,
    work: (tx: EntityManager, convocatoria: Convocatoria) => Promise<Result>,
    db = this.db,
  ): Promise<Result> {
    return db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, convocatoriaId);
      refuseWith(unlessEditable(convocatoria));
      return work(tx, convocatoria);
    });
  }

  private async rubricFor(
    tx: EntityManager,
    convocatoria: Convocatoria,
    { rubricId }: ProjectTypeInputDto,
  ): Promise<number | null> {
    if (rubricId !== null) return this.rubrics.ownCopy(tx, convocatoria.id, rubricId);
    if (convocatoria.stage === 'borrador') return null;
    throw invalidFields({
      rubricId: 'En una convocatoria publicada, cada modalidad necesita rúbrica.',
    });
  }
}

function columnsOf(
  { name, description, maxAwards, creditShare }: ProjectTypeInputDto,
  { limits }: FormDefinition,
): Pick<ProjectType, 'name' | 'description' | 'maxAwards' | 'creditShare' | 'noMoney'> {
  const noMoney = Boolean(limits?.noMoney);
  return { name, description, maxAwards, noMoney, creditShare: noMoney ? null : creditShare };
}

async function requireKnownCenters(tx: EntityManager, { limits }: FormDefinition): Promise<void> {
  const ids = limits?.centerIds;
  if (ids && (await tx.countBy(EducationalCenter, { id: In(ids) })) < ids.length)
    throw invalidFields({ 'limits.centerIds': 'Alguno de los centros elegidos ya no existe.' });
}

async function requireTemplates(
  tx: EntityManager,
  convocatoriaId: number,
  { attachments }: FormDefinition,
): Promise<void> {
  for (const [index, { templateFileId: fileId }] of attachments.entries()) {
    if (
      fileId &&
      !(await tx.existsBy(ConvocatoriaFile, { convocatoriaId, fileId, kind: 'template' }))
    ) {
      throw invalidFields({
        [`attachments.${index}.templateFileId`]:
          'La plantilla no está entre las subidas a esta convocatoria.',
      });
    }
  }
}

async function seenType(
  tx: EntityManager,
  convocatoriaId: number,
  id: number,
  seen: Seen,
): Promise<ProjectType> {
  const type = found(await tx.findOneBy(ProjectType, { id, convocatoriaId }), 'la modalidad');
  requireSeen(seen, projectTypeStamp(type, await currentForm(tx, id)), 'La modalidad');
  return type;
}

async function addFormVersion(
  tx: EntityManager,
  actor: Actor,
  projectTypeId: number,
  number: number,
  definition: FormDefinition,
): Promise<number> {
  const version = { projectTypeId, number, definition, createdAt: actor.at };
  return (await tx.save(tx.create(FormVersion, version))).id;
}
