import { SqlMigration } from '../database/sql-migration.js';

export class StoreDocuments1798700000004 extends SqlMigration {
  protected readonly statements = [];
}
