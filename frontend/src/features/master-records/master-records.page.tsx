import { ImportOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ExportLinks } from '#components/export/export-links';
import { Page } from '#components/page';
import { UrlTabs } from '#components/url-tabs';
import { CALENDARS } from './calendars';
import { CENTERS } from './centers';
import { FAMILIES } from './families';
import './master-records.css';
import { REASONS } from './reasons';
import type { RecordView } from './record-view';

const VIEWS = [CENTERS, FAMILIES, CALENDARS, REASONS];

export default function MasterRecordsPage(): ReactElement {
  const wanted = useSearchParams()[0].get('vista');
  const view = VIEWS.find(({ key }) => key === wanted) ?? CENTERS;
  return (
    <Page title="Registros Maestros" actions={<ViewActions key={view.key} view={view} />}>
      <UrlTabs tabs={VIEWS.map(({ key, label, List }) => ({ key, label, children: <List /> }))} />
    </Page>
  );
}

function ViewActions({ view }: { view: RecordView }): ReactElement {
  const { rows, newLabel, wholeExport, Editor, Importer } = view;
  const [dialog, setDialog] = useState<'new' | 'import'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      {wholeExport && <ExportLinks {...wholeExport} />}
      <Button icon={<ImportOutlined aria-hidden />} onClick={() => setDialog('import')}>
        Importar {rows}
      </Button>
      <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setDialog('new')}>
        {newLabel}
      </Button>
      {dialog === 'new' && <Editor onClose={close} />}
      {dialog === 'import' && <Importer onClose={close} />}
    </>
  );
}
