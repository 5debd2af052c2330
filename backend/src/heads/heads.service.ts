import { Injectable } from '@nestjs/common';
import { ArrayContains, EntityManager, In, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import type { AuditAction } from '#model/audit/audit-actions';
import { CenterHead } from '#model/master-records/center-head.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { requireOfferedCenters } from '#model/master-records/references';
import { lockProject } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { isProved } from '#model/users/address';
import { asPerson, fullName, User } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledDay } from '#platform/clock/days';
import { lockExclusive } from '#platform/database/locks';
import { pageOf, whereEquals, whereMatches } from '#platform/database/queries';
import { DomainEvents } from '#platform/events/domain-events';
import { forbidden, found, invalidFields } from '#platform/http/api-error';
import { asAction, type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { ParticipantsChanged } from '#proyectos/project.events';
import { HeadPageDto, HeadQueryDto, HeadTermDto, NewHeadDto } from './head.dto.js';

export type Term = Pick<CenterHead, 'centerId' | 'userId' | 'startsOn' | 'endsOn'>;

const stampOfHead = ({ id, startsOn, endsOn }: CenterHead): string =>
  stampOf([id, startsOn, endsOn]);

/** Or staff could endorse in a centre's name, or shed the stake that the office gives them. */
function unlessAnother({ userId }: Actor, head: Pick<Term, 'userId'>): Refusal {
  return userId === head.userId
    ? forbidden('own_account', 'Tu propio nombramiento debe gestionarlo otra persona.')
    : undefined;
}

/** Why this account cannot be given this term, by the field at fault. `others` are the terms that it has. */
export function termFault(
  user: User,
  term: Term,
  others: readonly Term[],
): [field: string, message: string] | undefined {
  const last = ({ endsOn }: Term): string => endsOn ?? '9999';
  if (last(term) < term.startsOn)
    return ['endsOn', 'El último día no puede ser anterior al primero.'];
  const overlaps = others.some(
    (other) =>
      other.centerId === term.centerId &&
      other.startsOn <= last(term) &&
      term.startsOn <= last(other),
  );
  return overlaps
    ? ['startsOn', `${fullName(user)} ya dirige ese centro en parte de esas fechas.`]
    : undefined;
}

/** Whoever has merely typed an address into their profile may not be the person that staff mean. */
export function accountFault(user: User): string | undefined {
  if (user.deactivatedAt) return 'Esa cuenta está desactivada.';
  return isProved(user)
    ? undefined
    : 'Esa cuenta no tiene el correo confirmado: confírmalo en Usuarios.';
}

/** Who heads each centre, and when. Changes take turns with those to the other master records. */
@Injectable()
export class HeadsService {
  constructor(
    private readonly db: EntityManager,
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, filters: HeadQueryDto): Promise<HeadPageDto> {
    const query = this.db
      .createQueryBuilder(CenterHead, 'head')
      .innerJoinAndSelect('head.center', 'center')
      .innerJoinAndSelect('head.user', 'user')
      .orderBy('center.name')
      .addOrderBy('head.startsOn', 'DESC')
      .addOrderBy('head.id');
    whereEquals(query, { 'head.centerId': filters.centerId });
    whereMatches(
      query,
      ['center.name', 'center.code', 'user.firstName', 'user.lastName', 'user.email'],
      filters.q,
    );
    const { items, total } = await pageOf(query, filters);
    const today = this.clock.dayOf(actor.at);
    return {
      total,
      items: items.map((head) => {
        const { id, startsOn, endsOn, center, user } = head;
        return {
          ...{ id, startsOn, endsOn },
          center: { id: center.id, name: center.name },
          centerCode: center.code,
          person: asPerson(user),
          email: user.email,
          inOffice: startsOn <= today && (endsOn === null || today <= endsOn),
          edit: asAction(unlessAnother(actor, head)),
          stamp: stampOfHead(head),
        };
      }),
    };
  }

  create(actor: Actor, term: NewHeadDto): Promise<number> {
    return this.locked(async (tx) => {
      refuseWith(unlessAnother(actor, term));
      await requireOfferedCenters(tx, 'centerId', [term.centerId]);
      const user = await tx.findOne(User, {
        where: { id: term.userId },
        lock: { mode: 'pessimistic_read' },
      });
      const fault = user ? accountFault(user) : 'Elige una cuenta del portal.';
      if (!user || fault) throw invalidFields({ userId: fault as string });
      await requireSound(tx, user, term);
      const { id } = await tx.save(CenterHead, { ...term });
      await this.record(tx, actor, 'head.create', { ...term, id });
      await this.takeOffice(tx, actor, term, true);
      return id;
    });
  }

  update(actor: Actor, id: number, { startsOn, endsOn }: HeadTermDto, seen?: Seen): Promise<void> {
    return this.locked(async (tx) => {
      const head = { ...(await seenHead(tx, actor, id, seen)), startsOn, endsOn };
      await requireSound(tx, head.user, head);
      await tx.update(CenterHead, id, { startsOn, endsOn });
      await this.record(tx, actor, 'head.update', head);
      await this.takeOffice(tx, actor, head, false);
    });
  }

  delete(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return this.locked(async (tx) => {
      const head = await seenHead(tx, actor, id, seen);
      await tx.delete(CenterHead, id);
      await this.record(tx, actor, 'head.delete', head);
    });
  }

  /** A head gains a stake in the centre's projects, and so leaves any reading of them that is unsent. */
  async takeOffice(
    tx: EntityManager,
    actor: Actor,
    { centerId, userId, startsOn, endsOn }: Term,
    isNew: boolean,
  ): Promise<void> {
    const projects = await tx.find(Project, {
      where: [{ centerId }, { partnerCenterIds: ArrayContains([centerId]) }].map((where) => ({
        ...where,
        status: In(COMPETING_STATUSES),
      })),
      order: { id: 'ASC' },
    });
    for (const project of projects) {
      await lockProject(tx, project);
      await this.events.emit(tx, new ParticipantsChanged(actor, project.id));
    }
    if (!isNew || (endsOn && endsOn < this.clock.dayOf(actor.at))) return;
    const { name } = await tx.findOneByOrFail(EducationalCenter, { id: centerId });
    await this.notices.notify(tx, actor.at, [userId], {
      title: `Figuras en la dirección de ${name}`,
      body: `Desde el ${spelledDay(startsOn)}, en «Mi centro» ves los proyectos del centro y das los vistos buenos que se le pidan.`,
      path: PATHS.myCenter,
    });
  }

  private async record(
    tx: EntityManager,
    actor: Actor,
    action: AuditAction,
    { id, centerId, userId, startsOn, endsOn }: Term & { id: number },
  ): Promise<void> {
    const { name } = await tx.findOneByOrFail(EducationalCenter, { id: centerId });
    await this.audit.record(tx, actor, action, {
      subjectId: id,
      aboutId: userId,
      note: `${name}, ${termInOfficeWords({ startsOn, endsOn })}.`,
    });
  }

  private locked<Result>(work: (tx: EntityManager) => Promise<Result>): Promise<Result> {
    return this.db.transaction(async (tx) => {
      await lockExclusive(tx, 'masterRecords');
      return work(tx);
    });
  }
}

export function termInOfficeWords({ startsOn, endsOn }: Pick<Term, 'startsOn' | 'endsOn'>): string {
  return `desde el ${spelledDay(startsOn)}${endsOn ? ` hasta el ${spelledDay(endsOn)}` : ''}`;
}

async function seenHead(
  tx: EntityManager,
  actor: Actor,
  id: number,
  seen: Seen,
): Promise<CenterHead> {
  const head = found(
    await tx.findOne(CenterHead, { where: { id }, relations: { user: true } }),
    'el nombramiento',
  );
  refuseWith(unlessAnother(actor, head));
  requireSeen(seen, stampOfHead(head), 'El nombramiento');
  return head;
}

async function requireSound(
  tx: EntityManager,
  user: User,
  term: Term & { id?: number },
): Promise<void> {
  const [field, message] =
    termFault(
      user,
      term,
      await tx.findBy(CenterHead, { userId: user.id, id: Not(term.id ?? 0) }),
    ) ?? [];
  if (field && message) throw invalidFields({ [field]: message });
}
