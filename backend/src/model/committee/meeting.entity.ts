import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import type { Day } from '#platform/clock/days';
import { CheckOneOf } from '#platform/database/columns';

export const MEETING_KINDS = ['provisional', 'definitiva'] as const;
export type MeetingKind = (typeof MEETING_KINDS)[number];

/** The kind of list with scores that a call publishes next. */
export function nextMeetingKind({ stage }: Pick<Convocatoria, 'stage'>): MeetingKind {
  return stage === 'borrador' || stage === 'publicada' ? 'provisional' : 'definitiva';
}

export interface Abstention {
  name: string;
  /** The projects on which they abstain, and why. */
  matter: string;
}

/** A session of the committee, as its acta states it. */
export interface Meeting {
  heldOn: Day;
  place: string;
  /** The members as they were on that day, each of them present or not. */
  attendance: { name: string; position: string; present: boolean }[];
  abstentions: Abstention[];
  agreements: string;
}

/** The session behind a call's next list of one kind. A published list stores its own copy. */
@Entity('committee_meeting')
@CheckOneOf('committee_meeting_kind_check', 'kind', MEETING_KINDS)
export class CommitteeMeeting {
  @PrimaryColumn('integer') @ForeignKey(() => Convocatoria) convocatoriaId!: number;

  @PrimaryColumn('text') kind!: MeetingKind;

  @Column('jsonb') meeting!: Meeting;
}
