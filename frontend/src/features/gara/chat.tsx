import { Alert, Button } from 'antd';
import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import type { AssistantProfileDto } from '#api/generated/api.schemas';
import {
  useClearChat,
  useGetAiStatus,
  useListAssistantProfiles,
  useListChatMessages,
} from '#api/generated/gara';
import { Callout } from '#components/callout';
import { leaveCorner } from '#components/corner';
import { Loaded, PageSkeleton } from '#components/loaded';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useSession } from '#lib/session';
import { useStore } from '#lib/store';
import { toastError, toastSuccess } from '#lib/toast';
import { Composer } from './composer';
import { recipientName } from './connection-words';
import { Conversation } from './conversation';
import { Messages } from './messages';
import './gara.css';

interface Props {
  /** The profile to talk to, which by default is the assistant's. */
  profileId?: number;
  autoFocus?: boolean;
  /** Shown beside the button that clears the conversation. */
  extra?: ReactNode;
}

export default function Chat({ profileId, ...rest }: Props): ReactElement {
  const query = useListAssistantProfiles();
  return (
    <Loaded query={query}>
      {(profiles) => {
        const profile =
          profiles.find(({ id }) => id === profileId) ??
          profiles.find(({ type }) => type === 'asistente');
        if (!profile) return <Callout type="error">No hay perfil de asistente</Callout>;
        return <ProfileChat key={profile.id} profile={profile} {...rest} />;
      }}
    </Loaded>
  );
}

function ProfileChat({
  profile,
  autoFocus,
  extra,
}: Omit<Props, 'profileId'> & { profile: AssistantProfileDto }): ReactElement {
  const conversation = Conversation.of(useSession().user.id, profile.id);
  const { turn } = useStore(conversation.state);
  const { data: messages, error, refetch } = useListChatMessages({ profileId: profile.id }, FRESH);
  const failedToLoad = error !== null && !messages;
  useEffect(() => {
    if (failedToLoad) toastError('Error al obtener mensajes');
  }, [failedToLoad]);
  const root = useRef<HTMLDivElement>(null);
  // A button that goes away when pressed would drop the focus.
  const keepFocus = ({ target }: MouseEvent): void => {
    if ((target as Element).closest('button')) root.current?.querySelector('textarea')?.focus();
  };
  const clear = useClearChat({
    mutation: {
      meta: { keepsCache: true, ownErrors: true },
      onSuccess: () => refetch().then(() => toastSuccess('Conversación limpiada exitosamente')),
      onError: ({ status }) =>
        toastError(status === 0 ? 'Error al limpiar la conversación' : 'Error al limpiar el chat'),
    },
  });

  return (
    <div ref={root} className="chat" onClick={keepFocus}>
      {messages ? (
        <Messages profile={profile} conversation={conversation} messages={messages} />
      ) : (
        <div className="chat-log">
          {failedToLoad ? (
            <Alert
              type="error"
              title="Error al obtener mensajes"
              action={
                <Button size="small" onClick={() => void refetch()}>
                  Reintentar
                </Button>
              }
            />
          ) : (
            <PageSkeleton />
          )}
        </div>
      )}
      <Composer conversation={conversation} autoFocus={autoFocus} />
      <WhoAnswers />
      <div className="row spread small">
        <button
          type="button"
          className="text-button"
          disabled={!messages?.length || turn !== undefined || clear.isPending}
          onClick={() => clear.mutate({ data: { profileId: profile.id } })}
        >
          Limpiar la conversación
        </button>
        {extra}
      </div>
    </div>
  );
}

function WhoAnswers(): ReactElement | undefined {
  const { data } = useGetAiStatus(FRESH);
  if (!data) return undefined;
  return (
    <p className="chat-provider muted">
      {data.inUse ? (
        `Tus preguntas, y los datos que Gara consulte, van a ${recipientName(data.inUse)}. Puede equivocarse: mandan las bases.`
      ) : (
        <>
          API no configurada: Gara solo busca, y nada sale del portal.{' '}
          <Link className="in-text" to={paths.aiProfiles} onClick={leaveCorner}>
            Añadir una clave
          </Link>
        </>
      )}
    </p>
  );
}
