import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { useVerifyDocument } from '#api/generated/certificates';
import { PlainForm } from '#features/auth/plain-form';
import { PublicPage } from '#features/auth/public-page';
import { formatDateTime, zoneName } from '#lib/dates';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';

export default function VerifyDocumentPage(): ReactElement {
  const { code } = useParams();
  const navigate = useNavigate();
  const { zone } = usePortal();
  const { data, error, isLoading } = useVerifyDocument(encodeURIComponent(code ?? ''), {
    query: { enabled: Boolean(code) },
  });

  if (data) {
    const facts = {
      Documento: data.title,
      Convocatoria: data.convocatoria,
      ...Object.fromEntries(data.facts.map(({ label, value }) => [label, value])),
      'Fecha y hora': `${formatDateTime(data.issuedAt, zone)} (${zoneName(zone)})`,
      'Huella del contenido (SHA-256)': <span className="digest">{data.digest}</span>,
    };
    return (
      <PublicPage
        title={
          data.revoked
            ? 'Documento revocado'
            : data.caveat
              ? 'Documento auténtico, con cambios posteriores'
              : 'Documento auténtico'
        }
        lead="El portal conserva este documento. Comprueba que los datos coinciden con los del que tienes."
      >
        {data.caveat && (
          <p className="plain-notice" role={data.revoked ? 'alert' : 'status'}>
            {data.caveat}
          </p>
        )}
        <dl className="stack">
          {Object.entries(facts).map(([label, value]) => (
            <div key={label}>
              <dt className="muted small">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <Link to={paths.verifyDocument()}>Comprobar otro documento</Link>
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
        onSubmit={(values) =>
          void navigate(paths.verifyDocument(values.code.replace(/[^\w-]/g, '')))
        }
      />
    </PublicPage>
  );
}
