import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ApiError } from '#api/api-error';
import {
  getOpenEndorsementLinkUrl,
  openEndorsementLink,
  useAnswerEndorsementLink,
} from '#api/generated/endorsements';
import type { EndorsementRequestDto } from '#api/generated/api.schemas';
import { LinkPage, useLinkToken } from '#features/auth/link-page';
import { PublicPage } from '#features/auth/public-page';
import { EndorsementAnswerForm } from './answer-form';
import { ProjectBrief } from './project-brief';

/** Opening it changes nothing, since mail scanners open links too. */
export default function EndorsementLinkPage(): ReactElement {
  const token = useLinkToken();
  const link = useQuery<EndorsementRequestDto, ApiError>({
    queryKey: [getOpenEndorsementLinkUrl(), token],
    queryFn: () => openEndorsementLink({ token }),
  });
  const answer = useAnswerEndorsementLink({
    mutation: {
      meta: { keepsCache: true, ownErrors: true },
      // The project has a newer version, which is the one to answer to.
      onError: (error) => (error.isStale ? link.refetch() : undefined),
    },
  });

  if (answer.isSuccess)
    return (
      <PublicPage
        title={answer.variables.data.granted ? 'Has dado tu conformidad' : 'Has respondido que no'}
        lead={`Tu respuesta sobre «${link.data?.project.title}» ha quedado registrada, y ya lo saben quienes presentan el proyecto. Puedes cerrar esta página.`}
      />
    );
  return (
    <LinkPage
      link={link}
      remedy="Si tienes cuenta en el portal, verás en tu página de inicio lo que tengas pendiente."
    >
      {(request) => (
        <PublicPage
          title={request.label}
          lead="Revisa el proyecto y responde. No necesitas cuenta."
        >
          <ProjectBrief project={request.project} role={request.role} change={request.change} />
          <EndorsementAnswerForm
            request={request}
            asksName={request.kind !== 'member'}
            sending={answer}
            onAnswer={(given) =>
              answer.mutate({ params: { seen: request.stamp }, data: { ...given, token } })
            }
          />
        </PublicPage>
      )}
    </LinkPage>
  );
}
