import { SqlMigration } from '#platform/database/sql-migration';

export class AddSingleSignOn1798810000001 extends SqlMigration {
  protected readonly statements = [
    `CREATE TABLE "sso_identity" (
      "user_id" integer NOT NULL,
      "issuer" text NOT NULL,
      "subject" text NOT NULL,
      "email" text,
      "linked_at" TIMESTAMP WITH TIME ZONE NOT NULL,
      CONSTRAINT "sso_identity_subject_key" UNIQUE ("issuer", "subject"),
      CONSTRAINT "sso_identity_pk" PRIMARY KEY ("user_id"))`,
    `ALTER TABLE "sso_identity" ADD CONSTRAINT "sso_identity_user_id_fk"
      FOREIGN KEY ("user_id") REFERENCES "app_user"("id") ON DELETE CASCADE ON UPDATE NO ACTION`,
    `ALTER TABLE "sign_in" ADD "confirmed_at" TIMESTAMP WITH TIME ZONE`,
  ];
}
