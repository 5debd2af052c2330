import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { FileDto, toFileDto } from '#files/file.dto';
import { type Legibility, legibilityOf } from '#files/text/document-text';
import { DocumentTexts } from '#files/text/document-texts.service';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import type { ProjectContent } from '#model/proyectos/content';
import { readCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { unlessAuthor, unlockedTargets } from '#model/proyectos/project.rules';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { fullName, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { attachedFiles, contentView } from '#proyectos/content/content-view';
import type { TargetDto } from '#proyectos/content/content.dto';
import { pictureIdsOf } from '#proyectos/content/references';
import { workingCopyOf } from '#proyectos/content/stored-content';
import { submittable } from '#proyectos/content/submittable';
import { AnonymityDto, MentionDto } from './anonymity.dto.js';
import { type Mention, mentionFinder, type Party } from './mentions.js';

const MOST_MENTIONS = 20;
const CONTEXT_CHARACTERS = 50;

const UNCHECKED: Record<Legibility, string | undefined> = {
  whole: undefined,
  part: 'Tiene páginas que no se han podido leer, como las escaneadas.',
  scan: 'No tiene texto que leer: parece un escaneo.',
  unreadable: 'No se ha podido abrir.',
  other_format: 'Solo se leen los PDF, DOCX y ODT.',
};

/** Shows the authors of a blind call's project what in it tells its readers who they are. */
@Injectable()
export class Anonymity {
  constructor(
    private readonly db: EntityManager,
    private readonly documents: DocumentTexts,
  ) {}

  /** It reads the working copy as a blind reader would get it. During a subsanación, only what that asks for. */
  async check(actor: Actor, projectId: number): Promise<AnonymityDto> {
    const { db } = this;
    const projectCase = await readCase(db, actor, projectId);
    refuseWith(unlessAuthor(projectCase.facts));
    const result: AnonymityDto = { places: [], unchecked: [], pictures: 0 };
    if (!projectCase.project.blindReview) return result;

    const copy = await workingCopyOf(db, projectId);
    const form = copy.formVersion.definition;
    const content = submittable(form, copy);
    const find = mentionFinder(await partiesTo(db, projectCase.project, content));
    const note = (
      place: TargetDto & { file?: FileDto },
      pages: readonly string[],
      numbered = false,
    ): void => {
      const mentions = pages.flatMap((text, index) =>
        find(text).map((mention) => ({ mention, text, page: numbered ? index + 1 : undefined })),
      );
      if (mentions.length === 0) return;
      result.places.push({
        ...place,
        total: mentions.length,
        mentions: mentions.slice(0, MOST_MENTIONS).map(inContext),
      });
    };

    const shown = await contentView(db, projectId, form, content, true);
    const unlocked: string[] | undefined = unlockedTargets(projectCase) ?? undefined;
    const isOpen = ({ target }: { target: string }): boolean => unlocked?.includes(target) ?? true;
    for (const { target, label, rows } of shown.blocks
      .flatMap(({ parts }) => parts)
      .filter(isOpen)) {
      const values = rows.flatMap((row) => row.values);
      note(
        { target, label },
        values.flatMap(({ text, fileId }) => (fileId ? [] : text)),
      );
      for (const stored of await attachedFiles(
        db,
        projectId,
        values.flatMap(({ fileId }) => fileId ?? []),
      )) {
        const place = { target, label, file: toFileDto(stored) };
        // A file that the store has lost must not hide what the texts say.
        const text = await this.documents.of(stored, actor.userId).catch(() => undefined);
        const reason = UNCHECKED[legibilityOf(stored, text)];
        if (reason) result.unchecked.push({ ...place, reason });
        if (text) note(place, text.pages, text.hasPageNumbers);
      }
    }
    for (const { id, title } of form.budgetSections) {
      const place = { target: `budget:${id}`, label: `Presupuesto: ${title}` };
      const lines = shown.budget.filter(({ sectionId }) => sectionId === id);
      if (isOpen(place))
        note(
          place,
          lines.map(({ concept }) => concept),
        );
    }
    return { ...result, pictures: pictureIdsOf(form, shown).length };
  }
}

function inContext({
  mention: { party, start, end },
  text,
  page,
}: {
  mention: Mention;
  text: string;
  page?: number;
}): MentionDto {
  const from = Math.max(0, start - CONTEXT_CHARACTERS);
  const [before = '', words = '', after = ''] = [
    text.slice(from, start).replace(/^\S*/, (cut) => (from > 0 ? '…' : cut)),
    text.slice(start, end),
    text
      .slice(end, end + CONTEXT_CHARACTERS)
      .replace(/\S*$/, (cut) => (end + CONTEXT_CHARACTERS < text.length ? '…' : cut)),
  ].map((part) => part.replace(/\s+/g, ' '));
  return { party: party.name, before, words, after, page };
}

async function partiesTo(
  db: EntityManager,
  project: Project,
  content: ProjectContent,
): Promise<Party[]> {
  const authors = await db.findBy(User, { id: In(authorIdsOf(project)) });
  const centerIds = [content, ...content.team, ...content.partners].flatMap(
    ({ centerId }) => centerId ?? [],
  );
  const centers = await db.findBy(EducationalCenter, { id: In(centerIds) });
  const party = (
    kind: Party['kind'],
    name: string,
    ...codes: (string | null | undefined)[]
  ): Party => ({
    kind,
    name,
    codes: codes.flatMap((code) => code || []),
  });
  return [
    ...authors.map((user) => party('person', fullName(user), user.email)),
    ...content.team.map(({ name, email, taxId }) => party('person', name, email, taxId)),
    ...centers.map(({ name, code, email }) => party('entity', name, code, email)),
    ...content.partners.map(({ name, taxId, email }) => party('entity', name, taxId, email)),
  ];
}
