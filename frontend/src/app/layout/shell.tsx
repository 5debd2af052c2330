import { Corner } from '#components/corner';
import 'dayjs/locale/es';
import { ConfigProvider, Drawer } from 'antd';
import spanish from 'antd/es/locale/es_ES';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { matchPath, useLocation } from 'react-router-dom';
import type { UserDto } from '#api/generated/api.schemas';
import { SignedInRoutes } from '#app/routes';
import { THEME } from '#app/theme';
import { useSingleDialogClicks } from '#app/use-single-dialog-clicks';
import { Announcement } from '#components/announcement';
import { PageSkeleton } from '#components/loaded';
import { SiteFooter } from '#components/site-footer';
import { AddressBanner } from '#features/account/address-note';
import { ConfirmIdentity } from '#features/auth/confirm-identity';
import { SignInAgain } from '#features/auth/sign-in-again';
import { DemoBanner } from '#features/demo/demo-banner';
import { GaraWidget } from '#features/gara/gara-widget';
import { MaintenanceBanner } from '#features/maintenance/maintenance-banner';
import { MyApplication } from '#features/proyectos/widget/my-application';
import { PendingPanel } from '#features/subsanaciones/pending/pending-panel';
import { recall, remember } from '#lib/browser-storage';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';
import { SessionContext } from '#lib/session';
import { useNarrow } from '#lib/use-narrow';
import { SideMenu } from './side-menu';
import { TopBar } from './top-bar';
import { useActiveRole } from './use-active-role';
import '#app/styles/forms.css';
import '#app/styles/page.css';
import '#app/styles/values.css';
import './shell.css';

const TotpRequiredPage = lazy(() => import('#features/account/totp-required.page'));

const WRITING_PAGES = [paths.editProject(':id'), paths.subsanacion(':id'), paths.delivery(':id')];

const FORM = { requiredMark: false, scrollToFirstError: { focus: true, block: 'center' } } as const;

export default function Shell({ user }: { user: UserDto }): ReactElement {
  const session = useActiveRole(user);
  const { demo } = usePortal();
  const { pathname } = useLocation();
  const isHome = [paths.root, paths.dashboard, paths.projects].includes(pathname);
  useSingleDialogClicks();
  const narrow = useNarrow();
  const [chosen, setPinned] = useState(() => recall<boolean>('menu-pinned'));
  // Until the user chooses, the menu is pinned except where a teacher writes, which needs the room.
  const isWriting =
    session.role === 'presentador' && WRITING_PAGES.some((page) => matchPath(page, pathname));
  const pinned = chosen ?? !isWriting;
  const [drawerOpen, setDrawerOpen] = useState(false);
  const togglePin = (): void => {
    remember('menu-pinned', !pinned);
    setPinned(!pinned);
  };

  return (
    <ConfigProvider theme={THEME} locale={spanish} form={FORM}>
      <SessionContext value={session}>
        <div className="shell" data-pinned={pinned}>
          <a className="skip-link" href="#contenido">
            Saltar al contenido
          </a>
          <TopBar onOpenMenu={narrow ? () => setDrawerOpen(true) : undefined} />
          {narrow ? (
            <Drawer
              title="Menú"
              placement="left"
              size={256}
              open={drawerOpen}
              onClose={() => setDrawerOpen(false)}
              className="menu-drawer"
            >
              <SideMenu onNavigate={() => setDrawerOpen(false)} />
            </Drawer>
          ) : (
            <SideMenu pin={{ pinned, toggle: togglePin }} />
          )}
          <div className="shell-body">
            {demo && <DemoBanner />} <Announcement />
            {isHome && !user.emailProved && <AddressBanner />}
            {user.roles.includes('administrador') && <MaintenanceBanner key={session.role} />}
            {/* The key remounts the page when the role changes, so nothing drawn for one role outlives it. */}
            <main id="contenido" tabIndex={-1} key={`page-${session.role}`}>
              <Suspense fallback={<PageSkeleton />}>
                {user.totpRequired && !user.totpEnabled ? <TotpRequiredPage /> : <SignedInRoutes />}
              </Suspense>
            </main>
            <SiteFooter />
            <Corner key={`corner-${session.role}`}>
              <PendingPanel /> {session.role === 'presentador' && <MyApplication />}
              <GaraWidget />
            </Corner>
          </div>
        </div>
        <ConfirmIdentity />
        <SignInAgain />
      </SessionContext>
    </ConfigProvider>
  );
}
