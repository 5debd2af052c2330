import type { QueryRunner } from 'typeorm';
import { SqlMigration } from '../database/sql-migration.js';
import { plainEmail } from '../text/tidy.js';

const PROVED = `(email_status = 'verified' OR email_vouched_by IS NOT NULL)`;

const ADDRESS_COLUMNS = [
  ['app_user', 'email'],
  ['team_link', 'email'],
  ['team_link', 'claimed_email'],
  ['coauthor', 'email'],
  ['awaited_coauthor', 'email'],
  ['access_link', 'sent_to'],
  ['certificate', 'email'],
  ['mail', 'recipient'],
] as const;

const STORED_ADDRESSES = ADDRESS_COLUMNS.map(
  ([table, column]) => `SELECT ${column} AS typed FROM ${table} WHERE ${column} ~ '[^!-~]'`,
).join(' UNION ');

const plain = (column: string): string =>
  `coalesce((SELECT plain FROM address WHERE typed = ${column}), ${column})`;

const rewritten = (table: string, column: string): string =>
  `UPDATE ${table} SET ${column} = plain FROM address WHERE ${column} = typed`;

/** Of several accounts that turn out to have one address, one keeps it until an administrador decides. */
const ACCOUNTS = [
  `ALTER TABLE app_user ADD is_twin boolean NOT NULL DEFAULT false`,
  `ALTER TABLE app_user DISABLE TRIGGER link_teams`,
  `UPDATE app_user SET is_twin = true, holds_email = false, email_vouched_by = NULL,
      email_status = CASE email_status WHEN 'verified' THEN 'unverified' ELSE email_status END
    FROM (SELECT id, row_number() OVER (PARTITION BY coalesce(plain, email)
        ORDER BY deactivated_at IS NOT NULL, NOT ${PROVED}, username IS NULL, plain IS NOT NULL, id) AS place
      FROM app_user LEFT JOIN address ON typed = email WHERE holds_email) ranked
    WHERE ranked.id = app_user.id AND place > 1`,
  rewritten('app_user', 'email'),
  `ALTER TABLE app_user ENABLE TRIGGER link_teams`,
  rewritten('access_link', 'sent_to'),
  // A twin's link still lets it in, but no longer proves an address that is the other's.
  `UPDATE access_link SET sent_to = NULL FROM app_user
    WHERE app_user.id = user_id AND is_twin AND purpose <> 'email_verification'`,
  `${rewritten('mail', 'recipient')} AND status = 'queued'`,
];

/** A team stays with the account that had it. Every other account with that address gains a stake. */
const TEAMS = [
  `CREATE TEMPORARY TABLE earlier_link AS
    SELECT id, project_id, ${plain('email')} AS email, ${plain('claimed_email')} AS claimed_email, user_id, disowned_at
    FROM team_link WHERE ${plain('coalesce(email, claimed_email)')} IN (SELECT plain FROM address)`,
  `DELETE FROM team_link WHERE id IN (SELECT id FROM earlier_link)`,
  `INSERT INTO team_link (id, project_id, email, user_id, disowned_at)
    SELECT DISTINCT ON (project_id, email) id, project_id, email,
      coalesce(user_id, (SELECT id FROM app_user WHERE email = link.email AND ${PROVED} LIMIT 1)), disowned_at
    FROM earlier_link link WHERE email IS NOT NULL ORDER BY project_id, email, user_id IS NULL, id`,
  `INSERT INTO team_link (project_id, claimed_email, user_id, disowned_at)
    SELECT project_id, address, user_id, max(disowned_at) FROM (
      SELECT project_id, coalesce(email, claimed_email) AS address, user_id, disowned_at FROM earlier_link
      UNION ALL SELECT project_id, email, app_user.id, NULL FROM earlier_link JOIN app_user USING (email)
    ) claim
    WHERE user_id IS NOT NULL AND NOT EXISTS (SELECT FROM team_link link
      WHERE (link.project_id, link.email, link.user_id) = (claim.project_id, address, claim.user_id))
    GROUP BY project_id, address, user_id`,
  // As before, except that a claim now stays while the team is another account's.
  `CREATE OR REPLACE FUNCTION link_teams() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF NEW.email_status = 'verified' OR NEW.email_vouched_by IS NOT NULL THEN
        UPDATE team_link link SET user_id = NEW.id, disowned_at = (SELECT disowned_at FROM team_link
            WHERE project_id = link.project_id AND claimed_email = NEW.email AND user_id = NEW.id)
          WHERE email = NEW.email AND (user_id IS NULL OR user_id IN (SELECT id FROM app_user
            WHERE email = NEW.email AND NOT holds_email AND username IS NULL));
        DELETE FROM team_link WHERE claimed_email = NEW.email AND user_id = NEW.id
          AND project_id IN (SELECT project_id FROM team_link WHERE email = NEW.email AND user_id = NEW.id);
      ELSE
        INSERT INTO team_link (project_id, claimed_email, user_id)
          SELECT project_id, email, NEW.id FROM team_link
          WHERE email = NEW.email AND user_id IS DISTINCT FROM NEW.id
          ON CONFLICT DO NOTHING;
      END IF;
      RETURN NULL;
    END $$`,
];

const OTHER_ADDRESSES = [
  rewritten('coauthor', 'email'),
  `DELETE FROM awaited_coauthor later USING awaited_coauthor first
    WHERE first.project_id = later.project_id AND first.id < later.id
      AND ${plain('first.email')} = ${plain('later.email')}`,
  rewritten('awaited_coauthor', 'email'),
  // The address only says whose a certificate is. It is in neither its text nor its digest.
  `ALTER TABLE certificate DISABLE TRIGGER immutable`,
  rewritten('certificate', 'email'),
  `ALTER TABLE certificate ENABLE TRIGGER immutable`,
  `DROP TABLE address, earlier_link`,
];

/** The twin of `searchable` in platform/text. A test compares them. */
const FOLDING = [
  `DROP INDEX project_words_idx, app_user_words_idx, educational_center_words_idx`,
  String.raw`CREATE OR REPLACE FUNCTION searchable(text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
    DECLARE
      words text COLLATE "es-x-icu" := normalize(translate($1, 'ºª', ''), NFKD);
    BEGIN
      words := lower(words);
      IF words !~ '[^a-z0-9 ]' THEN RETURN words; END IF;
      words := regexp_replace(words, '[\u0300-\u036f\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u206f\u20e3\ufe00-\ufe0f\ufeff\u115f\u1160\u02bc]', '', 'g');
      IF words !~ '[^a-z0-9 ]' THEN RETURN words; END IF;
      words := replace(replace(replace(words, 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe');
      words := translate(words, E'øłđıς\t\n\x0b\f\r\u0085\u2028\u2029', 'oldiσ        ');
      words := regexp_replace(words, '([0-9])[./,:‐-―-](?=[0-9])', '\1 ', 'g');
      words := regexp_replace(words, '(?<![a-z])([a-z])\. (?=[a-z](?![a-z]))', '\1', 'g');
      RETURN regexp_replace(words, '[^[:alnum:] ]', '', 'g');
    END $$`,
  `CREATE INDEX app_user_words_idx ON app_user
    USING gin (searchable(first_name || ' ' || last_name) gin_trgm_ops)`,
  `CREATE INDEX app_user_handles_idx ON app_user
    USING gin (searchable(email || ' ' || coalesce(username, '')) gin_trgm_ops)`,
];

const refreshing = (table: string, columns: string, projects: string): string[] => {
  const row = (name: string): string => columns.replace(/\w+/g, `${name}.$&`);
  return [
    `CREATE FUNCTION follow_${table}_words() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN PERFORM refresh_project_words(ARRAY(${projects})); RETURN NULL; END $$`,
    `CREATE TRIGGER follow_words AFTER UPDATE OF ${columns} ON ${table} FOR EACH ROW
      WHEN ((${row('OLD')}) IS DISTINCT FROM (${row('NEW')})) EXECUTE FUNCTION follow_${table}_words()`,
  ];
};

/** Folding is too slow to do for each project at each search, so triggers keep it done. */
const PROJECT_WORDS = [
  `CREATE TABLE project_words (
    project_id integer NOT NULL,
    title text NOT NULL,
    alias text NOT NULL,
    people text NOT NULL,
    addresses text NOT NULL,
    center_ids integer array NOT NULL,
    CONSTRAINT project_words_pk PRIMARY KEY (project_id),
    CONSTRAINT project_words_project_id_fk FOREIGN KEY (project_id) REFERENCES project ON DELETE CASCADE)`,
  `CREATE INDEX project_words_text_idx ON project_words
    USING gin ((title || ' ' || alias || ' ' || people || ' ' || addresses) gin_trgm_ops)`,
  `CREATE INDEX project_words_centers_idx ON project_words USING gin (center_ids)`,
  `CREATE FUNCTION party_centers(lead integer, partners jsonb) RETURNS integer[] LANGUAGE sql IMMUTABLE
    RETURN array_remove(lead || ARRAY(SELECT (partner ->> 'centerId')::integer FROM jsonb_array_elements(partners) partner), NULL)`,
  // A member's NIF is left out, so that nobody can try whose it is.
  `CREATE FUNCTION party_words(lead integer, team jsonb, partners jsonb) RETURNS text LANGUAGE sql STABLE
    RETURN searchable(array_to_string(ARRAY(
      SELECT member ->> 'name' FROM jsonb_array_elements(team) member
      UNION ALL SELECT concat_ws(' ', partner ->> 'name', partner ->> 'taxId') FROM jsonb_array_elements(partners) partner
      UNION ALL SELECT name || ' ' || code FROM educational_center WHERE id = ANY(party_centers(lead, partners))), ' '))`,
  `CREATE FUNCTION refresh_project_words(ids integer[]) RETURNS void LANGUAGE plpgsql AS $$
    BEGIN
      IF cardinality(ids) = 0 THEN RETURN; END IF;
      INSERT INTO project_words
        SELECT project.id, searchable(project.title), searchable(alias),
          searchable(concat_ws(' ', registry_number, first_name, last_name)) || ' ' || party_words(project.center_id, team, partners),
          searchable(array_to_string(ARRAY(SELECT member ->> 'email' FROM jsonb_array_elements(team) member), ' ')),
          party_centers(project.center_id, partners)
        FROM project JOIN app_user ON app_user.id = owner_id
          LEFT JOIN project_version in_force ON in_force.id = version_in_force_id
        WHERE project.id = ANY(ids) ORDER BY project.id
      ON CONFLICT (project_id) DO UPDATE SET title = excluded.title, alias = excluded.alias,
        people = excluded.people, addresses = excluded.addresses, center_ids = excluded.center_ids;
    END $$`,
  ...refreshing(
    'project',
    'title, alias, registry_number, owner_id, center_id, version_in_force_id',
    'SELECT NEW.id',
  ),
  `CREATE TRIGGER first_words AFTER INSERT ON project FOR EACH ROW EXECUTE FUNCTION follow_project_words()`,
  ...refreshing(
    'app_user',
    'first_name, last_name',
    'SELECT id FROM project WHERE owner_id = NEW.id',
  ),
  ...refreshing(
    'educational_center',
    'name, code',
    'SELECT project_id FROM project_words WHERE center_ids @> ARRAY[NEW.id]',
  ),
  `SELECT refresh_project_words(ARRAY(SELECT id FROM project))`,
];

export class CleanText1798700000001 extends SqlMigration {
  protected readonly statements = [
    ...ACCOUNTS,
    ...TEAMS,
    ...OTHER_ADDRESSES,
    ...FOLDING,
    ...PROJECT_WORDS,
  ];

  /** The statements read `address`, since PostgreSQL does not know Unicode's classes. */
  override async up(runner: QueryRunner): Promise<void> {
    const stored = (await runner.query(STORED_ADDRESSES)) as { typed: string }[];
    const unclean = stored.map(({ typed }) => typed).filter((typed) => plainEmail(typed) !== typed);
    await runner.query('CREATE TEMPORARY TABLE address (typed text PRIMARY KEY, plain text)');
    await runner.query('INSERT INTO address SELECT * FROM unnest($1::text[], $2::text[])', [
      unclean,
      unclean.map(plainEmail),
    ]);
    await super.up(runner);
  }
}
