import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Command, CurrentActor, Download, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { ListExports } from '#reports/exports/list-exports.service';
import { questionColumns } from './columns.js';
import {
  AnswerQuestionDto,
  AskQuestionDto,
  PublishQuestionDto,
  QuestionsDto,
} from './question.dto.js';
import { Questions } from './questions.service.js';

const OF_CALL = 'convocatorias/:id/questions';

@ApiTags('conversations')
@Controller()
export class QuestionsController {
  constructor(
    private readonly questions: Questions,
    private readonly exports: ListExports,
  ) {}

  /** A call's published questions and answers, and the private ones that the caller may read. */
  @Read('convocatorias.read', OF_CALL)
  listQuestions(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<QuestionsDto> {
    return this.questions.of(actor, id);
  }

  /** Every question on a call, as a spreadsheet. */
  @Download('conversations.manage', `exports/${OF_CALL}`)
  async exportQuestions(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: ExportOptionsDto,
    @Res() response: Response,
  ): Promise<void> {
    const { items: rows } = await this.questions.of(actor, id);
    await this.exports.send(actor, response, query, {
      name: 'preguntas',
      convocatoriaId: id,
      columns: questionColumns,
      rows,
    });
  }

  /** Asks the staff a question. Nobody else reads it. */
  @Command('questions.ask', OF_CALL)
  async askQuestion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { text }: AskQuestionDto,
  ): Promise<QuestionsDto> {
    await this.questions.ask(actor, id, text);
    return this.questions.of(actor, id);
  }

  /** Publishes a question that nobody has asked in the portal, with its answer. */
  @Command('conversations.manage', `${OF_CALL}/published`)
  async addPublishedQuestion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: PublishQuestionDto,
  ): Promise<QuestionsDto> {
    await this.questions.add(actor, id, input);
    return this.questions.of(actor, id);
  }

  /** Answers whoever asked, once, and can publish the answer too. */
  @Command('conversations.manage', `${OF_CALL}/:questionId/answer`)
  async answerQuestion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('questionId') questionId: number,
    @Body() input: AnswerQuestionDto,
  ): Promise<QuestionsDto> {
    await this.questions.answer(actor, id, questionId, input);
    return this.questions.of(actor, id);
  }

  /** Publishes an answered question, or changes its published wording. */
  @Command('conversations.manage', `${OF_CALL}/:questionId/publish`)
  async publishQuestion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('questionId') questionId: number,
    @Body() input: PublishQuestionDto,
    @SeenStamp() seen: Seen,
  ): Promise<QuestionsDto> {
    await this.questions.publish(actor, id, questionId, input, seen);
    return this.questions.of(actor, id);
  }

  /** Takes a question out of those that everybody reads. */
  @Command('conversations.manage', `${OF_CALL}/:questionId/unpublish`)
  async unpublishQuestion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('questionId') questionId: number,
    @SeenStamp() seen: Seen,
  ): Promise<QuestionsDto> {
    await this.questions.unpublish(actor, id, questionId, seen);
    return this.questions.of(actor, id);
  }
}
