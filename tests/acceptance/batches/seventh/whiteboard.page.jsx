import { Excalidraw } from '@excalidraw/excalidraw';
import { mount } from '../react-page.js';

function probe(api) {
  P.api = api;
  P.read = () => {
    const state = api.getAppState();
    return {
      tool: state.activeTool.type,
      zoom: state.zoom.value,
      theme: state.theme,
      width: state.currentItemStrokeWidth,
      line: state.currentItemStrokeStyle,
      opacity: state.currentItemOpacity,
      dialog: state.openDialog?.name ?? '',
      sidebar: state.openSidebar?.tab ?? '',
      shapes: api.getSceneElements().length,
    };
  };
  P.ready = () => !!document.querySelector('.App-toolbar');
}

mount(() => <Excalidraw excalidrawAPI={probe} />);
