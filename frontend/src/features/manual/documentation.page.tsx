import type { ReactElement } from 'react';
import { useListGuides } from '#api/generated/manual';
import { LinkButton } from '#components/action-button';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { SearchBox } from '#components/search-box';
import { paths } from '#lib/paths';
import { useSession } from '#lib/session';
import { useTableState } from '#lib/use-table-state';
import { Guide } from './guide';
import { GuideIndex } from './guide-index';
import { SearchResults } from './search-results';
import './manual.css';

export default function DocumentationPage(): ReactElement {
  const query = useListGuides();
  const { text, change } = useTableState();
  const { role } = useSession();
  const words = text('q')?.trim();
  const guide = query.data?.find(({ id }) => id === text('guia'));
  if (guide)
    return (
      <Page key={guide.id} narrow title={guide.title} trail={[['Documentación', paths.manual()]]}>
        <Guide guide={guide} />
      </Page>
    );
  return (
    <Page
      title="Documentación"
      lead="Guías breves, tarea a tarea. El enlace «Ayuda» de cada página lleva a su apartado."
      actions={<LinkButton to={paths.chat}>Hablar con Gara</LinkButton>}
    >
      <div className="manual-search" role="search">
        <SearchBox
          label="Buscar en el manual"
          value={text('q') ?? ''}
          onSearch={(q) => change({ q })}
        />
      </div>
      {words ? (
        <SearchResults words={words} />
      ) : (
        <Loaded query={query}>{(guides) => <GuideIndex guides={guides} role={role} />}</Loaded>
      )}
    </Page>
  );
}
