import type { ComponentProps, ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { ADMINS } from '#lib/roles';
import { useActsAs } from '#lib/session';

const TOOLS = {
  [paths.exportFiles]: 'Exportar',
  [paths.verifyFiles]: 'Verificar',
  [paths.testStorage]: 'Probar el almacén',
};

/** An administrador goes from one tool to the next. A coordinador has only the last. */
export function FileToolsPage({ children, ...page }: ComponentProps<typeof Page>): ReactElement {
  const { pathname } = useLocation();
  const isAdmin = useActsAs(ADMINS);
  return (
    <Page narrow trail={isAdmin ? [] : [['Configuración', paths.settings()]]} {...page}>
      {isAdmin && (
        <nav className="tabs" aria-label="Vistas">
          {Object.entries(TOOLS).map(([to, label]) => (
            <Link key={to} to={to} aria-current={to === pathname}>
              {label}
            </Link>
          ))}
        </nav>
      )}
      {children}
    </Page>
  );
}
