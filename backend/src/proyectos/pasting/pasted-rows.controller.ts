import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { type Referent, rulesOf } from '#model/convocatorias/field-types';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { Command } from '#platform/access/access.decorators';
import { BUDGET_SHAPE, type ListShape, tableShape, teamShape } from './list-shapes.js';
import { PasteDto, type PastedList, type PastedRowsDto } from './pasted-rows.dto.js';
import { readPastedRows } from './read-pasted-rows.js';

const SHAPES: Record<PastedList, (paste: PasteDto) => ListShape> = {
  budget: () => BUDGET_SHAPE,
  team: ({ roles = [] }) => teamShape(roles),
  table: ({ columns = [] }) => tableShape(columns),
};

@ApiTags('proyectos')
@Controller('forms')
export class PastedRowsController {
  constructor(private readonly db: EntityManager) {}

  /** Reads rows that were copied from a spreadsheet for a budget, a team or a table, and stores nothing. */
  @Command('proyectos.write', 'pasted-rows')
  async previewPastedRows(@Body() paste: PasteDto): Promise<PastedRowsDto> {
    const shape = SHAPES[paste.list](paste);
    const needs = (referent: Referent): boolean =>
      shape.columns.some((column) => rulesOf(column).pointsAt === referent);
    const offered = { select: { id: true, name: true, code: true }, where: { isActive: true } };
    return readPastedRows(shape, paste, {
      center: needs('center') ? await this.db.find(EducationalCenter, offered) : [],
      family: needs('family') ? await this.db.find(ProfessionalFamily, offered) : [],
    });
  }
}
