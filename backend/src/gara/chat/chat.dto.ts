import { ApiProperty } from '@nestjs/swagger';
import { PROVIDER_NAMES } from '#gara/providers/catalog';
import {
  CHAT_ROLES,
  type ChatMessage,
  type Citation,
  REPLY_OUTCOMES,
  type ReplyOutcome,
} from '#model/gara/chat-message.entity';
import { Flag, Id, QueryId, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { LIMITS } from '#platform/limits';

export class ConversationDto {
  @Id('Perfil') profileId!: number;
}

export class ConversationQueryDto {
  /** By default, the profile of type `asistente`. */
  @QueryId('Perfil') profileId?: number;
}

export class QuestionDto extends ConversationDto {
  @Text('Mensaje', { max: LIMITS.chatCharacters }) message!: string;

  /** The address that the user has open, which says what «esta convocatoria» means. */
  @Text('Página', { max: 2000, optional: true, blank: true }) page?: string;

  /** The reply comes as lines of JSON, and closing the connection stops it. */
  @Flag('Por partes', { optional: true }) stream?: boolean;
}

export class CitationDto implements Citation {
  /** The number by which the reply's text cites it, as in `[1]`. */
  number!: number;
  title!: string;
  /** Within the portal. */
  path!: string;
}

export class ChatMessageDto {
  id!: number;
  @Enum('ChatRole', CHAT_ROLES) role!: ChatMessage['role'];
  /** Markdown in a reply, and plain text in a question. */
  content!: string;
  /** Null for a question. `searched` and `failed` hold the cause, and search results. */
  @ApiProperty({ enum: [...REPLY_OUTCOMES], enumName: 'ReplyOutcome', nullable: true })
  outcome!: ReplyOutcome | null;
  /** The provider that got the question, if any did. */
  providerName!: string | null;
  citations!: CitationDto[];
  createdAt!: Date;
}

/** One line of a streamed reply. It has one of the two. */
export class ChatEventDto {
  /** The question once it is stored, and in the last line the reply. */
  stored?: ChatMessageDto;
  /** The next piece of the reply. */
  text?: string;
}

export function toMessageDto(message: ChatMessage): ChatMessageDto {
  const { id, role, content, outcome, provider, citations, createdAt } = message;
  const providerName = provider && PROVIDER_NAMES[provider];
  return { id, role, content, outcome, providerName, citations, createdAt };
}
