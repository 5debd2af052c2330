import { SqlMigration } from '../database/sql-migration.js';

export class CleanText1798700000001 extends SqlMigration {
  protected readonly statements = [];
}
