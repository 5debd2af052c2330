import type { EntityTarget } from 'typeorm';
import { Calendar } from '#model/master-records/calendar.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { Reason } from '#model/master-records/reason.entity';
import type { RecordKind } from '#model/master-records/record-usage';
import { OWNERSHIP_LABELS } from '#platform/text/ownership';

export interface MasterRecord {
  id: number;
  isActive: boolean;
}

export interface RecordType<Stored extends MasterRecord> {
  kind: RecordKind;
  entity: EntityTarget<Stored>;
  /** The record's noun with its article, for a message. */
  noun: string;
  /** How the audit log and an import's preview name one. */
  describe: (record: Omit<Stored, keyof MasterRecord>) => string;
  /** The field that no two share, and what to say if they would. */
  unique: { field: string; constraint: string; message: string };
}

const spaced = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');

export const CENTERS: RecordType<EducationalCenter> = {
  kind: 'center',
  entity: EducationalCenter,
  noun: 'el centro',
  describe: ({ code, name, municipality, island, province, ownership, email }) =>
    spaced(
      code,
      name,
      municipality,
      island,
      province,
      ownership && OWNERSHIP_LABELS[ownership],
      email,
    ),
  unique: {
    field: 'code',
    constraint: 'educational_center_code_key',
    message: 'Ya hay un centro con ese código.',
  },
};

export const FAMILIES: RecordType<ProfessionalFamily> = {
  kind: 'family',
  entity: ProfessionalFamily,
  noun: 'la familia',
  describe: ({ code, name }) => spaced(code, name),
  unique: {
    field: 'code',
    constraint: 'professional_family_code_key',
    message: 'Ya hay una familia con ese código.',
  },
};

export const REASONS: RecordType<Reason> = {
  kind: 'reason',
  entity: Reason,
  noun: 'el motivo',
  describe: ({ code, title }) => spaced(code, title),
  unique: {
    field: 'code',
    constraint: 'reason_kind_code_key',
    message: 'Ya hay un motivo de ese tipo con ese código.',
  },
};

export const CALENDARS: RecordType<Calendar> = {
  kind: 'calendar',
  entity: Calendar,
  noun: 'el calendario',
  describe: ({ name }) => name,
  unique: {
    field: 'name',
    constraint: 'calendar_name_key',
    message: 'Ya hay un calendario con ese nombre.',
  },
};
