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
