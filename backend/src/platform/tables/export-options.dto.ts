import type { Type } from '@nestjs/common';
import { IntersectionType, OmitType } from '@nestjs/swagger';
import type { PageQueryDto } from '#platform/http/common.dto';
import { OneOf, Text } from '#platform/http/input.decorators';
import { TABLE_FORMATS, type TableFormat } from './send-table.js';

export class TableFormatDto {
  @OneOf('Formato', TABLE_FORMATS, { optional: true, enumName: 'TableFormat' })
  format?: TableFormat;
}

export class ExportOptionsDto extends TableFormatDto {
  /** Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them. */
  @Text('Columnas', { max: 12_000, optional: true })
  columns?: string;
}

/** The query of a list's export: the list's own filters, without its pages. */
export function ExportOf<Query extends PageQueryDto>(
  query: Type<Query>,
): Type<Omit<Query, 'page' | 'pageSize'> & ExportOptionsDto> {
  return IntersectionType(OmitType(query, ['page', 'pageSize']), ExportOptionsDto) as never;
}
