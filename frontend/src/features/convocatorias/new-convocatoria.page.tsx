import { Button, Form } from 'antd';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ConvocatoriaInputDto } from '#api/generated/api.schemas';
import { useCreateConvocatoria } from '#api/generated/convocatorias';
import { useListCalendars } from '#api/generated/master-records';
import { clearFieldErrors, FormError, showFieldErrors } from '#components/form-error';
import { LeaveGuard, SAVED } from '#components/leave-guard';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { ConvocatoriaFields } from './convocatoria-fields';

const DEFAULTS = {
  bases: '',
  privacyNotice: '',
  opensOn: null,
  closesOn: null,
  allocationRule: 'detener',
  evaluatorsPerProject: 2,
  thirdReadingRule: 'todas',
  subsanacionDays: 10,
  alegacionDays: 10,
  acceptanceDays: 10,
  termsFrom: 'acceso',
};

export default function NewConvocatoriaPage(): ReactElement {
  const navigate = useNavigate();
  const calendars = useListCalendars();
  const [form] = Form.useForm<ConvocatoriaInputDto>();
  const [touched, setTouched] = useState(false);
  const create = useCreateConvocatoria({
    mutation: {
      onSuccess: ({ id }) => navigate(paths.convocatoria(id), SAVED),
      onError: (error) => showFieldErrors(form, error),
    },
  });
  return (
    <Page
      narrow
      title="Nueva convocatoria"
      trail={[['Convocatorias', paths.convocatorias]]}
      lead="Se guarda como borrador. Después añadirás sus modalidades y podrás publicarla."
    >
      <Loaded query={calendars}>
        {([region]) => (
          <Form
            form={form}
            layout="vertical"
            className="stack"
            initialValues={{ ...DEFAULTS, calendarId: region?.id }}
            onValuesChange={(changed: object) => {
              setTouched(true);
              if (create.error) clearFieldErrors(form, changed);
            }}
            onFinish={(data) => create.mutate({ data })}
          >
            <div className="panel">
              <ConvocatoriaFields />
            </div>
            <FormError error={create.error} />
            <div>
              <Button
                type="primary"
                htmlType="submit"
                loading={create.isPending || create.isSuccess}
              >
                Guardar y continuar
              </Button>
            </div>
          </Form>
        )}
      </Loaded>
      <LeaveGuard unsaved={touched} />
    </Page>
  );
}
