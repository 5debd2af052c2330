import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull, MoreThan, Not } from 'typeorm';
import { AuditService } from '../../audit/audit.service.js';
import { AuditEntry } from '../../model/audit/audit-entry.entity.js';
import { Coauthor } from '../../model/proyectos/coauthor.entity.js';
import { lockCase, readCase } from '../../model/proyectos/project-case.js';
import type { ProjectFacts } from '../../model/proyectos/project.lifecycle.js';
import {
  isOthersDraft,
  unlessInCharge,
  unlessShareable,
} from '../../model/proyectos/project.rules.js';
import { authorIdsOf, isAuthor } from '../../model/proyectos/project.scope.js';
import { TeamLink } from '../../model/proyectos/team-link.entity.js';
import { asPerson, fullName, User } from '../../model/users/user.entity.js';
import { usersHolding } from '../../model/users/user.scope.js';
import { NoticesService } from '../../notifications/notices.service.js';
import { type Actor, isStaff } from '../../platform/access/actor.js';
import { AUTHOR_ROLES } from '../../platform/access/roles.js';
import { daysAfter } from '../../platform/clock/clock.js';
import { DomainEvents } from '../../platform/events/domain-events.js';
import { conflict, invalidFields, notFound } from '../../platform/http/api-error.js';
import { asAction, type Refusal, refuseWith } from '../../platform/lifecycle/lifecycle.js';
import { LIMITS } from '../../platform/limits.js';
import { InvitationsService } from '../../users/invitations.service.js';
import type { InvitationDto } from '../../users/user.dto.js';
import { projectNews } from '../project-news.js';
import { ParticipantsChanged } from '../project.events.js';
import type { AddCoauthorDto, AddedCoauthorDto, ProjectPeopleDto } from './people.dto.js';

@Injectable()
export class CoauthorsService {
  constructor(
    private readonly database: DataSource,
    private readonly invitations: InvitationsService,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  /** For the project's authors and for staff, who learn of its co-authors once it is submitted. */
  async peopleOf(actor: Actor, projectId: number): Promise<ProjectPeopleDto> {
    const db = this.database.manager;
    const { project, facts } = await readCase(db, actor, projectId);
    if (!isStaff(actor) && !isAuthor(actor, project)) throw notFound('el proyecto');
    const coauthors = isOthersDraft(facts)
      ? []
      : await db.find(Coauthor, {
          where: { projectId },
          relations: { user: true },
          order: { userId: 'ASC' },
        });
    const filer = project.filedById && (await db.findOneBy(User, { id: project.filedById }));
    const disowned = await db.findBy(TeamLink, { projectId, disownedAt: Not(IsNull()) });
    return {
      coauthors: coauthors.map(({ user }) => ({
        ...asPerson(user),
        email: user.email,
        invited: user.username === null,
        remove: unlessRemovable(actor, facts, user.id) ? undefined : asAction(undefined),
      })),
      filedBy: filer ? fullName(filer) : null,
      disowned: disowned.map(({ email }) => email),
    };
  }

  /** An address with no account gets one, as a presentador. */
  add(actor: Actor, projectId: number, input: AddCoauthorDto): Promise<AddedCoauthorDto> {
    return this.database.transaction(async (tx) => {
      const { project, facts } = await lockCase(tx, actor, projectId);
      refuseWith(unlessShareable(facts));
      if (project.coauthorIds.length >= LIMITS.coauthors)
        throw conflict(
          'too_many_coauthors',
          `Un proyecto admite ${LIMITS.coauthors} coautores como mucho.`,
        );

      const invitation = (await tx.existsBy(User, { email: input.email }))
        ? null
        : await this.invite(tx, actor, input);
      const user = await usersHolding(tx, AUTHOR_ROLES)
        .andWhere('user.email = :email', { email: input.email })
        .getOne();
      if (!user)
        throw invalidFields({
          email:
            'Esa persona no puede redactar proyectos. Pide a la coordinación que le dé el rol de presentador.',
        });
      if (authorIdsOf(project).includes(user.id))
        throw invalidFields({ email: 'Esa persona ya puede editar el proyecto.' });

      await tx.insert(Coauthor, { projectId, userId: user.id });
      await this.audit.record(tx, actor, 'proyecto.add-coauthor', {
        subjectId: projectId,
        projectId,
        aboutId: user.id,
      });
      await this.events.emit(tx, new ParticipantsChanged(actor, projectId));
      await this.notices.notify(
        tx,
        actor.at,
        [user.id],
        projectNews(
          project,
          'Te han invitado a redactar',
          `Puedes editar el proyecto de ${fullName(project.owner)} y recibirás sus avisos.`,
        ),
      );
      return { ...asPerson(user), invitation };
    });
  }

  remove(actor: Actor, projectId: number, userId: number): Promise<void> {
    return this.database.transaction(async (tx) => {
      const { project, facts } = await lockCase(tx, actor, projectId);
      refuseWith(unlessRemovable(actor, facts, userId));
      if (!project.coauthorIds.includes(userId)) throw notFound('a esa persona');
      await tx.delete(Coauthor, { projectId, userId });
      await this.audit.record(tx, actor, 'proyecto.remove-coauthor', {
        subjectId: projectId,
        projectId,
        aboutId: userId,
      });
    });
  }

  private async invite(
    tx: EntityManager,
    actor: Actor,
    { email, firstName, lastName }: AddCoauthorDto,
  ): Promise<InvitationDto> {
    if (!firstName || !lastName) {
      throw invalidFields({
        [firstName ? 'lastName' : 'firstName']:
          'Escribe su nombre y sus apellidos para invitarle al portal.',
      });
    }
    const invited = await tx.countBy(AuditEntry, {
      actorId: actor.userId,
      action: 'user.invite',
      at: MoreThan(daysAfter(actor.at, -1)),
    });
    if (!isStaff(actor) && invited >= LIMITS.dailyCoauthorInvitations) {
      throw conflict(
        'too_many_invitations',
        `Puedes invitar al portal a ${LIMITS.dailyCoauthorInvitations} personas al día.`,
      );
    }
    return this.invitations.inviteAuthor(tx, actor, { email, firstName, lastName });
  }
}

/** Whoever is in charge removes any co-author, and a co-author can leave. */
function unlessRemovable(actor: Actor, facts: ProjectFacts, userId: number): Refusal {
  return userId === actor.userId ? undefined : unlessInCharge(facts);
}
