import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { DeliverySchedule } from '#ejecucion/deliveries/delivery-schedule.service';
import { JustificationArrangements } from '#ejecucion/justification/arrangements.service';
import { type ChangeDetails, ProjectChange } from '#model/ejecucion/change.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { withPlainAddresses } from '#model/proyectos/content';
import { Project } from '#model/proyectos/project.entity';
import { TeamLink } from '#model/proyectos/team-link.entity';
import { requirePresentador } from '#model/users/user.scope';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { invalidFields } from '#platform/http/api-error';
import { versionOf } from '#proyectos/content/stored-content';
import { requireWithinLimits } from '#proyectos/convocatoria-limits';
import { requirePlacesFor } from '#proyectos/eligibility/eligibility';
import { TeamLinks } from '#proyectos/people/team-links.service';
import { TransferService } from '#proyectos/people/transfer.service';
import { ParticipantsChanged } from '#proyectos/project.events';
import { AwardChanged } from '#resoluciones/awards/award.events';
import { ProjectTerms } from '#work/project-terms.service';
import type { ChangeCase } from './change-case.js';
import { datedTeam, stintKey } from './dated-team.js';
import { grantedChanges } from './granted-changes.js';

/** What a change does outside its own row, and the checks that need other projects or accounts. */
@Injectable()
export class ChangeEffects {
  constructor(
    private readonly teamLinks: TeamLinks,
    private readonly transfers: TransferService,
    private readonly arrangements: JustificationArrangements,
    private readonly schedule: DeliverySchedule,
    private readonly terms: ProjectTerms,
    private readonly events: DomainEvents,
  ) {}

  async requirePossible(
    tx: EntityManager,
    project: Project,
    details: ChangeDetails,
  ): Promise<void> {
    if (details.kind === 'responsable') {
      const { ownerId } = details;
      await requirePresentador(tx, 'ownerId', ownerId);
      await requireWithinLimits(tx, project.convocatoria, {
        id: project.id,
        ownerId,
        centerId: null,
      });
      await requirePlacesFor(tx, { ...project, ownerId }, []);
    }
    if (details.kind !== 'equipo' || !details.joins) return;
    const { joins } = details;
    if (!(await tx.existsBy(EducationalCenter, { id: joins.centerId as number, isActive: true })))
      throw invalidFields({
        'joins.centerId': 'Elige un centro del directorio que no esté de baja.',
      });
    if (
      await tx.existsBy(TeamLink, {
        projectId: project.id,
        email: joins.email,
        disownedAt: Not(IsNull()),
      })
    )
      throw invalidFields({
        'joins.email': 'Esa persona ha dicho en el portal que no participa en el proyecto.',
      });
    await requirePlacesFor(tx, project, [{ ...joins, id: 'new' }]);
  }

  /** The change is already stored as granted. */
  async bringAbout(
    tx: EntityManager,
    actor: Actor,
    { project, deliveries }: ChangeCase,
    { details }: ProjectChange,
  ): Promise<void> {
    const { id: projectId, title } = project;
    // The request's own reason may be personal, and these leave theirs in the history.
    const reason = 'Se ha concedido el cambio que pidió el proyecto.';
    switch (details.kind) {
      case 'equipo': {
        // Whoever has left keeps their link: they have a stake in the project, and a certificate to get.
        const { team } = withPlainAddresses(await versionOf(tx, project.versionInForceId));
        const everyone = datedTeam(
          team,
          (await grantedChanges(tx, [projectId], 'equipo')).get(projectId) ?? [],
        );
        await this.teamLinks.follow(tx, actor, {
          projectId,
          title,
          team: everyone.map((stint) => ({ ...stint, id: stintKey(stint) })),
        });
        return this.events.emit(tx, new ParticipantsChanged(actor, projectId));
      }
      case 'presupuesto':
        return this.events.emit(tx, new AwardChanged(actor, projectId));
      case 'plazo': {
        const delivery = deliveries.find(({ id }) => id === details.deliveryId);
        const term = this.terms.until(details.dueOn);
        return delivery
          ? this.schedule.putOff(tx, actor, { ...delivery, project }, term, reason)
          : this.arrangements.give(tx, actor, project, term, reason);
      }
      case 'responsable':
        return this.transfers.handOver(tx, actor, project, { ownerId: details.ownerId, reason });
    }
  }
}
