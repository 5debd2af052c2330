import type { CriterionAdvice, Suggestion } from '#model/gara/draft-review.entity';
import { ActionDto } from '#platform/http/common.dto';
import { TargetDto } from '#proyectos/content/content.dto';
import { ConnectionInUseDto } from '#gara/providers/providers.dto';

export class SuggestionDto implements Suggestion {
  text!: string;
  targets!: TargetDto[];
}

export class CriterionAdviceDto implements CriterionAdvice {
  title!: string;
  suggestions!: SuggestionDto[];
}

export class AdviceDto {
  criteria!: CriterionAdviceDto[];
  providerName!: string;
  createdAt!: Date;
  /** The draft has changed since. */
  outdated!: boolean;
}

export class DraftPartDto extends TargetDto {
  text!: string;
}

export class DraftReviewDto {
  /** Who would get the text. */
  recipient!: ConnectionInUseDto | null;
  /** Exactly what they would get of the draft. */
  parts!: DraftPartDto[];
  ask!: ActionDto;
  /** From the caller's last review of this project. */
  advice!: AdviceDto | null;
}
