import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { IntroduceDto } from '#network/introductions/introduction.dto';
import { Command, CurrentActor, Download, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { DEFAULT_PAGE_SIZE } from '#platform/database/queries';
import { SearchQueryDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { ListExports } from '#reports/exports/list-exports.service';
import { CardViews } from './card-views.service.js';
import { CardPageDto, CardsExportDto } from './card.dto.js';
import { Cards } from './cards.service.js';
import { cardColumns } from './columns.js';

@ApiTags('bank')
@Controller()
export class BankController {
  constructor(
    private readonly cards: Cards,
    private readonly views: CardViews,
    private readonly exports: ListExports,
  ) {}

  /** The projects of a call that can have a card, and how each card stands. */
  @Read('bank.manage', 'convocatorias/:id/cards')
  async listCards(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() { q, page = 1, pageSize = DEFAULT_PAGE_SIZE }: SearchQueryDto,
  ): Promise<CardPageDto> {
    const all = await this.views.ofConvocatoria(actor, id, q);
    return { items: all.slice((page - 1) * pageSize, page * pageSize), total: all.length };
  }

  /** The same, whole, as a spreadsheet. */
  @Download('bank.manage', 'exports/convocatorias/:id/cards')
  async exportCards(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: CardsExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await this.views.ofConvocatoria(actor, id, query.q);
    await this.exports.send(actor, response, query, {
      name: 'fichas',
      convocatoriaId: id,
      columns: cardColumns,
      rows,
    });
  }

  /** Writes to the owner of a published card, who gets the caller's name, centre and address. */
  @Command('network.join', 'bank/:id/messages')
  writeToCardOwner(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { text }: IntroduceDto,
  ): Promise<void> {
    return this.cards.writeToOwner(actor, id, text);
  }
}
