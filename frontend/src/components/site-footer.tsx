import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function SiteFooter(): ReactElement {
  return (
    <footer className="site-footer small">
      <Link to="/accesibilidad">Accesibilidad</Link>
    </footer>
  );
}
