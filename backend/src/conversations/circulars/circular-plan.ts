import { Any, EntityManager, IsNull, Like, MoreThan } from 'typeorm';
import { ProjectMessage } from '#model/conversations/message.entity';
import { Notice } from '#model/notifications/notice.entity';
import { Project } from '#model/proyectos/project.entity';
import { authorIdsOf, HAS_STAKE, withProjectNames } from '#model/proyectos/project.scope';
import { fullName, User } from '#model/users/user.entity';
import type { News } from '#notifications/notices.service';
import { templateFault } from '#official/templates/template';
import type { Actor } from '#platform/access/actor';
import { daysAfter } from '#platform/clock/clock';
import { inBatches, manyInBatches } from '#platform/database/batches';
import { groupedBy } from '#platform/grouped';
import { invalidFields } from '#platform/http/api-error';
import { digestOf } from '#platform/keys/digest';
import { PATHS } from '#platform/paths';
import { CIRCULAR_VARIABLES, NOT_FORMAL } from '#platform/text/messages';
import { circularBody, circularSubject, circularValues } from './circular-text.js';
import { CircularCopyDto, CircularDto, CircularReachDto } from './circular.dto.js';

interface Reader {
  user: User;
  projects: Project[];
}

interface Audience extends Pick<CircularReachDto, 'alreadySent' | 'skipped'> {
  projects: Project[];
  readers: Reader[];
}

export interface Plan extends Pick<Audience, 'projects' | 'readers'> {
  key: string;
  /** Each reader's first name, by their id. */
  names: Map<number, string>;
  reach: CircularReachDto;
}

/** Who would get a circular now. The preview and the sending share it. */
export async function planOf(db: EntityManager, actor: Actor, input: CircularDto): Promise<Plan> {
  const { projectIds, userIds, subject, text } = input;
  if (!projectIds === !userIds)
    throw invalidFields({ projectIds: 'Elige proyectos o cuentas, pero no las dos cosas.' });
  const variables = projectIds ? CIRCULAR_VARIABLES : { nombre: CIRCULAR_VARIABLES.nombre };
  for (const [field, typed] of Object.entries({ subject, text })) {
    const fault = templateFault(typed, { variables, required: [] });
    if (fault) throw invalidFields({ [field]: fault });
  }

  const key = digestOf([subject, text]);
  const ids = [...new Set(projectIds ?? userIds)];
  const audience = await (projectIds ? authorsOf(db, actor, ids, key) : accounts(db, ids));
  const { projects, skipped } = audience;
  const readers = await notYetTold(db, actor, input, audience.readers);
  const [busiest] = readers.toSorted((a, b) => b.projects.length - a.projects.length);
  return {
    ...{ key, projects, readers },
    names: new Map(audience.readers.map(({ user }) => [user.id, user.firstName])),
    reach: {
      skipped,
      alreadySent: projectIds ? audience.alreadySent : audience.readers.length - readers.length,
      projects: projects.length,
      people: readers.length,
      sample: busiest
        ? {
            to: fullName(busiest.user),
            ...copyFor(input, busiest.user.firstName, busiest.projects),
          }
        : null,
    },
  };
}

async function authorsOf(
  db: EntityManager,
  actor: Actor,
  ids: number[],
  circularKey: string,
): Promise<Audience> {
  const earlier = await db.find(ProjectMessage, {
    select: { projectId: true },
    where: { projectId: Any(ids), circularKey, sentAt: MoreThan(daysAfter(actor.at, -1)) },
  });
  const told = new Set(earlier.map(({ projectId }) => projectId));
  const chosen = await manyInBatches(
    withProjectNames(db.createQueryBuilder(Project, 'project'))
      .where(`project.id = ANY(:ids) AND NOT ${HAS_STAKE}`, {
        ids: ids.filter((id) => !told.has(id)),
        actorId: actor.userId,
      })
      .orderBy('project.id'),
  );
  const byAuthor = groupedBy(
    chosen.flatMap((project) => authorIdsOf(project).map((userId) => ({ userId, project }))),
    ({ userId }) => userId,
  );
  const readers = (await activeAmong(db, [...byAuthor.keys()])).map((user) => ({
    user,
    projects: (byAuthor.get(user.id) ?? []).map(({ project }) => project),
  }));
  const projects = [...new Set(readers.flatMap((reader) => reader.projects))];
  return {
    projects,
    readers,
    alreadySent: told.size,
    skipped: ids.length - projects.length - told.size,
  };
}

async function accounts(db: EntityManager, ids: number[]): Promise<Audience> {
  const readers = (await activeAmong(db, ids)).map((user) => ({ user, projects: [] }));
  return { projects: [], readers, alreadySent: 0, skipped: ids.length - readers.length };
}

/** The same words may have reached somebody through another list, or another of their projects. */
async function notYetTold(
  db: EntityManager,
  { at }: Actor,
  input: CircularDto,
  readers: Reader[],
): Promise<Reader[]> {
  const lately = await db.find(Notice, {
    select: { userId: true, title: true, body: true },
    where: {
      userId: Any(readers.map(({ user }) => user.id)),
      body: Like(`%${NOT_FORMAL}`),
      createdAt: MoreThan(daysAfter(at, -1)),
    },
  });
  const told = groupedBy(lately, ({ userId }) => userId);
  return readers.filter((reader) => {
    const { title, body } = newsFor(input, reader);
    return !told
      .get(reader.user.id)
      ?.some((notice) => notice.title === title && notice.body === body);
  });
}

function activeAmong(db: EntityManager, ids: number[]): Promise<User[]> {
  return inBatches(ids, (some) =>
    db.find(User, { where: { id: Any(some), deactivatedAt: IsNull() }, order: { id: 'ASC' } }),
  );
}

export function copyFor(
  { subject, text }: CircularDto,
  name: string,
  projects: readonly Project[],
): Omit<CircularCopyDto, 'to'> {
  const values = projects.length > 0 ? projects.map(circularValues) : [{}];
  return {
    subject: circularSubject(subject, name, values),
    text: circularBody(text, name, values),
  };
}

export function newsFor(input: CircularDto, { user, projects }: Reader): News {
  const { subject, text } = copyFor(input, user.firstName, projects);
  const [first] = projects;
  return {
    title: subject,
    body: `${text}\n\n${NOT_FORMAL}`,
    path: first ? PATHS.project(first.id, 'mensajes') : PATHS.dashboard,
    role: first && 'presentador',
    informal: true,
    isBulk: true,
  };
}
