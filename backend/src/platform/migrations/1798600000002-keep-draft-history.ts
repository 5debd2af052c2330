import { SqlMigration } from '../database/sql-migration.js';

export class KeepDraftHistory1798600000002 extends SqlMigration {
  protected readonly statements = [];
}
