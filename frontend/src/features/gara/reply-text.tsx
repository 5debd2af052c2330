import { PUBLIC_ROOT } from 'backend/src/platform/public-paths';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { CitationDto } from '#api/generated/api.schemas';
import { leaveCorner } from '#components/corner';
import { Markdown } from '#components/markdown';

const CONVOCATORIA_FILE = /^\/api\/convocatorias\/\d+\/files\/\d+(#page=\d+)?$/;
const PORTAL_PAGE = /^\/(?!\/|\\|api\/|auth\/)/;

/** A link to elsewhere stays text: a model can be led to hide what it has read in an address. */
function PortalLink({
  href = '',
  children,
}: {
  href?: string;
  children?: ReactNode;
}): ReactElement {
  if (CONVOCATORIA_FILE.test(href) || href.startsWith(`${PUBLIC_ROOT}/`))
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
        <span className="visually-hidden"> (se abre en otra pestaña)</span>
      </a>
    );
  if (!PORTAL_PAGE.test(href)) return <>{children}</>;
  return (
    <Link to={href} onClick={leaveCorner}>
      {children}
    </Link>
  );
}

export function ReplyText({
  text,
  citations = [],
}: {
  text: string;
  citations?: CitationDto[];
}): ReactElement {
  return (
    <>
      <Markdown text={text} Anchor={PortalLink} />
      {citations.length > 0 && (
        <ul className="chat-citations" aria-label="Fuentes">
          {citations.map(({ number, title, path }) => (
            <li key={number}>
              [{number}] <PortalLink href={path}>{title}</PortalLink>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
