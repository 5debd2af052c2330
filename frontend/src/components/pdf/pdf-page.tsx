import {
  type PDFDocumentProxy,
  type PDFPageProxy,
  TextLayer,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from 'react';

/** A phone's browser leaves a larger canvas blank. */
const MOST_PIXELS = 8_000_000;
const A4 = { width: 595, height: 842 };

interface Props {
  pdf: PDFDocumentProxy;
  number: number;
  width: number;
}

/** Its text is always there, to search and to read aloud. Its picture is drawn only while it is near the screen. */
export function PdfPage({ pdf, number, width }: Props): ReactElement {
  const [page, setPage] = useState<PDFPageProxy>();
  const [isNear, setNear] = useState(false);
  const sheet = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const text = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const container = text.current as HTMLElement;
    let layer: TextLayer | undefined;
    let isGone = false;
    const load = async (): Promise<void> => {
      const loaded = await pdf.getPage(number);
      if (isGone) return;
      setPage(loaded);
      layer = new TextLayer({
        textContentSource: loaded.streamTextContent(),
        container,
        viewport: loaded.getViewport({ scale: 1 }),
      });
      await layer.render();
    };
    // It fails when the reader closes meanwhile. A damaged page stays blank, and the rest can be read.
    load().catch(() => undefined);
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.at(-1)?.isIntersecting ?? false),
      { rootMargin: '100% 0px' },
    );
    observer.observe(sheet.current as HTMLElement);
    return () => {
      isGone = true;
      layer?.cancel();
      container.replaceChildren();
      observer.disconnect();
    };
  }, [pdf, number]);

  const size = page?.getViewport({ scale: 1 }) ?? A4;
  const scale = width / size.width;
  useEffect(() => {
    if (!page || !isNear) return;
    const whole = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({
      scale: Math.min(
        scale * Math.max(2, devicePixelRatio),
        Math.sqrt(MOST_PIXELS / (whole.width * whole.height)),
      ),
    });
    const canvas = Object.assign(document.createElement('canvas'), {
      width: viewport.width,
      height: viewport.height,
    });
    picture.current?.append(canvas);
    const task = page.render({ canvas, viewport });
    task.promise.catch(() => undefined);
    return () => {
      task.cancel();
      canvas.remove();
    };
  }, [page, isNear, scale]);

  return (
    <div
      ref={sheet}
      className="pdf-page"
      role="group"
      aria-label={`Página ${number}`}
      style={{ width, height: scale * size.height, '--total-scale-factor': scale } as CSSProperties}
    >
      <div ref={picture} aria-hidden />
      <div ref={text} className="pdf-text" />
    </div>
  );
}
