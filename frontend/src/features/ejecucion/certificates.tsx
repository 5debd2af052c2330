import type { ReactElement } from 'react';
import type { CertificateDto } from '#api/generated/api.schemas';
import {
  getDownloadCertificateDocxUrl,
  getDownloadCertificateUrl,
} from '#api/generated/certificates';
import { DocxButton, PdfButton } from '#components/file-link';
import { Panel, TwoLines } from '#components/panel';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';

/** Lists the certificates of one project's team, or one person's from any project. */
export function Certificates({
  certificates,
  of,
}: {
  certificates: CertificateDto[];
  of: 'project' | 'person';
}): ReactElement {
  const isStaff = useActsAs(STAFF);
  return (
    <Panel title="Certificados de participación">
      {of === 'project' && (
        <p className="muted">
          Quien tiene cuenta en el portal encuentra el suyo en Proyectos. A los demás hay que
          hacérselo llegar.
        </p>
      )}
      {certificates.map(({ id, name, role, projectTitle, callTitle }) => {
        const [title, detail] =
          of === 'project' ? [name, role] : [projectTitle, `${callTitle} · ${role}`];
        return (
          <div key={id} className="quote row spread">
            <TwoLines detail={detail}>
              <strong>{title}</strong>
            </TwoLines>
            <span className="row">
              <PdfButton
                aria-label={`Certificado de ${title}`}
                url={(active) => getDownloadCertificateUrl(id, { role: active })}
              >
                Certificado
              </PdfButton>
              {isStaff && (
                <DocxButton
                  aria-label={`Word del certificado de ${title}`}
                  url={(active) => getDownloadCertificateDocxUrl(id, { role: active })}
                >
                  Word
                </DocxButton>
              )}
            </span>
          </div>
        );
      })}
    </Panel>
  );
}
