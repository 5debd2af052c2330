import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, In, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockProject } from '#model/proyectos/project-case';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { TeamLink } from '#model/proyectos/team-link.entity';
import { isProved } from '#model/users/address';
import { fullName, User } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { found } from '#platform/http/api-error';
import { PATHS } from '#platform/paths';
import { plainTaxId } from '#platform/text/tax-id';
import { plainEmail } from '#platform/text/tidy';
import { TeamDisowned } from '#proyectos/project.events';
import { AccountOpened, AddressCorrected, AddressProved } from '#users/account.events';
import { TwinsSettled } from '#users/twins/twins-settled.event';
import { projectNews } from '#work/project-news';
import type { TeamMembershipDto } from './people.dto.js';

/** Ties the addresses in a submitted team to accounts, which gives those a stake in the project. */
@Injectable()
export class TeamLinks implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  /** A trigger links the accounts that come later. Each is told once it is both open and proved. */
  onModuleInit(): void {
    this.events.on(AccountOpened, (tx, { userId, at }) => this.tellOfAll(tx, userId, at));
    this.events.on(AddressProved, (tx, { userId, at }) => this.tellOfAll(tx, userId, at));
    this.events.on(AddressCorrected, async (tx, { userId, wrongEmail }) => {
      await tx.update(TeamLink, { userId, email: wrongEmail }, { userId: null, disownedAt: null });
      await tx.delete(TeamLink, { userId, claimedEmail: wrongEmail });
    });
    // The trigger then leaves the others a stake, since they may well be the same person.
    this.events.on(TwinsSettled, async (tx, { email, keeperId, otherIds }) => {
      await tx.update(TeamLink, { email, userId: In(otherIds) }, { userId: keeperId });
    });
  }

  private async tellOfAll(tx: EntityManager, userId: number, at: Date): Promise<void> {
    const { username, email } = await tx.findOneByOrFail(User, { id: userId });
    if (!username) return;
    const links = await tx.find(TeamLink, {
      where: { userId, email, disownedAt: IsNull() },
      relations: { project: true },
    });
    for (const { project } of links) await this.tell(tx, at, [userId], project);
  }

  /** The caller holds the project's lock. Each person is told once, when they first appear. */
  async follow(
    tx: EntityManager,
    actor: Actor,
    { projectId, title, team }: Pick<ProjectVersion, 'projectId' | 'title' | 'team'>,
  ): Promise<void> {
    const emails = [...new Set(team.map(({ email }) => plainEmail(email)))];
    await tx.query(
      'DELETE FROM team_link WHERE project_id = $1 AND coalesce(email, claimed_email) <> ALL($2)',
      [projectId, emails],
    );
    const linked = await tx.findBy(TeamLink, { projectId });
    const taxIdOf = (address: string): string | null =>
      plainTaxId(team.find(({ email }) => plainEmail(email) === address)?.taxId ?? '') || null;
    for (const { id, email, taxId } of linked)
      if (email && taxId !== taxIdOf(email))
        await tx.update(TeamLink, id, { taxId: taxIdOf(email) });
    const added = emails.filter((email) => !linked.some((link) => link.email === email));
    if (added.length === 0) return;

    const users = await tx.findBy(User, { email: In(added) });
    const owners = users.filter(isProved);
    await tx.insert(TeamLink, [
      ...added.map((email) => ({
        projectId,
        email,
        taxId: taxIdOf(email),
        userId: owners.find((user) => user.email === email)?.id,
      })),
      ...users
        .filter((user) => !isProved(user))
        .map(({ id, email }) => ({ projectId, claimedEmail: email, userId: id })),
    ]);

    const project = await tx.findOneByOrFail(Project, { id: projectId });
    const present = owners.filter(({ username }) => username).map(({ id }) => id);
    await this.tell(tx, actor.at, present, { ...project, title });
  }

  private async tell(
    tx: EntityManager,
    at: Date,
    userIds: number[],
    project: Project,
  ): Promise<void> {
    const authors = authorIdsOf(project);
    await this.notices.notify(
      tx,
      at,
      userIds.filter((id) => !authors.includes(id)),
      {
        title: `Figuras en el equipo de un proyecto: ${project.title}`,
        body: 'Mientras figures no podrás tramitarlo ni evaluarlo. Si no participas en él, dilo en el portal.',
        path: PATHS.projects({ vista: 'equipos' }),
      },
    );
  }

  /** Lists the teams of other people's projects that name this user. */
  async membershipsOf({ userId }: Actor): Promise<TeamMembershipDto[]> {
    const links = await this.db.find(TeamLink, {
      where: { userId, email: Not(IsNull()), project: { ownerId: Not(userId) } },
      relations: { project: { convocatoria: true, owner: true } },
      order: { projectId: 'DESC' },
    });
    return links.map(({ projectId, project, disownedAt }) => ({
      projectId,
      title: project.title,
      convocatoria: project.convocatoria.title,
      owner: fullName(project.owner),
      disownedAt,
    }));
  }

  /** The submitted version stays as it is: its authors and staff see that this member denies it. */
  disown(actor: Actor, projectId: number): Promise<void> {
    const { userId, at } = actor;
    return this.db.transaction(async (tx) => {
      const where = { projectId, userId, email: Not(IsNull()), project: { ownerId: Not(userId) } };
      const { project } = found(
        await tx.findOne(TeamLink, { where, relations: { project: true } }),
        'el equipo',
      );
      await lockProject(tx, project);
      const { affected } = await tx.update(
        TeamLink,
        { projectId, userId, disownedAt: IsNull() },
        { disownedAt: at },
      );
      if (!affected) return;

      await this.audit.onProject(tx, actor, 'proyecto.disown', projectId);
      await this.events.emit(tx, new TeamDisowned(actor, projectId));
      const name = fullName(await tx.findOneByOrFail(User, { id: userId }));
      const news = projectNews(
        project,
        'Una persona dice no ser del equipo',
        `${name} ha indicado que no participa en el proyecto.`,
      );
      await this.notices.toAuthors(tx, { at }, news);
    });
  }
}
