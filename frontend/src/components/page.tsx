import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '#lib/paths';
import { useDocumentTitle } from '#lib/portal';
import { HelpLink } from './help-link';

export type Crumb = [label: string, to: string];

/** While the focus is in one of these, such as a menu or a dialog, a new page does not take it. */
const BUSY_ELSEWHERE =
  '#active-role, [role=menu], [role=dialog], [aria-expanded=true], [aria-expanded=true] + ul';

const LONG_TITLE = 90;

interface Props {
  title: string;
  /** The pages between the home page and this one. Null on the home page itself. */
  trail?: Crumb[] | null;
  /** A line under the title: a status, or what the page is for. */
  lead?: ReactNode;
  actions?: ReactNode;
  /** Narrows the page, for forms and prose, where long lines tire. */
  narrow?: boolean;
  /** Closes the gaps, for a page that staff use for its long list. */
  dense?: boolean;
  children?: ReactNode;
}

export function Page({
  title,
  trail = [],
  lead,
  actions,
  narrow,
  dense,
  children,
}: Props): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useDocumentTitle(title);
  // A new page starts at its top, and a screen reader announces it.
  useEffect(() => {
    window.scrollTo(0, 0);
    // The page may arrive late, when the user is already busy in the top bar or in a dialog.
    if (!document.activeElement?.closest(BUSY_ELSEWHERE))
      heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="page" data-narrow={narrow} data-dense={dense}>
      <div className="page-header">
        <div className="page-top">
          {trail && (
            <nav className="breadcrumbs" aria-label="Estás en">
              <ol className="bare-list">
                {[['Inicio', paths.root] as Crumb, ...trail].map(([label, to]) => (
                  <li key={to}>
                    <Link to={to}>{label}</Link>
                  </li>
                ))}
                <li aria-current="page">
                  <span>{title}</span>
                </li>
              </ol>
            </nav>
          )}
          <HelpLink />
        </div>
        <div className="page-heading">
          <h1 ref={heading} tabIndex={-1} data-long={title.length > LONG_TITLE}>
            {title}
          </h1>
          {lead && <div className="page-lead row muted">{lead}</div>}
          {actions && <div className="page-actions row">{actions}</div>}
        </div>
      </div>
      {children}
    </div>
  );
}
