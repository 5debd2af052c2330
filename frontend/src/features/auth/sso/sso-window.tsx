import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { paths } from '#lib/paths';
import { ssoFaultText } from './sso-faults';

/** The portal's headers cut a window off from its opener, so the two talk through a channel. */
const CHANNEL = 'red-fp:sso';

const BLOCKED = 'El navegador ha bloqueado la ventana. Permite las ventanas emergentes del portal.';

/** Runs in the window, once the provider has sent it back. */
export function reportToOpener(fault: string | null): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(fault);
  channel.close();
  window.close();
}

interface Props {
  /** The session now holds the provider's proof, for a request that uses it. */
  onProof: () => void;
  /** That request. */
  request: { isPending: boolean; error: { detail: string } | null };
  children: ReactNode;
}

/** Visits the provider in a window of its own, so that this page keeps all that was typed in it. */
export function SsoWindowButton({ onProof, request, children }: Props): ReactElement {
  const [waiting, setWaiting] = useState(false);
  const [fault, setFault] = useState<string>();
  const receive = useEffectEvent(({ data }: MessageEvent<string | null>) => {
    setWaiting(false);
    if (data) setFault(ssoFaultText(data));
    else onProof();
  });
  useEffect(() => {
    if (!waiting) return;
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = (message: MessageEvent<string | null>) => receive(message);
    return () => channel.close();
  }, [waiting]);

  const open = (): void => {
    const url = paths.ssoStart({ fresh: true, popup: true });
    const opened = window.open(url, '_blank', 'popup,width=520,height=680') !== null;
    setFault(opened ? undefined : BLOCKED);
    setWaiting(opened);
  };
  const problem = waiting ? undefined : (fault ?? request.error?.detail);
  return (
    <div className="stack tight">
      {problem && (
        <p className="plain-notice" role="alert">
          {problem}
        </p>
      )}
      <button type="button" className="plain-button" disabled={request.isPending} onClick={open}>
        {children}
      </button>
      <p className="muted small" role="status">
        {waiting ? 'Termina en la ventana que se ha abierto.' : 'Se abre en otra ventana.'}
      </p>
    </div>
  );
}
