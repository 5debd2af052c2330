import { Injectable } from '@nestjs/common';
import { h, type VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { spelledOut } from '#platform/clock/days';
import { PUBLIC_PATHS, PUBLIC_ROOT } from '#platform/public-paths';
import { shownText } from '#platform/text/tidy';
import { callInBrief } from '#public/call-words';
import { PublicBank } from '#public/public-bank.service';
import { PublicConvocatorias } from '#public/public-convocatorias.service';
import { Letterhead } from '#settings/letterhead.service';
import { Calendars } from './calendars.service.js';

/** The renderer is made for HTML, where «]]>» needs no escaping. */
const xmlOf = <Props>(root: VNode<Props>): string =>
  `<?xml version="1.0" encoding="utf-8"?>\n${shownText(renderToString(root)).replaceAll(']]>', ']]&gt;')}\n`;

@Injectable()
export class PublicFeeds {
  constructor(
    private readonly convocatorias: PublicConvocatorias,
    private readonly bank: PublicBank,
    private readonly calendars: Calendars,
    private readonly letterhead: Letterhead,
  ) {}

  async calendar(): Promise<string> {
    const { issuer, zone } = this.letterhead;
    const events = (await this.convocatorias.all()).flatMap(
      ({ id, title, status, opensOn, closesOn, closesAt }) => {
        const isCancelled = status === 'anulada';
        const about = {
          description: isCancelled
            ? 'La convocatoria se ha anulado.'
            : `El plazo de presentación termina el ${spelledOut(closesAt, zone)}.`,
          path: PUBLIC_PATHS.convocatoria(id),
          isCancelled,
        };
        return [
          {
            ...about,
            key: `convocatoria-${id}-apertura`,
            day: opensOn,
            title: `Se abre el plazo: ${title}`,
          },
          {
            ...about,
            key: `convocatoria-${id}-cierre`,
            day: closesOn,
            title: `Último día: ${title}`,
          },
        ];
      },
    );
    return this.calendars.write(`Convocatorias · ${issuer}`, events);
  }

  /** An entry counts as updated from the first time that it is served with other words. */
  async atom(): Promise<string> {
    const { issuer, zone, publicUrl } = this.letterhead;
    const entries = (await this.convocatorias.all()).map((convocatoria) => ({
      key: `convocatoria-${convocatoria.id}-entrada`,
      title: convocatoria.title,
      summary: callInBrief(convocatoria, zone),
      url: publicUrl + PUBLIC_PATHS.convocatoria(convocatoria.id),
    }));
    const revisions = await this.calendars.revisionsOf(entries);
    const updated = Math.max(
      0,
      ...[...revisions.values()].map(({ revisedAt }) => revisedAt.getTime()),
    );
    return xmlOf(
      h('feed', { xmlns: 'http://www.w3.org/2005/Atom', 'xml:lang': 'es' }, [
        h('id', null, publicUrl + PUBLIC_PATHS.atom),
        h('title', null, `Convocatorias · ${issuer}`),
        h('updated', null, new Date(updated).toISOString()),
        h('author', null, h('name', null, issuer)),
        h('link', { rel: 'self', href: publicUrl + PUBLIC_PATHS.atom }),
        h('link', { rel: 'alternate', href: publicUrl + PUBLIC_PATHS.home }),
        entries.map(({ key, title, summary, url }) =>
          h('entry', null, [
            h('id', null, url),
            h('title', null, title),
            h('link', { rel: 'alternate', href: url }),
            h('updated', null, revisions.get(key)?.revisedAt.toISOString()),
            h('summary', null, summary),
          ]),
        ),
      ]),
    );
  }

  async sitemap(): Promise<string> {
    const cardIds = await this.bank.ids();
    const paths = [
      PUBLIC_PATHS.home,
      ...(await this.convocatorias.all()).map(({ id }) => PUBLIC_PATHS.convocatoria(id)),
      ...(cardIds.length > 0 ? [PUBLIC_PATHS.bank] : []),
      ...cardIds.map(PUBLIC_PATHS.card),
    ];
    const urls = paths.map((path) =>
      h('url', null, h('loc', null, this.letterhead.publicUrl + path)),
    );
    return xmlOf(h('urlset', { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' }, urls));
  }

  robots(): string {
    const open = [PUBLIC_ROOT, '/api/public/', '/favicon.svg'];
    const lines = ['User-agent: *', ...open.map((path) => `Allow: ${path}`), 'Disallow: /'];
    return `${lines.join('\n')}\n\nSitemap: ${this.letterhead.publicUrl}${PUBLIC_PATHS.sitemap}\n`;
  }
}
