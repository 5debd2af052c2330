import { Button, Form } from 'antd';
import { PUBLIC_PATHS } from 'backend/src/platform/public-paths';
import { type ReactElement, useState } from 'react';
import type { IntroduceDto } from '#api/generated/api.schemas';
import { useWriteToCardOwner } from '#api/generated/bank';
import { useGetPublicCard } from '#api/generated/public';
import { Callout } from '#components/callout';
import { FormError } from '#components/form-error';
import { LeaveGuard } from '#components/leave-guard';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { Panel } from '#components/panel';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { IntroductionField } from './introductions';

/** A card's public page leads here, through the login. */
export default function WriteToCardPage(): ReactElement {
  const id = useRouteId();
  const query = useGetPublicCard(id, FRESH);
  const [isTouched, setTouched] = useState(false);
  const write = useWriteToCardOwner({ mutation: { meta: { keepsCache: true } } });
  return (
    <LoadedPage query={query}>
      {({ title, center }) => (
        <Page title="Escribir a su responsable" lead={`${title} · ${center.name}`} narrow>
          <Panel>
            {write.isSuccess ? (
              <Callout type="success" title="Mensaje enviado">
                Si quiere responderte, lo hará a tu correo.
              </Callout>
            ) : (
              <Form<IntroduceDto>
                layout="vertical"
                noValidate
                onValuesChange={() => setTouched(true)}
                onFinish={(data) => write.mutate({ id, data })}
              >
                <IntroductionField />
                <div className="stack">
                  <FormError error={write.error} />
                  <div>
                    <Button type="primary" htmlType="submit" loading={write.isPending}>
                      Enviar el mensaje
                    </Button>
                  </div>
                </div>
                <LeaveGuard unsaved={isTouched} />
              </Form>
            )}
            <a href={PUBLIC_PATHS.card(id)}>Volver a la ficha</a>
          </Panel>
        </Page>
      )}
    </LoadedPage>
  );
}
