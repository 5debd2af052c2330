import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '#lib/paths';

export function SiteFooter(): ReactElement {
  return (
    <footer className="site-footer small">
      <Link to={paths.accessibility}>Accesibilidad</Link>
    </footer>
  );
}
