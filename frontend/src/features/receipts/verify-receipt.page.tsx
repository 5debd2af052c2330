import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { useVerifyDocument } from '../../api/generated/certificados';
import { useVerifyReceipt } from '../../api/generated/proyectos';
import { formatDateTime, zoneName } from '../../lib/dates';
import { usePortal } from '../../lib/portal';
import { PlainForm } from '../auth/plain-form';
import { PublicPage } from '../auth/public-page';

export default function VerifyReceiptPage(): ReactElement {
  const { code } = useParams();
  const navigate = useNavigate();
  const { zone } = usePortal();
  const inPath = encodeURIComponent(code ?? '');
  const receipt = useVerifyReceipt(inPath, { query: { enabled: Boolean(code) } });
  const isOther = receipt.error?.status === 404;
  const other = useVerifyDocument(inPath, { query: { enabled: isOther } });
  const { error, isLoading } = isOther ? other : receipt;
  const when = (at: string): string => `${formatDateTime(at, zone)} (${zoneName(zone)})`;
  const data = receipt.data ?? other.data;

  if (data) {
    const isReceipt = 'cause' in data;
    const facts = {
      ...(!isReceipt && { Documento: data.title }),
      Convocatoria: data.convocatoria,
      ...(isReceipt
        ? {
            'Número de registro': data.registryNumber,
            Versión: `${data.version}${data.cause === 'solicitud' ? '' : ' (subsanación)'}`,
            'Fecha y hora de entrada': when(data.submittedAt),
          }
        : {
            ...Object.fromEntries(data.facts.map(({ label, value }) => [label, value])),
            'Fecha y hora': when(data.issuedAt),
          }),
      'Huella del contenido (SHA-256)': <span className="digest">{data.digest}</span>,
    };
    return (
      <PublicPage
        title={isReceipt ? 'Justificante auténtico' : 'Documento auténtico'}
        lead={`El portal ${isReceipt ? 'registró este envío' : 'conserva este documento'}. Comprueba que los datos coinciden con los del que tienes.`}
      >
        <dl className="stack">
          {Object.entries(facts).map(([label, value]) => (
            <div key={label}>
              <dt className="muted small">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <Link to="/verificar">Comprobar otro documento</Link>
      </PublicPage>
    );
  }

  return (
    <PublicPage
      title="Comprueba un documento"
      lead="Escribe el código que figura al pie del justificante, de la lista o del certificado."
    >
      <PlainForm
        key={code}
        fields={[
          {
            name: 'code',
            label: 'Código de verificación',
            defaultValue: code,
            autoComplete: 'off',
            spellCheck: false,
            maxLength: 100,
          },
        ]}
        submitLabel="Comprobar"
        request={{ isPending: isLoading, error }}
        check={(values) => (/\w/.test(values.code) ? undefined : 'Escribe el código.')}
        onSubmit={(values) => void navigate(`/verificar/${values.code.replace(/[^\w-]/g, '')}`)}
      />
    </PublicPage>
  );
}
