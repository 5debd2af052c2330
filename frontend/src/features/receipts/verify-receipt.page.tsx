import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { useVerifyReceipt } from '../../api/generated/proyectos';
import { formatDateTime, zoneName } from '../../lib/dates';
import { usePortal } from '../../lib/portal';
import { PlainForm } from '../auth/plain-form';
import { PublicPage } from '../auth/public-page';

export default function VerifyReceiptPage(): ReactElement {
  const { code } = useParams();
  const navigate = useNavigate();
  const { zone } = usePortal();
  const { data, error, isLoading } = useVerifyReceipt(encodeURIComponent(code ?? ''), {
    query: { enabled: Boolean(code) },
  });

  if (data) {
    const facts = {
      Convocatoria: data.convocatoria,
      'Número de registro': data.registryNumber,
      Versión: `${data.version}${data.cause === 'solicitud' ? '' : ' (subsanación)'}`,
      'Fecha y hora de entrada': `${formatDateTime(data.submittedAt, zone)} (${zoneName(zone)})`,
      'Huella del contenido (SHA-256)': <span className="digest">{data.digest}</span>,
    };
    return (
      <PublicPage
        title="Justificante auténtico"
        lead="El portal registró este envío. Comprueba que los datos coinciden con los del documento."
      >
        <dl className="stack">
          {Object.entries(facts).map(([label, value]) => (
            <div key={label}>
              <dt className="muted small">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <Link to="/verificar">Comprobar otro justificante</Link>
      </PublicPage>
    );
  }

  return (
    <PublicPage
      title="Comprueba un justificante"
      lead="Escribe el código que figura al pie del documento."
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
