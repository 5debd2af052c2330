import { SqlMigration } from '../database/sql-migration.js';

export class StoreDocuments1798700000004 extends SqlMigration {
  protected readonly statements = [
    `CREATE TABLE "drawn_document" ("source" text NOT NULL, "bytes" bytea NOT NULL,
       "drawn_at" TIMESTAMP WITH TIME ZONE NOT NULL, CONSTRAINT "drawn_document_pkey" PRIMARY KEY ("source"))`,
    // Uncompressed, so that a piece can be read without all that comes before it.
    `ALTER TABLE "drawn_document" ALTER "bytes" SET STORAGE EXTERNAL`,
  ];
}
