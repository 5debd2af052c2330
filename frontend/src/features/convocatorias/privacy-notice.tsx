import type { ReactElement } from 'react';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { RichText } from '#components/rich-text/rich-text';
import { FRESH } from '#lib/query-client';

/** A call with no notice shows nothing. */
export function PrivacyNotice({ convocatoriaId }: { convocatoriaId: number }): ReactElement | null {
  const text = useGetConvocatoria(convocatoriaId, FRESH).data?.privacyNotice;
  return text ? (
    <section className="stack tight">
      <h3>Protección de datos</h3>
      <RichText text={text} />
    </section>
  ) : null;
}
