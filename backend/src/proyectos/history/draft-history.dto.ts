import { ApiProperty } from '@nestjs/swagger';
import { EARLIER_TEXT_CAUSES, type EarlierTextCause } from '#model/proyectos/earlier-text.entity';
import { PageQueryDto } from '#platform/http/common.dto';
import { OneOf, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { ContentChangesDto } from '#proyectos/content/content-changes.dto';
import { TargetDto } from '#proyectos/content/content.dto';

const SET_ASIDE_CAUSES = ['clash', 'unsaved'] as const;

export class DraftHistoryQueryDto extends PageQueryDto {
  /** Only this part, as in `field:summary`. */
  @Text('Apartado', { max: 60, optional: true }) target?: string;
}

export class SetAsideDto extends ContentChangesDto {
  /** `clash` also tells whoever wrote what the working copy holds there. By default, `unsaved`. */
  @OneOf('Causa', SET_ASIDE_CAUSES, { optional: true, enumName: 'SetAsideCause' })
  cause?: (typeof SET_ASIDE_CAUSES)[number];
}

export class EarlierTextDto {
  id!: number;
  /** Where its value can be saved again. Null if the form no longer has that place. */
  target!: string | null;
  label!: string;
  /** The value in words. */
  text!: string;
  /** The value in the shape that a save takes. For a budget section, that is its lines. */
  @ApiProperty({
    oneOf: [
      { type: 'string' },
      { type: 'number' },
      { type: 'boolean' },
      { type: 'array', items: {} },
    ],
  })
  value!: unknown;
  @Enum('EarlierTextCause', EARLIER_TEXT_CAUSES) cause!: EarlierTextCause;
  /** The name of whoever last saved it, where that is known. */
  writer!: string | null;
  writtenAt!: Date;
}

export class DraftHistoryDto {
  items!: EarlierTextDto[];
  total!: number;
  /** The parts of the form that have earlier texts. */
  parts!: TargetDto[];
}
