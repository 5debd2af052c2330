import { SqlMigration } from '#platform/database/sql-migration';

/** Passport looks for a session's sign-in under its own key, so nobody has to sign in again. */
export class KeepSessionsForPassport1798800000001 extends SqlMigration {
  protected readonly statements = [
    `UPDATE session
       SET sess = json_build_object('cookie', sess -> 'cookie', 'passport', json_build_object('user', sess -> 'signInId'))
       WHERE sess -> 'signInId' IS NOT NULL`,
  ];
}
