import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, LessThan } from 'typeorm';
import { IndexedPassage } from '#model/gara/indexed-passage.entity';
import { Clock, daysAfter } from '#platform/clock/clock';
import { stemsOf } from '#platform/database/stems';
import type { Passage } from './passages.js';

const KEPT_DAYS = 30;

/** A document with no text stores this, so that it is not read again at each question. */
const BLANK: Passage = { title: '', body: '', anchor: '' };

export interface Indexable {
  /** A digest of its content. */
  source: string;
  /** Undefined when it cannot be read just now. */
  read: () => Promise<Passage[] | undefined> | Passage[];
}

export interface Match extends Passage {
  source: string;
  /** How many different stems it has. */
  length: number;
  /** The stems of the question that this passage has. */
  stems: Record<string, { count: number; inTitle: boolean; inKeywords: boolean }>;
}

/** PostgreSQL's Spanish full-text search over documents, each indexed when it is first needed. */
@Injectable()
export class PassageIndex {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** The stems of each text, without the words that every sentence has. */
  async stemsOf(texts: readonly string[]): Promise<string[][]> {
    const rows = await this.db.query<{ stems: string[] }[]>(
      `SELECT tsvector_to_array(${stemsOf('text')}) AS stems
       FROM unnest($1::text[]) WITH ORDINALITY given (text, place) ORDER BY place`,
      [texts],
    );
    return rows.map(({ stems }) => stems);
  }

  /** The passages of those documents that have any of the stems. */
  async matches(documents: readonly Indexable[], stems: readonly string[]): Promise<Match[]> {
    const sources = await this.ensure(documents);
    return this.db.query<Match[]>(
      `SELECT source, title, body, anchor, length(stems),
              (SELECT json_object_agg(lexeme, json_build_object(
                        'count', cardinality(positions), 'inTitle', 'A' = ANY(weights), 'inKeywords', 'B' = ANY(weights)))
               FROM unnest(stems) WHERE lexeme = ANY($2)) AS stems
       FROM indexed_passage WHERE source = ANY($1) AND tsvector_to_array(stems) && $2
       ORDER BY source, position`,
      [sources, stems],
    );
  }

  /** What is still in use is indexed again by the next question. */
  @Cron(CronExpression.EVERY_DAY_AT_4AM)
  async sweep(): Promise<void> {
    const indexedAt = LessThan(daysAfter(this.clock.wallNow(), -KEPT_DAYS));
    await this.db.delete(IndexedPassage, { indexedAt });
  }

  private async ensure(documents: readonly Indexable[]): Promise<string[]> {
    const bySource = new Map(documents.map((document) => [document.source, document]));
    const sources = [...bySource.keys()];
    const indexed = await this.db.query<{ source: string }[]>(
      'SELECT source FROM indexed_passage WHERE source = ANY($1) AND position = 1',
      [sources],
    );
    for (const { source } of indexed) bySource.delete(source);
    for (const { source, read } of bySource.values()) {
      const passages = await read();
      if (passages) await this.add(source, passages.length > 0 ? passages : [BLANK]);
    }
    return sources;
  }

  private async add(source: string, passages: readonly Passage[]): Promise<void> {
    const column = (name: keyof Passage): string[] =>
      passages.map((passage) => passage[name] ?? '');
    await this.db.query(
      `INSERT INTO indexed_passage (source, position, title, body, anchor, stems, indexed_at)
       SELECT $1, position, title, body, anchor, setweight(${stemsOf('title')}, 'A') || setweight(${stemsOf('keywords')}, 'B') || ${stemsOf('body')}, $6
       FROM unnest($2::text[], $3::text[], $4::text[], $5::text[])
         WITH ORDINALITY given (title, body, anchor, keywords, position)
       ON CONFLICT DO NOTHING`,
      [
        source,
        column('title'),
        column('body'),
        column('anchor'),
        column('keywords'),
        this.clock.wallNow(),
      ],
    );
  }
}
