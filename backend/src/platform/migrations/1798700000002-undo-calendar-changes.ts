import { SqlMigration } from '../database/sql-migration.js';

export class UndoCalendarChanges1798700000002 extends SqlMigration {
  protected readonly statements = [];
}
