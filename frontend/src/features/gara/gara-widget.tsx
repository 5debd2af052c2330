import { MessageOutlined } from '@ant-design/icons';
import { type ReactElement, Suspense } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { closeCorner, CornerPanel } from '#components/corner';
import { PageSkeleton } from '#components/loaded';
import { PartUnavailable } from '#components/part-unavailable';
import { lazyPart } from '#lib/lazy-part';
import { paths } from '#lib/paths';
import { useSession } from '#lib/session';
import { useNarrow } from '#lib/use-narrow';

const Chat = lazyPart(() => import('./chat'), PartUnavailable);

export function GaraWidget(): ReactElement | null {
  const { role } = useSession();
  const onChatPage = useMatch(paths.chat);
  const narrow = useNarrow();
  if (!role || role === 'visitante') return null;
  // On a phone its bar would take room from the page's own conversation.
  if (onChatPage && narrow) return null;
  const toPage = !onChatPage && (
    <Link className="in-text" to={paths.chat} onClick={closeCorner}>
      Abrir en grande
    </Link>
  );
  return (
    <CornerPanel title="Gara" icon={<MessageOutlined aria-hidden />} filled>
      <Suspense fallback={<PageSkeleton />}>
        <Chat autoFocus extra={toPage} />
      </Suspense>
    </CornerPanel>
  );
}
