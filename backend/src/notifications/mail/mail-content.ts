import type { Enclosure } from './enclosures.js';

export interface MailContent {
  paragraphs: string[];
  action?: { label: string; url: string };
  /** A PDF that `Enclosures` draws when the message is sent. */
  enclosure?: Enclosure;
}

const FOOTER = 'Este mensaje es automático: no respondas a él.';

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function asText({ paragraphs, action }: MailContent, portalTitle: string): string {
  const link = action ? [`${action.label}:\n${action.url}`] : [];
  return [...paragraphs, ...link, `-- \n${portalTitle}\n${FOOTER}`].join('\n\n');
}

/** Styles are inline and nothing is loaded from outside, as mail programs need. */
export function asHtml({ paragraphs, action }: MailContent, portalTitle: string): string {
  const body = paragraphs.map((text) => `<p>${escaped(text).replaceAll('\n', '<br>')}</p>`);
  const button =
    'display:inline-block;padding:10px 20px;border-radius:6px;background:#0958d9;color:#fff;text-decoration:none';
  const link =
    action &&
    `<p><a href="${escaped(action.url)}" style="${button}">${escaped(action.label)}</a></p>`;
  return `<!doctype html>
<html lang="es"><head><meta charset="utf-8"><title>${escaped(portalTitle)}</title></head>
<body style="margin:0;padding:24px;background:#f5f7fa;color:#1a2233;font:16px/1.5 Arial,sans-serif">
<div style="max-width:560px;margin:0 auto;padding:24px;border-top:4px solid #0b2452;background:#fff">
<h1 style="margin:0;color:#0b2452;font-size:18px">${escaped(portalTitle)}</h1>
${body.join('\n')}
${link ?? ''}
<p style="color:#595959;font-size:13px">${FOOTER}</p>
</div></body></html>`;
}
