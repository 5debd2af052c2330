import { Any, EntityManager, IsNull, MoreThan } from 'typeorm';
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
  const { projects, readers, ...leftOut } = projectIds
    ? await authorsOf(db, actor, ids, key)
    : await accounts(db, actor, ids, input);
  const [busiest] = readers.toSorted((a, b) => b.projects.length - a.projects.length);
  return {
    ...{ key, projects, readers },
    names: new Map(readers.map(({ user }) => [user.id, user.firstName])),
    reach: {
      ...leftOut,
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
  const chosen = await manyInBatches(
    withProjectNames(db.createQueryBuilder(Project, 'project'))
      .where(`project.id = ANY(:ids) AND NOT ${HAS_STAKE}`, { ids, actorId: actor.userId })
      .orderBy('project.id'),
  );
  const earlier = await db.find(ProjectMessage, {
    select: { projectId: true },
    where: { projectId: Any(ids), circularKey, sentAt: MoreThan(daysAfter(actor.at, -1)) },
  });
  const told = new Set(earlier.map(({ projectId }) => projectId));
  const projects = chosen.filter(({ id }) => !told.has(id));
  const byAuthor = groupedBy(
    projects.flatMap((project) => authorIdsOf(project).map((userId) => ({ userId, project }))),
    ({ userId }) => userId,
  );
  const readers = (await activeAmong(db, [...byAuthor.keys()])).map((user) => ({
    user,
    projects: (byAuthor.get(user.id) ?? []).map(({ project }) => project),
  }));
  return {
    projects,
    readers,
    alreadySent: told.size,
    skipped: ids.length - projects.length - told.size,
  };
}

async function accounts(
  db: EntityManager,
  { at }: Actor,
  ids: number[],
  input: CircularDto,
): Promise<Audience> {
  const active = (await activeAmong(db, ids)).map((user) => ({ user, projects: [] }));
  const lately = await db.find(Notice, {
    select: { userId: true, title: true, body: true },
    where: { userId: Any(ids), path: PATHS.dashboard, createdAt: MoreThan(daysAfter(at, -1)) },
  });
  const told = new Set(lately.map(({ userId, title, body }) => digestOf([userId, title, body])));
  const readers = active.filter((reader) => {
    const { title, body } = newsFor(input, reader);
    return !told.has(digestOf([reader.user.id, title, body]));
  });
  return {
    projects: [],
    readers,
    alreadySent: active.length - readers.length,
    skipped: ids.length - active.length,
  };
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
