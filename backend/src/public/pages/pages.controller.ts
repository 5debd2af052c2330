import { applyDecorators, Controller, Get, Req, UseGuards } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Public } from '#platform/access/access.decorators';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { SearchQueryDto } from '#platform/http/common.dto';
import { TextReply } from '#platform/http/output.decorators';
import { IdParam, validated } from '#platform/http/validation';
import { PUBLIC_ROOT } from '#platform/public-paths';
import { PublicBank } from '#public/public-bank.service';
import { PublicConvocatorias } from '#public/public-convocatorias.service';
import { PublicReads } from '#public/public-reads.guard';
import { BankQueryDto } from '#public/public.dto';
import { SettingsService } from '#settings/settings.service';
import { BANK_PAGE_SIZE, bankPage } from './bank.page.js';
import { cardPage } from './card.page.js';
import { convocatoriaPage } from './convocatoria.page.js';
import { homePage } from './home.page.js';
import { LIST_PAGE_SIZE, listPage } from './list.page.js';
import { PageRenderer } from './page-renderer.service.js';

const Page = (path?: string): MethodDecorator =>
  applyDecorators(Get(path), Public(), TextReply('text/html'));

const Searchable = (): MethodDecorator => ApiQuery({ name: 'q', type: String, required: false });

/** A form sends its empty fields too, and a page's size is not its reader's to choose. */
function formValues<Query>(type: new () => Query, { query }: Request): Promise<Query> {
  return validated(
    type,
    Object.fromEntries(
      Object.entries(query).filter(([name, value]) => value !== '' && name !== 'pageSize'),
    ),
  );
}

/** Whole pages, drawn from what the public API gives and with no script. */
@ApiTags('public-pages')
@Controller(PUBLIC_ROOT)
@UseGuards(PublicReads)
export class PagesController {
  constructor(
    private readonly convocatorias: PublicConvocatorias,
    private readonly bank: PublicBank,
    private readonly pages: PageRenderer,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** The front page. */
  @Page()
  async showHome(): Promise<string> {
    return this.pages.render(
      homePage({
        portalTitle: this.settings.current.title,
        publicUrl: this.config.publicUrl,
        convocatorias: await this.convocatorias.all(),
        bank: await this.bank.search({ pageSize: 3 }),
        clock: this.clock,
      }),
    );
  }

  /** A public call's page. */
  @Page('convocatorias/:id')
  async showConvocatoria(@IdParam() id: number): Promise<string> {
    return this.pages.render(convocatoriaPage(await this.convocatorias.one(id), this.clock));
  }

  /** The page of one of its lists. */
  @Page('convocatorias/:id/listas/:number')
  @Searchable()
  async showList(
    @IdParam() id: number,
    @IdParam('number') number: number,
    @Req() request: Request,
  ): Promise<string> {
    const query = await formValues(SearchQueryDto, request);
    const list = await this.convocatorias.list(id, number, { ...query, pageSize: LIST_PAGE_SIZE });
    return this.pages.render(
      listPage(await this.convocatorias.stored(id), list, query, this.clock.zone),
    );
  }

  /** The bank's page. It takes the filters of `GET /api/public/proyectos`. */
  @Page('proyectos')
  @Searchable()
  async showBank(@Req() request: Request): Promise<string> {
    const query = await formValues(BankQueryDto, request);
    const cards = await this.bank.search({ ...query, pageSize: BANK_PAGE_SIZE });
    return this.pages.render(
      bankPage(cards, query, await this.bank.filters(), this.settings.current.territory),
    );
  }

  /** A card's page. */
  @Page('proyectos/:id')
  async showCard(@IdParam() id: number): Promise<string> {
    return this.pages.render(cardPage(await this.bank.one(id), this.settings.current.territory));
  }
}
