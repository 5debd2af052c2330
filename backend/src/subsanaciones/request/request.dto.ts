import { IntersectionType } from '@nestjs/swagger';
import { DeadlineDto } from '#deadlines/deadline.dto';
import type { RequestedItem } from '#model/subsanaciones/subsanacion.entity';
import { Objects } from '#platform/http/collection.decorators';
import { Id, Text } from '#platform/http/input.decorators';
import { SeenRows } from '#platform/saves/seen';
import { ProjectIdsDto } from '#proyectos/list/bulk.dto';

export const NEW_DOCUMENT = 'document';

export class RequestedItemDto implements RequestedItem {
  /** `title`, `team`, `partners`, `field:ID`, `budget:ID`, `attachment:ID`, an endorsement's `target`, or `document` for a new one. */
  @Text('Apartado', { max: 60 }) target!: string;

  /** The name of a new document. */
  @Text('Nombre del documento', { max: 200, optional: true, blank: true }) title?: string;

  @Text('Qué hay que corregir', { max: 4000 }) message!: string;

  /** The reusable reason that the message started from. */
  @Id('Motivo', { optional: true }) reasonId?: number;
}

export class RequestedItemsDto {
  @Objects('Apartados', RequestedItemDto, { min: 1, max: 100 }) items!: RequestedItemDto[];
}

export class RequestSubsanacionDto extends RequestedItemsDto {
  @Id('Proyecto') projectId!: number;
}

export class BulkRequestDto extends IntersectionType(ProjectIdsDto, RequestedItemsDto) {
  @SeenRows() seen?: Record<string, string>;
}

export class NextRoundDto {
  /** The deadline that it would have if issued now. */
  term!: DeadlineDto;
  round!: number;
  /** What the last round rejected, and what was noted for this one. */
  items!: RequestedItemDto[];
}
