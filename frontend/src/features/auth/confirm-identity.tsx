import { Modal } from 'antd';
import { type ReactElement, useEffect, useState } from 'react';
import { confirmIdentityWith } from '#api/api-fetch';
import { useConfirmWithPassword } from '#api/generated/account';
import { useConfirmWithSso } from '#api/generated/sso';
import { useSession } from '#lib/session';
import { useWorkInProgress } from '#lib/work-in-progress';
import { PlainForm } from './plain-form';
import { SsoWindowButton } from './sso/sso-window';
import './confirm-identity.css';

type Answer = (confirmed: boolean) => void;

/** Asks who the user is, over whatever is open, when a write needs a more recent sign-in. */
export function ConfirmIdentity(): ReactElement | null {
  const [waiting, setWaiting] = useState<Answer[]>([]);
  useEffect(() => {
    confirmIdentityWith(() => new Promise((answer) => setWaiting((others) => [...others, answer])));
    return () => confirmIdentityWith(undefined);
  }, []);
  const answerAll: Answer = (confirmed) => {
    setWaiting([]);
    for (const answer of waiting) answer(confirmed);
  };
  return waiting.length > 0 ? <Question onAnswer={answerAll} /> : null;
}

function Question({ onAnswer }: { onAnswer: Answer }): ReactElement {
  const { user } = useSession();
  const mutation = {
    meta: { ownErrors: true, keepsCache: true },
    onSuccess: () => onAnswer(true),
  } as const;
  const byPassword = useConfirmWithPassword({ mutation });
  const bySso = useConfirmWithSso({ mutation });
  useWorkInProgress();
  return (
    <Modal
      open
      title="Confirma que eres tú"
      footer={null}
      width={420}
      zIndex={1400}
      mask={{ closable: false }}
      onCancel={() => onAnswer(false)}
    >
      <div className="stack confirm-identity">
        <p>Este paso afecta a la seguridad de tu cuenta. En cuanto lo confirmes, se completará.</p>
        {user.sso && (
          <SsoWindowButton onProof={() => bySso.mutate()} request={bySso}>
            Usar mi cuenta corporativa
          </SsoWindowButton>
        )}
        {(user.hasPassword || !user.sso) && (
          <PlainForm
            fields={[
              {
                name: 'currentPassword',
                label: 'Tu contraseña',
                type: 'password',
                autoComplete: 'current-password',
                autoFocus: true,
              },
            ]}
            submitLabel="Confirmar"
            request={byPassword}
            onSubmit={(data) => byPassword.mutate({ data })}
          />
        )}
      </div>
    </Modal>
  );
}
