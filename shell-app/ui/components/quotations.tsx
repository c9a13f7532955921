import './quotations.css';
import type { Source } from '#vocabulary';

interface Props {
  label: string;
  sources: Source[];
  /** Each then has its number, and the id of this prefix and its place. */
  numberedAs?: string;
}

/** What sources say, word for word, each with where it is. */
export const Quotations = ({ label, sources, numberedAs }: Props) => (
  <ol className="card" aria-label={label}>
    {sources.map(({ title, location, quote }, at) => (
      <li key={at} className="row quotation" id={numberedAs && `${numberedAs}${at}`} tabIndex={-1}>
        {numberedAs && <span className="muted figures">[{at + 1}]</span>}
        <figure className="grow">
          <blockquote>{quote}</blockquote>
          <figcaption className="row-detail">
            <strong>{title}</strong> · <Place location={location} />
          </figcaption>
        </figure>
      </li>
    ))}
  </ol>
);

function Place({ location }: { location: string }) {
  const href = /^https?:\/\/\S+?(?=, |$)/.exec(location)?.[0];
  return href ? (
    <a href={href} target="_blank" rel="noreferrer">
      {location}
    </a>
  ) : (
    location
  );
}
