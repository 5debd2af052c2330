import type { ReactElement, ReactNode } from 'react';
import { recall, recallInTab, remember, rememberInTab } from '#lib/browser-storage';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';

const ERRAND = 'red-fp:sso-errand';
const SIGNED_OUT = 'signed-out';

/** What the tab was doing when it left for the provider. */
export interface Errand {
  /** The page to open after signing in. */
  from?: string;
  /** The token of the invitation to accept. */
  invitation?: string;
}

export function recallErrand(): Errand {
  return JSON.parse(recallInTab(ERRAND) ?? '{}') as Errand;
}

/** The provider's own session outlives the portal's, and would let the next person at this computer in. */
export function noteSignedOut(signedOut: boolean): void {
  remember(SIGNED_OUT, signedOut || undefined);
}

interface Props {
  errand: Errand;
  /** Makes the provider ask who the user is, even if it already has a session. */
  fresh?: boolean;
  secondary?: boolean;
  children: ReactNode;
}

/** Takes the whole tab to the provider. It draws nothing on a portal that has none. */
export function SsoLink({ errand, fresh, secondary, children }: Props): ReactElement | null {
  if (!usePortal().sso) return null;
  return (
    <a
      className={secondary ? 'plain-button secondary' : 'plain-button'}
      href={paths.ssoStart({ fresh: fresh ?? recall<boolean>(SIGNED_OUT) })}
      onClick={() => rememberInTab(ERRAND, JSON.stringify(errand))}
    >
      {children}
    </a>
  );
}
