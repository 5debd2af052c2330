import { SqlMigration } from '../database/sql-migration.js';

export class ProveAddresses1798600000001 extends SqlMigration {
  protected readonly statements = [];
}
