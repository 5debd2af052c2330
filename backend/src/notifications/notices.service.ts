import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, LessThanOrEqual } from 'typeorm';
import { Mail } from '#model/notifications/mail.entity';
import { type MailRhythm, NoticePreference } from '#model/notifications/notice-preference.entity';
import { Notice } from '#model/notifications/notice.entity';
import { NoticeAddressee } from '#model/official/formal-notice.entity';
import type { Project } from '#model/proyectos/project.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { activeRolesOf, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { READER_ROLES, type Role, STAFF_ROLES } from '#platform/access/roles';
import { Config } from '#platform/config/config';
import { inBatches } from '#platform/database/batches';
import { pageOf } from '#platform/database/queries';
import { notFound } from '#platform/http/api-error';
import type { PageQueryDto } from '#platform/http/common.dto';
import { type Letter, Outbox } from './mail/outbox.service.js';
import type { NoticePageDto, UnreadDto } from './notice.dto.js';

export interface News {
  title: string;
  body: string;
  /** The page where the user can act on it, and the role that it needs. */
  path: string;
  role?: Role | null;
  /** It is set when the notice reveals that its addressee evaluates this project. */
  blindProjectId?: number;
  bellOnly?: true;
  /** No right, term or security of an account hangs on it, so its reader chooses when it is mailed. */
  informal?: true;
  /** It goes to many people at once, and its mail lets any other go first. */
  isBulk?: true;
}

export type ProjectNews = News & { project: Project };

/** A mail that has been queued for one addressee. */
export interface Mailed {
  userId: number;
  email: string;
  mailId: number;
}

const ACTIVATE_FIRST =
  'Para entrar, activa antes tu cuenta con el enlace del correo «Te han invitado al portal».';

export function linkOf({ path, role }: Pick<News, 'path' | 'role'>): string {
  return role ? `${path}${path.includes('?') ? '&' : '?'}actuar=${role}` : path;
}

/** Staff file projects without being presentadores, and administradores do a coordinador's work. */
function roleFor(user: User, { role }: News): Role | null {
  if (!role) return null;
  const held = activeRolesOf(user);
  return (
    [role, ...(role === 'evaluador' ? READER_ROLES : []), ...STAFF_ROLES].find((candidate) =>
      held.includes(candidate),
    ) ?? null
  );
}

async function rhythmsOf(db: EntityManager, userIds: number[]): Promise<Map<number, MailRhythm>> {
  const chosen =
    userIds.length > 0 ? await db.findBy(NoticePreference, { userId: In(userIds) }) : [];
  return new Map(chosen.map(({ userId, mail }) => [userId, mail]));
}

@Injectable()
export class NoticesService {
  constructor(
    private readonly db: EntityManager,
    private readonly outbox: Outbox,
    private readonly config: Config,
  ) {}

  async toAuthors(tx: EntityManager, { at }: Pick<Actor, 'at'>, news: ProjectNews): Promise<void> {
    await this.notify(tx, at, authorIdsOf(news.project), news);
  }

  /** Tells each active account once, under the bell and by mail. */
  notify(tx: EntityManager, at: Date, userIds: readonly number[], news: News): Promise<Mailed[]> {
    return this.notifyEach(tx, at, new Map(userIds.map((id) => [id, news])));
  }

  /** The same, with each account's own news, by its id. */
  notifyEach(tx: EntityManager, at: Date, newsOf: ReadonlyMap<number, News>): Promise<Mailed[]> {
    return inBatches([...newsOf.keys()], async (ids) => {
      const users = await tx.find(User, {
        where: { id: In(ids), deactivatedAt: IsNull() },
        relations: { roleAssignments: true },
        // It waits for a deletion under way, which would otherwise be left with a notice and a mail.
        lock: { mode: 'for_key_share', tables: ['app_user'] },
      });
      const rhythms = await rhythmsOf(
        tx,
        ids.filter((id) => newsOf.get(id)?.informal),
      );
      const told = users.map((user) => {
        const news = newsOf.get(user.id) as News;
        const rhythm =
          !user.holdsEmail || news.bellOnly ? 'nunca' : (rhythms.get(user.id) ?? 'inmediato');
        return { user, rhythm, news: { ...news, role: roleFor(user, news) } };
      });
      await tx.insert(
        Notice,
        told.map(({ user, rhythm, news: { title, body, path, role } }) => ({
          ...{ title, body, path, role, userId: user.id, createdAt: at },
          awaitsMail: rhythm === 'diario',
        })),
      );
      const atOnce = told.filter(({ rhythm }) => rhythm === 'inmediato');
      const mailIds = await this.outbox.queueEach(
        tx,
        atOnce.map(({ user, news }) => ({ to: user, letter: this.letterOf(user, news) })),
      );
      return atOnce.map(({ user }, index) => ({
        userId: user.id,
        email: user.email,
        mailId: mailIds[index] as number,
      }));
    });
  }

  private letterOf({ username }: User, news: News): Letter {
    const { title, body, blindProjectId, isBulk } = news;
    return {
      subject: title,
      paragraphs: [...body.split('\n\n'), ...(username ? [] : [ACTIVATE_FIRST])],
      action: { label: 'Abrir en el portal', url: this.config.publicUrl + linkOf(news) },
      blindProjectId,
      isBulk,
    };
  }

  async list({ userId }: Actor, page: PageQueryDto): Promise<NoticePageDto> {
    const query = this.db.createQueryBuilder(Notice, 'notice').where({ userId });
    const { items, total } = await pageOf(
      query.orderBy('notice.createdAt', 'DESC').addOrderBy('notice.id', 'DESC'),
      page,
    );
    return {
      items: items.map((notice) => {
        const { id, title, body, createdAt, readAt } = notice;
        return { id, title, body, link: linkOf(notice), createdAt, read: readAt !== null };
      }),
      total,
    };
  }

  async unread({ userId }: Actor): Promise<UnreadDto> {
    return { unread: await this.db.countBy(Notice, { userId, readAt: IsNull() }) };
  }

  /** Marks one notice as read, or all of them up to the last that the user saw. */
  async markRead(actor: Actor, { id, upTo }: { id?: number; upTo?: number }): Promise<UnreadDto> {
    const which =
      id === undefined ? { readAt: IsNull(), ...(upTo && { id: LessThanOrEqual(upTo) }) } : { id };
    const { affected } = await this.db.update(
      Notice,
      { ...which, userId: actor.userId },
      { readAt: actor.at },
    );
    if (id !== undefined && !affected) throw notFound('el aviso');
    return this.unread(actor);
  }

  async forget(tx: EntityManager, userId: number): Promise<void> {
    await tx.delete(Notice, { userId });
    await tx.delete(Mail, { userId });
    await tx.delete(NoticePreference, { userId });
    await tx.update(NoticeAddressee, { userId }, { email: null });
  }
}
