import { SqlMigration } from '../database/sql-migration.js';

export class KeepMail1798700000003 extends SqlMigration {
  protected readonly statements = [];
}
