// What anonymising a call does to each table. A test fails on a table that nobody has thought about.
import { cardIs, fileJobIs, projectIs } from '#model/status-sql';
import { STAFF_ROLES } from '#platform/access/roles';
import { ERASED, NO_NAME } from './scrubbing.js';

/** In the SQL below, `call()` stands for the call's id. */
export interface Erasure {
  table: string;
  /** The call's rows. By default, those of its projects. */
  rows?: string;
  /** They are deleted. */
  go?: true;
  /** Columns with an account, which is replaced by its stand-in. */
  people?: string[];
  /** Columns with an address, which is replaced likewise. */
  emails?: string[];
  /** Columns of free text. */
  texts?: string[];
  /** Any other change, as an SQL expression for each column. */
  set?: Record<string, string>;
}

export const PROJECTS = 'SELECT id FROM project WHERE convocatoria_id = call()';
export const OF_PROJECTS = `project_id IN (${PROJECTS})`;
const OF_CALL = 'convocatoria_id = call()';
const [BLANK, NAMELESS] = [`'${ERASED}'`, `'${NO_NAME}'`];

/** A digest that nobody can make again, since its salt is thrown away. */
export const salted = (text: string): string =>
  `left(encode(sha256(convert_to((SELECT salt FROM given) || ${text}, 'UTF8')), 'hex'), 12)`;

const under = (column: string, table: string, rows = OF_PROJECTS): string =>
  `${column} IN (SELECT id FROM ${table} WHERE ${rows})`;
const withErased = (column: string, ...keys: string[]): string =>
  keys.reduce((json, key) => `jsonb_set(${json}, '{${key}}', '"${ERASED}"', false)`, column);

/** The new key of the party whose endorsement an item of a subsanación asks for. */
const ASKED_PARTY = salted(`split_part(target, 'endorsement:', 2)`);
const UNPUBLISHED_CARD = `${OF_PROJECTS} AND project_id IN (SELECT project_id FROM project_card card WHERE NOT ${cardIs('publicada')})`;
const OF_LISTS = under('list_id', 'published_list', OF_CALL);
const CODES = `SELECT verification_code FROM certificate WHERE ${OF_PROJECTS}
  UNION SELECT verification_code FROM published_list WHERE ${OF_CALL}`;

/** These act on the call itself, and name somebody or quote what somebody typed. */
const CALL_ACTIONS = String.raw`^(committee\.|question\.|assignment\.|ranking\.transfer|convocatoria\.(update|late-applicant))`;
const AUDITED = `(${OF_PROJECTS} OR (subject_id = call() AND action ~ '${CALL_ACTIONS}')
  OR (action LIKE 'list.%' AND ${under('subject_id', 'published_list', OF_CALL)}))`;

/** The files that go. Read it before the rows that point at them are deleted. */
export const FILES = `
  SELECT file_id AS id FROM attachment WHERE ${OF_PROJECTS}
  UNION SELECT file_id FROM endorsement WHERE ${OF_PROJECTS}
  UNION SELECT file_id FROM message_file WHERE ${OF_PROJECTS}
  UNION SELECT unnest(ARRAY[file_id, thumbnail_id]) FROM card_file WHERE ${UNPUBLISHED_CARD}
  UNION SELECT unnest(ARRAY[signed_list_id, signed_acta_id]) FROM list_attestation WHERE ${OF_LISTS}`;

/** In an order that the foreign keys allow. */
export const ERASURES: Erasure[] = [
  // A check of the store names each faulty file, and one that has not ended may have read any.
  {
    ...{ table: 'file_job', go: true },
    rows: `kind = 'verification' AND (${fileJobIs('queued', 'running')} OR EXISTS (
      SELECT FROM jsonb_array_elements(result -> 'findings') finding
        JOIN stored_file ON storage_key = finding ->> 'key' WHERE stored_file.id IN (${FILES})))`,
  },
  ...['attachment', 'awaited_coauthor', 'awaited_answer', 'draft_presence', 'draft_review']
    .concat('earlier_text', 'filing_draft', 'message_file', 'project_message', 'introduction')
    .map((table): Erasure => ({ table, go: true })),
  { table: 'card_file', rows: UNPUBLISHED_CARD, go: true },
  { table: 'project_card', rows: UNPUBLISHED_CARD, go: true },
  { table: 'project_card', set: { remark: `''` } },
  {
    table: 'stored_file',
    rows: `id IN (SELECT unnest(ARRAY[file_id, thumbnail_id]) FROM card_file WHERE ${OF_PROJECTS})`,
    people: ['uploaded_by_id'],
  },
  { table: 'call_question', rows: `${OF_CALL} AND published_at IS NULL`, go: true },
  {
    ...{ table: 'call_question', rows: OF_CALL },
    set: { asker_id: 'NULL', text: 'public_question', answer: 'public_answer' },
  },
  { table: 'file_job', rows: OF_CALL, go: true },
  { table: 'kept_document', rows: `split_part(source, ':', 2) IN (${CODES})`, go: true },
  // These two are caches, and their keys do not say whose a row is.
  { table: 'drawn_document', rows: 'TRUE', go: true },
  { table: 'indexed_passage', rows: 'TRUE', go: true },

  {
    ...{ table: 'project', rows: OF_CALL, people: ['owner_id', 'reviewer_id'] },
    set: {
      // A draft's title was never public.
      title: `CASE WHEN ${projectIs('borrador')} THEN ${BLANK} ELSE title END`,
      exclusion: withErased('exclusion', 'comment'),
      delivery_reviewer_ids: `'{}'`,
    },
  },
  { table: 'project_version', people: ['submitted_by_id'], set: { file_ids: `'{}'` } },
  {
    table: 'working_copy',
    set: {
      title: '(SELECT title FROM project WHERE id = project_id)',
      ...{ writings: `'{}'`, form_changes: `'[]'`, last_save_digest: 'NULL' },
    },
  },
  { table: 'coauthor', people: ['user_id'], emails: ['email'] },
  { table: 'team_link', rows: `${OF_PROJECTS} AND email IS NULL`, go: true },
  { table: 'team_link', people: ['user_id'], emails: ['email'], set: { tax_id: 'NULL' } },
  { table: 'late_applicant', rows: OF_CALL, people: ['user_id'] },

  { table: 'endorsement_link', rows: under('endorsement_id', 'endorsement'), go: true },
  {
    ...{ table: 'endorsement', emails: ['email'], texts: ['reason', 'about'] },
    set: {
      name: `CASE kind WHEN 'member' THEN ${NAMELESS} WHEN 'company' THEN ${BLANK} ELSE name END`,
      signed_by: `CASE WHEN signed_by IS NOT NULL THEN ${NAMELESS} END`,
      // A party's key is the digest of its address, which could be guessed.
      party_key: `CASE WHEN kind IN ('member', 'company') THEN ${salted('party_key')} ELSE party_key END`,
      ...{ part_digest: `''`, file_id: 'NULL' },
    },
  },
  { table: 'endorsement_standing', texts: ['gap'] },
  {
    ...{ table: 'subsanacion', people: ['requested_by_id'], texts: ['closing_reason'] },
    set: { noted_items: `'[]'`, extension: withErased('extension', 'reason', 'answer') },
  },
  {
    ...{ table: 'subsanacion_item', rows: under('subsanacion_id', 'subsanacion') },
    texts: ['message', 'verifier_comment'],
    set: {
      label: `CASE WHEN is_new_document OR target LIKE 'endorsement:%' THEN ${BLANK} ELSE label END`,
      target: `CASE WHEN ${ASKED_PARTY} IN (SELECT party_key FROM endorsement WHERE ${OF_PROJECTS})
        THEN 'endorsement:' || ${ASKED_PARTY} ELSE target END`,
    },
  },
  { table: 'formal_notice', texts: ['body'] },
  {
    ...{ table: 'notice_addressee', rows: under('notice_id', 'formal_notice') },
    ...{ people: ['user_id'], emails: ['email'], set: { mail_id: 'NULL' } },
  },

  // What a merit counted can be a person's name or a typed answer, and its digest would check a guess.
  { table: 'merit_validation', texts: ['reason', 'basis'], set: { source_digest: `''` } },
  {
    ...{ table: 'call_evaluator', rows: OF_CALL, people: ['user_id'] },
    set: { declared_center_ids: `'{}'`, declared_people: `'{}'`, namesake_project_ids: `'{}'` },
  },
  {
    ...{ table: 'evaluation', people: ['evaluator_id'], texts: ['closing_reason'] },
    set: { comments: `'{}'`, last_save_digest: 'NULL' },
  },
  {
    ...{ table: 'evaluation_revision', rows: under('evaluation_id', 'evaluation') },
    ...{ texts: ['reason'], set: { comments: `'{}'` } },
  },
  { table: 'recusal', people: ['user_id'] },
  { table: 'reading_waiver', texts: ['reason'] },

  { table: 'struck_line', texts: ['reason'] },
  { table: 'proposed_award', texts: ['reason', 'conditions'] },
  { table: 'credit_transfer', rows: OF_CALL, texts: ['reason'] },
  { table: 'published_list', rows: OF_CALL, texts: ['reason', 'notice'] },
  {
    table: 'list_attestation',
    rows: OF_LISTS,
    set: { signed_list_id: 'NULL', signed_acta_id: 'NULL' },
  },
  { table: 'alegacion', texts: ['answer'] },
  { table: 'award', texts: ['remark', 'closing_note', 'conditions'] },

  { table: 'filing', people: ['sent_by_id'], set: { file_ids: `'{}'` } },
  { table: 'delivery', people: ['reviewer_id'], texts: ['note'], set: { corrections: `'[]'` } },
  { table: 'project_change', texts: ['reason', 'answer'] },
  { table: 'ledger_entry', texts: ['reason'] },
  { table: 'certificate', emails: ['email'] },
  {
    table: 'certificate_revocation',
    rows: under('certificate_id', 'certificate'),
    texts: ['reason'],
  },

  // The log still says what was done and when, and who did it if they acted as staff.
  {
    ...{ table: 'audit_entry', rows: AUDITED, people: ['about_id'] },
    set: {
      note: 'NULL',
      details: `(SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(details)
        WHERE key IN ('reasonIds', 'entryId'))`,
    },
  },
  {
    ...{ table: 'audit_entry', people: ['actor_id'] },
    rows: `${AUDITED} AND coalesce(role, '') NOT IN ('${STAFF_ROLES.join(`', '`)}')`,
  },
];
