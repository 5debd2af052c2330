import type { AuditEntry } from '#model/audit/audit-entry.entity';

/** A command has recorded an entry, and its transaction is still open. */
export class Audited {
  constructor(
    readonly entry: Pick<AuditEntry, 'at' | 'action'> &
      Partial<Pick<AuditEntry, 'subjectId' | 'projectId' | 'details'>>,
  ) {}
}
