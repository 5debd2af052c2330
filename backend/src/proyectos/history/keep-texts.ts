// Writes a draft's history. Every caller holds the project's lock.
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import type { ProjectContent } from '#model/proyectos/content';
import { EarlierText, type EarlierTextCause } from '#model/proyectos/earlier-text.entity';
import {
  changedTargets,
  type LabelledTarget,
  type Target,
  valueAt,
} from '#model/proyectos/targets';
import type { FormChange, WorkingCopy } from '#model/proyectos/working-copy.entity';
import type { Actor } from '#platform/access/actor';
import { readMany } from '#platform/database/fast-reads';
import { prepared } from '#platform/database/prepared';
import { LIMITS } from '#platform/limits';
import { isCheckpointDue, lostCharacters, mustKeep, wordsIn } from './lost-words.js';

type Kept = Pick<
  EarlierText,
  'target' | 'label' | 'value' | 'cause' | 'lost' | 'writerId' | 'writtenAt'
>;

/** The parts that differ, but for files and the choices of centre and families, which hold no words. */
export function changedTexts(
  form: FormDefinition,
  before: ProjectContent,
  after: ProjectContent,
): LabelledTarget[] {
  const wordless = ['center', 'families'].concat(
    fieldsOf(form)
      .filter((field) => !rulesOf(field).isReusable)
      .map(({ id }) => `field:${id}`),
  );
  return changedTargets(form, before, after).filter(
    ({ target }) => !wordless.includes(target) && !target.startsWith('attachment:'),
  );
}

/** Keeps the texts that a save replaces. Returns the copy's `writings` as the save leaves them. */
export async function keepReplaced(
  tx: EntityManager,
  actor: Actor,
  copy: WorkingCopy,
  content: ProjectContent,
): Promise<WorkingCopy['writings']> {
  const writings = { ...copy.writings };
  const now = { userId: actor.userId, at: actor.at.getTime() };
  const kept: Kept[] = [];
  for (const part of changedTexts(copy.formVersion.definition, copy, content)) {
    const last = writings[part.target];
    const due = isCheckpointDue(last, now.at);
    writings[part.target] = { ...now, since: last && !due ? last.since : now.at };
    const text = leaving(copy, content, part, 'edited');
    const value = valueAt(content, part.target);
    const isKept =
      mustKeep([text.value, value], last, now) ||
      (text.lost > 0 && (await isRecovery(tx, copy, part.target, value)));
    if (!isKept) continue;

    if (last && last.userId !== actor.userId && text.lost > 0) text.cause = 'overwritten';
    // Deleting a text bit by bit keeps the whole of it once, and not each shorter remainder.
    else if (!due && (await isWithinLatest(tx, copy, text))) continue;
    kept.push(text);
  }
  await keep(tx, copy, kept);
  return writings;
}

/** Keeps the texts that are lost when the portal puts parts back as they were in a version. */
export function keepDiscarded(
  tx: EntityManager,
  copy: WorkingCopy,
  content: ProjectContent,
): Promise<void> {
  const parts = changedTexts(copy.formVersion.definition, copy, content);
  return keep(
    tx,
    copy,
    parts.map((part) => leaving(copy, content, part, 'discarded')),
  );
}

/** Keeps what someone typed and the working copy never took. */
export function keepAside(
  tx: EntityManager,
  actor: Actor,
  copy: WorkingCopy,
  typed: ProjectContent,
  cause: EarlierTextCause,
): Promise<void> {
  const texts = changedTexts(copy.formVersion.definition, copy, typed).map(({ target, label }) => {
    const value = valueAt(typed, target) ?? '';
    const lost = lostCharacters(wordsIn(value), wordsIn(valueAt(copy, target)));
    return { target, label, value, cause, lost, writerId: actor.userId, writtenAt: actor.at };
  });
  return keep(tx, copy, texts);
}

/** Keeps the texts that a notice of form changes held. */
export function keepFormerTexts(
  tx: EntityManager,
  copy: WorkingCopy,
  changes: readonly FormChange[],
): Promise<void> {
  const texts = changes.map(({ label, formerText: value = '' }): Kept => ({
    ...{ target: null, label, value, cause: 'form', lost: value.length },
    ...{ writerId: null, writtenAt: copy.savedAt },
  }));
  return keep(tx, copy, texts);
}

function leaving(
  copy: WorkingCopy,
  content: ProjectContent,
  { target, label }: LabelledTarget,
  cause: EarlierTextCause,
): Kept {
  const value = valueAt(copy, target) ?? '';
  const last = copy.writings[target];
  return {
    ...{ target, label, value, cause },
    lost: lostCharacters(wordsIn(value), wordsIn(valueAt(content, target))),
    writerId: last?.userId ?? null,
    writtenAt: last ? new Date(last.at) : copy.savedAt,
  };
}

async function latestOf(
  tx: EntityManager,
  { projectId }: WorkingCopy,
  { target }: Kept,
): Promise<EarlierText | undefined> {
  const latest = tx
    .createQueryBuilder(EarlierText, 'text')
    .where(`text.projectId = :projectId AND text.target ${target ? '= :target' : 'IS NULL'}`, {
      projectId,
      target,
    })
    .orderBy('text.id', 'DESC')
    .limit(1);
  return (await readMany(tx, latest))[0];
}

/** Recovering an earlier text can always be undone, however little it changes. */
async function isRecovery(
  tx: EntityManager,
  { projectId }: WorkingCopy,
  target: Target,
  value: unknown,
): Promise<boolean> {
  const rows = await prepared(
    tx,
    'SELECT FROM earlier_text WHERE project_id = $1 AND target = $2 AND value = $3 LIMIT 1',
    [projectId, target, JSON.stringify(value ?? null)],
  );
  return rows.length > 0;
}

async function isWithinLatest(tx: EntityManager, copy: WorkingCopy, text: Kept): Promise<boolean> {
  const latest = await latestOf(tx, copy, text);
  return (
    latest?.writerId === text.writerId &&
    latest.writtenAt.getTime() >= (copy.writings[text.target ?? '']?.since ?? Infinity) &&
    lostCharacters(wordsIn(text.value), wordsIn(latest.value)) === 0
  );
}

async function keep(tx: EntityManager, copy: WorkingCopy, texts: readonly Kept[]): Promise<void> {
  const { projectId, formVersionId } = copy;
  for (const text of texts) {
    const words = wordsIn(text.value);
    if (words.trim() === '') continue;
    const latest = await latestOf(tx, copy, text);
    if (
      latest?.label === text.label &&
      latest.cause === text.cause &&
      isDeepStrictEqual(latest.value, text.value)
    )
      continue;
    // Someone who goes on typing while saves are refused sends the same text ever longer.
    if (latest && isContinuedBy(latest, text)) await tx.delete(EarlierText, latest.id);
    await tx.insert(EarlierText, { ...text, projectId, formVersionId, size: words.length });
  }
  if (texts.length > 0) await prune(tx, projectId);
}

function isContinuedBy(latest: EarlierText, text: Kept): boolean {
  return (
    [latest, text].every(({ cause }) => cause === 'unsaved') &&
    latest.writerId === text.writerId &&
    lostCharacters(wordsIn(latest.value), wordsIn(text.value)) === 0
  );
}

/**
 * Over the limits, writers' changes to their own text go first, starting with those that took
 * least away. What was overwritten, discarded or never saved goes only when nothing else is left.
 */
async function prune(tx: EntityManager, projectId: number): Promise<void> {
  await prepared(
    tx,
    `DELETE FROM earlier_text WHERE id IN (
       SELECT id FROM (
         SELECT id, row_number() OVER worth AS place, sum(size) OVER worth AS characters
         FROM earlier_text WHERE project_id = $1
         WINDOW worth AS (ORDER BY cause = 'edited', lost DESC, id DESC)) ranked
       WHERE place > $2 OR characters > $3)`,
    [projectId, LIMITS.earlierTexts, LIMITS.earlierCharacters],
  );
}
