import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { ProviderDto } from '#api/generated/api.schemas';
import { useTestNetworkKey, useTestOwnKey } from '#api/generated/gara';
import { Callout } from '#components/callout';

const QUIET = { mutation: { meta: { keepsCache: true } } } as const;

/** Tries a key that is already saved. */
export function ConnectionTest({
  of: { provider, name },
  network,
}: {
  of: ProviderDto;
  network?: boolean;
}): ReactElement {
  const tests = { own: useTestOwnKey(QUIET), network: useTestNetworkKey(QUIET) };
  const { data, isPending, mutate } = tests[network ? 'network' : 'own'];
  return (
    <div className="stack tight">
      <div>
        <Button
          aria-label={`Probar la conexión con ${name}`}
          loading={isPending}
          onClick={() => mutate({ data: { provider } })}
        >
          Probar la conexión
        </Button>
      </div>
      {data && <Callout type={data.ok ? 'success' : 'error'}>{data.message}</Callout>}
    </div>
  );
}
