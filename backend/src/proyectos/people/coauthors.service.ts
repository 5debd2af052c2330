import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, In, IsNull, MoreThan, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { Coauthor } from '#model/proyectos/coauthor.entity';
import { lockCase, onCase, readCase } from '#model/proyectos/project-case';
import type { Project } from '#model/proyectos/project.entity';
import type { ProjectFacts } from '#model/proyectos/project.lifecycle';
import { isOthersDraft, unlessInCharge, unlessShareable } from '#model/proyectos/project.rules';
import { authorIdsOf, isAuthor } from '#model/proyectos/project.scope';
import { TeamLink } from '#model/proyectos/team-link.entity';
import { isProved } from '#model/users/address';
import { asPerson, fullName, User } from '#model/users/user.entity';
import { usersHolding } from '#model/users/user.scope';
import { Outbox } from '#notifications/mail/outbox.service';
import { NoticesService } from '#notifications/notices.service';
import { type Actor, isStaff } from '#platform/access/actor';
import { AUTHOR_ROLES } from '#platform/access/roles';
import { daysAfter } from '#platform/clock/clock';
import { givingWay } from '#platform/database/giving-way';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, invalidFields, notFound } from '#platform/http/api-error';
import { asAction, type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { LIMITS } from '#platform/limits';
import { ParticipantsChanged } from '#proyectos/project.events';
import { AccountExtended, AddressCorrected, AddressProved } from '#users/account.events';
import { InvitationsService } from '#users/invitations.service';
import { projectNews } from '#work/project-news';
import { awaitedAt, awaitedIn, startAwaiting, stopAwaiting } from './awaited-coauthors.js';
import { lockedProject } from './locked-project.js';
import type { AddCoauthorDto, AddedCoauthorDto, ProjectPeopleDto } from './people.dto.js';

@Injectable()
export class CoauthorsService implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly invitations: InvitationsService,
    private readonly notices: NoticesService,
    private readonly outbox: Outbox,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(AddressProved, async (tx, { userId, at, displacedId }) => {
      if (displacedId) {
        const { email } = await tx.findOneByOrFail(User, { id: userId });
        await this.takeBack(tx, displacedId, email);
      }
      await this.welcome(tx, userId, at);
    });
    this.events.on(AddressCorrected, (tx, { userId, wrongEmail }) =>
      this.takeBack(tx, userId, wrongEmail),
    );
    this.events.on(AccountExtended, (tx, { userId, at }) => this.welcome(tx, userId, at));
  }

  /** For the project's authors and for staff, who learn of its co-authors once it is submitted. */
  async peopleOf(actor: Actor, projectId: number): Promise<ProjectPeopleDto> {
    const { db } = this;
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
    const awaited = isAuthor(actor, project) ? await awaitedIn(db, projectId) : [];
    return {
      awaited: awaited.map(({ id, name, email }) => ({
        ...{ id, name, email },
        remove: unlessInCharge(facts) ? undefined : asAction(undefined),
      })),
      coauthors: coauthors.map(({ user }) => ({
        ...asPerson(user),
        email: user.email,
        emailProved: isProved(user),
        invited: user.username === null,
        remove: unlessRemovable(actor, facts, user.id) ? undefined : asAction(undefined),
      })),
      filedBy: filer ? fullName(filer) : null,
      disowned: disowned.flatMap(({ email }) => email ?? []),
    };
  }

  /**
   * An address with no account gets one, as a presentador. One whose account cannot be let in
   * is awaited, and the reply does not say why: that would tell anyone who is an evaluator.
   */
  add(actor: Actor, projectId: number, input: AddCoauthorDto): Promise<AddedCoauthorDto> {
    const { email } = input;
    return givingWay(this.db, async (tx) => {
      const { project, facts } = await lockCase(tx, actor, projectId);
      refuseWith(unlessShareable(facts));
      const awaited = await awaitedIn(tx, projectId);
      if (project.coauthorIds.length + awaited.length >= LIMITS.coauthors)
        throw conflict(
          'too_many_coauthors',
          `Un proyecto admite ${LIMITS.coauthors} coautores como mucho.`,
        );
      const holder = await tx.findOne(User, {
        where: { email, holdsEmail: true },
        lock: { mode: 'pessimistic_read' },
      });
      if (holder && authorIdsOf(project).includes(holder.id))
        throw invalidFields({ email: 'Esa persona ya puede editar el proyecto.' });
      if (awaited.some((invitation) => invitation.email === email))
        throw invalidFields({ email: 'Ya has invitado a esa persona.' });
      if (holder && (await canCoauthor(tx, holder))) {
        await this.letIn(tx, actor, project, holder);
        return { ...asPerson(holder), awaited: false, invitation: null };
      }

      const person = await requireInvitable(tx, actor, input);
      if (holder) {
        await this.keepWaiting(tx, actor, project, { ...holder, ...person });
        return { id: 0, name: fullName(person), awaited: true, invitation: null };
      }
      const invitation = await this.invitations.inviteAuthor(tx, actor, person);
      const user = await tx.findOneByOrFail(User, { id: invitation.userId });
      if (!(await tx.existsBy(Coauthor, { projectId, userId: user.id })))
        await this.letIn(tx, actor, project, user);
      return { ...asPerson(user), awaited: false, invitation };
    });
  }

  stopAwaiting(actor: Actor, projectId: number, id: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      refuseWith(unlessInCharge((await lockCase(tx, actor, projectId)).facts));
      if (!(await stopAwaiting(tx, { projectId, id }))) throw notFound('esa invitación');
      await this.audit.record(tx, actor, 'proyecto.cancel-coauthor', { subjectId: projectId });
    });
  }

  remove(actor: Actor, projectId: number, userId: number): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, { project, facts }) => {
      refuseWith(unlessRemovable(actor, facts, userId));
      if (!project.coauthorIds.includes(userId)) throw notFound('a esa persona');
      await tx.delete(Coauthor, { projectId, userId });
      await this.audit.onProject(tx, actor, 'proyecto.remove-coauthor', projectId, {
        aboutId: userId,
      });
    });
  }

  /** The caller holds the project's lock. */
  private async letIn(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    user: User,
  ): Promise<void> {
    const projectId = project.id;
    await tx.insert(Coauthor, { projectId, userId: user.id, email: user.email });
    await this.audit.onProject(tx, actor, 'proyecto.add-coauthor', projectId, { aboutId: user.id });
    await this.events.emit(tx, new ParticipantsChanged(actor, projectId));
    await this.notices.notify(tx, actor.at, [user.id], {
      ...projectNews(
        project,
        'Te han invitado a redactar',
        `Puedes editar el proyecto de ${fullName(project.owner)} y recibirás sus avisos.`,
      ),
      informal: true,
    });
  }

  /** Only the mailbox is told, since the account that has typed the address may be a stranger's. */
  private async keepWaiting(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    invitee: User,
  ): Promise<void> {
    const { email } = invitee;
    const name = fullName(invitee);
    await startAwaiting(tx, { projectId: project.id, email, name, invitedById: actor.userId });
    await this.audit.record(tx, actor, 'proyecto.await-coauthor', { subjectId: project.id });
    if (invitee.deactivatedAt) return;
    await this.outbox.queue(tx, invitee, {
      subject: 'Te esperan para redactar un proyecto',
      paragraphs: [
        `${fullName(project.owner)} te invita a redactar un proyecto.`,
        isProved(invitee)
          ? 'Para entrar en él necesitas el rol de presentador: pídeselo a la coordinación.'
          : 'Entrarás en él cuando confirmes esta dirección: activa tu cuenta con el enlace de tu invitación, o verifica tu correo desde Editar Perfil. Si no tienes cuenta, pide a la coordinación que te invite.',
      ],
    });
  }

  /** The invitations to the account's address that were waiting for it. */
  private async welcome(tx: EntityManager, userId: number, at: Date): Promise<void> {
    const user = await tx.findOneByOrFail(User, { id: userId });
    const invitations = await awaitedAt(tx, user.email);
    if (invitations.length === 0 || !(await canCoauthor(tx, user))) return;
    for (const invitation of invitations) {
      const project = await lockedProject(tx, invitation.projectId);
      if (!project || !(await stopAwaiting(tx, invitation))) continue;
      const inviter: Actor = { userId: invitation.invitedById, roles: [], actingAs: null, at };
      if (!authorIdsOf(project).includes(userId)) await this.letIn(tx, inviter, project, user);
    }
  }

  /** What was given to an address does not stay with an account that turns out not to have it. */
  private async takeBack(tx: EntityManager, userId: number, email: string): Promise<void> {
    const places = await tx.find(Coauthor, {
      where: { userId, email },
      relations: { user: true },
      order: { projectId: 'ASC' },
    });
    for (const { projectId, user } of places) {
      const project = await lockedProject(tx, projectId);
      if (!project || !(await tx.delete(Coauthor, { projectId, userId })).affected) continue;
      await startAwaiting(tx, {
        projectId,
        email,
        name: fullName(user),
        invitedById: project.ownerId,
      });
      await this.audit.onProject(tx, null, 'proyecto.remove-coauthor', projectId, {
        aboutId: userId,
        note: 'La dirección invitada no es de esta cuenta.',
      });
    }
  }
}

async function canCoauthor(db: EntityManager, user: User): Promise<boolean> {
  return isProved(user) && usersHolding(db, AUTHOR_ROLES).andWhere({ id: user.id }).getExists();
}

/** The same refusals whether or not the address has an account, and the same daily allowance. */
async function requireInvitable(
  tx: EntityManager,
  actor: Actor,
  { email, firstName, lastName }: AddCoauthorDto,
): Promise<Pick<User, 'email' | 'firstName' | 'lastName'>> {
  if (!firstName || !lastName) {
    throw invalidFields({
      [firstName ? 'lastName' : 'firstName']: 'Escribe su nombre y sus apellidos para invitarle.',
    });
  }
  const invited = await tx.countBy(AuditEntry, {
    actorId: actor.userId,
    action: In(['user.invite', 'proyecto.await-coauthor']),
    at: MoreThan(daysAfter(actor.at, -1)),
  });
  if (!isStaff(actor) && invited >= LIMITS.dailyCoauthorInvitations) {
    throw conflict(
      'too_many_invitations',
      `Puedes invitar al portal a ${LIMITS.dailyCoauthorInvitations} personas al día.`,
    );
  }
  return { email, firstName, lastName };
}

/** Whoever is in charge removes any co-author, and a co-author can leave. */
function unlessRemovable(actor: Actor, facts: ProjectFacts, userId: number): Refusal {
  return userId === actor.userId ? undefined : unlessInCharge(facts);
}
