import type { ComponentChildren, VNode } from 'preact';
import { PATHS } from '#platform/paths';
import { PUBLIC_PATHS } from '#platform/public-paths';

/** What every public page says of its portal. */
export interface Site {
  title: string;
  publicUrl: string;
  logoUrl: string;
  hasBank: boolean;
  isDemo: boolean;
  styles: string;
}

export interface PublicPage {
  /** The front page has none, and takes the portal's. */
  title?: string;
  description: string;
  path: string;
  /** What a link to it shows when it is shared. */
  picture?: string;
  body: VNode;
}

const DESCRIPTION_CHARACTERS = 200;

export function Layout({ site, page }: { site: Site; page: PublicPage }): VNode {
  const description = excerpt(page.description, DESCRIPTION_CHARACTERS);
  const isBank = page.path.startsWith(PUBLIC_PATHS.bank);
  return (
    <html lang="es">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{page.title ? `${page.title} · ${site.title}` : site.title}</title>
        <meta name="description" content={description} />
        <meta property="og:title" content={page.title ?? site.title} />
        <meta property="og:description" content={description} />
        {page.picture && <meta property="og:image" content={site.publicUrl + page.picture} />}
        <link rel="canonical" href={site.publicUrl + page.path} />
        <link rel="icon" href={site.logoUrl} />
        <link rel="sitemap" type="application/xml" href={PUBLIC_PATHS.sitemap} />
        <link
          rel="alternate"
          type="application/atom+xml"
          title="Convocatorias"
          href={PUBLIC_PATHS.atom}
        />
        <style dangerouslySetInnerHTML={{ __html: site.styles }} />
      </head>
      <body>
        <header class="top">
          <a class="skip" href="#contenido">
            Saltar al contenido
          </a>
          <div class="wrap">
            <a class="brand" href={PUBLIC_PATHS.home}>
              <img src={site.logoUrl} alt="" height={32} />
              {site.title}
            </a>
            <nav aria-label="Secciones">
              <a href={PUBLIC_PATHS.home} aria-current={isBank ? undefined : 'true'}>
                Convocatorias
              </a>
              {site.hasBank && (
                <a href={PUBLIC_PATHS.bank} aria-current={isBank ? 'true' : undefined}>
                  Banco de proyectos
                </a>
              )}
              <a class="enter" href={PATHS.login}>
                Entrar
              </a>
            </nav>
          </div>
        </header>
        <main id="contenido">{page.body}</main>
        <footer>
          <div class="wrap">
            <p>
              <strong>{site.title}</strong>
              {site.isDemo &&
                ' · Portal de demostración: sus convocatorias, centros y proyectos son inventados.'}
            </p>
            <a href={PATHS.accessibility}>Accesibilidad</a>
          </div>
        </footer>
      </body>
    </html>
  );
}

/** The dark band at the top of a page, with its title. */
export function Hero({
  above,
  title,
  children,
}: {
  above?: ComponentChildren;
  title: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="hero">
      <svg viewBox="0 0 420 300" aria-hidden="true">
        <path d="M40 220 130 90l110 70 60-120 90 110-150 10-30 110L40 220l200-60M130 90l170-50M210 270l180-120" />
        <circle cx="40" cy="220" r="7" />
        <circle cx="130" cy="90" r="10" />
        <circle cx="300" cy="40" r="7" />
        <circle cx="390" cy="150" r="10" />
        <circle cx="210" cy="270" r="7" />
        <circle cx="240" cy="160" r="15" class="lit" />
      </svg>
      <div class="wrap">
        {above && <p class="above">{above}</p>}
        <h1>{title}</h1>
        {children}
      </div>
    </div>
  );
}

/** It ends at a whole word. */
export function excerpt(text: string, most: number): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  if (characters.length <= most) return characters.join('');
  return `${characters
    .slice(0, most)
    .join('')
    .replace(/[\s.,;:]+\S*$/, '')}…`;
}
