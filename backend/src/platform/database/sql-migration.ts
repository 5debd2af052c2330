import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Migrations only go forward: the way back is a backup. */
export abstract class SqlMigration implements MigrationInterface {
  protected abstract readonly statements: readonly string[];

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of this.statements) await runner.query(statement);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations cannot be reverted'));
  }
}
