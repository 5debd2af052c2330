import { Controller, Get, Query, Res, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { FilesService } from '#files/files.service';
import { Public } from '#platform/access/access.decorators';
import { SearchQueryDto } from '#platform/http/common.dto';
import { ApiFile } from '#platform/http/output.decorators';
import { IdParam } from '#platform/http/validation';
import { PublicBank } from './public-bank.service.js';
import { PublicConvocatorias } from './public-convocatorias.service.js';
import { PublicReads } from './public-reads.guard.js';
import {
  BankQueryDto,
  PublicCardDto,
  PublicCardPageDto,
  PublicConvocatoriaDto,
  PublicConvocatoriaPageDto,
  PublicListDto,
} from './public.dto.js';

@ApiTags('public')
@Controller('public')
@UseGuards(PublicReads)
export class PublicController {
  constructor(
    private readonly convocatorias: PublicConvocatorias,
    private readonly bank: PublicBank,
    private readonly files: FilesService,
  ) {}

  /** The public calls: first those that are open, then those to come, and then the rest, newest first. */
  @Get('convocatorias')
  @Public()
  async listPublicConvocatorias(): Promise<PublicConvocatoriaPageDto> {
    const items = await this.convocatorias.all();
    return { items, total: items.length };
  }

  /** A public call, with its bases, types, rubrics, questions and lists. */
  @Get('convocatorias/:id')
  @Public()
  getPublicConvocatoria(@IdParam() id: number): Promise<PublicConvocatoriaDto> {
    return this.convocatorias.one(id);
  }

  /** A page of a published list. It names projects and centres, and no people or scores. */
  @Get('convocatorias/:id/lists/:number')
  @Public()
  getPublicList(
    @IdParam() id: number,
    @IdParam('number') number: number,
    @Query() filters: SearchQueryDto,
  ): Promise<PublicListDto> {
    return this.convocatorias.list(id, number, filters);
  }

  /** A document of a public call's bases. */
  @Get('convocatorias/:id/files/:fileId')
  @Public()
  @ApiFile()
  async downloadPublicBases(
    @IdParam() id: number,
    @IdParam('fileId') fileId: number,
    @Res() response: Response,
  ): Promise<void> {
    await this.files.send(await this.convocatorias.file(id, fileId), response);
  }

  /** Searches the bank of projects. `q` is read as Spanish, so «soldaduras» finds «soldadura». */
  @Get('proyectos')
  @Public()
  listPublicCards(@Query() filters: BankQueryDto): Promise<PublicCardPageDto> {
    return this.bank.search(filters);
  }

  /** A card of the bank. */
  @Get('proyectos/:id')
  @Public()
  getPublicCard(@IdParam() id: number): Promise<PublicCardDto> {
    return this.bank.one(id);
  }

  /** A picture or a material of a card of the bank. */
  @Get('proyectos/:id/files/:fileId')
  @Public()
  @ApiFile()
  async downloadPublicCardFile(
    @IdParam() id: number,
    @IdParam('fileId') fileId: number,
    @Res() response: Response,
  ): Promise<void> {
    const file = await this.bank.file(id, fileId);
    // No shared cache may keep it, since a withdrawn card must be gone at once.
    await this.files.send(file, response.set('Cache-Control', 'private, max-age=600'));
  }
}
