import './toasts.css';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';

type News = string | Error;

const SHOWN_MS = 5000;

const ToastContext = createContext<(news: News) => void>(reportError);

/** Tells the user something in passing. An error stays until it is dismissed. */
export const useToast = (): ((news: News) => void) => use(ToastContext);

export function Toasts({ children }: { children: ReactNode }) {
  const [news, setNews] = useState<News>();
  const failed = news instanceof Error;
  useEffect(() => {
    const fading = typeof news === 'string' ? setTimeout(setNews, SHOWN_MS, undefined) : undefined;
    return () => clearTimeout(fading);
  }, [news]);

  return (
    <ToastContext value={setNews}>
      {children}
      <div role="status">
        {news && (
          <div
            ref={(toast) => toast?.showPopover()}
            popover="manual"
            className="toast"
            data-tone={failed ? 'bad' : 'good'}
          >
            {failed ? <CircleAlert /> : <CircleCheck />}
            <p className="grow">{failed ? news.message : news}</p>
            <button aria-label="Dismiss" onClick={() => setNews(undefined)}>
              <X />
            </button>
          </div>
        )}
      </div>
    </ToastContext>
  );
}
