import { ApiProperty } from '@nestjs/swagger';
import { LIMITS } from '#platform/limits';
import { QueryInteger, Text } from './input.decorators.js';

export class ErrorDto {
  statusCode!: number;
  /** A stable name for the cause, for programs. */
  code!: string;
  /** The cause in Spanish, for people. */
  message!: string;
  /** A message for each field at fault, by its path or target. */
  @ApiProperty({ type: Object, additionalProperties: { type: 'string' }, required: false })
  fields?: Record<string, string>;
  /** `maintenance`, with a 503 during maintenance. */
  status?: string;
}

/** Whether the caller can do something now. It is absent when their role never could. */
export class ActionDto {
  allowed!: boolean;
  /** Why not, in Spanish. */
  reason!: string | null;
}

export class NamedDto {
  id!: number;
  name!: string;
}

export class ReasonDto {
  @Text('Motivo', { max: 2000 })
  reason!: string;
}

export class PageQueryDto {
  @QueryInteger('Página', { max: 1_000_000 })
  page?: number;

  @QueryInteger('Tamaño de página', { max: LIMITS.pageSize })
  pageSize?: number;
}

export class SearchQueryDto extends PageQueryDto {
  /** Words to look for, in any order, without regard to accents, case or punctuation. */
  @Text('Búsqueda', { max: 200, optional: true, blank: true })
  q?: string;
}
