import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { publishedQuestions } from '#conversations/questions/question-views';
import { ConvocatoriaViews } from '#convocatorias/convocatoria-views.service';
import type { ConvocatoriaSummaryDto } from '#convocatorias/convocatoria.dto';
import { READABLE_TYPES } from '#files/text/document-text';
import { DocumentTexts } from '#files/text/document-texts.service';
import { passagesOf } from '#manual/guides';
import { ManualService } from '#manual/manual.service';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import type { StoredFile } from '#model/files/stored-file.entity';
import { isAuthorSql, visibleProjects } from '#model/proyectos/project.scope';
import { type Actor, actsAs } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { digestOf } from '#platform/keys/digest';
import { PATHS } from '#platform/paths';
import { PUBLIC_PATHS } from '#platform/public-paths';
import { wordsOfRichText } from '#platform/text/read-rich-text';
import { folded } from '#platform/text/spanish';
import { vocabularyOf } from '#proyectos/eligibility/vocabulary';
import { PublicBank } from '#public/public-bank.service';
import { convocatoriaFacts } from './convocatoria-facts.js';
import { convocatoriasFor } from './convocatoria-nearness.js';
import type { Indexable } from './passage-index.service.js';
import { documentPassages, markdownPassages, type Passage, shortened } from './passages.js';

import { planFacts } from './plan-facts.js';
import { USUAL_HEADINGS, withKeywords } from './usual-headings.js';

/** A guide for other roles still comes up, when nothing else is about the question. */
const OTHER_ROLES_GUIDE = 0.6;

const ASKS_FOR_EXAMPLES =
  /banco|ejemplo|parecid|similar|inspira|ideas?\b|otros? (centro|proyecto)|(algun|hay|que) proyectos?\b|proyectos? (de|sobre|con)\b|(quien|alguien) ha\b/;
const MOST_CARDS = 5;

export interface LibraryDocument extends Indexable {
  kind: 'manual' | 'bases' | 'bank';
  title: string;
  path: string;
  /** From 0 to 1: how likely it is that this user means this document. */
  nearness: number;
}

function written(passages: Passage[]): Indexable {
  return { source: digestOf(passages), read: () => passages };
}

/** What Gara can cite to a user: the manual, the bases and published answers of the calls that they can see, and the bank. */
@Injectable()
export class Library {
  constructor(
    private readonly db: EntityManager,
    private readonly manual: ManualService,
    private readonly convocatorias: ConvocatoriaViews,
    private readonly documents: DocumentTexts,
    private readonly bank: PublicBank,
    private readonly clock: Clock,
  ) {}

  async of(
    actor: Actor,
    question: string,
    openConvocatoriaId?: number,
  ): Promise<LibraryDocument[]> {
    const convocatorias = convocatoriasFor(
      question,
      await this.convocatorias.list(actor),
      await this.ownConvocatoriaIds(actor),
      openConvocatoriaId,
    );
    const documents = this.guides(actor);
    for (const { convocatoria, nearness } of convocatorias)
      documents.push(...(await this.basesOf(actor, convocatoria, nearness)));
    return [...documents, ...(await this.cardsAbout(question))];
  }

  /** A card is somebody else's project, so it is cited only when the question asks about those. */
  private async cardsAbout(question: string): Promise<LibraryDocument[]> {
    if (!ASKS_FOR_EXAMPLES.test(folded(question))) return [];
    return (await this.bank.nearest(question, MOST_CARDS)).map((card) => ({
      kind: 'bank',
      title: 'Banco de proyectos',
      path: PUBLIC_PATHS.card(card.id),
      nearness: 1,
      ...written(
        shortened([
          {
            title: card.title,
            body: [
              `Proyecto de ${card.center.name}, de ${card.year}.`,
              wordsOfRichText(card.summary),
              wordsOfRichText(card.results),
            ].join('\n'),
            keywords: `banco de proyectos, ejemplo, ${card.families.map(({ name }) => name).join(', ')}`,
            anchor: '',
          },
        ]),
      ),
    }));
  }

  private guides(actor: Actor): LibraryDocument[] {
    return this.manual.guides.map(({ id, title, roles, sections }) => ({
      kind: 'manual',
      title: `Manual: ${title}`,
      path: PATHS.guide(id),
      nearness: actsAs(actor, roles) ? 1 : OTHER_ROLES_GUIDE,
      ...written(
        shortened(
          sections.map((section) => ({
            title: section.title || title,
            body: passagesOf(section.text).join('\n'),
            keywords: section.keywords,
            anchor: section.id && `#${section.id}`,
          })),
        ),
      ),
    }));
  }

  private async basesOf(
    actor: Actor,
    { id, title }: ConvocatoriaSummaryDto,
    nearness: number,
  ): Promise<LibraryDocument[]> {
    const convocatoria = await this.convocatorias.detail(actor, id);
    const attached = await this.db.find(ConvocatoriaFile, {
      where: {
        convocatoriaId: id,
        kind: 'bases',
        file: { mediaType: In(Object.keys(READABLE_TYPES)) },
      },
      relations: { file: true },
      order: { fileId: 'ASC' },
    });
    const bases = { kind: 'bases' as const, title, nearness, path: PATHS.convocatoriaBases(id) };
    return [
      {
        ...bases,
        ...written(
          await withKeywords([
            ...convocatoriaFacts(
              convocatoria,
              this.clock.zone,
              await vocabularyOf(this.db, convocatoria),
            ),
            ...(await planFacts(this.db, convocatoria)),
          ]),
        ),
      },
      { ...bases, ...written(await withKeywords(markdownPassages(convocatoria.bases, 'Bases'))) },
      {
        ...bases,
        title: `${title}, preguntas y respuestas`,
        path: PATHS.questions(id),
        ...written(
          shortened(
            (await publishedQuestions(this.db, id)).map(({ question, answer }) => ({
              title: question,
              body: answer,
              anchor: '',
            })),
          ),
        ),
      },
      ...attached.map(({ file }) => ({
        ...bases,
        title: `${title}, ${file.name}`,
        path: `/api/convocatorias/${id}/files/${file.id}`,
        source: digestOf([file.sha256, USUAL_HEADINGS]),
        read: () => this.passagesOfFile(file),
      })),
    ];
  }

  /** With the store down or the file altered, the rest of the library still answers. */
  private passagesOfFile(file: StoredFile): Promise<Passage[] | undefined> {
    return this.documents.of(file).then(
      // One that cannot be read has none, like a scan, so it is not tried at each question.
      async (text) => (text ? withKeywords(await documentPassages(text)) : []),
      () => undefined,
    );
  }

  private async ownConvocatoriaIds(actor: Actor): Promise<number[]> {
    const rows = await visibleProjects(this.db, actor)
      .andWhere(isAuthorSql(actor))
      .select('DISTINCT project.convocatoriaId', 'id')
      .getRawMany<{ id: number }>();
    return rows.map(({ id }) => id);
  }
}
