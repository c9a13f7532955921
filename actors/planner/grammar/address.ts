/** The web address that the words spell, as in "example dot com slash docs". */
export function addressOf(words: string): string | undefined {
  const written = words
    .replace(/\s+dot\s+/gi, '.')
    .replace(/\s+(forward )?slash\b\s*/gi, '/')
    .replace(/\s+colon\s*/gi, ':')
    .replace(/\s+(dash|hyphen)\s+/gi, '-');
  if (/\s/.test(written)) return undefined;
  if (/^https?:\/\//i.test(written)) return URL.parse(written)?.href;
  if (/^(localhost|\d{1,3}(\.\d{1,3}){3})(:\d+)?(\/|$)/i.test(written)) {
    return URL.parse(`http://${written}`)?.href;
  }
  const host = /^([\p{L}\p{N}-]+\.)+\p{L}{2,}(?=:\d|\/|$)/u.exec(written)?.[0];
  return host && !FILE_NAME.test(host) ? URL.parse(`https://${written}`)?.href : undefined;
}

/** "Open notes.md" means a file, and must not send its name to a name server. */
const FILE_NAME =
  /\.(txt|md|pdf|docx?|xlsx?|pptx?|od[tsp]|csv|json|ya?ml|xml|html?|css|[jt]sx?|py|rs|sh|zip|png|jpe?g|gif|svg|mp[34]|mov|log|rtf|pages|numbers|key|heic|webp|tiff?|psd|wav|epub|dmg|tar|gz|bak|tex|toml|ini|conf)$/i;
