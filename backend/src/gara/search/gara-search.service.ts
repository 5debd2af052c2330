import { Injectable } from '@nestjs/common';
import type { Actor } from '#platform/access/actor';
import { wordsOf } from './everyday-words.js';
import { Library } from './library.service.js';
import { PassageIndex } from './passage-index.service.js';
import { excerptOf, ranked } from './relevance.js';

const RELATED_WEIGHT = 0.7;

export interface Finding {
  /** The document's title, followed by the passage's own. */
  title: string;
  path: string;
  text: string;
  excerpt: string;
}

@Injectable()
export class GaraSearch {
  constructor(
    private readonly library: Library,
    private readonly index: PassageIndex,
  ) {}

  /** The passages of the manual and the bases that best answer a question, best first. */
  async find(
    actor: Actor,
    question: string,
    most: number,
    openConvocatoriaId?: number,
  ): Promise<Finding[]> {
    const { own, related } = wordsOf(question);
    const [ownStems = [], relatedStems = []] = await this.index.stemsOf([own, related]);
    const weights = new Map([
      ...relatedStems.map((stem) => [stem, RELATED_WEIGHT] as const),
      ...ownStems.map((stem) => [stem, 1] as const),
    ]);
    if (weights.size === 0) return [];

    const documents = await this.library.of(actor, question, openConvocatoriaId);
    const matches = await this.index.matches(documents, [...weights.keys()]);
    const candidates = documents.flatMap((document) =>
      matches
        .filter(({ source }) => source === document.source)
        .map((match) => ({
          ...{ match, document, nearness: document.nearness },
          topic: `${document.kind === 'manual' ? document.path : ''} ${match.title}`,
        })),
    );
    const { best, worth } = ranked(candidates, weights);
    return best.slice(0, most).map(({ match, document }) => ({
      title: document.title.endsWith(match.title)
        ? document.title
        : `${document.title} › ${match.title}`,
      path: document.path + match.anchor,
      text: match.body,
      excerpt: excerptOf(match.body, worth),
    }));
  }
}
