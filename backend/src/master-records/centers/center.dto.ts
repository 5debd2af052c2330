import { ApiProperty } from '@nestjs/swagger';
import { CENTER_CODE } from '#master-records/codes';
import { Code, Line, OptionalLine, RecordInputDto } from '#master-records/record.dto';
import { sortValues } from '#platform/database/queries';
import { NamedDto, SearchQueryDto } from '#platform/http/common.dto';
import { Email, Flag, OneOf } from '#platform/http/input.decorators';
import { ExportOf } from '#platform/tables/export-options.dto';
import { type Ownership, OWNERSHIPS } from '#platform/text/ownership';

export class CenterDto extends NamedDto {
  code!: string;
  municipality!: string | null;
  island!: string | null;
  province!: string | null;
  @ApiProperty({ enum: [...OWNERSHIPS], nullable: true })
  ownership!: Ownership | null;
}

export class ManagedCenterDto extends CenterDto {
  /** Its official address. Only staff get it. */
  email!: string | null;
  isActive!: boolean;
  /** Something refers to it, so it cannot be deleted. Always false for those who cannot manage it. */
  inUse!: boolean;
  /** To send as `seen` when changing or deleting it. */
  stamp!: string;
}

export class CenterQueryDto extends SearchQueryDto {
  @Flag('Activo', { optional: true })
  isActive?: boolean;

  @OneOf('Orden', sortValues(['name', 'code', 'municipality', 'island']), { optional: true })
  sort?: string;
}

export class CenterExportDto extends ExportOf(CenterQueryDto) {}

export class CenterPageDto {
  items!: ManagedCenterDto[];
  total!: number;
}

export class CenterInputDto extends RecordInputDto {
  @Code(CENTER_CODE)
  code!: string;

  @Line('Nombre')
  name!: string;

  @OptionalLine('Municipio')
  municipality?: string | null;

  @OptionalLine('Isla')
  island?: string | null;

  @OptionalLine('Provincia')
  province?: string | null;

  /** Links to endorse in the centre's name are mailed here. Null removes it. */
  @Email('Correo oficial', { optional: true, nullable: true })
  email?: string | null;

  @OneOf('Titularidad', OWNERSHIPS, { optional: true, nullable: true })
  ownership?: Ownership | null;
}
