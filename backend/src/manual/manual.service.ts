import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Actor, actsAs } from '#platform/access/actor';
import { stemsOf } from '#platform/database/stems';
import { passagesOf, readGuides } from './guides.js';
import type { GuideDto, ManualHitDto } from './manual.dto.js';

const MOST_HITS = 10;

/**
 * A section scores for each word that it has, more for a rare word, and more in a title. A word
 * also matches those that it begins, so results come while it is being typed.
 */
const SEARCH = `WITH word AS (SELECT lexeme AS stem FROM unnest(${stemsOf('$1')})),
  passage AS MATERIALIZED (
    SELECT place, section, is_title, tsvector_to_array(${stemsOf('body')}) AS stems
    FROM unnest($2::integer[], $3::boolean[], $4::text[]) WITH ORDINALITY given (section, is_title, body, place)),
  hit AS (
    SELECT place, section, is_title, stem FROM passage, word
    WHERE EXISTS (SELECT FROM unnest(stems) own WHERE own = stem OR length(stem) > 3 AND starts_with(own, stem))),
  rarity AS (SELECT stem, ln(1 + (SELECT max(section) FROM passage)::float / count(DISTINCT section)) AS weight FROM hit GROUP BY stem),
  by_word AS (
    SELECT section, weight * (CASE WHEN bool_or(is_title) THEN 1.6 ELSE 1 END + ln(count(*)) / 5) AS points
    FROM hit JOIN rarity USING (stem) GROUP BY section, stem, weight)
  SELECT section, sum(points) AS points,
    (SELECT place::integer FROM hit JOIN rarity USING (stem) WHERE hit.section = by_word.section AND NOT is_title
     GROUP BY place ORDER BY sum(weight) DESC, place LIMIT 1) AS place
  FROM by_word GROUP BY section ORDER BY section`;

@Injectable()
export class ManualService {
  readonly guides: GuideDto[] = readGuides();

  private readonly sections = this.guides.flatMap((guide) =>
    guide.sections.map((section) => ({ guide, section })),
  );

  private readonly passages = this.sections.flatMap(({ guide, section }, index) => [
    { index, isTitle: true, text: `${guide.title}. ${section.title}` },
    ...passagesOf(section.text).map((text) => ({ index, isTitle: false, text })),
  ]);

  constructor(private readonly db: EntityManager) {}

  /** Best first. The guides for the caller's role count for more. */
  async search(actor: Actor, words: string): Promise<ManualHitDto[]> {
    const { passages, sections } = this;
    const matches = await this.db.query<
      { section: number; points: number; place: number | null }[]
    >(SEARCH, [
      words,
      passages.map(({ index }) => index),
      passages.map(({ isTitle }) => isTitle),
      passages.map(({ text }) => text),
    ]);
    return matches
      .map(({ section: index, points, place }) => {
        const { guide, section } = sections[index] as (typeof sections)[number];
        const excerpt = (place ? passages[place - 1]?.text : passagesOf(section.text)[0]) ?? '';
        return {
          points: points * (actsAs(actor, guide.roles) ? 1.5 : 1),
          hit: {
            guideId: guide.id,
            guideTitle: guide.title,
            sectionId: section.id,
            sectionTitle: section.title,
            excerpt,
          },
        };
      })
      .sort((a, b) => b.points - a.points)
      .slice(0, MOST_HITS)
      .map(({ hit }) => hit);
  }
}
