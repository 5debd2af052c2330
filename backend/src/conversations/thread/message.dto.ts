import { ApiProperty } from '@nestjs/swagger';
import { FileDto } from '#files/file.dto';
import { type Side, SIDES } from '#model/conversations/message.entity';
import { Ids } from '#platform/http/collection.decorators';
import { NamedDto } from '#platform/http/common.dto';
import { Flag, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { LIMITS } from '#platform/limits';

export class SendMessageDto {
  @Text('Mensaje', { max: LIMITS.messageCharacters }) text!: string;

  /** A note for the staff, which the project's authors never see. */
  @Flag('Nota interna', { optional: true }) internal?: boolean;

  /** Files that the caller has uploaded to this thread and not yet sent. */
  @Ids('Archivos', { max: LIMITS.messageFiles, optional: true }) fileIds?: number[];
}

export class MessageDto {
  id!: number;
  sender!: NamedDto;
  @Enum('Side', SIDES) side!: Side;
  internal!: boolean;
  /** It has one if it was written to several projects at once. */
  subject!: string | null;
  text!: string;
  files!: FileDto[];
  sentAt!: Date;
}

export class ThreadDto {
  /** Oldest first. Only staff with no stake in the project get the notes. */
  items!: MessageDto[];
  total!: number;
  /** The side on which the caller writes. */
  @Enum('Side', SIDES) side!: Side;
  /** The side that owes an answer, and has a task for it. */
  @ApiProperty({ enum: SIDES, enumName: 'Side', nullable: true }) awaits!: Side | null;
  /** Without one, nobody of the project reads what staff write until it is transferred. */
  hasActiveAuthor!: boolean;
  /** To send as `seen`, so that a message that has come since is not taken as answered. */
  stamp!: string;
}
