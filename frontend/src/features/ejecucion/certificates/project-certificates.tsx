import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { IssuedCertificateDto, ProjectCertificatesDto } from '#api/generated/api.schemas';
import {
  getDownloadCertificateDocxUrl,
  getDownloadProjectCertificatesUrl,
  useGetProjectCertificates,
  useRevokeCertificate,
} from '#api/generated/certificates';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { DocxButton } from '#components/file-link';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { Ranked } from '#components/ranked';
import { Tag } from '#components/status-tag';
import { FRESH } from '#lib/query-client';
import { STAFF } from '#lib/roles';
import { useActsAs, useSession } from '#lib/session';
import { IssueDialog } from './issue-dialog';
import { CertificateButton } from './my-certificates';
import { servedInWords } from './served';

/** A project's certificates, with the way to confirm, revoke and replace them. */
export function ProjectCertificates({ projectId }: { projectId: number }): ReactElement {
  const query = useGetProjectCertificates(projectId, FRESH);
  return (
    <Loaded query={query}>
      {(certificates) => <Certificates projectId={projectId} certificates={certificates} />}
    </Loaded>
  );
}

function Certificates({
  projectId,
  certificates,
}: {
  projectId: number;
  certificates: ProjectCertificatesDto;
}): ReactElement | null {
  const { issued, needConfirming, issue } = certificates;
  const { role } = useSession();
  const standing = issued.filter(({ revokedBecause }) => revokedBecause === null);
  if (issued.length === 0 && !needConfirming && !issue) return null;
  const buttons = (
    <span className="row">
      {standing.length > 1 && (
        <Button
          icon={<DownloadOutlined aria-hidden />}
          href={getDownloadProjectCertificatesUrl(projectId, { role })}
          download
        >
          Descargar todos
        </Button>
      )}
      <DialogAction
        action={issue}
        type={needConfirming ? 'primary' : 'default'}
        label={needConfirming ? 'Confirmar los certificados' : 'Expedir los que faltan'}
      >
        <IssueDialog key={certificates.stamp} projectId={projectId} certificates={certificates} />
      </DialogAction>
    </span>
  );
  return (
    <Panel title="Certificados de participación" extra={buttons}>
      {needConfirming && (
        <p className="muted">
          Se expedirán cuando la coordinación confirme quién ha participado, y en qué fechas.
        </p>
      )}
      {[...standing, ...issued.filter((one) => !standing.includes(one))].map((certificate) => (
        <Issued key={certificate.id} certificate={certificate} />
      ))}
    </Panel>
  );
}

function Issued({ certificate }: { certificate: IssuedCertificateDto }): ReactElement {
  const { id, name, reach, revokedBecause } = certificate;
  const isStaff = useActsAs(STAFF);
  const revoke = useRevokeCertificate();
  const isRevoked = revokedBecause !== null;
  return (
    <div className="quote row spread">
      <Ranked
        title={
          <>
            {name} {isRevoked && <Tag tone="error">Revocado</Tag>}
          </>
        }
        details={[
          certificate.role,
          servedInWords(certificate),
          isRevoked ? `Motivo: ${revokedBecause}` : reach,
        ]}
      />
      <span className="row">
        <CertificateButton id={id} about={isRevoked ? `${name}, revocado` : name} />
        {isStaff && !isRevoked && (
          <DocxButton
            aria-label={`Word del certificado de ${name}`}
            url={(role) => getDownloadCertificateDocxUrl(id, { role })}
          >
            Word
          </DocxButton>
        )}
        <ConfirmAction
          action={certificate.revoke}
          danger
          type="text"
          label="Revocar"
          aria-label={`Revocar el certificado de ${name}`}
          question={`¿Revocar el certificado de ${name}?`}
          consequence="Quien compruebe su código verá que ya no vale. Después podrás expedir otro, con su nombre o sus fechas corregidos."
          asksReason
          reasonHint="Lo leen esa persona y quienes presentan el proyecto."
          done="Certificado revocado"
          onConfirm={(reason) => revoke.mutateAsync({ id, data: { reason } })}
        />
      </span>
    </div>
  );
}
