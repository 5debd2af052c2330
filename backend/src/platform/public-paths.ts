// The pages that the server draws itself, for anybody. The browser runs this file too.

export const PUBLIC_ROOT = '/publico';

export const ROBOTS_PATH = '/robots.txt';

export const PUBLIC_PATHS = {
  home: PUBLIC_ROOT,
  convocatoria: (id: number) => `${PUBLIC_ROOT}/convocatorias/${id}`,
  list: (id: number, number: number) => `${PUBLIC_ROOT}/convocatorias/${id}/listas/${number}`,
  bank: `${PUBLIC_ROOT}/proyectos`,
  card: (id: number) => `${PUBLIC_ROOT}/proyectos/${id}`,
  calendar: `${PUBLIC_ROOT}/calendario.ics`,
  atom: `${PUBLIC_ROOT}/convocatorias.atom`,
  sitemap: `${PUBLIC_ROOT}/sitemap.xml`,
  logo: `${PUBLIC_ROOT}/logo.webp`,
  font: `${PUBLIC_ROOT}/letra.woff2`,
};
