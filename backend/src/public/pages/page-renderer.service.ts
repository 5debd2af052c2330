import fs from 'node:fs';
import { Injectable } from '@nestjs/common';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { Config } from '#platform/config/config';
import { STYLE_VARIABLES } from '#platform/palette';
import { PUBLIC_PATHS } from '#platform/public-paths';
import { shownText } from '#platform/text/tidy';
import { PublicBank } from '#public/public-bank.service';
import { SettingsService } from '#settings/settings.service';
import { Layout, type PublicPage } from './layout.js';

/** The styles go inside each page, which saves a phone one trip to the server. */
const STYLES = [
  `:root { ${STYLE_VARIABLES.map((variable) => variable.join(': ')).join('; ')} }`,
  ...['frame', 'content', 'tiles'].map((name) =>
    fs.readFileSync(new URL(`./styles/${name}.css`, import.meta.url), 'utf8'),
  ),
].join('\n');

@Injectable()
export class PageRenderer {
  constructor(
    private readonly settings: SettingsService,
    private readonly bank: PublicBank,
    private readonly config: Config,
  ) {}

  async render(page: PublicPage): Promise<string> {
    const { title, logoFileId } = this.settings.current;
    const site = {
      title,
      publicUrl: this.config.publicUrl,
      logoUrl: logoFileId ? `${PUBLIC_PATHS.logo}?v=${logoFileId}` : '/favicon.svg',
      hasBank: await this.bank.hasCards(),
      isDemo: this.config.demo,
      styles: STYLES,
    };
    return `<!doctype html>${shownText(renderToString(h(Layout, { site, page })))}`;
  }
}
