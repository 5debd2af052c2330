import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { PublicPage } from '#features/auth/public-page';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';

export default function AccessibilityPage(): ReactElement {
  const { title, contactEmail } = usePortal();
  return (
    <PublicPage
      title="Declaración de accesibilidad"
      lead={`${title} se ha comprometido a ser accesible, conforme al Real Decreto 1112/2018.`}
    >
      <section className="stack tight">
        <h2>Situación de cumplimiento</h2>
        <p>
          El portal es parcialmente conforme con el nivel AA de las WCAG 2.2, por los motivos
          siguientes.
        </p>
      </section>
      <section className="stack tight">
        <h2>Contenido no accesible</h2>
        <p>Los archivos que adjuntan las personas usuarias pueden no ser accesibles.</p>
        <p>
          No ha tenido una auditoría externa ni se ha probado con personas que usan productos de
          apoyo, por lo que puede haber barreras sin detectar.
        </p>
      </section>
      <section className="stack tight">
        <h2>Preparación de esta declaración</h2>
        <p>
          Se preparó el 25 de diciembre de 2026 mediante una autoevaluación: revisión automática de
          las pantallas, a 1366 y a 360 píxeles de ancho.
        </p>
      </section>
      <section className="stack tight">
        <h2>Observaciones y contacto</h2>
        <p>
          Para comunicar una barrera, pedir un contenido en otro formato o presentar una queja,{' '}
          {contactEmail ? (
            <>
              escribe a <a href={`mailto:${contactEmail}`}>{contactEmail}</a>.
            </>
          ) : (
            'dirígete a la coordinación de la red.'
          )}
        </p>
      </section>
      <section className="stack tight">
        <h2>Procedimiento de aplicación</h2>
        <p>
          Si no recibes respuesta o no estás de acuerdo con ella, puedes reclamar ante la unidad
          responsable de accesibilidad del organismo titular del portal, según el artículo 13 del
          Real Decreto 1112/2018.
        </p>
      </section>
      <Link to={paths.root}>Volver al portal</Link>
    </PublicPage>
  );
}
