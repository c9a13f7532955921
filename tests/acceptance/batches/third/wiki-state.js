// Describes the wiki's state for the checks.
P.read = () => {
  const { wiki } = $tw;
  const [draft] = wiki
    .filterTiddlers('[has[draft.of]]')
    .map((title) => wiki.getTiddler(title).fields);
  return {
    open: wiki.getTiddlerList('$:/StoryList').toSorted().join(),
    notes: wiki.filterTiddlers('[!is[system]!has[draft.of]sort[]]').join(),
    draftTitle: draft?.['draft.title'] ?? '',
    search: document.querySelector('.tc-search input')?.value ?? '',
    sidebar: wiki.getTiddlerText('$:/state/sidebar', 'yes'),
    _tab: document.querySelector('.tc-sidebar-lists .tc-tab-selected')?.textContent.trim(),
  };
};
P.ready = () => {
  if (!document.querySelector('.tc-tiddler-frame')) return false;
  $tw.unloadTasks.length = 0; // The warning about unsaved changes would hold up the next case.
  return true;
};
