import { Body, Controller, HttpCode, Post, Query, Res } from '@nestjs/common';
import { ApiExtraModels, ApiOkResponse, ApiTags, getSchemaPath } from '@nestjs/swagger';
import type { Response } from 'express';
import { Command, CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import {
  ChatEventDto,
  ChatMessageDto,
  ConversationDto,
  ConversationQueryDto,
  QuestionDto,
} from './chat.dto.js';
import { ChatService } from './chat.service.js';
import { Conversations } from './conversations.service.js';

const JSON_LINES = 'application/x-ndjson';

@ApiTags('gara')
@Controller('gara/chat')
export class ChatController {
  constructor(
    private readonly chat: ChatService,
    private readonly conversations: Conversations,
  ) {}

  /** The caller's last 200 messages with a profile, oldest first. */
  @Read('gara.chat', 'messages')
  listChatMessages(
    @CurrentActor() actor: Actor,
    @Query() { profileId }: ConversationQueryDto,
  ): Promise<ChatMessageDto[]> {
    return this.conversations.messages(actor, profileId);
  }

  /** Asks Gara, and returns the reply once it is stored, or streams it. A provider's failure is a reply too. */
  @Command('gara.chat')
  @ApiExtraModels(ChatEventDto, ChatMessageDto)
  @ApiOkResponse({
    content: {
      'application/json': { schema: { $ref: getSchemaPath(ChatMessageDto) } },
      [JSON_LINES]: { schema: { $ref: getSchemaPath(ChatEventDto) } },
    },
  })
  async askGara(
    @CurrentActor() actor: Actor,
    @Body() question: QuestionDto,
    @Res() response: Response,
  ): Promise<void> {
    if (!question.stream) return void response.json(await this.chat.ask(actor, question));

    const stop = new AbortController();
    response.once('close', () => stop.abort());
    const tell = (event: ChatEventDto): void => {
      // nginx would hold the lines back until the last one.
      if (!response.headersSent) response.type(JSON_LINES).set('X-Accel-Buffering', 'no');
      response.write(`${JSON.stringify(event)}\n`);
    };
    tell({ stored: await this.chat.ask(actor, question, tell, stop) });
    response.end();
  }

  /** Deletes the caller's conversation with a profile. */
  @Post('clear')
  @HttpCode(204)
  @Requires('gara.chat')
  clearChat(@CurrentActor() actor: Actor, @Body() { profileId }: ConversationDto): Promise<void> {
    return this.conversations.clear(actor, profileId);
  }
}
