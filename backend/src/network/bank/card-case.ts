import { Any, EntityManager } from 'typeorm';
import { CardFile, ProjectCard } from '#model/network/card.entity';
import { CARD_MESSAGES, type CardFacts } from '#model/network/card.lifecycle';
import { hasCard, unlessBankable } from '#model/network/card.scope';
import type { ProjectCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { isAuthor } from '#model/proyectos/project.scope';
import type { Actor } from '#platform/access/actor';
import { conflict, forbidden, notFound } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';
import { stampOf } from '#platform/saves/seen';
import { wordsOfRichText } from '#platform/text/read-rich-text';

/** A card as one actor finds it. Until its authors first save it, it is blank and not stored. */
export interface CardCase {
  project: Project;
  card: Omit<ProjectCard, 'project'>;
  files: CardFile[];
  facts: CardFacts;
}

const BLANK = {
  status: 'borrador',
  summary: '',
  results: '',
  link: '',
  licence: 'cc-by-sa',
  remark: '',
  consentedAt: null,
  publishedAt: null,
} as const;

export async function cardCaseOf(
  db: EntityManager,
  actor: Actor,
  { project, facts: { parties, isOwn } }: ProjectCase,
): Promise<CardCase> {
  if (!(await hasCard(db, actor, project))) throw notFound('la ficha');
  const projectId = project.id;
  const card = (await db.findOneBy(ProjectCard, { projectId })) ?? { ...BLANK, projectId };
  const facts = { status: card.status, parties, isOwn, barred: unlessBankable(project) };
  return { project, card, facts, files: await cardFilesOf(db, [projectId]) };
}

export function cardFilesOf(db: EntityManager, projectIds: number[]): Promise<CardFile[]> {
  return db.find(CardFile, {
    where: { projectId: Any(projectIds) },
    relations: { file: true, thumbnail: true },
    order: { fileId: 'ASC' },
  });
}

export function cardStamp({
  card: { status, summary, results, link, licence },
  files,
}: CardCase): string {
  return stampOf([status, summary, results, link, licence, files.map(({ fileId }) => fileId)]);
}

/** What staff approved is what the public reads, so a card changes only as a draft. */
export function unlessCardEditable(actor: Actor, { project, card, facts }: CardCase): Refusal {
  if (!isAuthor(actor, project))
    return forbidden('forbidden', 'La ficha la escriben quienes firman el proyecto.');
  return card.status === 'borrador'
    ? facts.barred
    : conflict(
        'invalid_state',
        `${CARD_MESSAGES[card.status]} Para cambiarla, su responsable debe retirarla antes.`,
      );
}

export function unlessWritten({ card }: CardCase): Refusal {
  return wordsOfRichText(card.summary)
    ? undefined
    : conflict('card_incomplete', 'Escribe antes el resumen.');
}
