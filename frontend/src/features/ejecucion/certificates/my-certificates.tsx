import type { ReactElement } from 'react';
import type { CertificateDto } from '#api/generated/api.schemas';
import { getDownloadCertificateUrl } from '#api/generated/certificates';
import { PdfButton } from '#components/file-link';
import { Panel } from '#components/panel';
import { Ranked } from '#components/ranked';
import { servedInWords } from './served';

export function CertificateButton({ id, about }: { id: number; about: string }): ReactElement {
  return (
    <PdfButton
      aria-label={`Certificado de ${about}`}
      url={(role) => getDownloadCertificateUrl(id, { role })}
    >
      Certificado
    </PdfButton>
  );
}

/** One person's certificates, from any project. */
export function MyCertificates({ certificates }: { certificates: CertificateDto[] }): ReactElement {
  return (
    <Panel title="Certificados de participación">
      {certificates.map((certificate) => (
        <div key={certificate.id} className="quote row spread">
          <Ranked
            title={certificate.projectTitle}
            details={[`${certificate.callTitle} · ${certificate.role}`, servedInWords(certificate)]}
          />
          <CertificateButton id={certificate.id} about={certificate.projectTitle} />
        </div>
      ))}
    </Panel>
  );
}
