import { SqlMigration } from '#platform/database/sql-migration';

export class FreezeMerits1798810000004 extends SqlMigration {
  protected readonly statements = [
    `CREATE TABLE "frozen_merit" (
      "project_id" integer NOT NULL,
      "merit_id" text NOT NULL,
      "computed" integer NOT NULL,
      CONSTRAINT "frozen_merit_pk" PRIMARY KEY ("project_id", "merit_id"),
      CONSTRAINT "frozen_merit_project_id_fk" FOREIGN KEY ("project_id") REFERENCES "project"("id"))`,
  ];
}
