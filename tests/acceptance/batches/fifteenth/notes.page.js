import * as Reka from 'reka-ui';
import { createApp, reactive } from 'vue/dist/vue.esm-bundler.js';

const state = reactive({
  title: 'Garden plans',
  tags: ['home', 'spring'],
  folder: 'Personal',
  pinned: false,
  shared: true,
  _menu: '',
});
const template = `
<h1>Notebook</h1>
<MenubarRoot class="bar"><MenubarMenu v-for="(items, name) in menus"><MenubarTrigger>{{ name }}</MenubarTrigger><MenubarPortal><MenubarContent><MenubarItem v-for="item in items" @select="did(item)">{{ item }}</MenubarItem></MenubarContent></MenubarPortal></MenubarMenu></MenubarRoot>
<div class="columns"><div class="stack"><h2>Recent notes</h2>
<ContextMenuRoot v-for="note in notes" @update:open="state._menu = $event ? note : ''"><ContextMenuTrigger as="div" class="note" @dblclick="did('open ' + note)">{{ note }}</ContextMenuTrigger><ContextMenuPortal><ContextMenuContent><ContextMenuItem v-for="item in ['Duplicate', 'Archive']" @select="did(item + ' ' + note)">{{ item }}</ContextMenuItem></ContextMenuContent></ContextMenuPortal></ContextMenuRoot>
<small>Double-click a note to open it. Right-click for more.</small></div>
<div class="stack"><h2>Details</h2>
<label>Title <input v-model="state.title" /></label>
<label for="tags">Tags</label><TagsInputRoot id="tags" v-model="state.tags" class="bar"><TagsInputItem v-for="tag in state.tags" :key="tag" :value="tag" class="tag"><TagsInputItemText /> <TagsInputItemDelete>×</TagsInputItemDelete></TagsInputItem><TagsInputInput placeholder="Add a tag" /></TagsInputRoot>
<div class="bar"><label for="folder">Folder</label><SelectRoot v-model="state.folder"><SelectTrigger id="folder"><SelectValue /> ▾</SelectTrigger><SelectPortal><SelectContent position="popper"><SelectViewport><SelectItem v-for="name in ['Personal', 'Recipes', 'Work 2030', 'Work 2031']" :value="name"><SelectItemText>{{ name }}</SelectItemText></SelectItem></SelectViewport></SelectContent></SelectPortal></SelectRoot></div>
<div class="bar"><SwitchRoot id="pinned" v-model="state.pinned"><SwitchThumb /></SwitchRoot><label for="pinned">Pin to top</label></div>
<div class="bar"><SwitchRoot id="shared" v-model="state.shared"><SwitchThumb /></SwitchRoot><label for="shared">Share with family</label></div>
</div></div>`;

createApp({
  components: Reka,
  template,
  setup: () => ({
    state,
    did: P.did,
    notes: ['Garden plans', 'Packing list', 'Book club', 'Car service'],
    menus: { File: ['New note', 'Export as PDF', 'Print'], View: ['Show outline', 'Word count'] },
  }),
}).mount('#app');
P.read = () => ({ ...state, tags: state.tags.join() });
void P.wait(300).then(() => (P.ready = () => true));
