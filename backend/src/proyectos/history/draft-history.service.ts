import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import { emptyContent, type ProjectContent } from '#model/proyectos/content';
import { EarlierText } from '#model/proyectos/earlier-text.entity';
import { onCase, readCase } from '#model/proyectos/project-case';
import { unlessAuthor } from '#model/proyectos/project.rules';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { idIn, type Target, targetsOf, valueAt } from '#model/proyectos/targets';
import { fullName } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { pageOf } from '#platform/database/queries';
import { DomainEvents } from '#platform/events/domain-events';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { applyChanges } from '#proyectos/content/apply-changes';
import { carryOver } from '#proyectos/content/carry-over';
import { namesOf } from '#proyectos/content/content-view';
import { workingCopyOf } from '#proyectos/content/stored-content';
import { strandedTexts } from '#proyectos/content/stranded-texts';
import { targetText } from '#proyectos/content/wording';
import { heirOf, lockOwnedProjects } from '#proyectos/people/departure';
import { AccountDeleted } from '#users/account.events';
import { projectNews } from '#work/project-news';
import type {
  DraftHistoryDto,
  DraftHistoryQueryDto,
  EarlierTextDto,
  SetAsideDto,
} from './draft-history.dto.js';
import { changedTexts, keepAside, keepFormerTexts } from './keep-texts.js';

@Injectable()
export class DraftHistory implements OnApplicationBootstrap {
  constructor(
    private readonly db: EntityManager,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
  ) {}

  /**
   * What a deleted account never sent goes with it, unless a co-author is there to carry on. This
   * subscribes last, since putting that account's working copies back adds to their history.
   */
  onApplicationBootstrap(): void {
    this.events.on(AccountDeleted, async (tx, { actor }) => {
      for (const project of await lockOwnedProjects(tx, actor.userId))
        if (!(await heirOf(tx, project))) await tx.delete(EarlierText, { projectId: project.id });
    });
  }

  async list(
    actor: Actor,
    projectId: number,
    filters: DraftHistoryQueryDto,
  ): Promise<DraftHistoryDto> {
    const { db } = this;
    refuseWith(unlessAuthor((await readCase(db, actor, projectId)).facts));
    const form = (await workingCopyOf(db, projectId)).formVersion.definition;
    const query = db
      .createQueryBuilder(EarlierText, 'text')
      .innerJoinAndSelect('text.formVersion', 'form')
      .leftJoinAndSelect('text.writer', 'writer')
      .where({ projectId, ...(filters.target && { target: filters.target }) })
      .orderBy('text.id', 'DESC');
    const page = await pageOf(query, filters);
    const items: EarlierTextDto[] = [];
    for (const text of page.items) items.push(await viewOf(db, text, form));

    const kept = await db.query<{ target: string | null }[]>(
      'SELECT DISTINCT target FROM earlier_text WHERE project_id = $1',
      [projectId],
    );
    const parts = targetsOf(form).filter((part) =>
      kept.some(({ target }) => target === part.target),
    );
    return { items, total: page.total, parts };
  }

  /** Like a save, this is not audited. */
  setAside(
    actor: Actor,
    projectId: number,
    { cause = 'unsaved', ...changes }: SetAsideDto,
  ): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, { project, facts }) => {
      refuseWith(unlessAuthor(facts));
      const copy = await workingCopyOf(tx, projectId);
      const form = copy.formVersion.definition;
      const typed = applyChanges(form, copy, changes);
      await keepAside(tx, actor, copy, typed, cause);
      await keepFormerTexts(tx, copy, await strandedTexts(tx, copy, typed));
      if (cause !== 'clash') return;

      for (const { target, label } of changedTexts(form, copy, typed)) {
        const other = copy.writings[target]?.userId;
        if (!other || other === actor.userId || !authorIdsOf(project).includes(other)) continue;
        const body = `Otra persona ha cambiado a la vez que tú el mismo texto de «${label}». Revisa cómo ha quedado: lo que se haya sustituido está en «Textos anteriores».`;
        await this.notices.notify(tx, actor.at, [other], {
          ...projectNews(project, 'Habéis escrito a la vez', body),
          informal: true,
        });
      }
    });
  }
}

async function viewOf(
  db: EntityManager,
  earlier: EarlierText,
  current: FormDefinition,
): Promise<EarlierTextDto> {
  const { id, projectId, target, label, value, cause, writer, writtenAt } = earlier;
  const facts = { id, label, value, cause, writtenAt, writer: writer && fullName(writer) };
  if (!target) return { ...facts, target, text: value as string };
  const form = earlier.formVersion.definition;
  const content = contentWith(target, value);
  const text = targetText(form, content, target, await namesOf(db, projectId, form, content));
  if (shapeAt(form, target) !== shapeAt(current, target)) return { ...facts, target: null, text };
  // A plain text is recovered into a rich one, or the reverse, as the answer itself was carried over.
  const carried =
    target.startsWith('field:') && valueAt(carryOver(content, form, current).content, target);
  return { ...facts, target, text, value: typeof carried === 'string' ? carried : value };
}

/** A content that holds this value and nothing else. */
function contentWith(target: Target, value: unknown): ProjectContent {
  const part = target.startsWith('field:')
    ? { answers: { [idIn(target)]: value } }
    : { [target.startsWith('budget:') ? 'budget' : target]: value };
  return { ...emptyContent(), ...part } as ProjectContent;
}

/** A value fits any form that has its target with the same shape. */
function shapeAt(form: FormDefinition, target: Target): string | undefined {
  if (!targetsOf(form).some((part) => part.target === target)) return undefined;
  const field = fieldsOf(form).find(({ id }) => `field:${id}` === target);
  if (!field || rulesOf(field).isProse) return 'text';
  return JSON.stringify([field.type, field.columns?.map(({ id, type }) => [id, type])]);
}
