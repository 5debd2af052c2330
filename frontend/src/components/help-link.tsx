import { QuestionCircleOutlined } from '@ant-design/icons';
import { type ReactElement, useContext } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { helpFor } from '#lib/manual-links';
import { SessionContext } from '#lib/session';
import { useStore } from '#lib/store';
import { shownView } from './url-tabs';

/** Leads to the manual's section on the page and view that are open. */
export function HelpLink(): ReactElement | null {
  const role = useContext(SessionContext)?.role;
  const { pathname } = useLocation();
  const view = useStore(shownView);
  const to = role && helpFor(pathname, view, role);
  return to ? (
    <Link className="help-link" to={to} aria-label="Ayuda sobre esta página">
      <QuestionCircleOutlined aria-hidden /> Ayuda
    </Link>
  ) : null;
}
