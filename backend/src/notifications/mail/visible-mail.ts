import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { Mail } from '#model/notifications/mail.entity';
import { Project } from '#model/proyectos/project.entity';
import { HAS_STAKE } from '#model/proyectos/project.scope';
import type { Actor } from '#platform/access/actor';

/** Even an administrador must not learn here who evaluates their own project. */
export function visibleMail(db: EntityManager, actor: Actor): SelectQueryBuilder<Mail> {
  return db
    .createQueryBuilder(Mail, 'mail')
    .leftJoin(Project, 'project', 'project.id = mail.blindProjectId')
    .where(`NOT coalesce(${HAS_STAKE}, false)`, { actorId: actor.userId });
}
