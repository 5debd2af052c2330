import { SqlMigration } from '../database/sql-migration.js';

export class SettleResults1798600000003 extends SqlMigration {
  protected readonly statements = [];
}
