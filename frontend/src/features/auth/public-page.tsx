import type { ReactElement, ReactNode } from 'react';
import { Announcement } from '#components/announcement';
import { Brand } from '#components/brand';
import { SiteFooter } from '#components/site-footer';
import { useDocumentTitle } from '#lib/portal';
import './public.css';

interface Props {
  title: string;
  lead?: string;
  children?: ReactNode;
}

/** The frame of the pages that need no session. They use no Ant Design, to load fast. */
export function PublicPage({ title, lead, children }: Props): ReactElement {
  useDocumentTitle(title);
  return (
    <div className="public">
      <header>
        <Brand />
        <div className="public-pitch">
          <p>Los proyectos de innovación de la Formación Profesional, en un solo lugar.</p>
          <ol className="bare-list">
            <li>Prepara tu solicitud: se guarda mientras escribes.</li>
            <li>Subsana solo lo que se te pide, con el plazo a la vista.</li>
            <li>Conoce desde el principio con qué criterios se valora.</li>
          </ol>
        </div>
      </header>
      <main className="stack roomy">
        <Announcement />
        <div className="stack tight">
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {children}
        <SiteFooter />
      </main>
    </div>
  );
}
