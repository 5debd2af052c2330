import {
  ApiOutlined,
  BankOutlined,
  BellOutlined,
  DeleteOutlined,
  DesktopOutlined,
  DownloadOutlined,
  DownOutlined,
  KeyOutlined,
  SafetyOutlined,
  UserOutlined,
} from '@ant-design/icons';
import { Suspense, useEffect, useRef, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { TwoLines } from '#components/panel';
import { Person } from '#components/person';
import { lazyPart, PART_UNAVAILABLE } from '#lib/lazy-part';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';
import { roleLabel } from '#lib/roles';
import { useSession } from '#lib/session';
import { toastError } from '#lib/toast';
import './account.css';

function Unavailable({ onClose }: { onClose: () => void }): null {
  useEffect(() => {
    toastError(PART_UNAVAILABLE);
    onClose();
  }, [onClose]);
  return null;
}

const PasswordDialog = lazyPart(() => import('./password-dialog'), Unavailable);

/** What decides whether the menu has an item. */
interface Facts {
  hasPassword: boolean;
  offersSso: boolean;
}

const ITEMS = [
  {
    label: 'Editar Perfil',
    Icon: UserOutlined,
    Dialog: lazyPart(() => import('./profile-dialog'), Unavailable),
  },
  {
    label: 'Cambiar Contraseña',
    Icon: KeyOutlined,
    Dialog: PasswordDialog,
    shown: ({ hasPassword }: Facts) => hasPassword,
  },
  {
    label: 'Crear una contraseña',
    Icon: KeyOutlined,
    Dialog: PasswordDialog,
    shown: ({ hasPassword }: Facts) => !hasPassword,
  },
  {
    label: 'Cuenta corporativa',
    Icon: BankOutlined,
    Dialog: lazyPart(() => import('./sso-dialog'), Unavailable),
    shown: ({ offersSso }: Facts) => offersSso,
  },
  {
    label: 'Verificación en dos pasos',
    Icon: SafetyOutlined,
    Dialog: lazyPart(() => import('./totp-dialog'), Unavailable),
  },
  {
    label: 'Sesiones abiertas',
    Icon: DesktopOutlined,
    Dialog: lazyPart(() => import('./sessions-dialog'), Unavailable),
  },
  { label: 'Avisos y calendario', Icon: BellOutlined, to: paths.noticePreferences },
  {
    label: 'Tokens de API',
    Icon: ApiOutlined,
    Dialog: lazyPart(() => import('./tokens-dialog'), Unavailable),
  },
  {
    label: 'Descargar mis datos',
    Icon: DownloadOutlined,
    Dialog: lazyPart(() => import('./own-data-dialog'), Unavailable),
  },
  {
    label: 'Eliminar Cuenta',
    Icon: DeleteOutlined,
    Dialog: lazyPart(() => import('./delete-account-dialog'), Unavailable),
  },
];

export function AccountMenu(): ReactElement {
  const { user, role } = useSession();
  const name = `${user.firstName} ${user.lastName}`;
  const facts = { hasPassword: user.hasPassword ?? true, offersSso: usePortal().sso };
  const navigate = useNavigate();
  const trigger = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState<(typeof ITEMS)[number]>();
  const close = (): void => {
    setOpen(false);
    setChosen(undefined);
    trigger.current?.focus();
  };
  return (
    <>
      <div
        className="account-menu"
        onKeyDown={({ key }) => key === 'Escape' && close()}
        onBlur={({ currentTarget, relatedTarget }) =>
          !currentTarget.contains(relatedTarget) && setOpen(false)
        }
      >
        <button
          ref={trigger}
          type="button"
          aria-expanded={open}
          aria-label={`Cuenta de ${name}`}
          onClick={() => setOpen(!open)}
        >
          <Person name={name} detail={roleLabel(role)} />
          <DownOutlined aria-hidden />
        </button>
        {open && (
          // Safari does not focus a clicked button, which would close the list before the click.
          <ul onMouseDown={(event) => event.preventDefault()}>
            {/* On a phone the bar has no room for the name and the role. */}
            <li className="account-holder">
              <TwoLines detail={roleLabel(role)}>{name}</TwoLines>
            </li>
            {ITEMS.filter(({ shown }) => !shown || shown(facts)).map((item, index) => (
              <li key={item.label}>
                <button
                  type="button"
                  autoFocus={index === 0}
                  onClick={() => {
                    close();
                    if (item.to) void navigate(item.to);
                    else setChosen(item);
                  }}
                >
                  <item.Icon aria-hidden /> {item.label}
                </button>
              </li>
            ))}
          </ul>
        )}
      </div>
      <Suspense>{chosen?.Dialog && <chosen.Dialog onClose={close} />}</Suspense>
    </>
  );
}
