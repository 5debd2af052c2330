import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { committeeFrom } from '#convocatorias/committee-members';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { CommitteeMeeting, type Meeting, type MeetingKind } from '#model/committee/meeting.entity';
import { type CommitteeMember, Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { unlessDeciding } from '#model/convocatorias/convocatoria.lifecycle';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { unlessImpartial, unlessInHand } from '#model/proyectos/impartiality';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledDay } from '#platform/clock/days';
import { upsert } from '#platform/database/upsert';
import { invalidFields } from '#platform/http/api-error';
import { digestOf } from '#platform/keys/digest';
import { type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { RecordedMeetingDto } from './committee.dto.js';

export function unlessManageable(
  db: EntityManager,
  actor: Actor,
  convocatoria: Convocatoria,
): Promise<Refusal> {
  return unlessInHand(db, actor, convocatoria, 'ocuparte de esta comisión');
}

/** Who sits on a call's committee, and what its acta says of its sessions. */
@Injectable()
export class CommitteeService {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** Unlike the call's rules, its members can change after a list is out. */
  setMembers(
    actor: Actor,
    convocatoriaId: number,
    sent: readonly CommitteeMember[],
    seen?: Seen,
  ): Promise<void> {
    return this.change(actor, convocatoriaId, async (tx, { title, committee: stored }) => {
      const committee = await committeeFrom(tx, sent, stored);
      if (digestOf(committee) === digestOf(stored)) return;
      requireSeen(seen, stampOf(stored), 'La comisión');
      await tx.update(Convocatoria, convocatoriaId, { committee });
      await this.audit.record(tx, actor, 'committee.members', {
        subjectId: convocatoriaId,
        note: title,
        details: { committee },
      });
    });
  }

  async meeting(
    actor: Actor,
    convocatoriaId: number,
    kind: MeetingKind,
  ): Promise<RecordedMeetingDto> {
    const { committee } = await visibleConvocatoria(this.db, actor, convocatoriaId);
    refuseWith(
      await unlessImpartial(this.db, actor, convocatoriaId, 'ver las sesiones de esta comisión'),
    );
    const meeting = await storedMeeting(this.db, convocatoriaId, kind);
    return { meeting, committee, stamp: stampOf(meeting) };
  }

  setMeeting(
    actor: Actor,
    convocatoriaId: number,
    kind: MeetingKind,
    meeting: Meeting,
    seen?: Seen,
  ): Promise<void> {
    return this.change(actor, convocatoriaId, async (tx, convocatoria) => {
      refuseWith(unlessDeciding(convocatoria, actor.at));
      const stored = await storedMeeting(tx, convocatoriaId, kind);
      if (digestOf(meeting) === digestOf(stored)) return;
      requireSeen(seen, stampOf(stored), 'La sesión');
      if (meeting.heldOn > this.clock.dayOf(actor.at))
        throw invalidFields({ heldOn: 'No puede ser posterior a hoy.' });
      if (meeting.heldOn < this.clock.dayOf(convocatoria.closesAt as Date))
        throw invalidFields({ heldOn: 'No puede ser anterior al fin del plazo de presentación.' });
      if (!meeting.attendance.some(({ present }) => present))
        throw invalidFields({ attendance: 'Marca quiénes asistieron.' });
      await upsert(tx, CommitteeMeeting, { convocatoriaId, kind, meeting });
      await this.audit.record(tx, actor, 'committee.meeting', {
        subjectId: convocatoriaId,
        note: `${convocatoria.title}: ${spelledDay(meeting.heldOn)}.`,
      });
    });
  }

  private change(
    actor: Actor,
    convocatoriaId: number,
    work: (tx: EntityManager, convocatoria: Convocatoria) => Promise<void>,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, convocatoriaId);
      refuseWith(await unlessManageable(tx, actor, convocatoria));

      await work(tx, convocatoria);
    });
  }
}

async function storedMeeting(
  db: EntityManager,
  convocatoriaId: number,
  kind: MeetingKind,
): Promise<Meeting | null> {
  return (await db.findOneBy(CommitteeMeeting, { convocatoriaId, kind }))?.meeting ?? null;
}
