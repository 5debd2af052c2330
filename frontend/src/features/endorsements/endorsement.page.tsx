import type { ReactElement } from 'react';
import { useAnswerEndorsement, useGetEndorsementRequest } from '#api/generated/endorsements';
import { Callout } from '#components/callout';
import { PageNotFound } from '#components/dead-ends';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { Panel } from '#components/panel';
import { StatusTag } from '#components/status-tag';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useSession } from '#lib/session';
import { toastSuccess } from '#lib/toast';
import { useRouteId } from '#lib/use-route-id';
import { EndorsementAnswerForm } from './answer-form';
import { AnswerGiven } from './endorsement-state';
import { ProjectBrief } from './project-brief';

/** What a centre's head, or a member with an account, is asked. */
export default function EndorsementPage(): ReactElement {
  const id = useRouteId();
  const query = useGetEndorsementRequest(id, FRESH);
  const { user } = useSession();
  const answer = useAnswerEndorsement({
    mutation: { meta: { ownErrors: true }, onSuccess: () => toastSuccess('Respuesta enviada') },
  });
  // A party that has been asked anew must not be left reading the earlier request.
  if (query.error?.status === 409) return <PageNotFound reason={query.error.detail} />;
  return (
    <LoadedPage query={query}>
      {(request) => (
        <Page
          narrow
          title={request.label}
          trail={user.isHead && request.kind !== 'member' ? [['Mi centro', paths.myCenter]] : []}
          lead={<StatusTag of="endorsement" status={request.status} />}
        >
          <Panel>
            <ProjectBrief project={request.project} role={request.role} change={request.change} />
          </Panel>
          <Panel>
            {request.answer && <AnswerGiven answer={request.answer} />}
            {request.respond?.allowed === false && (
              <Callout type="info">{request.respond.reason}</Callout>
            )}
            {request.respond?.allowed && (
              <EndorsementAnswerForm
                request={request}
                sending={answer}
                onAnswer={(data) => answer.mutate({ id, params: { seen: request.stamp }, data })}
              />
            )}
          </Panel>
        </Page>
      )}
    </LoadedPage>
  );
}
