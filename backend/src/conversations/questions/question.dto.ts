import { ActionDto, NamedDto } from '#platform/http/common.dto';
import { Text } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';

const QUESTION = { max: 2000 };

export class AskQuestionDto {
  @Text('Pregunta', QUESTION) text!: string;
}

class AnswerTextDto {
  @Text('Respuesta', { max: LIMITS.messageCharacters }) answer!: string;
}

export class AnswerQuestionDto extends AnswerTextDto {
  /** With this, the answer is also published, under this wording of the question. */
  @Text('Pregunta que se publica', { ...QUESTION, optional: true }) publishAs?: string;
}

export class PublishQuestionDto extends AnswerTextDto {
  @Text('Pregunta que se publica', QUESTION) question!: string;
}

export class PublishedQuestionDto {
  id!: number;
  question!: string;
  answer!: string;
  /** When its wording last changed. */
  publishedAt!: Date;
}

export class CallQuestionDto {
  id!: number;
  /** Null for one that staff wrote themselves, or whose asker has deleted their account. */
  asker!: NamedDto | null;
  text!: string;
  askedAt!: Date;
  /** What its asker was told. */
  answer!: string | null;
  answeredAt!: Date | null;
  published!: PublishedQuestionDto | null;
  /** The caller can answer and publish it. */
  manageable!: boolean;
  /** To send as `seen` when changing what is published. */
  stamp!: string;
}

export class QuestionsDto {
  /** What everybody reads, oldest first. */
  published!: PublishedQuestionDto[];
  /** For staff, every question. For anybody else, their own. The unanswered come first. */
  items!: CallQuestionDto[];
  total!: number;
  ask?: ActionDto;
  publish?: ActionDto;
}
