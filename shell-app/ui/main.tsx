import './styles/tokens.css';
import './styles/base.css';
import { createRoot } from 'react-dom/client';
import { Toasts } from './components/toasts.tsx';
import { connect } from './connection/connect.ts';
import { ConnectionContext } from './connection/hooks.ts';
import { Root } from './frame/root.tsx';

createRoot(document.querySelector('#root')!).render(
  <ConnectionContext value={connect()}>
    <Toasts>
      <Root />
    </Toasts>
  </ConnectionContext>,
);
