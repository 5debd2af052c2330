import { ImportOutlined, PlusOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DialogAction } from '#components/dialog-action';
import { ExportLinks } from '#components/export/export-links';
import { Page } from '#components/page';
import { UrlTabs } from '#components/url-tabs';
import { CALENDARS } from './calendars';
import { CENTERS } from './centers';
import { FAMILIES } from './families';
import { REASONS } from './reasons';
import type { RecordView } from './record-view';
import './master-records.css';

const VIEWS = [CENTERS, FAMILIES, CALENDARS, REASONS];

export default function MasterRecordsPage(): ReactElement {
  const wanted = useSearchParams()[0].get('vista');
  const view = VIEWS.find(({ key }) => key === wanted) ?? CENTERS;
  return (
    <Page dense title="Registros Maestros" actions={<ViewActions key={view.key} view={view} />}>
      <UrlTabs tabs={VIEWS.map(({ key, label, List }) => ({ key, label, children: <List /> }))} />
    </Page>
  );
}

function ViewActions({ view }: { view: RecordView }): ReactElement {
  const { rows, newLabel, wholeExport, Editor, Importer } = view;
  return (
    <>
      {wholeExport && <ExportLinks {...wholeExport} />}
      <DialogAction icon={<ImportOutlined aria-hidden />} label={`Importar ${rows}`}>
        <Importer />
      </DialogAction>
      <DialogAction type="primary" icon={<PlusOutlined aria-hidden />} label={newLabel}>
        <Editor />
      </DialogAction>
    </>
  );
}
