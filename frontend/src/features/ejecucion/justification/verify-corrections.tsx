import type { ReactElement } from 'react';
import type { JustificationDto, SubsanacionSummaryDto } from '#api/generated/api.schemas';
import { useVerifyCorrections } from '#api/generated/justification';
import { VerdictsForm } from '#features/subsanaciones/verdicts-form';
import { TargetComparison } from '#forms/target-comparison';
import { toastSuccess } from '#lib/toast';

export function VerifyCorrections({
  justification: { projectId, report, answer },
  subsanacion,
}: {
  justification: JustificationDto;
  subsanacion: SubsanacionSummaryDto;
}): ReactElement | null {
  const verify = useVerifyCorrections();
  if (!report) return null;
  const versions = { projectId, form: report.form, before: report.content, after: answer };
  return (
    <VerdictsForm
      subsanacion={subsanacion}
      opensRounds
      comparison={({ target }) => <TargetComparison versions={versions} target={target} />}
      onSubmit={(data) =>
        verify.mutateAsync({ id: projectId, data }).then(() => toastSuccess('Corrección revisada'))
      }
    />
  );
}
