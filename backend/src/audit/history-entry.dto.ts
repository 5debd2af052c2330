import { AUDIT_ACTIONS } from '#model/audit/audit-actions';
import type { AuditEntry } from '#model/audit/audit-entry.entity';
import { fullName } from '#model/users/user.entity';

export class HistoryEntryDto {
  id!: number;
  at!: Date;
  description!: string;
  /** Null when the caller may not know who. */
  by!: string | null;
  note!: string | null;
}

/** Needs `actor` and `about` loaded. */
export function toHistoryEntry(
  { id, at, action, note, about, actor }: AuditEntry,
  namesActor: boolean,
): HistoryEntryDto {
  const remark = [about && fullName(about), note].filter(Boolean).join(': ');
  return {
    id,
    at,
    description: AUDIT_ACTIONS[action],
    by: actor && namesActor ? fullName(actor) : null,
    note: remark || null,
  };
}
