/** Mounts the template in #app. The probe reads `state`; `rest` is only for the template. */
window.mountVue = (plugins, state, rest) => {
  const plain = (value) => {
    if (value instanceof Date) return value.toLocaleDateString('sv');
    return Array.isArray(value) ? value.toSorted().join() : value;
  };
  const live = Vue.reactive(state);
  const app = Vue.createApp({ setup: () => ({ state: live, did: P.did, ...rest }) });
  plugins(app);
  app.mount('#app');
  P.set = (key, value) => (live[key] = value);
  P.read = () => ({
    ...Object.fromEntries(Object.entries(live).map(([key, value]) => [key, plain(value)])),
    _y: scrollY,
  });
  P.ready = () => true;
};
