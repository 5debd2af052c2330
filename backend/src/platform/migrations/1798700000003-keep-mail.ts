import { SqlMigration } from '../database/sql-migration.js';

export class KeepMail1798700000003 extends SqlMigration {
  protected readonly statements = [
    `ALTER TABLE "mail" ADD "leased_until" TIMESTAMP WITH TIME ZONE`,
    `ALTER TABLE "mail" ADD "setbacks" integer NOT NULL DEFAULT '0'`,
    `CREATE INDEX "mail_link_idx" ON "mail" ("link_expires_at") WHERE link_expires_at IS NOT NULL AND content IS NOT NULL`,
    `CREATE TABLE "mail_pause" ("id" integer NOT NULL, "reason" text, "until" TIMESTAMP WITH TIME ZONE NOT NULL,
       "failures" integer NOT NULL, "told_at" TIMESTAMP WITH TIME ZONE, CONSTRAINT "mail_pause_pkey" PRIMARY KEY ("id"))`,
  ];
}
